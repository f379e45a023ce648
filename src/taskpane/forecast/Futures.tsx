import type { ReactNode } from "react";
import { type Month, showMonth, writeMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Forecast } from "../../ledger/forecast/forecast";
import { inCoins, money } from "../../core/money";
import { capitalised, counted, listed, showMoney } from "../../core/words";
import { LineChart, type Series } from "../charts/LineChart";
import { Amount, Callout, type FigureRow, FigureTable, Hint, Section } from "../kit";

export interface Future {
  readonly name: string;
  readonly forecast: Forecast;
}

function seriesOf({ name, forecast: { opening, treasury } }: Future): Series {
  const spreads = [{ low: opening, median: opening, high: opening }, ...treasury];
  return {
    name,
    values: spreads.map(({ median }) => inCoins(median)),
    band: spreads.map(({ low, high }) => [inCoins(low), inCoins(high)]),
  };
}

/** Rounding never turns some chance into none, or a likelihood into a certainty. */
function showChance(chance: number): string {
  const percent = Math.round(chance * 100);
  return percent === 0 && chance > 0 ? "under 1%" : percent === 100 && chance < 1 ? "over 99%" : `${percent}%`;
}

/** One future, or two side by side. */
export function Futures({
  campaign,
  coin,
  futures,
}: {
  campaign: Campaign;
  coin: string;
  futures: readonly Future[];
}): ReactNode {
  const { calendar } = campaign;
  const { treasury = [] } = futures[0]?.forecast ?? {};
  const runs = Math.min(...futures.map(({ forecast }) => forecast.runs));
  const labels = ["Now", ...treasury.map(({ month }) => showMonth(calendar, month))];
  // A numbered month is too long for a column in words.
  const nameMonth = calendar.names.length > 0 ? showMonth : writeMonth;
  const when = (month: Month | undefined, otherwise: string): string =>
    month === undefined ? otherwise : nameMonth(calendar, month);
  const row = (label: string, figure: (forecast: Forecast) => ReactNode): FigureRow => ({
    label,
    figures: futures.map(({ forecast }) => figure(forecast)),
  });
  const projects = new Set(futures.flatMap(({ forecast }) => forecast.projects.map(({ name }) => name)));
  const unpriced = [...new Set(futures.flatMap(({ forecast }) => forecast.unpriced))];
  const rows = [
    row("Treasury at the end", (forecast) => <Amount of={forecast.treasury.at(-1)?.median ?? 0} coin={coin} />),
    row("Chance of going broke", ({ chanceBroke }) => showChance(chanceBroke)),
    row("Likely broke in", ({ brokeIn }) => when(brokeIn, "–")),
    ...[...projects].map((name) =>
      row(`${name} finishes`, (forecast) => {
        const project = forecast.projects.find((each) => each.name === name);
        return project ? when(project.finishes, "never") : "–";
      }),
    ),
  ];
  return (
    <Section title={`Treasury, ${coin}`}>
      <LineChart
        title="The treasury's forecast"
        fromZero
        labels={labels}
        series={futures.map(seriesOf)}
        show={(coins) => showMoney(money(coins), coin)}
      />
      <FigureTable label="Forecast" headings={["Outcome", ...futures.map(({ name }) => name)]} rows={rows} />
      <Hint>
        The median of {counted(runs, "run")}; eight in ten stay within the shaded band. Each run closes the months as
        the ledger would, with the usual year end.
      </Hint>
      {unpriced.length > 0 && (
        <Callout intent="info" title="Events left unpriced">
          {capitalised(listed(unpriced))} came up, and counted for nothing. To price one, choose it under Actions,
          Strike with an event, and tick Keep.
        </Callout>
      )}
    </Section>
  );
}
