import { asTyped, field, optional } from "../../core/fields";
import { DOMAIN_COLUMN, onDemand, reference, table } from "../tables/spec";
import { actionsUnder, orderNames } from "./catalogue";
import { isRulebook } from "../campaign/rulebook";

const KIND = field.name(({ rules }) => orderNames(rules.books), "What is to be done, such as recruit, build or spend.");

/** The budget never reads it: an order counts only once the GM has turned it into a row of another table. */
export const ORDERS = table({
  name: "Orders",
  about:
    "A row for each order. Recruit: What, Number. Build: What, Amount, Each month. Spend: What, Amount. Give: To, Amount. Change taxes, note: What.",
  columns: {
    Order: {
      ...KIND,
      choices: ({ book }) =>
        (isRulebook(book) ? actionsUnder(book) : []).flatMap(({ name, order }) => (order ? name : [])),
    } as typeof KIND,
    Domain: DOMAIN_COLUMN,
    What: optional(field.text("The troops or staff, the building, the purchase, the tax level or the note.")),
    Number: asTyped(optional(field.whole("How many. Blank: 1 recruit.", { max: 1e7 }), 1)),
    Amount: optional(field.money("The sum, a building's whole cost, or each recruit's bounty.")),
    "Each month": asTyped(optional(field.money("Paid into a building each month. Blank: all of it at once."))),
    To: reference(["Domains"], "Who gets a gift: a domain, or anyone outside the ledger."),
    Outcome: optional(field.text("The GM's answer. An order waits while this is blank.")),
    Player: optional(field.text("Who gives the order.")),
    "Raised from": reference(["Hexes", "Settlements"], "Where recruits are levied. Blank: they are mercenaries."),
    Ref: optional(field.whole("Reeve's number for an accepted order. Leave it blank.")),
    Where: onDemand(reference(["Hexes", "Settlements"], "The hex or settlement that the order is about.")),
    "Loan interest": optional(field.rate("For a loan: a month, on the balance. Blank: none.")),
    "Order option": onDemand(optional(field.text("One more answer that some orders ask for, such as a trait."))),
    "Sent as": onDemand(optional(field.text("Reeve's code for a pasted order, so that it is not added twice."))),
    When: onDemand(optional(field.month("The month in which it is to be done. Blank: the open month."))),
  },
});
