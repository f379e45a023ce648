import { budgetOf } from "../../../ledger/budget/budget";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import type { Change } from "../../../ledger/tables/changes";
import { useCampaign, useDomain, vetted } from "../../kit";

/** The chosen domain's page, if it is run under Kingdom and exists this month. */
export function useKingdomPage(): DomainBudget | undefined {
  const domain = useDomain();
  return useCampaign().openMonth.budgets.find((budget) => budget.domain === domain && domain.book === "kingdom");
}

/** Writes changes worked out from the page as it stands when their turn comes, so that quick clicks do not clash. */
export function useChange(): (changesTo: (budget: DomainBudget) => Change | readonly Change[]) => Promise<void> {
  const { apply } = useCampaign();
  const { name } = useDomain();
  return (changesTo) =>
    apply((campaign) => {
      const budget = budgetOf(campaign).budgets.find(({ domain }) => domain.name === name);
      if (!budget) throw new Error(`${name} is no longer in this month. Nothing was written.`);
      return vetted(campaign, [changesTo(budget)].flat());
    });
}
