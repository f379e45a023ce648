import { Button } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import { showMonth, yearOf } from "../../core/calendar";
import { hasTreasury, monthsOf } from "../../ledger/campaign/past";
import { Amount, Choices, EmptyState, Section, useCampaign, useDomain, usePane } from "../kit";
import { HistoryCheck } from "./HistoryCheck";
import { OldYears } from "./OldYears";
import { ReopenButton } from "./ReopenButton";

const PAGE = 24;

export default function HistoryView(): ReactNode {
  const { open } = usePane();
  const { campaign, ledger } = useCampaign();
  const domain = useDomain();
  const [shown, show] = useState(PAGE);
  const months = useMemo(() => monthsOf(campaign, domain).reverse(), [campaign, domain]);
  const { calendar } = campaign;
  const { coin } = domain;

  const choices = months.slice(0, shown).map((row) => {
    const { Month, Close, Treasury, Opening } = row;
    const title = showMonth(calendar, Month);
    return {
      title,
      about: Close ? <Amount of={Treasury - Opening} coin={coin} signed /> : "A summary that you entered",
      figure: hasTreasury(row) && <Amount of={Treasury} coin={coin} />,
      onChoose: () => open("closed-month", { month: Month, title }),
    };
  });
  const close = (
    <Button appearance="primary" onClick={() => open("month")}>
      Go to the open month
    </Button>
  );
  const hasOldYears = months.some(({ Month }) => yearOf(calendar, Month) < yearOf(calendar, campaign.month - 1));
  return (
    <>
      {ledger.isJournalNearlyFull && <OldYears isUrgent />}
      {months.length === 0 ? (
        <EmptyState title="No month is closed yet" action={close}>
          Each month that you close is kept here, line by line.
        </EmptyState>
      ) : (
        <Section title="Closed months" action={ledger.lastClosed && <ReopenButton />}>
          <Choices label="Closed months" choices={choices} />
          {months.length > shown && <Button onClick={() => show(shown + PAGE * 5)}>Show earlier months</Button>}
        </Section>
      )}
      {ledger.lastClosed && <HistoryCheck key={ledger.lastClosed} />}
      {hasOldYears && !ledger.isJournalNearlyFull && <OldYears />}
    </>
  );
}
