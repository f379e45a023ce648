import type { ReactNode } from "react";
import { EmptyState, useCampaign, useDomain } from "../../../kit";
import { Planner } from "./Planner";
import { isFiefBudget } from "../../../../books/dominion/ledger/facts";

export default function Castle(): ReactNode {
  const domain = useDomain();
  const budget = useCampaign().openMonth.budgets.find((each) => each.domain === domain);
  if (isFiefBudget(budget) && budget.problems.length === 0) return <Planner key={domain.name} budget={budget} />;
  return (
    <EmptyState title="No castle can be planned here">
      {budget?.problems.length
        ? "Mend the problems that the Month tab lists first."
        : "Choose a Silver or Heard domain that exists this month."}
    </EmptyState>
  );
}
