import { type Heading, SECRET, type Working } from "../campaign/lines";
import type { DomainBudget, Extra } from "../campaign/domain-budget";
import type { Money } from "../../core/money";
import { showMoney } from "../../core/words";

/** Posts a running cost and gives what was paid. Where the book meets such costs in bulk, it is only noted. */
export function charge(budget: DomainBudget, heading: Heading, amount: Money, working: Working, extra?: Extra): Money {
  const metFrom = budget.domain.book.costsMetFrom?.(budget);
  if (!metFrom) return budget.pay("Costs", heading, amount, working, extra);
  if (amount > 0) budget.note(heading, () => `${showMoney(amount)}, met from ${metFrom}`, extra?.shownAs && SECRET);
  return amount;
}

/** Buildings and their upkeep. */
export const CONSTRUCTION = { share: "construction" };
