import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { warningsOf } from "../../ledger/budget/warnings";
import { endsYear, seasonOf, showMonth } from "../../core/calendar";
import { counted } from "../../core/words";
import { useCampaign, useDomain } from "../context/campaign";
import { Disclosure, EmptyState, Footer, Heading, Row } from "../kit/layout";
import { Slot } from "../kit/Slot";
import { BudgetLines, PageBalance, Targets } from "./BudgetLines";
import { Dice } from "./Dice";
import { Happenings } from "./Happenings";
import { Problems, useProblems } from "./Problems";
import { useStartClose } from "./useStartClose";

function Warnings({ budget }: { budget: DomainBudget }): ReactNode {
  const { ledger } = useCampaign();
  const findings = [...ledger.doubts, ...warningsOf(budget).map(ledger.findingOf)];
  return (
    findings.length > 0 && (
      <Disclosure id="warnings" title={counted(findings.length, "warning")} note="· the month can still close">
        <Problems intent="warning" findings={findings} />
      </Disclosure>
    )
  );
}

export function MonthView(): ReactNode {
  const { campaign, openMonth, ledger } = useCampaign();
  const domain = useDomain();
  const problems = useProblems();
  const { start, busy } = useStartClose();
  const { calendar, month } = campaign;
  const budget = openMonth.budgets.find((each) => each.domain === domain);
  const sound = budget?.problems.length === 0 ? budget : undefined;
  const blocked = problems.length > 0 || ledger.trouble !== undefined;
  return (
    <>
      <Heading title={showMonth(calendar, month)}>
        {domain.name} · {domain.book.title} · {seasonOf(calendar, month)}
      </Heading>
      <Problems intent="error" findings={problems} />
      {!budget && (
        <EmptyState title={`${domain.name} has no budget this month`}>
          It has not begun yet, or it has ended. Its From and Until months are in Realm.
        </EmptyState>
      )}
      {sound && (
        <>
          <PageBalance budget={sound} />
          <Warnings budget={sound} />
          <Slot name="monthPanel" props={{}} />
          <Dice budget={sound} />
        </>
      )}
      {budget && <Happenings budget={budget} />}
      {sound && (
        <>
          <BudgetLines budget={sound} />
          <Targets budget={sound} />
        </>
      )}
      <Row>
        <Slot name="monthAction" props={{}} />
      </Row>
      <Footer>
        <Button appearance="primary" disabledFocusable={blocked || busy} onClick={start}>
          {problems.length > 0
            ? `Mend ${counted(problems.length, "problem")} to close the month`
            : endsYear(calendar, month)
              ? "Close month and year"
              : "Close month"}
        </Button>
      </Footer>
    </>
  );
}
