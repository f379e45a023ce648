import { Button } from "@fluentui/react-components";
import { type ReactNode, useCallback, useState } from "react";
import { showMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { field } from "../../core/fields";
import type { Change } from "../../ledger/tables/changes";
import { drawRolls } from "../../ledger/close/close";
import { BY_THE_BOOK } from "../../core/house-rules";
import { Names } from "../../core/names";
import { counted } from "../../core/words";
import { previewClose } from "../../workbook";
import { callsForGM, closeSeveral, type DowntimeSummary, MOST_MONTHS_AT_ONCE } from "../../workbook/close/several";
import { Balance, Callout, EmptyState, Failure, Footer, Form, Heading, Hint, rollDice, Section } from "../kit";
import { useCampaign, useForm, useLoaded, usePane } from "../kit";
import { rollSteps } from "../month/steps";
import InputsChanged from "../sharing/InputsChanged";
import { WaitingOrders } from "../sharing/Orders";

const ROLLING = {
  rolled: (campaign: Campaign): Change[] => drawRolls(campaign, { dice: rollDice }),
  // Next month's event has no average, so its dice are thrown either way.
  average: (campaign: Campaign): Change[] => rollSteps(campaign, () => undefined),
};

const FIELDS = {
  months: field.whole("From the open month on.", { min: 1, max: MOST_MONTHS_AT_ONCE }),
  dice: field.name(new Names("dice", ["rolled", "average"] as const), "Dice that are already stored are kept."),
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
  const { workbook, showProgress } = usePane();
  const { campaign, refresh } = useCampaign();
  const form = useForm(FIELDS, { book: "silver", rules: BY_THE_BOOK }, { months: 3, dice: "rolled" });
  const [summary, setSummary] = useState<DowntimeSummary | "under way">();
  const { calendar, settings } = campaign;

  async function close(months: number, dice: keyof typeof ROLLING): Promise<void> {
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
      result = await closeSeveral(workbook, { months, roll: ROLLING[dice], progress, signal: stopper.signal });
    } finally {
      await refresh();
      setSummary(result);
    }
  }

  if (typeof summary === "object") return <Summary {...summary} />;
  const call = !summary && callsForGM(campaign, true);
  if (call) return <EmptyState title={`Close ${showMonth(calendar, campaign.month)} by itself`}>{call}</EmptyState>;
  const count = form.values ? counted(form.values.months, "month") : "them";
  return (
    <>
      {!summary && <WaitingOrders />}
      <Form
        sticky
        form={form}
        submit={`Close ${count}${settings.GM && ` as ${settings.GM}`}`}
        onSubmit={({ months, dice }) => close(months, dice)}
      >
        <Hint>
          It stops before a month that has an event, ends the year or would overdraw a treasury. Each month is an
          ordinary close, and can be reopened.
        </Hint>
        {!summary && <BeforeClosing />}
      </Form>
    </>
  );
}
