import { writeMonth } from "../../core/calendar";
import { RuleError } from "../../core/errors";
import { field, NO_END, optional, type ValuesOf } from "../../core/fields";
import { capitalised, counted, showNumber } from "../../core/words";
import { sum } from "../../core/rounding";
import { action, type Doing, type Plan, type Scene } from "../campaign/action";
import { type Domain, type DomainEvent, isActive } from "../campaign/campaign";
import { peopleIn, peopleLeft, type Place } from "../campaign/people";
import { allIn, inWords, siteName, type Sites, struckCells } from "../campaign/sites";
import { type Cells, type Change, coalesced, setCell } from "../tables/changes";
import { EVENTS } from "../tables/dated";
import { OUTSIDE } from "../tables/domains";
import { rowNamed } from "../tables/references";
import { nameOf } from "../tables/rows";
import { oneParty } from "./cessions";
import { oneSite, type Picking, someSites } from "./sites";

const { fields: COLUMNS } = EVENTS;

export const anywhereIn = (domain: Domain): Picking<Sites> =>
  someSites({
    ...{ estate: domain, what: "hex, settlement, holding or project", optional: true, withContents: true },
    help: "The hexes, settlements, holdings and buildings that it strikes. Blank: the whole domain.",
  });

const SECRET = field.flag("Keep it from players.");

/** Where players can open the workbook, nothing in it is secret, and so this is not asked. */
export const secrecyIn = ({ campaign }: Scene): { Secret: typeof SECRET } =>
  (campaign.settings["Players can open"] ? {} : { Secret: SECRET }) as { Secret: typeof SECRET };

const HEADS = {
  "People lost": { ...COLUMNS["Share of people lost"], help: "The share who die or leave at once." },
  "People arriving": { ...COLUMNS["People arriving"], help: "How many come from outside the ledger." },
};

const EFFECTS = {
  Affects: COLUMNS.Affects,
  Change: { ...COLUMNS.Change, help: "By how much: -50% spoils half, and -100% stops it." },
  Months: optional(field.whole("How long its changes to income and costs last. Blank: 1.", { max: 1200 }), 1),
  ...HEADS,
  "Building damage": COLUMNS["Building damage"],
  Cost: COLUMNS.Cost,
  Loss: COLUMNS.Loss,
  "Rise in costs": COLUMNS["Rise in costs"],
  "Costs raised": COLUMNS["Costs raised"],
  "For good": field.flag("Its changes to income and costs have no end."),
};

export type StrikeFields = typeof EFFECTS & { Where: Picking<Sites>; Secret: typeof SECRET };

export const SELDOM = ["People arriving", "Loss", "Rise in costs", "Costs raised", "For good", "Secret"] as const;

/** What is asked of any event. A book that counts no people is not asked about them. */
export function strikeFields(scene: Scene): StrikeFields {
  const asked = Object.entries(EFFECTS).filter(([label]) => scene.domain.book.hexPeople || !(label in HEADS));
  return { Where: anywhereIn(scene.domain), ...(Object.fromEntries(asked) as typeof EFFECTS), ...secrecyIn(scene) };
}

/** The cells that those answers come to. */
export function strikeCells(
  answers: ValuesOf<StrikeFields>,
  { campaign, month, cells }: Pick<Doing, "campaign" | "month" | "cells">,
): Cells {
  const { Where, Affects, Change, Months } = answers;
  if (Change !== 0 && Affects.length === 0) throw new RuleError("say which income the Change is to.", "Affects");
  if (Change === 0 && Affects.length > 0) throw new RuleError("say by how much that income changes.", "Change");
  const isLocal = allIn(Where).length > 0;
  if (isLocal && answers["People lost"] && Where.hexes.length + Where.settlements.length === 0)
    throw new RuleError("nobody lives in what it strikes. Pick a hex or a settlement too.", "People lost");
  if (isLocal && answers["Building damage"] && Where.projects.length === 0)
    throw new RuleError("it strikes no building. Pick a project too, or clear this.", "Building damage");
  const copied = ["Change", "People arriving", "Building damage", "Cost", "Loss", "Rise in costs"];
  return {
    ...struckCells(Where),
    Until: answers["For good"] ? NO_END : Months > 1 ? writeMonth(campaign.calendar, month + Months - 1) : undefined,
    ...{ Affects: Affects.join(", "), "Costs raised": answers["Costs raised"].join(", ") },
    "Share of people lost": cells["People lost"],
    ...Object.fromEntries(copied.map((header) => [header, cells[header] || undefined])),
    ...secretCell(answers),
  };
}

export const secretCell = ({ Secret }: { readonly Secret?: boolean }): Cells =>
  Secret === undefined ? {} : { Secret: Secret ? "yes" : undefined };

export function spanOf({ Months, "For good": isEndless }: ValuesOf<StrikeFields>): string {
  return isEndless ? ", for good" : Months > 1 ? `, for ${counted(Months, "month")}` : "";
}

export const strikeWords = (name: string, where: Sites, { domain }: Scene, span = ""): string =>
  `${capitalised(name)} in ${inWords(where) || domain.name}${span}`;

/** Enters an event, or fills in one that was drawn and is in Events already. Gives the name that it has there. */
export function entering(
  { add, campaign, month }: Pick<Doing, "add" | "campaign" | "month">,
  name: string,
  cells: Cells,
  drawn?: DomainEvent,
): { name: string; changes: Change[] } {
  if (!drawn) {
    const change = add(EVENTS, capitalised(name), cells);
    return { name: nameMade(change), changes: [change] };
  }
  const moved = drawn.Month === month ? {} : { Month: writeMonth(campaign.calendar, month) };
  const changes = Object.entries({ ...cells, ...moved }).map(([header, cell]) => setCell(drawn, header, cell ?? ""));
  return { name: drawn.Event, changes: coalesced(changes) };
}

/** The name that `add` gave a row. */
export const nameMade = (change: Change): string =>
  change.kind === "add" ? String(change.cells[change.table.key]) : nameOf(change.row);

export const EVENT = {
  name: "event",
  title: "Strike with an event",
  topic: "Disaster",
  dated: true,
  about: "Spoil a harvest, stop a mine or a port, kill people, damage buildings or raise costs.",
} as const;

export const NAME = field.text("What happens, such as Blight.");

export const STRIKE = action({
  ...EVENT,
  more: SELDOM,
  fields: (scene) => ({ Event: NAME, ...strikeFields(scene) }),
  plan: (answers, doing): Plan => ({
    words: strikeWords(answers.Event, answers.Where, doing, spanOf(answers)),
    changes: entering(doing, answers.Event, strikeCells(answers, doing)).changes,
  }),
});

/** A place's people as far as they can be told ahead: after the open month's own events. */
export const peopleOf = ({ budget }: Scene, places: readonly Place[]): number =>
  sum(places, (place) => peopleLeft(budget, place));

/** Refuses to take more people than there are. */
export function checkEnough(scene: Scene, places: readonly Place[], wanted: number, argument: string): void {
  const people = peopleOf(scene, places);
  if (wanted > people) throw new RuleError(`only ${showNumber(people)} live there.`, argument);
}

export const someHomes = (domain: Domain, help: string, optional = true): Picking<Sites> =>
  someSites({
    ...{ estate: domain, what: "hex or settlement", help, optional },
    among: { hexes: domain.hexes, settlements: domain.settlements },
  });

/** A cell that may name a hex or a settlement means the hex, where both have that name. */
export function homeName(place: Place, domain: Domain, argument: string): string {
  const name = nameOf(place.raw);
  if ((rowNamed(domain.hexes, name) ?? place) === place) return name;
  throw new RuleError(`a hex is called ${name} too. Rename one of them first.`, argument);
}

export const MOVE = action({
  ...{ name: "move people", aliases: ["evacuate"], title: "Move people", topic: "Disaster", dated: true },
  about: "Evacuate a place, or send refugees to another place or domain.",
  order: { "Raised from": "From", Number: "Number", Where: "To" },
  prices: () => [{ note: "They pay the tax of the place that they move to." }],
  more: ["Secret"],
  lacks: ({ domain }) =>
    ![...domain.hexes, ...domain.settlements].some((place) => peopleIn(place, domain) > 0) && "Nobody lives in it.",
  fields(scene) {
    const { campaign, domain } = scene;
    const among = { hexes: domain.hexes, settlements: domain.settlements };
    const takers = campaign.domains.filter(
      (other) => other !== domain && other.book.hexPeople && isActive(other.facts, campaign.month),
    );
    return {
      From: someHomes(domain, "The places that they leave.", false),
      Number: optional(field.whole("How many. Blank: all of them.", { max: 1e8 })),
      To: oneSite({ estate: domain, among, what: "hex or settlement", optional: true, help: "Where they settle." }),
      "Or to domain": optional(oneParty(takers, "They spread among its people. Outside: they leave the ledger.")),
      ...secrecyIn(scene),
    };
  },
  plan(answers, doing) {
    const { From, Number, To, "Or to domain": taker } = answers;
    const [places, [to]] = [
      [...From.hexes, ...From.settlements],
      [...To.hexes, ...To.settlements],
    ];
    if (!to === !taker) throw new RuleError(`pick a place or another domain${to ? ", not both" : ""}.`, "To");
    if (to && places.includes(to)) throw new RuleError("they are there already.", "To");
    checkEnough(doing, places, Number ?? 1, Number ? "Number" : "From");
    const other = taker === OUTSIDE ? taker : taker?.name;
    const cells = {
      ...{ ...struckCells(From), ...secretCell(answers) },
      ...(Number ? { "People taken": Number } : { "Share of people lost": 1 }),
      ...{ "People move to": to && homeName(to, doing.domain, "To"), "Passes to domain": other },
    };
    const who = Number ? counted(Number, "person", "people") : "everyone";
    return {
      words: `Move ${who} from ${inWords(From)} to ${to ? siteName(to) : other}`,
      changes: [doing.add(EVENTS, "People on the move", cells)],
    };
  },
});
