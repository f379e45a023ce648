import type { ReactNode } from "react";
import { EmptyState, useCampaign, useDomain } from "../../../kit";
import { RecruitForm } from "./RecruitForm";
import { isFiefBudget } from "../../../../books/dominion/ledger/facts";

export default function Muster(): ReactNode {
  const domain = useDomain();
  const budget = useCampaign().openMonth.budgets.find((each) => each.domain === domain);
  if (!isFiefBudget(budget)) {
    return <EmptyState title="Nobody to muster">Choose a Heard or Silver domain that exists this month.</EmptyState>;
  }
  if (budget.problems.length > 0) {
    return <EmptyState title="The budget has a problem">Mend what the Month tab lists, then muster.</EmptyState>;
  }
  return <RecruitForm key={domain.name} budget={budget} />;
}
