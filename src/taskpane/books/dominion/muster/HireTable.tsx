import type { ReactNode } from "react";
import { capitalised } from "../../../../core/words";
import { type Race, troopPay } from "../../../../books/dominion/rules/troops";
import { Amount, FigureTable } from "../../../kit";
import { typesOf } from "../../../../books/heard/muster/levies";
import type { FiefBudget } from "../../../../books/dominion/ledger/facts";

/** The mercenaries of one race that a Silver domain can hire, with a month's pay for each. */
export function HireTable({ budget, race }: { budget: FiefBudget; race: Race }): ReactNode {
  const rows = typesOf(budget, race).map((type) => ({
    label: capitalised(type),
    figures: [false, true].map((atWar) => (
      <Amount of={troopPay(type, race, 1, atWar, budget.rules)} coin={budget.domain.coin} />
    )),
  }));
  return <FigureTable label="Mercenaries" headings={["Monthly pay", "In peace", "At war"]} rows={rows} />;
}
