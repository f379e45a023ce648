import type { Heading, Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import type { Money } from "../../core/money";
import { within } from "../tables/rows";
import { receive } from "./transfers";
import type { Payees } from "../campaign/rulebook";

/** Pays one due to whomever a column names, and puts it on their budget too. Gives what it was assessed at. */
export function payDue(
  budget: DomainBudget,
  payees: Payees,
  column: string,
  { rule, name }: Heading,
  { amount, working }: { amount: Money; working: Working },
): Money {
  const payee = payees[column];
  const heading = { rule, name, party: payee?.domain.name };
  const paid = budget.pay("Dues", heading, amount, working);
  if (payee)
    within(budget.domain.facts, column, () => receive(payee, budget, { ...heading, section: "Vassals", amount: paid }));
  return budget.assessed(heading, amount);
}
