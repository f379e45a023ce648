import { Button } from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { monthsInYear } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { field } from "../../core/fields";
import { type Forecast, forecasting, MAX_RUNS, MAX_YEARS } from "../../ledger/forecast/forecast";
import { changesFor, type Supposition } from "../../ledger/forecast/what-if";
import { withChanges } from "../../ledger/reader/read";
import {
  Callout,
  EmptyState,
  Footer,
  Inputs,
  Row,
  Section,
  useAction,
  useCampaign,
  useDomain,
  useForm,
  useRemembered,
  vetted,
} from "../kit";
import { type Future, Futures } from "./Futures";
import { inSlices } from "./slices";
import { Suppose } from "./Suppose";

const FIELDS = {
  years: field.whole(`How far ahead, up to ${MAX_YEARS}.`, { min: 1, max: MAX_YEARS }),
  runs: field.whole("More runs give a steadier answer, and take longer.", { min: 1, max: MAX_RUNS }),
  seed: field.text(
    "Change it for fresh dice: the same seed gives the same forecast. The ledger's own dice are not affected.",
  ),
};

/** A long forecast draws the runs made so far, and keeps that picture if it is stopped. */
const [FIRST_PICTURE_MS, REDRAW_MS] = [500, 1000];

interface Result {
  readonly campaign: Campaign;
  readonly futures: readonly Future[];
}

function Forecasts(): ReactNode {
  const { campaign, apply } = useCampaign();
  const domain = useDomain();
  const form = useForm(FIELDS, domain.reading, { years: 2, runs: 200, seed: "1" });
  const [supposed, setSupposed] = useRemembered<readonly Supposition[]>(`what if ${domain.name}`, []);
  const [asking, setAsking] = useState(false);
  const [result, setResult] = useState<Result>();
  const { run, busy } = useAction();
  const underWay = useRef<AbortController>(undefined);
  useEffect(() => () => underWay.current?.abort(), []);

  function forecast(suppositions: readonly Supposition[]): void {
    form.check();
    if (!form.values) return;
    const { years, runs, seed } = form.values;
    const options = { domain: domain.name, months: years * monthsInYear(campaign.calendar), runs, seed };
    run(async (report) => {
      const controller = (underWay.current = new AbortController());
      const cases = [{ name: "As it is", campaign }];
      if (suppositions.length > 0) {
        cases.push({
          name: "What if",
          campaign: withChanges(campaign, changesFor(campaign, domain.name, suppositions)),
        });
      }
      const futures: Future[] = [];
      for (const [at, each] of cases.entries()) {
        const show = (done: number): void =>
          report({ label: "Running the months", done: (at + done) / cases.length, cancel: () => controller.abort() });
        let drawAt = performance.now() + FIRST_PICTURE_MS;
        const onRun = (soFar: () => Forecast): void => {
          if (performance.now() < drawAt) return;
          setResult({ campaign, futures: [...futures, { name: each.name, forecast: soFar() }] });
          drawAt = performance.now() + REDRAW_MS;
        };
        futures.push({
          name: each.name,
          forecast: await inSlices(forecasting(each.campaign, { ...options, onRun }), controller.signal, show),
        });
      }
      setResult({ campaign, futures });
    });
  }

  function suppose(suppositions: readonly Supposition[]): void {
    setSupposed(suppositions);
    setResult(undefined);
    forecast(suppositions);
  }

  function add(supposition: Supposition): void {
    vetted(campaign, changesFor(campaign, domain.name, [...supposed, supposition]));
    setAsking(false);
    suppose([...supposed, supposition]);
  }

  const makeReal = (): void =>
    run(async () => {
      await apply((now) => vetted(now, changesFor(now, domain.name, supposed)));
      setSupposed([]);
      setResult(undefined);
      return "Applied to the ledger.";
    });

  return (
    <>
      <Inputs form={form} compact />
      {result && result.campaign !== campaign && (
        <Callout intent="info">The workbook has been edited since this forecast.</Callout>
      )}
      {result && <Futures {...result} coin={domain.coin} />}
      {!result && !busy && !asking && (
        <EmptyState title="See the years ahead">
          Run a forecast, or try a change beside it. Neither touches the ledger.
        </EmptyState>
      )}
      {supposed.length > 0 && (
        <Section title="What if">
          {supposed.map((each, at) => (
            <Row key={at} spread>
              {each.words}
              <Button
                {...{ appearance: "subtle", size: "small", icon: <Dismiss16Regular />, disabled: busy }}
                aria-label={`Drop: ${each.words}`}
                onClick={() => suppose(supposed.filter((other) => other !== each))}
              />
            </Row>
          ))}
          <Row>
            <Button disabledFocusable={busy} onClick={makeReal}>
              Apply to the ledger
            </Button>
            <Button disabledFocusable={busy} onClick={() => suppose([])}>
              Drop it
            </Button>
          </Row>
        </Section>
      )}
      {asking ? (
        <Suppose onAdd={add} onCancel={() => setAsking(false)} />
      ) : (
        <Footer>
          <Button appearance="primary" disabledFocusable={busy} onClick={() => forecast(supposed)}>
            Run forecast
          </Button>
          <Button disabledFocusable={busy} onClick={() => setAsking(true)}>
            What if…
          </Button>
        </Footer>
      )}
    </>
  );
}

export default function ForecastView(): ReactNode {
  const { openMonth } = useCampaign();
  const { name } = useDomain();
  if (openMonth.problems.length === 0) return <Forecasts key={name} />;
  return <EmptyState title="The budget has a problem">Mend what the Month tab lists, then forecast.</EmptyState>;
}
