import { Button } from "@fluentui/react-components";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { FINDER_FIELDS } from "../../../../books/silver/ventures/fields";
import { showMarket } from "../../../../books/silver/ventures/summary";
import { BY_THE_BOOK } from "../../../../core/house-rules";
import { inCoins } from "../../../../core/money";
import { capitalised, showMoney, showNumber } from "../../../../core/words";
import { findRuns, type Run, type Search } from "../../../../books/silver/rules/trade/finder";
import {
  Amount,
  Disclosure,
  EmptyState,
  FigureTable,
  Footer,
  Hint,
  Inputs,
  useCampaignIfAny,
  useForm,
  usePane,
} from "../../../kit";
import { COIN } from "./useTrade";

const PAGE = 10;
const SELDOM = ["destination", "edge", "costs", "weeks", "mostLoads", "guild"] as const;
const LABELS = {
  city: "From",
  capacity: "Capacity (hwt)",
  brokerPoints: "Broker Points",
  edge: "Bargaining edge",
  costs: "Trip costs",
  weeks: "Weeks of fodder",
  guild: "Guild member",
};

/** A small risk is never shown as none. */
const showRisk = (chance: number): string => (chance > 0 && chance < 0.01 ? "<1%" : `${Math.round(chance * 100)}%`);

const rowOf = (run: Run): { label: string; note: string; figures: ReactNode[] } => ({
  label: `${capitalised(run.goods)} to ${showMarket(run.to)}`,
  note: `Loads ${showNumber(Math.round(run.loads * 10) / 10)}, outlay ${showMoney(Math.round(run.outlay / 100) * 100)}`,
  figures: [<Amount key="profit" of={run.profit} coin={COIN} />, showRisk(run.chanceOfLoss)],
});

export default function Finder(): ReactNode {
  const { open } = usePane();
  const campaign = useCampaignIfAny()?.campaign;
  const rules = campaign?.rules ?? BY_THE_BOOK;
  const form = useForm(FINDER_FIELDS, { book: "silver", rules }, { purse: 5000, capacity: 170 });
  const [count, setCount] = useState(PAGE);
  const { values } = form;
  // As text, so that the search is run again only when an answer changes, and never holds up typing.
  const asked = useDeferredValue(values && JSON.stringify({ ...values, from: values.city, to: values.destination }));
  const runs = useMemo(() => (asked ? findRuns(JSON.parse(asked) as Search, rules) : undefined), [asked, rules]);

  return (
    <>
      <Inputs form={form} compact only={["city", "purse", "capacity", "brokerPoints"]} labels={LABELS} />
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
          <FigureTable label="Best runs" headings={["Run", "Profit", "Risk"]} rows={runs.slice(0, count).map(rowOf)} />
          {runs.length > count && <Button onClick={() => setCount(count + PAGE)}>Show more</Button>}
          <Hint>
            Profit, loads and outlay are exact averages over all price rolls, and risk is the chance of a loss. It takes
            the goods to be on offer, and knows no distances.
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
