import type { Money } from "../../rules/common/money";
import { showMoney } from "../../rules/common/words";
import { isQuickMode } from "../../rules/silver/budget";
import { SECRET, type Share, type Working } from "./lines";
import type { Page } from "./page";

export const isQuick = (page: Page): boolean => page.domain.book === "silver" && isQuickMode(page.rules);

/** Posts a running cost and gives what was paid. In Silver's quick mode the budget shares cover it instead. */
export function charge(
  page: Page,
  share: Share,
  name: string,
  amount: Money,
  working: Working,
  shownAs?: string,
): Money {
  if (!isQuick(page)) return page.pay("Costs", name, amount, working, { share, shownAs });
  if (amount > 0) page.note(name, () => `${showMoney(amount)}, met from the budget shares`, shownAs && SECRET);
  return amount;
}
