import { remembered } from "../../core/remembered";
import { apportion, roundDown, sum } from "../../core/rounding";
import { showNumber } from "../../core/words";
import { isOutside } from "../tables/domains";
import { placeNamed, unmatched } from "../tables/references";
import { nameOf, RowError } from "../tables/rows";
import { type Campaign, type Domain, type DomainEvent, isActive } from "./campaign";
import { DomainBudget } from "./domain-budget";
import { effectsOf } from "./effects";
import type { Place } from "./people";
import { siteName, struckBy } from "./sites";

/** The people of each place before the month's events. */
type Before = (budget: DomainBudget, place: Place) => number;

/** What the month's events do to a domain's people. They move first, and the dead are counted last. */
export class Upheaval {
  /** How many each place gains, or loses. */
  readonly shifts = new Map<Place, number>();
  /** What each of the domain's own events did, in words. */
  readonly told = new Map<DomainEvent, string[]>();
  /** Those who came from other domains, with the event that sent them. */
  readonly incomers: { readonly from: Domain; readonly event: DomainEvent; readonly people: number }[] = [];
  private readonly sent = new Map<DomainEvent, number>();

  private constructor(
    private readonly budget: DomainBudget,
    private readonly before: Before,
  ) {
    for (const event of this.fresh.filter(isMove)) this.move(event);
  }

  static of(budget: DomainBudget, before: Before): Upheaval {
    const upheaval = new Upheaval(budget, before);
    const { campaign, domain } = budget;
    for (const [from, event] of crossingsOf(campaign).get(domain) ?? []) {
      // Moves take no dice, so the sender's own budget is not needed.
      const people = new Upheaval(new DomainBudget(campaign, from), before).sent.get(event) ?? 0;
      upheaval.incomers.push({ from, event, people: upheaval.shift(placesIn(domain), people) });
    }
    for (const event of upheaval.fresh) upheaval.strike(event);
    return upheaval;
  }

  private get fresh(): DomainEvent[] {
    return this.budget.events.filter(({ Month }) => Month === this.budget.month);
  }

  private people = (place: Place): number => this.before(this.budget, place) + (this.shifts.get(place) ?? 0);

  /** Shares a gain or a loss among places by their people. It gives the change, as no more can go than are there. */
  private shift(places: readonly Place[], wanted: number): number {
    if (wanted === 0 || places.length === 0) return 0;
    const change = Math.max(wanted, 0 - sum(places, this.people));
    apportion(change, places.map(this.people)).forEach((part, at) => {
      const place = places[at] as Place;
      if (part !== 0) this.shifts.set(place, (this.shifts.get(place) ?? 0) + part);
    });
    return change;
  }

  private shareOf(places: readonly Place[], share: number): number {
    return Math.sign(share) * roundDown(sum(places, this.people) * Math.abs(share));
  }

  private tell(event: DomainEvent, people: number, what: string): void {
    if (people > 0) this.told.set(event, [...(this.told.get(event) ?? []), `${showNumber(people)} ${what}`]);
  }

  private move(event: DomainEvent): void {
    const to = destinationOf(event, this.budget);
    const from = placesIn(struckBy(event, this.budget)).filter((place) => place !== to);
    const wanted = event["People taken"] || this.shareOf(from, event["Share of people lost"]);
    const people = 0 - this.shift(from, 0 - wanted);
    if (typeof to === "string") this.sent.set(event, people);
    else this.shift([to], people);
    this.tell(event, people, typeof to === "string" ? `leave for ${to}` : `move to ${siteName(to)}`);
  }

  private strike(event: DomainEvent): void {
    const { budget } = this;
    const { "People taken": taken, "People arriving": arriving, "Share of people lost": share } = event;
    const refuse = (column: string, reason: string): never => {
      throw new RowError({ raw: event.raw, column, reason });
    };
    if (taken > 0 && share > 0) refuse("People taken", "give a number or a share of the people, not both.");
    const places = placesIn(struckBy(event, budget));
    const column = (["People taken", "People arriving", "Share of people lost"] as const).find((each) => event[each]);
    if (column && !budget.domain.book.hexPeople) refuse(column, `${budget.domain.book.title} counts no people.`);
    if (column && places.length === 0) refuse(column, "the event strikes no hex or settlement.");

    const tolls = isMove(event) ? [] : effectsOf(budget, event).tolls(places);
    const changes = tolls.map(([some, lost]) => this.shift(some, 0 - this.shareOf(some, lost)));
    changes.push(this.shift(places, isMove(event) ? 0 : 0 - taken), this.shift(places, arriving));
    this.tell(event, 0 - sum(changes, (change) => Math.min(0, change)), "people are lost");
    this.tell(
      event,
      sum(changes, (change) => Math.max(0, change)),
      "people arrive",
    );
  }
}

const placesIn = ({ hexes, settlements }: Record<"hexes" | "settlements", readonly Place[]>): Place[] => [
  ...hexes,
  ...settlements,
];

const isMove = (event: DomainEvent): boolean =>
  event["Change to land"] !== "ceded" && (event["People move to"] ?? event["Passes to domain"]) !== undefined;

/** The domain that an event hands people or land to, or undefined for one outside the ledger. */
export function takerOf(event: DomainEvent, { campaign, domain }: DomainBudget, month: number): Domain | undefined {
  const [place, name] = [{ raw: event.raw, column: "Passes to domain" }, event["Passes to domain"]];
  if (name === undefined || isOutside(name)) return undefined;
  const taker = campaign.domainNamed(name);
  const known = campaign.domains.map((each) => each.name);
  if (!taker) throw new RowError(unmatched(place, name, "domain", ["Domains"], known));
  if (taker === domain) throw new RowError({ ...place, reason: "this names the domain itself." });
  if (!isActive(taker.facts, month)) throw new RowError({ ...place, reason: `${taker.name} does not exist by then.` });
  return taker;
}

/** A place of the domain's own, or another domain's name. */
function destinationOf(event: DomainEvent, budget: DomainBudget): Place | string {
  const { domain, month } = budget;
  const [at, name] = [{ raw: event.raw, column: "People move to" }, event["People move to"]];
  if (name === undefined) {
    const taker = takerOf(event, budget, month);
    if (!taker || (taker.book.hexPeople && placesIn(taker).length > 0)) return taker?.name ?? "other lands";
    throw new RowError({ ...at, column: "Passes to domain", reason: `${taker.name} has no place that counts people.` });
  }
  if (event["Passes to domain"]) throw new RowError({ ...at, reason: "give a place or another domain, not both." });
  const place = placeNamed(domain, name);
  if (place) return place;
  const known = placesIn(domain).map(({ raw }) => nameOf(raw));
  throw new RowError(unmatched(at, name, "hex or settlement", ["Hexes", "Settlements"], known));
}

/** The open month's moves from one domain to another, by the domain that they come to. */
const crossingsOf = remembered(({ domains, month, domainNamed }: Campaign) => {
  const crossings = new Map<Domain | undefined, [Domain, DomainEvent][]>();
  for (const from of domains) {
    for (const event of from.events) {
      const name = event.Month === month ? event["Passes to domain"] : undefined;
      if (name === undefined || !isMove(event) || !isActive(from.facts, month)) continue;
      crossings.set(domainNamed(name), [...(crossings.get(domainNamed(name)) ?? []), [from, event]]);
    }
  }
  return crossings;
});
