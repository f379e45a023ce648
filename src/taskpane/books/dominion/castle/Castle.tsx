import type { ReactNode } from "react";
import { EmptyState, useCampaign, useDomain } from "../../../kit";
import { Planner } from "./Planner";

export default function Castle(): ReactNode {
  const domain = useDomain();
  const page = useCampaign().budget.pages.find((each) => each.domain === domain);
  if (page && page.problems.length === 0 && domain.book !== "kingdom") return <Planner key={domain.name} page={page} />;
  return (
    <EmptyState title="No castle can be planned here">
      {page?.problems.length
        ? "Mend the problems that the Month tab lists first."
        : "Choose a Silver or Heard domain that exists this month."}
    </EmptyState>
  );
}
