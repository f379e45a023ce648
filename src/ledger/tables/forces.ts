import type { Book } from "../../core/books";
import type { HouseRules } from "../../core/house-rules";
import type { Names } from "../../core/names";
import { CLASS_PAY, RETAINERS } from "../../books/heard/rules/retainers";
import { STAFF } from "../../books/silver/rules/staff";
import { MERCENARIES, RACES } from "../../books/dominion/rules/troops";
import { type Field, field, optional, orNone } from "../../core/fields";
import { SECRECY } from "./secrecy";
import { type Column, DOMAIN_COLUMN, FROM, onDemand, reference, table, under, UNTIL } from "./spec";

export const staffRoles = (book: Book, rules: HouseRules): Names => (book === "heard" ? RETAINERS : STAFF).names(rules);

const heardOnly = <T>(column: Field<T>): Column<T> => onDemand(under(["heard"], column));
const score = (name: string): Column<number | undefined> =>
  heardOnly(optional(field.whole(`A retainer's ${name}. Blank: average.`, { max: 100 })));

export const FORCES = table({
  name: "Forces",
  about: "Troops and staff, who are paid each month. Give each row either a Troops type or a Staff role.",
  columns: {
    Force: field.text("A name for the company or the person."),
    Domain: DOMAIN_COLUMN,
    Troops: optional(field.name(MERCENARIES, "The type of soldier.")),
    Staff: optional(field.name(({ book, rules }) => staffRoles(book, rules), "The role of an official or specialist.")),
    Number: optional(orNone(field.whole("How many, or none. Blank: 1.", { max: 1e7 })), 1),
    Race: optional(field.name(RACES, "Blank: human."), "human"),
    Native: under(["heard"], field.flag("Whether they are the domain's own people, at half a mercenary's pay.")),
    Level: optional(orNone(field.whole("Blank: 1. Untrained troops are none.", { max: 100 })), 1),
    Pay: optional(orNone(field.money("Agreed pay for each, a month, or none. Blank: the book's."))),
    From: FROM,
    Until: UNTIL,
    Bounty: onDemand(optional(field.money("Paid to each in the From month."), 0)),
    "Raised from": onDemand(
      reference(["Hexes", "Settlements"], "The hex or settlement that loses these people in the From month."),
    ),
    Lent: onDemand(field.flag("Whether they serve the liege, so that their pay counts towards its share.")),
    Posted: onDemand(optional(field.text("Where they are stationed."))),
    Skill: heardOnly(optional(field.whole("A retainer's skill score.", { max: 100 }))),
    Intelligence: score("Intelligence"),
    Wisdom: score("Wisdom"),
    Charisma: score("Charisma"),
    Class: heardOnly(optional(field.name(CLASS_PAY, "A retainer's character class, which may pay more."))),
    ...SECRECY,
  },
  aliases: { Troops: ["Type", "Troop type"], Staff: ["Role"], Number: ["Count"] },
});
