import type { Money } from "../../core/money";
import { sum } from "../../core/rounding";
import type { Campaign } from "../campaign/campaign";
import { removeRow } from "../tables/changes";
import { withChanges } from "../reader/read";
import { budgetOf } from "./budget";
import type { DomainBudget } from "../campaign/domain-budget";
import { has } from "../campaign/lines";

const usualBudgets = new WeakMap<Campaign, readonly DomainBudget[]>();

/** The month worked out again without the rows that end with it, so that the dues on them go too. */
function withoutOneOffs(budget: DomainBudget): DomainBudget {
  const { campaign, month } = budget;
  if (!usualBudgets.has(campaign)) {
    const oneOffs = campaign.domains.flatMap(({ events, payments, overrides }) => [
      ...[...events, ...payments].filter(({ Month, Until }) => (Until ?? Month) === month),
      ...overrides,
    ]);
    usualBudgets.set(
      campaign,
      oneOffs.length > 0 ? budgetOf(withChanges(campaign, oneOffs.map(removeRow))).budgets : [],
    );
  }
  const usual = usualBudgets.get(campaign)?.find(({ domain }) => domain.name === budget.domain.name);
  return usual?.problems.length === 0 ? usual : budget;
}

/** The change in the treasury from only what recurs: no one-off sum, bounty, order or last payment on a project. */
export function usualBalance(budget: DomainBudget): Money {
  return sum(withoutOneOffs(budget).lines, (line) =>
    line.section === "Costs" && has(line, "one-off") ? 0 : line.amount,
  );
}
