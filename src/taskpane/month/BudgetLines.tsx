import { Button } from "@fluentui/react-components";
import { Edit16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { isReceived, type Line, lineKey } from "../../ledger/campaign/lines";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { workingOf } from "../../ledger/budget/summary";
import { capitalised, showRate } from "../../core/words";
import { Balance } from "../kit/Balance";
import { Amount, FigureTable } from "../kit/FigureTable";
import { Hint, Section } from "../kit/layout";
import { Lines, type ShownLine } from "../kit/Lines";
import { useRowLinks } from "../rows/links";
import { pinOf } from "./pin";

export const shownLine = (line: Line): ShownLine => ({ ...line, working: workingOf(line), isSecret: !!line.shownAs });

export function PageBalance({ budget }: { budget: DomainBudget }): ReactNode {
  const { Income, Vassals, Receipts, Dues, Costs } = budget.totals;
  return (
    <Balance
      opening={budget.domain.opening.treasury}
      moneyIn={Income + Vassals + Receipts}
      moneyOut={Dues + Costs}
      closing={budget.closingTreasury}
      coin={budget.domain.coin}
    />
  );
}

/** The open month's lines, each with a button that overrides it. */
export function BudgetLines({ budget }: { budget: DomainBudget }): ReactNode {
  const { add, edit } = useRowLinks();
  const override = (line: Line): void => {
    const [row] = [...budget.overridden].find(([, meant]) => lineKey(meant) === lineKey(line)) ?? [];
    if (row) edit("override", row);
    else add("override", line.name, pinOf(budget, line));
  };
  const lines = budget.lines.map((line) => ({
    ...shownLine(line),
    action: line.section in budget.totals && !isReceived(line) && (
      <Button
        appearance="subtle"
        size="small"
        icon={<Edit16Regular />}
        aria-label={`Override ${line.name}`}
        title="Override, or leave unpaid"
        onClick={() => override(line)}
      />
    ),
  }));
  if (lines.length === 0)
    return <Hint>Nothing is earned or spent yet. Add land, settlements and forces in Realm.</Hint>;
  return <Lines lines={lines} coin={budget.domain.coin} />;
}

/** Silver's budget shares beside what is really spent. */
export function Targets({ budget }: { budget: DomainBudget }): ReactNode {
  const column = { coin: budget.domain.coin, among: budget.targets.map(({ amount }) => amount) };
  const rows = budget.targets.map(({ name, share, amount, spent }) => ({
    label: capitalised(name),
    note: showRate(share),
    figures: [<Amount of={amount} {...column} />, spent === undefined ? "–" : <Amount of={spent} {...column} />],
  }));
  return (
    rows.length > 0 && (
      <Section title="The book's shares">
        <FigureTable label="The book's shares" headings={["Share of income", "Target", "Spent"]} rows={rows} />
      </Section>
    )
  );
}
