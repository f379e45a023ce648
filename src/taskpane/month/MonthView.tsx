import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Page } from "../../ledger/campaign/domain-budget";
import { warningsOf } from "../../ledger/budget/warnings";
import { endsYear, seasonOf, showMonth } from "../../core/calendar";
import { BOOK_TITLES } from "../../core/books";
import { counted } from "../../core/words";
import { useCampaign, useDomain } from "../context/campaign";
import { Disclosure, EmptyState, Footer, Heading, Row } from "../kit/layout";
import { Slot } from "../kit/Slot";
import { BudgetLines, PageBalance, Targets } from "./BudgetLines";
import { Dice } from "./Dice";
import { Happenings } from "./Happenings";
import { Problems, useProblems } from "./Problems";
import { useStartClose } from "./useStartClose";

function Warnings({ page }: { page: Page }): ReactNode {
  const { ledger } = useCampaign();
  const findings = [...ledger.doubts, ...warningsOf(page).map(ledger.findingOf)];
  return (
    findings.length > 0 && (
      <Disclosure id="warnings" title={counted(findings.length, "warning")} note="· the month can still close">
        <Problems intent="warning" findings={findings} />
      </Disclosure>
    )
  );
}

export function MonthView(): ReactNode {
  const { campaign, budget, ledger } = useCampaign();
  const domain = useDomain();
  const problems = useProblems();
  const { start, busy } = useStartClose();
  const { calendar, month } = campaign;
  const page = budget.pages.find((each) => each.domain === domain);
  const sound = page?.problems.length === 0 ? page : undefined;
  const blocked = problems.length > 0 || ledger.trouble !== undefined;
  return (
    <>
      <Heading title={showMonth(calendar, month)}>
        {domain.name} · {BOOK_TITLES[domain.book]} · {seasonOf(calendar, month)}
      </Heading>
      <Problems intent="error" findings={problems} />
      {!page && (
        <EmptyState title={`${domain.name} has no budget this month`}>
          It has not begun yet, or it has ended. Its From and Until months are in Realm.
        </EmptyState>
      )}
      {sound && (
        <>
          <PageBalance page={sound} />
          <Warnings page={sound} />
          <Slot name="monthPanel" props={{}} />
          <Dice page={sound} />
        </>
      )}
      {page && <Happenings page={page} />}
      {sound && (
        <>
          <BudgetLines page={sound} />
          <Targets page={sound} />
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
