import { bookNames } from "../../core/books";
import { keyOf } from "../../core/names";
import { TITLES } from "../../books/dominion/rules/titles";
import { FISHING } from "../../books/dominion/rules/food";
import { FOLK } from "../../books/heard/rules/land";
import { DOMINION_KINDS } from "../../books/heard/rules/overhead";
import { PRIORITIES } from "../../books/silver/rules/budget";
import { TAX_LEVELS } from "../../books/silver/rules/tax";
import { type Field, field, optional } from "../../core/fields";
import { KINGDOM_DOMAIN_COLUMNS } from "../../books/kingdom/ledger/columns";
import { type Column, FROM, IMPORTED_AS, onDemand, reference, RULING_BOOKS, table, under, UNTIL } from "./spec";

/** House: the middle of the "average" band, for a domain whose Confidence was never rolled. */
export const PLAIN_CONFIDENCE = 250;

/** The liege or church that this workbook does not keep. */
export const OUTSIDE = "outside";

export const isOutside = (name: string): boolean => keyOf(name) === OUTSIDE;

const feudal = <T>(column: Field<T>): Column<T> => under(["silver", "heard"], column);
const trait = (help: string, least = 1): Column<number> =>
  under(["silver"], optional(field.whole(`${help}, from ${least} to 6. Blank: ${least}.`, { max: 6 }), least));

export const DOMAINS = table({
  name: "Domains",
  about: "One row for each domain. The opening figures count only until its first month is closed.",
  columns: {
    Domain: field.text("Its name."),
    Rulebook: field.name(bookNames(RULING_BOOKS), "The book that it is run under."),
    Liege: reference(["Domains"], "Another domain, or outside for a liege not kept here. Blank: none."),
    Ruler: optional(field.text("Who rules it.")),
    Title: feudal(optional(field.name(TITLES, "The ruler's title. Blank: baron."), "baron")),
    Kind: feudal(optional(field.name(DOMINION_KINDS, "Fief, free town, theocracy or order. Blank: fief."), "fief")),
    "Opening treasury": optional(field.signedMoney("The treasury at the start of its first month."), 0),
    "Opening Confidence": feudal(
      optional(field.whole("d% + 150 + the ruler's six ability scores. Blank: 250.", { max: 500 })),
    ),
    "Opening overhead peak": under(["heard"], optional(field.money("The highest overhead before the ledger."), 0)),
    "Tax level": under(["silver"], optional(field.name(TAX_LEVELS, "Low, medium or high. Blank: medium."), "medium")),
    "Military priority": under(
      ["silver"],
      optional(field.name(PRIORITIES, "Low, medium or high. Blank: medium."), "medium"),
    ),
    Infrastructure: trait("Roads and buildings"),
    Economics: trait("Trade and industry"),
    Education: trait("Skilled people"),
    Governance: trait("Law and administration"),
    Culture: trait("Arts and renown"),
    Criminal: trait("Organised crime", 0),
    "At war": feudal(field.flag("Whether its troops draw war pay.")),
    Church: onDemand(
      feudal(reference(["Domains"], "The theocracy that takes its tithe. Blank: clergy not kept here.")),
    ),
    Seafaring: onDemand(
      feudal(optional(field.name(FISHING, "How many can live by fishing. Blank: average."), "average")),
    ),
    Folk: onDemand(feudal(optional(field.name(FOLK, "Elves can settle forests, and dwarves mountains."), "human"))),
    From: onDemand(FROM),
    Until: onDemand(UNTIL),
    ...KINGDOM_DOMAIN_COLUMNS,
    "Imported as": IMPORTED_AS,
  },
  aliases: {
    Rulebook: ["Book", "Rules"],
    Ruler: ["Owner"],
    "Opening treasury": ["Treasury"],
    "Opening Confidence": ["Confidence"],
    "Opening overhead peak": ["Overhead peak"],
  },
});
