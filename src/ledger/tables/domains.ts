import { bookNames, rulesDomains } from "../../core/books";
import { keyOf } from "../../core/names";
import { field, optional } from "../../core/fields";
import { FROM, IMPORTED_AS, onDemand, reference, table, UNTIL } from "./spec";

/** The liege or church that this workbook does not keep. */
export const OUTSIDE = "outside";

export const isOutside = (name: string): boolean => keyOf(name) === OUTSIDE;

export const DOMAINS = table({
  name: "Domains",
  about: "One row for each domain. The opening figures count only until its first month is closed.",
  columns: {
    Domain: field.text("Its name."),
    Rulebook: field.name(({ rules }) => bookNames(rules.books.filter(rulesDomains)), "The book that it is run under."),
    Liege: reference(["Domains"], "Another domain, or outside for a liege not kept here. Blank: none."),
    Ruler: optional(field.text("Who rules it.")),
    "Opening treasury": optional(field.signedMoney("The treasury at the start of its first month."), 0),
    From: onDemand(FROM),
    Until: onDemand(UNTIL),
    "Left to": onDemand(reference(["Domains"], "Once it has ended: its heir, who takes whatever is still owed to it.")),
    "Imported as": IMPORTED_AS,
  },
  aliases: {
    Rulebook: ["Book", "Rules"],
    Ruler: ["Owner"],
    "Opening treasury": ["Treasury"],
  },
});
