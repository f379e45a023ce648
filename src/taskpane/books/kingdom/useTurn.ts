import { budgetOf } from "../../../ledger/budget/budget";
import type { Change } from "../../../ledger/tables/changes";
import { useCampaign, useDomain, vetted } from "../../kit";
import type { KingdomBudget } from "../../../books/kingdom/ledger/columns";
import { isUnder } from "../../../ledger/campaign/rulebook";
import { KINGDOM } from "../../../books/kingdom";

/** The chosen domain's page, if it is run under Kingdom and exists this month. */
export function useKingdomPage(): KingdomBudget | undefined {
  const domain = useDomain();
  const budget = useCampaign().openMonth.budgets.find((each) => each.domain === domain);
  return isUnder(KINGDOM, budget) ? budget : undefined;
}

/** Writes changes worked out from the page as it stands when their turn comes, so that quick clicks do not clash. */
export function useChange(): (changesTo: (budget: KingdomBudget) => Change | readonly Change[]) => Promise<void> {
  const { apply } = useCampaign();
  const { name } = useDomain();
  return (changesTo) =>
    apply((campaign) => {
      const budget = budgetOf(campaign).budgets.find(({ domain }) => domain.name === name);
      if (!isUnder(KINGDOM, budget)) throw new Error(`${name} is no longer in this month. Nothing was changed.`);
      return vetted(campaign, [changesTo(budget)].flat());
    });
}
