import { Button } from "@fluentui/react-components";
import { type ReactNode, useCallback, useState } from "react";
import { showMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { field, type ValuesOf } from "../../core/fields";
import type { Change } from "../../ledger/tables/changes";
import { drawRolls } from "../../ledger/close/close";
import { BY_THE_BOOK } from "../../core/house-rules";
import { Names } from "../../core/names";
import { counted } from "../../core/words";
import { previewClose } from "../../workbook";
import { callsForGM, closeSeveral, type DowntimeSummary, MOST_MONTHS_AT_ONCE } from "../../workbook/close/several";
import {
  Balance,
  Callout,
  Failure,
  Footer,
  Form,
  Heading,
  Hint,
  rollDice,
  Section,
  useCampaign,
  useForm,
  useLoaded,
  usePane,
  useRemembered,
} from "../kit";
import type { CellsOf } from "../kit/useForm";
import { rollSteps } from "../month/steps";
import { WaitingOrders } from "../sharing/Orders";
import { NO_BOOK } from "../../core/books";
import InputsChanged from "../sharing/InputsChanged";

const ROLLING = {
  rolled: (campaign: Campaign): Change[] => drawRolls(campaign, { dice: rollDice }),
  // Events and the year end have no average, so their dice are thrown either way.
  average: rollSteps,
};

const FIELDS = {
  months: field.whole("From the open month on.", { min: 1, max: MOST_MONTHS_AT_ONCE }),
  dice: field.name(new Names("dice", ["rolled", "average"] as const), "Dice that are already stored are kept."),
  events: field.flag("Otherwise each takes effect as the sheets have it."),
  yearEnd: field.flag("Otherwise its usual steps are taken, with rolled dice."),
  debt: field.flag("Otherwise the treasury goes below zero."),
};

const AT_FIRST = { months: 3, dice: "rolled", events: "yes", yearEnd: "yes", debt: "yes" };

const LABELS = {
  events: "Stop for a new event",
  yearEnd: "Stop for the year end",
  debt: "Stop before a treasury is overdrawn",
};

function Summary({ closed, domains, stop }: DowntimeSummary): ReactNode {
  const { open } = usePane();
  const { calendar, month } = useCampaign().campaign;
  const ends = new Set([closed[0], closed.at(-1)].map((each) => showMonth(calendar, each ?? month)));
  return (
    <>
      {closed.length > 0 && (
        <Heading title={`${counted(closed.length, "month")} closed`}>{[...ends].join(" to ")}</Heading>
      )}
      {stop && (
        <Callout intent="warning" title={`Stopped before ${showMonth(calendar, month)}`}>
          {stop}
        </Callout>
      )}
      {domains.map(({ domain, news, ...figures }) => (
        <Section key={domain} title={domain}>
          <Balance {...figures} />
          {news.map((item) => (
            <Hint key={item}>{item}</Hint>
          ))}
        </Section>
      ))}
      <Footer>
        <Button appearance="primary" onClick={() => open("month")}>
          Go to the open month
        </Button>
      </Footer>
    </>
  );
}

/** What the close preview would show of the first month, since there will be none. */
function BeforeClosing(): ReactNode {
  const { workbook } = usePane();
  const { campaign } = useCampaign();
  const { value, error } = useLoaded(useCallback(() => (void campaign, previewClose(workbook)), [workbook, campaign]));
  if (!value) return error ? <Failure error={error} /> : null;
  return <InputsChanged preview={value} />;
}

export default function CloseSeveral(): ReactNode {
  const { workbook, showProgress, host } = usePane();
  const { campaign, refresh } = useCampaign();
  const [last, remember] = useRemembered<CellsOf<typeof FIELDS>>("downtime", AT_FIRST);
  const form = useForm(FIELDS, { book: NO_BOOK, rules: BY_THE_BOOK }, last);
  const [summary, setSummary] = useState<DowntimeSummary | "under way">();
  const { calendar, settings } = campaign;

  async function close({ months, dice, ...stops }: ValuesOf<typeof FIELDS>): Promise<void> {
    const stopper = new AbortController();
    const progress = (month: number, done: number): void =>
      showProgress({
        label: `Closing ${showMonth(calendar, month)}`,
        done: done / months,
        cancel: () => stopper.abort(),
      });
    let result: DowntimeSummary | undefined;
    setSummary("under way");
    try {
      result = await closeSeveral(workbook, { months, stops, roll: ROLLING[dice], progress, signal: stopper.signal });
    } finally {
      await refresh();
      if (result?.closed.length) host.monthClosed?.();
      setSummary(result);
    }
  }

  if (typeof summary === "object") return <Summary {...summary} />;
  const call = !summary && form.values && callsForGM(campaign, form.values, true);
  const count = form.values ? counted(form.values.months, "month") : "them";
  return (
    <>
      {!summary && <WaitingOrders />}
      <Form
        sticky
        form={form}
        submit={`Close ${count}${settings.GM && ` as ${settings.GM}`}`}
        labels={LABELS}
        onSubmit={(values, cells) => {
          remember(cells);
          return close(values);
        }}
      >
        <Hint>A summary lists whatever happened on the way. Each month is closed as usual, and can be reopened.</Hint>
        {call && (
          <Callout intent="warning" title={`It would stop before ${showMonth(calendar, campaign.month)}`}>
            {call}
          </Callout>
        )}
        {!summary && <BeforeClosing />}
      </Form>
    </>
  );
}
