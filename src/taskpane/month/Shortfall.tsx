import { Button } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { Amount, Callout, Choices, Row, useCampaignState, usePane } from "../kit";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { OVERDRAFT_INTEREST } from "../../ledger/budget/debt-rules";
import { BORROW } from "../../ledger/actions/debt";
import { has, isReceived, type Line } from "../../ledger/campaign/lines";
import { rowNamed } from "../../ledger/tables/references";
import { roundUp } from "../../core/rounding";
import { inCoins } from "../../core/money";
import { showMoney, showRate } from "../../core/words";
import type { Close } from "../../ledger/close/close";
import { pinOf } from "./pin";

const MOST_SHOWN = 5;

export const isShort = ({ closingTreasury }: DomainBudget): boolean => closingTreasury < 0;

function WaysOut({ budget }: { budget: DomainBudget }): ReactNode {
  const { open } = usePane();
  const { choose } = useCampaignState();
  const [isListing, setListing] = useState(false);
  const { domain, closingTreasury, rules } = budget;
  const rate = OVERDRAFT_INTEREST(rules);
  const borrow = (): void => {
    choose(domain.name);
    open("action", { name: BORROW.name, title: BORROW.title, Principal: roundUp(inCoins(0 - closingTreasury)) });
  };
  const leaveUnpaid = (line: Line): void => {
    const title = line.name;
    const given = { Override: title, Unpaid: "yes", Reason: "The treasury is short", ...pinOf(budget, line) };
    choose(domain.name);
    open("row", { form: "override", title, given: JSON.stringify(given) });
  };
  const unpayable = budget.lines
    .filter(
      (line) =>
        ["Dues", "Costs"].includes(line.section) && line.amount < 0 && !isReceived(line) && !has(line, "in kind"),
    )
    .filter((line) => !rowNamed(budget.overrides, line.name))
    .sort((a, b) => a.amount - b.amount)
    .map((line) => ({
      title: line.name,
      figure: <Amount of={0 - line.amount} coin={domain.coin} />,
      onChoose: () => leaveUnpaid(line),
    }));
  const buttons = (
    <Row>
      <Button size="small" onClick={borrow}>
        Borrow
      </Button>
      <Button size="small" onClick={() => setListing(!isListing)}>
        Leave a line unpaid
      </Button>
    </Row>
  );
  return (
    <>
      <Callout intent="warning" actions={buttons}>
        {domain.name} is {showMoney(0 - closingTreasury, domain.coin)} short. Borrow, leave lines unpaid, or close with
        an overdraft{rate > 0 ? ` at ${showRate(rate)} a month` : ""}.
      </Callout>
      {isListing && <Choices label={`Lines that ${domain.name} could leave unpaid`} choices={unpayable} />}
    </>
  );
}

/** The choice for each domain that would close below zero. */
export const Shortfalls = ({ close }: { close: Close }): ReactNode =>
  close.budgets
    .filter(isShort)
    .slice(0, MOST_SHOWN)
    .map((budget) => <WaysOut key={budget.domain.name} budget={budget} />);
