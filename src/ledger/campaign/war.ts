import type { Month } from "../../core/calendar";
import { type Money, portion } from "../../core/money";
import { roundDown, sum } from "../../core/rounding";
import { showNumber, showRate } from "../../core/words";
import { rowNamed, unmatched } from "../tables/references";
import { nameOf, type RawRow, RowError } from "../tables/rows";
import { type Campaign, type Domain, type DomainEvent, type Facts, fallsIn, type Force, isActive } from "./campaign";
import type { DomainBudget } from "./domain-budget";

export type War = DomainEvent & { readonly "Part of war": string };

export const isWar = (event: DomainEvent): event is War => event["Part of war"] !== undefined;

/** A domain's rows for the wars that it fights in a month. */
export const warsOf = ({ events }: Domain, month: Month): War[] =>
  events.filter(isWar).filter((war) => fallsIn(war, month));

/** The share of each of a domain's forces that is at war in a month. */
export const shareAtWar = (domain: Domain, month: Month): number =>
  Math.max(0, ...warsOf(domain, month).map((war) => war["Share at war"]));

export const liegeOf = (campaign: Campaign, { facts }: Domain): Domain | undefined =>
  facts.Liege === undefined ? undefined : campaign.domainNamed(facts.Liege);

/** How many of a force that share comes to. */
export const marching = (number: number, share: number): number => roundDown(number * share);

/** A month's pay for some soldiers, of whom `atWar` draw `times` as much. */
export const payWithWar = (each: Money, number: number, atWar: number, times: number): Money =>
  each * (number - atWar) + portion(each * atWar, times);

const leaving = (event: DomainEvent): number => event["Troops fallen"] + event["Troops disbanded"];

/** What is left of a force by a month, after the losses and disbandings that are entered from the open month on. */
export function strengthOf(campaign: Campaign, domain: Domain, force: Force, month: Month): number {
  const counts = (event: DomainEvent): boolean =>
    campaign.month <= event.Month && event.Month <= month && rowNamed(domain.forces, event["Force affected"]) === force;
  return force.Number - sum(domain.events.filter(counts), leaving);
}

function named<R extends { readonly raw: RawRow }>(
  event: DomainEvent,
  column: "Force affected" | "Sent home to",
  what: string,
  ...tables: (readonly R[])[]
): R {
  const [{ raw }, name] = [event, event[column]];
  const row = tables.map((rows) => rowNamed(rows, name)).find(Boolean);
  if (row) return row;
  if (name === undefined) throw new RowError({ raw, column, reason: `this is blank. Name the ${what}.` });
  const known = tables.flat().map((each) => nameOf(each.raw));
  throw new RowError(unmatched({ raw, column }, name, what, raw.spec.fields[column]?.refersTo ?? [], known));
}

const departuresIn = ({ events, month }: DomainBudget): DomainEvent[] =>
  events.filter((event) => event.Month === month && leaving(event) > 0);

function survivorsIn(budget: DomainBudget): Map<Force, number> {
  const left = new Map<Force, number>();
  for (const event of departuresIn(budget)) {
    const force = named(event, "Force affected", "force", budget.domain.forces);
    const serving = left.get(force) ?? (isActive(force, budget.month) ? force.Number : 0);
    if (leaving(event) > serving) {
      const reason = `only ${showNumber(serving)} are in its service, so ${showNumber(leaving(event))} cannot leave.`;
      throw new RowError({ raw: event.raw, column: "Force affected", reason });
    }
    left.set(force, serving - leaving(event));
  }
  return left;
}

/** What is left of each force that loses people this month. */
export const survivorsOf = (budget: DomainBudget): ReadonlyMap<Force, number> => budget.once(survivorsIn);

/** Those in service this month, each force at the strength that the month's losses and disbandings leave it. */
export function forcesOf<F extends Facts>(budget: DomainBudget<F>): Force<F>[] {
  const left = survivorsOf(budget);
  const active = budget.domain.forces.filter((force) => isActive(force, budget.month));
  if (left.size === 0) return active;
  return active.flatMap((force) =>
    left.get(force) === 0 ? [] : { ...force, Number: left.get(force) ?? force.Number },
  );
}

export const troopsOf = (budget: DomainBudget): number =>
  sum(forcesOf(budget), (force) => (budget.domain.book.isTroop?.(force, budget.rules) ? force.Number : 0));

type Home = Domain["hexes" | "settlements"][number];

/** Those who are disbanded this month, with the place that takes them in. */
export const homecomingsOf = (budget: DomainBudget): [Home, number][] =>
  departuresIn(budget)
    .filter((event) => event["Sent home to"] !== undefined)
    .map((event) => [
      named<Home>(event, "Sent home to", "hex or settlement", budget.domain.hexes, budget.domain.settlements),
      event["Troops disbanded"],
    ]);

/** What an event's columns for war say. The force is left unnamed, as it may be secret. */
export const warInWords = (event: DomainEvent): (string | false)[] => [
  isWar(event) && (event["Share at war"] < 1 ? `${showRate(event["Share at war"])} of its troops at war` : "at war"),
  event["Troops fallen"] > 0 && `${showNumber(event["Troops fallen"])} lost`,
  event["Troops disbanded"] > 0 &&
    `${showNumber(event["Troops disbanded"])} ${event["Sent home to"] ? "sent home" : "let go"}`,
];
