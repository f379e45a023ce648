import type { ReactNode } from "react";
import { showMonth } from "../../core/calendar";
import { inCoins, money } from "../../core/money";
import { sum } from "../../core/rounding";
import { showNumber } from "../../core/words";
import { mapOf } from "../../ledger/budget/map";
import type { Scene } from "../../ledger/campaign/action";
import { hasTreasury, monthsOf } from "../../ledger/campaign/past";
import { showTick, ticksFor } from "../charts/scale";
import { centreOf, MOST_LABELLED, outlineOf, viewBoxOf } from "../pictures/hex-shapes";
import { shadesOf } from "../pictures/shading";
import { figure } from "./parts";

const [WIDTH, LEFT, TOP, FOOT] = [360, 44, 8, 128];

interface ChartProps {
  readonly title: string;
  readonly labels: readonly string[];
  /** One is drawn as a line, and two as pairs of bars. */
  readonly series: readonly { readonly name: string; readonly values: readonly number[] }[];
  show(value: number): string;
}

function Chart({ title, labels, series, show }: ChartProps): ReactNode {
  const all = series.flatMap(({ values }) => values);
  const ticks = ticksFor(Math.min(0, ...all), Math.max(0, ...all));
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const step = (WIDTH - LEFT) / labels.length;
  const x = (at: number): string => (LEFT + step * at).toFixed(1);
  const y = (value: number): string => (FOOT - ((value - least) / (most - least)) * (FOOT - TOP)).toFixed(1);
  const said = series.map(
    ({ name, values }) =>
      `${name}: ${show(values[0] ?? 0)} in ${labels[0]}, ${show(values.at(-1) ?? 0)} in ${labels.at(-1)}.`,
  );
  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        {series.length > 1 &&
          series.map(({ name }, at) => (
            <span key={name} className={`key series${at}`}>
              {name}
            </span>
          ))}
      </figcaption>
      <svg className="chart" viewBox={`0 0 ${WIDTH} ${FOOT + 20}`} role="img" aria-label={said.join(" ")}>
        <path className="grid" d={ticks.map((tick) => `M${LEFT},${y(tick)}H${WIDTH}`).join("")} />
        {ticks.map((tick) => (
          <text key={tick} x={LEFT - 5} y={y(tick)} dy={4} textAnchor="end">
            {showTick(tick)}
          </text>
        ))}
        {series.map(({ values }, nth) =>
          series.length === 1 ? (
            <path
              key={nth}
              className="line"
              d={`M${values.map((value, at) => `${x(at + 0.5)},${y(value)}`).join("L")}`}
            />
          ) : (
            <path
              key={nth}
              className={`bars series${nth}`}
              d={values
                .map(
                  (value, at) =>
                    `M${x(at + 0.14 + nth * 0.38)},${y(0)}V${y(value)}h${(step * 0.34).toFixed(1)}V${y(0)}z`,
                )
                .join("")}
            />
          ),
        )}
        <text x={LEFT} y={FOOT + 16}>
          {labels[0]}
        </text>
        <text x={WIDTH} y={FOOT + 16} textAnchor="end">
          {labels.at(-1)}
        </text>
      </svg>
    </figure>
  );
}

const MOST_BARS = 24;

/** The charts for which there are at least two months. Confidence has none, as its score is secret. */
export function chartsOf({ campaign, domain }: Scene): ReactNode {
  const months = monthsOf(campaign, domain).filter(({ Coin = domain.coin }) => Coin === domain.coin);
  type Row = (typeof months)[number];
  const show = (coins: number): string => figure(money(coins), domain.coin);
  const flow = (sign: number) => (row: Row) =>
    inCoins(sum([row.Income, row.Vassals, row.Receipts, row.Dues, row.Costs], (total) => Math.max(0, total * sign)));
  const chart = (
    title: string,
    rows: Row[],
    figures: Record<string, (row: Row) => number>,
    shown = show,
  ): ReactNode[] => {
    const labels = rows.map(({ Month }) => showMonth(campaign.calendar, Month));
    const series = Object.entries(figures).map(([name, of]) => ({ name, values: rows.map(of) }));
    return rows.length < 2 ? [] : [<Chart key={title} {...{ title, labels, series }} show={shown} />];
  };
  const [closed, peopled] = [months.filter(({ Close }) => Close), months.filter(({ People }) => People > 0)];
  const charts = [
    ...chart(`Treasury, ${domain.coin}`, months.filter(hasTreasury), { Treasury: (row) => inCoins(row.Treasury) }),
    ...chart(`Each month, ${domain.coin}`, closed.slice(-MOST_BARS), { In: flow(1), Out: flow(-1) }),
    ...chart("People", peopled, { People: (row) => row.People }, showNumber),
  ];
  return charts.length > 0 && <div className="charts">{charts}</div>;
}

const MOST_NAMED = 12;

/** The terrain and the settlements, if any hex has a place on the map. */
export function mapFor({ budget, domain }: Scene): ReactNode {
  const hexes = mapOf(budget);
  if (hexes.length === 0) return null;
  const [shades, viewBox] = [shadesOf(hexes, "Terrain"), viewBoxOf(hexes)];
  const [, , width = 0, height = 0] = viewBox.split(" ").map(Number);
  const size = Math.max(width, height) / 30;
  const towns = hexes
    .flatMap((hex) =>
      [...hex.settlements]
        .sort((a, b) => b.People - a.People)
        .slice(0, 1)
        .map((town) => ({ hex, town })),
    )
    .sort((a, b) => b.town.People - a.town.People);
  return (
    <figure>
      <svg
        className="map"
        viewBox={viewBox}
        role="img"
        aria-label={`Map of ${domain.name}. Its places are listed below.`}
      >
        {shades.map(({ color, hexes: own }) => (
          <path key={color} d={own.map(outlineOf).join("")} fill={color} />
        ))}
        <g fontSize={size} strokeWidth={size / 4}>
          {hexes.length <= MOST_LABELLED &&
            hexes.map((each, at) => (
              <text key={at} x={centreOf(each)[0]} y={centreOf(each)[1] - 0.4} fontSize={Math.min(0.36, size * 0.85)}>
                {each.hex.Hex.slice(0, 6)}
              </text>
            ))}
          {towns.map(({ hex }, at) => (
            <circle key={at} cx={centreOf(hex)[0]} cy={centreOf(hex)[1]} r={Math.min(0.5, size / 2.5)} />
          ))}
          {towns.slice(0, MOST_NAMED).map(({ hex, town }, at) => (
            <text key={at} x={centreOf(hex)[0]} y={centreOf(hex)[1] + size * 1.4} fontWeight={600}>
              {town.Settlement}
            </text>
          ))}
        </g>
      </svg>
      <figcaption>
        {shades.map(({ label, color }) => (
          <span key={color} className="key" style={{ ["--key" as string]: color }}>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
