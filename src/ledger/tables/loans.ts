import { field, optional, orNone } from "../../core/fields";
import { DOMAIN_COLUMN, MADE_FOR, onDemand, reference, table } from "./spec";
import { SECRECY } from "./secrecy";

export const LOANS = table({
  name: "Loans",
  about:
    "Money borrowed. Interest and instalments start the month after it is drawn, and each close brings Owed up to date.",
  columns: {
    Loan: field.text("A name for it."),
    Domain: { ...DOMAIN_COLUMN, help: "The borrower. It may be blank while there is one domain." },
    Lender: reference(["Domains"], "The domain that lends it. Blank: an outsider."),
    Month: field.month("The month in which it is drawn, such as Y1 M10."),
    Principal: field.money("The sum borrowed, in the borrower's coin.", { min: 0.01 }),
    Interest: optional(field.rate("A month, on the balance. Blank: none."), 0),
    Instalment: optional(orNone(field.money("Paid each month, interest first, or none. Blank: the interest alone."))),
    Owed: optional(orNone(field.money("The balance at the start of the open month, or none. Blank: the principal."))),
    "Repay in": optional(field.month("A month in which all that is left is paid off.")),
    "In default from": onDemand(
      optional(field.month("From this month nothing is paid, and the interest adds to the balance.")),
    ),
    "Written off in": onDemand(optional(field.month("The month in which the lender gives up what is left."))),
    ...SECRECY,
    Note: onDemand(optional(field.text("Anything to remember."))),
    ...MADE_FOR,
  },
});
