import type { Heading } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import type { Money } from "../../core/money";
import { within } from "../tables/rows";
import type { Reckoning } from "./rated";
import { receive } from "./transfers";
import type { Payees } from "../campaign/rulebook";

/** What is paid goes first toward the part of a due that recurs. */
export const oneOffPaid = ({ amount, once }: Pick<Reckoning, "amount" | "once">, paid: Money): Money =>
  Math.max(0, Math.min(once, paid, paid - (amount - once)));

/** Pays one due to whomever a column names, and puts it on their budget too. Gives what it was assessed at. */
export function payDue(
  budget: DomainBudget,
  payees: Payees,
  column: string,
  { rule, name }: Heading,
  { amount, once, working }: Omit<Reckoning, "exact">,
): Money {
  const payee = payees[column];
  const heading = { rule, name, party: payee?.domain.name };
  const paid = budget.pay("Dues", heading, amount, working);
  budget.duesOnOneOffs += once;
  if (payee)
    within(budget.domain.facts, column, () =>
      receive(payee, budget, heading, {
        section: "Vassals",
        amount: paid,
        once: oneOffPaid({ amount, once }, paid),
      }),
    );
  return budget.assessed(heading, amount);
}
