import type { ReactNode } from "react";
import type { Page } from "../../../../ledger/campaign/domain-budget";
import { capitalised } from "../../../../core/words";
import { type Race, troopPay } from "../../../../books/dominion/rules/troops";
import { Amount, FigureTable } from "../../../kit";
import { typesOf } from "./levies";

/** The mercenaries of one race that a Silver domain can hire, with a month's pay for each. */
export function HireTable({ page, race }: { page: Page; race: Race }): ReactNode {
  const rows = typesOf(page, race).map((type) => ({
    label: capitalised(type),
    figures: [false, true].map((atWar) => (
      <Amount of={troopPay(type, race, 1, atWar, page.rules)} coin={page.domain.coin} />
    )),
  }));
  return <FigureTable label="Mercenaries" headings={["Monthly pay", "In peace", "At war"]} rows={rows} />;
}
