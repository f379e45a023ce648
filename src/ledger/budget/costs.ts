import type { Money } from "../../core/money";
import { showMoney } from "../../core/words";
import { isQuickMode } from "../../books/silver/rules/budget";
import { SECRET, type Share, type Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";

export const isQuick = (budget: DomainBudget): boolean => budget.domain.book === "silver" && isQuickMode(budget.rules);

/** Posts a running cost and gives what was paid. In Silver's quick mode the budget shares cover it instead. */
export function charge(
  budget: DomainBudget,
  share: Share,
  name: string,
  amount: Money,
  working: Working,
  shownAs?: string,
): Money {
  if (!isQuick(budget)) return budget.pay("Costs", name, amount, working, { share, shownAs });
  if (amount > 0) budget.note(name, () => `${showMoney(amount)}, met from the budget shares`, shownAs && SECRET);
  return amount;
}
