import { Names } from "../../core/names";
import { asTyped, field, optional } from "../../core/fields";
import { DOMAIN_COLUMN, reference, table } from "./spec";

const KINDS = new Names("order", ["recruit", "build", "spend", "give", "change taxes", "note"] as const, {
  aliases: {
    recruit: ["hire"],
    spend: ["buy", "pay"],
    give: ["gift", "send"],
    "change taxes": ["taxes", "tax level"],
    note: ["other"],
  },
});
export type OrderKind = (typeof KINDS.all)[number];

/** The budget never reads it: an order counts only once the GM has turned it into a row of another table. */
export const ORDERS = table({
  name: "Orders",
  about:
    "A row for each order. Recruit: What, Number. Build: What, Amount, Each month. Spend: What, Amount. Give: To, Amount. Change taxes, note: What.",
  columns: {
    Order: field.name(KINDS, "Recruit, build, spend, give, change taxes, or note."),
    Domain: DOMAIN_COLUMN,
    What: optional(field.text("The troops or staff, the building, the purchase, the tax level or the note.")),
    Number: asTyped(optional(field.whole("How many to recruit. Blank: 1.", { max: 1e7 }), 1)),
    Amount: optional(field.money("The sum, a building's whole cost, or each recruit's bounty.")),
    "Each month": asTyped(optional(field.money("Paid into a building each month. Blank: all of it at once."))),
    To: reference(["Domains"], "Who gets a gift: a domain, or anyone outside the ledger."),
    Outcome: optional(field.text("The GM's answer. An order waits while this is blank.")),
    Player: optional(field.text("Who gives the order.")),
    "Raised from": reference(["Hexes", "Settlements"], "Where recruits are levied. Blank: they are mercenaries."),
    Ref: optional(field.whole("Reeve's number for an accepted order. Leave it blank.")),
  },
});
