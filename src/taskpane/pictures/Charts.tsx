import { tokens } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { showMonth } from "../../core/calendar";
import { inCoins, money } from "../../core/money";
import { showMoney, showNumber } from "../../core/words";
import { hasTreasury, monthsOf } from "../../ledger/campaign/past";
import { LineChart } from "../charts/LineChart";
import { EmptyState, Section, Tabs, useCampaign, useDomain, useRemembered } from "../kit";
import { Bars, largest } from "./Bars";

function ThisMonth(): ReactNode {
  const domain = useDomain();
  const budget = useCampaign().openMonth.budgets.find((each) => each.domain === domain);
  if (!budget || budget.problems.length > 0) {
    return <EmptyState title="No budget to draw">The Month tab says why this domain has none.</EmptyState>;
  }
  const side = (sign: number): ReturnType<typeof largest> =>
    largest(
      budget.lines
        .filter(({ amount }) => amount * sign > 0)
        .map(({ name, amount }) => ({ name, amount: amount * sign })),
    );
  const [taken, spent] = [side(1), side(-1)];
  const shared = { coin: domain.coin, full: Math.max(...[...taken, ...spent].map(({ amount }) => amount)) };
  return (
    <>
      <Bars title="Where it comes from" bars={taken} color={tokens.colorPaletteGreenBorderActive} {...shared} />
      <Bars title="Where it goes" bars={spent} color={tokens.colorPaletteDarkOrangeBorderActive} {...shared} />
    </>
  );
}

function OverTime(): ReactNode {
  const { campaign } = useCampaign();
  const domain = useDomain();
  const months = monthsOf(campaign, domain);
  if (months.length === 0) return <EmptyState title="No history yet">Close a month, and it is drawn here.</EmptyState>;
  const labels = months.map(({ Month }) => showMonth(campaign.calendar, Month));
  const treasury = months.map((row) => (hasTreasury(row) ? inCoins(row.Treasury) : undefined));
  const charts = [
    { name: "Treasury", values: treasury, show: (coins: number) => showMoney(money(coins), domain.coin) },
    { name: "People", values: months.map(({ People }) => People || undefined), show: showNumber },
    { name: "Confidence", values: months.map(({ Confidence }) => Confidence), show: showNumber },
  ];
  return charts
    .filter(({ values }) => values.some((value) => value !== undefined))
    .map(({ name, values, show }) => (
      <Section key={name} title={name}>
        <LineChart
          title={`${name} over time`}
          {...{ labels, show }}
          series={[{ name, values }]}
          fromZero={name === "Treasury"}
        />
      </Section>
    ));
}

export default function Charts(): ReactNode {
  const [shown, show] = useRemembered("charts", "Open month");
  return (
    <>
      <Tabs label="Charts" tabs={["Open month", "Over time"]} selected={shown} onSelect={show} />
      {shown === "Open month" ? <ThisMonth /> : <OverTime />}
    </>
  );
}
