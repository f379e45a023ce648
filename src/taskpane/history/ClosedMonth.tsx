import { Spinner } from "@fluentui/react-components";
import { type ReactNode, useCallback } from "react";
import { writeMonth } from "../../core/calendar";
import { hasTreasury, monthsOf } from "../../ledger/campaign/past";
import { readClosedMonth } from "../../workbook";
import type { ViewProps } from "../context/feature";
import { Balance, Callout, CellLink, EmptyState, Failure, Hint, Lines, Row } from "../kit";
import { useCampaign, useDomain, useLoaded, usePane } from "../kit";
import { Slot } from "../kit/Slot";
import { ReopenButton } from "./ReopenButton";

const NOTES = {
  edited: "This month's lines have been edited since it was closed.",
  moved: "This month's lines were moved to another workbook.",
  "not closed": "This is a summary that you entered, so it has no lines.",
};

export default function ClosedMonth({ params }: ViewProps): ReactNode {
  const { workbook } = usePane();
  const { campaign, ledger } = useCampaign();
  const domain = useDomain();
  const month = Number(params.month);
  const { value, error } = useLoaded(
    useCallback(() => readClosedMonth(workbook, campaign, month), [workbook, campaign, month]),
  );
  const row = monthsOf(campaign, domain).find(({ Month }) => Month === month);
  if (!row) return <EmptyState title="Nothing was posted">{domain.name} has no record of this month.</EmptyState>;

  const lines = (value?.lines ?? [])
    .filter((line) => campaign.domainNamed(line.domain) === domain)
    .map((line) => ({ ...line, name: line.line, isSecret: line.shownAs !== "" }));
  const coin = row.Coin ?? domain.coin;
  return (
    <>
      <Balance
        opening={hasTreasury(row) ? row.Opening : undefined}
        moneyIn={row.Income + row.Vassals + row.Receipts}
        moneyOut={row.Dues + row.Costs}
        closing={hasTreasury(row) ? row.Treasury : undefined}
        coin={coin}
      />
      {row.Close && (
        <Row>
          <Slot name="closedMonth" props={{ month, domain: domain.name }} />
          {writeMonth(campaign.calendar, month) === ledger.lastClosed && <ReopenButton />}
        </Row>
      )}
      {error ? <Failure error={error} /> : !value && <Spinner size="small" delay={300} label="Reading the Journal" />}
      {value && value.state !== "sound" && (
        <Callout intent={value.state === "edited" ? "warning" : "info"}>{NOTES[value.state]}</Callout>
      )}
      <Lines lines={lines} coin={coin} />
      {lines[0] && (
        <Hint>
          These lines start at <CellLink place={lines[0].place} />.
        </Hint>
      )}
    </>
  );
}
