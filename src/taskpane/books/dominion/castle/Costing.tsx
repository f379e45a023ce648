import type { ReactNode } from "react";
import type { Money } from "../../../../core/money";
import { counted, showNumber } from "../../../../core/words";
import { Amount, type FigureRow, FigureTable } from "../../../kit";
import { type Estimate, shortfallsOf } from "../../../../books/dominion/ledger/castle";
import type { FiefBudget } from "../../../../books/dominion/ledger/facts";

export function Costing({ budget, estimate }: { budget: FiefBudget; estimate: Estimate }): ReactNode {
  const { price, cost, graft, subsidy, owed, days, engineers } = estimate;
  const { coin } = budget.domain;
  const engineersLacking = Math.max(0, ...shortfallsOf(budget, estimate).map(({ lacking }) => lacking));
  const change = (label: string, amount: Money): FigureRow[] =>
    amount === 0 ? [] : [{ label, figures: <Amount of={amount} coin={coin} signed /> }];
  const rows: FigureRow[] = [
    { label: "Components", figures: <Amount of={price} coin={coin} /> },
    ...change("Quality and hardships", cost - price - graft),
    ...change("Graft", graft),
    ...change("Subsidy", -subsidy),
    { label: "Cost to the domain", figures: <Amount of={owed} coin={coin} />, total: true },
    { label: "Time, at the fastest", figures: counted(days, "day") },
    {
      label: "Engineers",
      figures: showNumber(engineers),
      note: engineersLacking ? `${showNumber(engineersLacking)} still to hire` : "Already on the staff",
    },
  ];
  return <FigureTable label="Cost and time" rows={rows} />;
}
