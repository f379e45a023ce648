import { field, optional, orNone, type Reading } from "../../../core/fields";
import { EVENTS as BOOK_EVENTS } from "../rules/events";
import { after, type Column, onDemand, proposing, reference } from "../../../ledger/tables/spec";
import { TITLES } from "../rules/titles";
import { DOMINION_KINDS, FOLK } from "../rules/kinds";
import { FISHING } from "../rules/food";
import { CATEGORIES } from "../../../core/land";
import { MOST_PEOPLE } from "../../../ledger/tables/land";
import { Names } from "../../../core/names";
import type { Book } from "../../../core/books";
import type { Customs } from "./facts";
import { MERCENARIES, RACES } from "../rules/troops";
import { textOf } from "../../../core/cell";
import { TAX_LEVELS } from "../rules/tax-levels";

/** The columns of Domains that Heard and Silver share. */
export const DOMAIN_COLUMNS = {
  Title: after("Ruler", optional(field.name(TITLES, "The ruler's title. Blank: baron."), "baron")),
  Kind: optional(field.name(DOMINION_KINDS, "Fief, free town, theocracy or order. Blank: fief."), "fief"),
  "Opening Confidence": {
    ...after(
      "Opening treasury",
      optional(field.whole("d% + 150 + the ruler's six ability scores. Blank: 250.", { max: 500 })),
    ),
    aliases: ["Confidence"],
  },
  "Tax level": optional(field.name(TAX_LEVELS, "Low, medium or high. Blank: medium."), "medium"),
  "At war": field.flag("Whether its troops draw war pay in every month. Declare war gives a war dates."),
  Church: onDemand(reference(["Domains"], "The theocracy that takes its tithe. Blank: clergy not kept here.")),
  Seafaring: onDemand(optional(field.name(FISHING, "How many can live by fishing. Blank: average."), "average")),
  Folk: onDemand(optional(field.name(FOLK, "Elves can settle forests, and dwarves mountains."), "human")),
};

export const HEX_COLUMNS = {
  Category: after(
    "Count",
    proposing("rural", optional(field.name(CATEGORIES, "Suburban, rural (settled), borderland or wilderness."))),
  ),
};

export const SETTLEMENT_COLUMNS = {
  Fishers: {
    ...after("People", optional(field.whole("How many of its people live by fishing.", { max: MOST_PEOPLE }), 0)),
    aliases: ["Fishermen"],
  },
};

const staffRoles = ({ book, rules }: Reading): Names => (book as Book & Pick<Customs, "staffRoles">).staffRoles(rules);

export const FORCE_COLUMNS = {
  Troops: {
    ...after("Domain", optional(field.name(MERCENARIES, "The type of soldier."))),
    aliases: ["Type", "Troop type"],
  },
  Staff: { ...optional(field.name(staffRoles, "The role of an official or specialist.")), aliases: ["Role"] },
  Race: after("Number", optional(field.name(RACES, "Blank: human."), "human")),
  Level: optional(orNone(field.whole("Blank: 1. Untrained troops are none.", { max: 100 })), 1),
  Pay: optional(orNone(field.money("Agreed pay for each, a month, or none. Blank: the book's."))),
  Bounty: after("Until", onDemand(optional(field.money("Paid to each in the From month."), 0))),
  Lent: after(
    "Raised from",
    onDemand(field.flag("Whether they serve the liege, so that their pay counts towards its share.")),
  ),
  "Press-ganged": onDemand(
    field.flag("Whether press gangs took them, which limits how many more they take that month."),
  ),
};

/** What the year end asks about, under either book. Silver's tables have no invasion. */
const CATASTROPHES = new Names("event", ["plague", "invasion"], {
  aliases: { plague: ["epidemic"], invasion: ["war"] },
});

const SEARCH_TERMS = new Names("term", ["dwarf", "escorted"] as const);

const printedKind = optional(
  field.name(BOOK_EVENTS, "An invasion, or one of Silver's events, whose printed figures fill in any that are blank."),
);
const eventKind: Column<string | undefined> = {
  ...printedKind,
  choices: (reading) => [...new Set([...(printedKind.choices?.(reading) ?? []), ...CATASTROPHES.all])],
  read: (cell, reading) => CATASTROPHES.match(textOf(cell)) ?? printedKind.read(cell, reading),
};

export const EVENT_COLUMNS = {
  Kind: after("Until", eventKind),
  Confidence: after("Cost", optional(orNone(field.whole("Points gained or lost.", { min: -500, max: 500 })))),
  Visitor: optional(field.name(TITLES, "The title of a noble guest.")),
  Days: optional(field.whole("How long the guest stays. Blank: 1."), 1),
  "Toll at year end": onDemand(
    field.flag("Whether a plague's or an invasion's dead are counted only at the year end."),
  ),
  "Geology skill": onDemand(optional(field.whole("A prospector's score, to be rolled under on a d20.", { max: 100 }))),
  "Search party": onDemand(
    field.list(SEARCH_TERMS, "Whether a prospector is a dwarf, and is escorted, as a comma list."),
  ),
};
