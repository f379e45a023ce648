import { field, optional, orNone } from "../../core/fields";
import { SECRECY } from "./secrecy";
import { DOMAIN_COLUMN, FROM, MADE_FOR, onDemand, reference, table, UNTIL } from "./spec";

export const FORCES = table({
  name: "Forces",
  about: "Troops and staff, who are paid each month. Give each row either a Troops type or a Staff role.",
  columns: {
    Force: field.text("A name for the company or the person."),
    Domain: DOMAIN_COLUMN,
    Number: optional(orNone(field.whole("How many, or none. Blank: 1.", { max: 1e7 })), 1),
    From: FROM,
    Until: UNTIL,
    "Raised from": onDemand(
      reference(["Hexes", "Settlements"], "The hex or settlement that loses these people in the From month."),
    ),
    Posted: onDemand(optional(field.text("Where they are stationed."))),
    ...SECRECY,
    ...MADE_FOR,
  },
  aliases: { Number: ["Count"] },
});
