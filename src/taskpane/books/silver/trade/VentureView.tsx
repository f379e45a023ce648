import { Button, ToggleButton } from "@fluentui/react-components";
import { ArrowUndo16Regular } from "@fluentui/react-icons";
import { type ReactNode, useState } from "react";
import { cashOf } from "../../../../books/silver/ventures/accounts";
import { claimLog, isSettled, lastEntry, logsToClaim, record, undoLast } from "../../../../books/silver/ventures/book";
import { isUnderWay } from "../../../../books/silver/ventures/position";
import { isPosted } from "../../../../books/silver/ventures/posting";
import { openVenture, whereabouts } from "../../../../books/silver/ventures/summary";
import { attempt, RuleError } from "../../../../core/errors";
import { changesFor, findingIn, type TradeSheets } from "../../../../workbook/books/silver/ventures";
import type { ViewProps } from "../../../context/feature";
import { Amount, Callout, CellLink, Findings, Footer, Hint, Row, useAction, useCampaign, usePane } from "../../../kit";
import { Accounts } from "./Accounts";
import { Market } from "./Market";
import { Outfit } from "./Outfit";
import { Travel } from "./Travel";
import { COIN, useTrade, type VentureProps } from "./useTrade";

const PARTS = { Market, Outfit, Travel, Accounts };
type Part = keyof typeof PARTS;

function LastStep({ venture, change, sheets }: VentureProps & { sheets: TradeSheets }): ReactNode {
  const { campaign } = useCampaign();
  const { run, busy } = useAction();
  const rows = lastEntry(venture);
  const last = isSettled(venture) ? rows.at(-1) : rows[0];
  if (!last) return null;
  const place = sheets.placeOf(last.raw);
  return (
    <Footer>
      <div style={{ flexBasis: 0 }} role="status">
        <Hint>
          {last.Note ?? last.Step}. {place && <CellLink place={place}>See the log</CellLink>}
        </Hint>
      </div>
      {!isPosted(venture, campaign) && (
        <Button
          size="small"
          icon={<ArrowUndo16Regular />}
          disabledFocusable={busy}
          onClick={() => run(() => change(undoLast))}
        >
          Undo
        </Button>
      )}
    </Footer>
  );
}

/** A venture with no steps, beside steps with no venture, may be one that was renamed. */
function WhichLog({ venture, change }: VentureProps): ReactNode {
  const { run } = useAction();
  const choice = (logName: string, label: string): ReactNode => (
    <Button key={logName} size="small" onClick={() => run(() => change((now) => claimLog(now, logName)))}>
      {label}
    </Button>
  );
  const choices = [
    ...logsToClaim(venture).map((name) => choice(name, `It was ${name}`)),
    choice(venture.name, "It is new"),
  ];
  return (
    <Callout intent="warning" title={`Was ${venture.name} renamed?`} actions={<Row>{choices}</Row>}>
      It has no steps, and the log has steps that belong to no venture.
    </Callout>
  );
}

function Parts(props: VentureProps & { sheets: TradeSheets }): ReactNode {
  const { venture, at, sheets } = props;
  const [chosen, choose] = useState<Part>(isSettled(venture) ? "Accounts" : isUnderWay(at) ? "Travel" : "Market");
  const part = isSettled(venture) ? "Accounts" : chosen;
  const Shown = PARTS[part];
  const cash = isSettled(venture) ? undefined : cashOf(venture);
  const place = sheets.placeOf(venture.facts.raw);
  return (
    <>
      <div>
        <Row spread>
          <strong>{venture.name}</strong>
          {cash !== undefined && (
            <span style={{ whiteSpace: "nowrap" }}>
              Purse <Amount of={cash} coin={COIN} />
            </span>
          )}
        </Row>
        <Hint>
          {place && <CellLink place={place}>{venture.facts.Merchant}</CellLink>} · {whereabouts(venture, at)}
        </Hint>
      </div>
      {!isSettled(venture) && (
        <nav aria-label="Parts of the venture">
          <Row>
            {(Object.keys(PARTS) as Part[]).map((name) => (
              <ToggleButton
                key={name}
                size="small"
                shape="circular"
                appearance={name === part ? "primary" : "subtle"}
                checked={name === part}
                onClick={() => choose(name)}
              >
                {name}
              </ToggleButton>
            ))}
          </Row>
        </nav>
      )}
      <Shown {...props} go={choose} />
      <LastStep {...props} />
    </>
  );
}

export default function VentureView({ params }: ViewProps): ReactNode {
  const { workbook } = usePane();
  const { campaign, apply } = useCampaign();
  const { sheets, problem, reading, reload } = useTrade();
  if (!sheets) return problem && <Findings intent="error" findings={[problem]} />;
  const opened = attempt(() => openVenture(sheets.book, String(params.name)));
  if (opened instanceof RuleError) return <Findings intent="error" findings={[findingIn(sheets, opened)]} />;

  const change: VentureProps["change"] = async (decide) => {
    try {
      await apply(await changesFor(workbook, campaign, opened.venture, (venture) => decide(venture, campaign)));
    } finally {
      await reload();
    }
  };
  const take: VentureProps["take"] = (steps) => change((venture) => record(venture, steps(venture)));
  const Shown = logsToClaim(opened.venture).length > 0 ? WhichLog : Parts;
  return <Shown {...opened} {...{ sheets, reading, change, take }} />;
}
