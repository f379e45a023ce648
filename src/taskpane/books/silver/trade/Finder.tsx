import { Button } from "@fluentui/react-components";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { FINDER_FIELDS } from "../../../../books/silver/ventures/fields";
import { showMarket } from "../../../../books/silver/ventures/summary";
import { CITIES, isBareClass } from "../../../../books/silver/rules/trade/cities";
import { field } from "../../../../core/fields";
import { BY_THE_BOOK } from "../../../../core/house-rules";
import { inCoins } from "../../../../core/money";
import { capitalised, counted, showMoney, showNumber } from "../../../../core/words";
import {
  DISTANCES,
  FINDER_COSTS,
  FINDER_PACE,
  findRuns,
  type Run,
  type Search,
} from "../../../../books/silver/rules/trade/finder";
import {
  Amount,
  Disclosure,
  EmptyState,
  FigureTable,
  Footer,
  Hint,
  Inputs,
  Section,
  useCampaign,
  useCampaignIfAny,
  useForm,
  usePane,
} from "../../../kit";
import { setFigure } from "../../../house-rules/edits";
import { Adder, shortForm } from "./Adder";
import { COIN } from "./useTrade";
import { SILVER } from "../../../../books/silver";

const PAGE = 10;
const FIELDS = {
  ...FINDER_FIELDS,
  pace: field.number("A draft horse makes 18.", { min: 0.1, max: 1e4 }),
  dailyCosts: field.money("Wages and food on the way."),
};
const SELDOM = ["destination", "edge", "costs", "weeks", "mostLoads", "guild"] as const;
const LABELS = {
  city: "From",
  capacity: "Capacity (hwt)",
  brokerPoints: "Broker Points",
  edge: "Bargaining edge",
  pace: "Miles a day",
  dailyCosts: "Costs a day",
  costs: "Trip costs",
  weeks: "Weeks of fodder",
  guild: "Guild member",
};

/** A small risk is never shown as none. */
const showRisk = (chance: number): string => (chance > 0 && chance < 0.01 ? "<1%" : `${Math.round(chance * 100)}%`);

const inWholeCoins = (amount: number): string => showMoney(Math.round(amount / 100) * 100);

const rowOf = (run: Run): { label: string; note: string; figures: ReactNode[] } => ({
  label: `${capitalised(run.goods)} to ${showMarket(run.to)}`,
  note: `Loads ${showNumber(Math.round(run.loads * 10) / 10)}, outlay ${inWholeCoins(run.outlay)}${
    run.days ? `, profit ${inWholeCoins(run.profit)} in ${counted(run.days, "day")}` : ""
  }`,
  figures: [<Amount key="profit" of={run.profitADay ?? run.profit} coin={COIN} />, showRisk(run.chanceOfLoss)],
});

function Runs({ title, heading, runs }: { title: string; heading: string; runs: readonly Run[] }): ReactNode {
  const [count, setCount] = useState(PAGE);
  if (runs.length === 0) return null;
  return (
    <Section title={title}>
      <FigureTable label={title} headings={["Run", heading, "Risk"]} rows={runs.slice(0, count).map(rowOf)} />
      {runs.length > count && <Button onClick={() => setCount(count + PAGE)}>Show more</Button>}
    </Section>
  );
}

/** Keeps a distance as a house rule, so that it is asked for once. */
function GiveDistance({ from, to }: { from: string; to?: string }): ReactNode {
  const { campaign, apply } = useCampaign();
  const form = shortForm({
    ...{ title: "Give a distance", submit: "Keep it", initial: { to }, labels: { to: `From ${from} to` } },
    fields: {
      to: field.name(CITIES, "A city on your map."),
      miles: field.number("By road or sea.", { min: 1, max: 1e5 }),
    },
    onSubmit: (way) =>
      apply((now) => {
        const [row, column] = DISTANCES.at(now.rules, way.to, from) ? [way.to, from] : [from, way.to];
        return setFigure(
          now,
          "",
          { listing: DISTANCES, row, column, key: `silver.distances.${row}.${column}` },
          way.miles,
        );
      }),
  });
  return <Adder reading={{ book: SILVER, rules: campaign.rules }} forms={[form]} />;
}

export default function Finder(): ReactNode {
  const { open } = usePane();
  const campaign = useCampaignIfAny()?.campaign;
  const rules = campaign?.rules ?? BY_THE_BOOK;
  const form = useForm(
    FIELDS,
    { book: SILVER, rules },
    { purse: 5000, capacity: 170, pace: FINDER_PACE(rules), dailyCosts: FINDER_COSTS(rules) || "" },
  );
  const { values } = form;
  // As text, so that the search is run again only when an answer changes, and never holds up typing.
  const asked = useDeferredValue(values && JSON.stringify({ ...values, from: values.city, to: values.destination }));
  const runs = useMemo(() => (asked ? findRuns(JSON.parse(asked) as Search, rules) : undefined), [asked, rules]);
  const unmeasured = runs?.filter(({ days }) => !days) ?? [];

  return (
    <>
      <Inputs
        form={form}
        compact
        only={["city", "purse", "capacity", "brokerPoints", "pace", "dailyCosts"]}
        labels={LABELS}
      />
      <Disclosure title="More" mustOpen={SELDOM.some((key) => form.messages[key])}>
        <Inputs form={form} compact only={SELDOM} labels={LABELS} />
      </Disclosure>
      {!runs && (
        <EmptyState title="Where do you start?">Choose a city, and give a purse and the room for cargo.</EmptyState>
      )}
      {runs?.length === 0 && (
        <EmptyState title="Nothing to carry">This purse buys no load here on any roll.</EmptyState>
      )}
      {runs && runs.length > 0 && (
        <>
          {values && campaign && !isBareClass(values.city) && (
            <GiveDistance from={values.city} to={unmeasured[0]?.to} />
          )}
          {unmeasured.length === runs.length && (
            <Hint>The book has no map. Give the miles to a city, and its runs are ranked by profit a day.</Hint>
          )}
          <Runs title="Best runs" heading="A day" runs={runs.filter(({ days }) => days)} />
          <Runs title="Distance not given" heading="Profit" runs={unmeasured} />
          <Hint>
            Figures are exact averages over all price rolls, after costs, and risk is the chance of a loss. It takes the
            goods to be on offer, and carries no more than a week's buyers usually take.
          </Hint>
        </>
      )}
      {values && campaign && (
        <Footer>
          <Button
            appearance="primary"
            onClick={() =>
              open("new-venture", {
                "Starts in": values.city,
                Purse: inCoins(values.purse),
                "Broker Points": values.brokerPoints || undefined,
                Guild: values.guild ? "yes" : undefined,
              })
            }
          >
            Start a venture here
          </Button>
        </Footer>
      )}
    </>
  );
}
