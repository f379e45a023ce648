import { Button, Field, Textarea } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import { showMonth, writeMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { readSummaries, type Summaries } from "../../ledger/import/summaries";
import { attempt, RuleError } from "../../core/errors";
import { counted, listed } from "../../core/words";
import { Amount, Callout, FigureTable, Footer, Hint, useAction, useCampaign, useDomain, usePane } from "../kit";

const MOST_SHOWN = 24;

function Preview({ rows, ignored }: Summaries): ReactNode {
  const { calendar, domains } = useCampaign().campaign;
  const among = rows.flatMap(({ row }) => [row.Income, row.Treasury]);
  const shown = rows.slice(0, MOST_SHOWN).map(({ domain, row, replaces }) => ({
    label: showMonth(calendar, row.Month),
    note: [domains.length > 1 && domain.name, replaces && "replaces an earlier paste"].filter(Boolean).join(", "),
    figures: (["Income", "Treasury"] as const).map((header) =>
      row.raw.columns.has(header) ? <Amount of={row[header]} coin={domain.coin} among={among} /> : "",
    ),
  }));
  return (
    <>
      {ignored.length > 0 && <Callout intent="info">Left out: {listed(ignored)}.</Callout>}
      <FigureTable label="Months to add" headings={["Month", "Income", "Treasury"]} rows={shown} />
      {rows.length > MOST_SHOWN && <Hint>And {counted(rows.length - MOST_SHOWN, "more month")}.</Hint>}
    </>
  );
}

export default function EarlierMonths(): ReactNode {
  const { open } = usePane();
  const { campaign, apply } = useCampaign();
  const domain = useDomain();
  const { run, busy } = useAction();
  const [text, setText] = useState("");
  const read = useMemo(
    () => (text.trim() ? attempt(() => readSummaries(campaign, domain, text)) : undefined),
    [campaign, domain, text],
  );
  const sound = read instanceof RuleError || !read?.rows.length ? undefined : read;
  const count = sound ? counted(sound.rows.length, "month") : "months";

  async function add(): Promise<string> {
    await apply((now: Campaign) => readSummaries(now, now.domainNamed(domain.name) ?? domain, text).changes);
    open("history");
    return `Added ${count}. The treasury is as it was.`;
  }

  const { calendar } = campaign;
  return (
    <>
      <Hint>
        For a campaign that was under way before this ledger. These months feed the charts and the Statement, but not
        the treasury.
      </Hint>
      <Field
        label="Rows copied from a sheet, with their headers"
        hint="Month, and any of Domain, Income, Dues, Costs, Treasury, People and Confidence."
        validationMessage={read instanceof RuleError ? read.message : undefined}
      >
        <Textarea
          rows={7}
          value={text}
          placeholder={`Month, Income, Costs, Treasury\n${writeMonth(calendar, calendar.start - 1)}, 7100, 6900, 12000`}
          onChange={(_, { value }) => setText(value)}
        />
      </Field>
      {sound && <Preview {...sound} />}
      <Footer>
        <Button appearance="primary" disabledFocusable={busy || !sound} onClick={() => run(add)}>
          Add {count}
        </Button>
      </Footer>
    </>
  );
}
