import { makeStyles, Text, tokens } from "@fluentui/react-components";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { clamp } from "../../core/rounding";
import { showTick, ticksFor } from "./scale";

const useStyles = makeStyles({
  figure: { margin: 0, display: "grid", gap: "2px" },
  chart: {
    width: "100%",
    display: "block",
    touchAction: "pan-y",
    fontSize: "10px",
    fill: tokens.colorNeutralForeground3,
  },
  readout: { display: "grid", fontVariantNumeric: "tabular-nums" },
  key: { display: "inline-block", width: "14px", marginRight: "6px", verticalAlign: "middle", borderTopWidth: "2px" },
});

export interface Series {
  readonly name: string;
  /** One for each label. A gap is undefined. */
  readonly values: readonly (number | undefined)[];
  /** A shaded band around the line. */
  readonly band?: readonly (readonly [low: number, high: number])[];
}

interface LineChartProps {
  readonly title: string;
  /** Along the bottom. Only the first and last are drawn; the pointer or the arrow keys read out the rest. */
  readonly labels: readonly string[];
  readonly series: readonly Series[];
  readonly fromZero?: boolean;
  show(value: number): string;
}

const [WIDTH, HEIGHT] = [326, 170];
const PLOT = { left: 42, right: WIDTH - 6, top: 8, bottom: HEIGHT - 18 };

/** The second line is dashed too, so that the two differ by more than colour. */
const PENS = [
  { color: tokens.colorPaletteBlueForeground2, dashes: undefined },
  { color: tokens.colorPaletteDarkOrangeForeground1, dashes: "5 3" },
];

export function LineChart({ title, labels, series, fromZero, show }: LineChartProps): ReactNode {
  const styles = useStyles();
  const last = labels.length - 1;
  const [pointed, point] = useState<number>();
  const at = Math.min(pointed ?? last, last);

  const figures = series
    .flatMap(({ values, band = [] }) => [...values, ...band.flat()])
    .filter((each) => each !== undefined);
  if (fromZero || figures.length === 0) figures.push(0);
  const ticks = ticksFor(Math.min(...figures), Math.max(...figures));
  const [floor = 0, ceiling = 1] = [ticks[0], ticks.at(-1)];
  const x = (index: number): number => PLOT.left + (last === 0 ? 0.5 : index / last) * (PLOT.right - PLOT.left);
  const y = (value: number): number => PLOT.bottom - ((value - floor) / (ceiling - floor)) * (PLOT.bottom - PLOT.top);
  const points = (values: Series["values"]): string[] =>
    values.flatMap((value, index) => (value === undefined ? [] : `${x(index)},${y(value)}`));

  function follow({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const across = (((clientX - left) / width) * WIDTH - PLOT.left) / (PLOT.right - PLOT.left);
    point(clamp(Math.round(across * last), 0, last));
  }

  function step(event: KeyboardEvent): void {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    point(clamp(to, 0, last));
  }

  return (
    <figure className={styles.figure}>
      <svg
        className={styles.chart}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}. The arrow keys read out each month.`}
        tabIndex={0}
        onPointerMove={follow}
        onPointerLeave={() => point(undefined)}
        onKeyDown={step}
      >
        {ticks.map((tick) => (
          <g key={tick}>
            <path
              d={`M${PLOT.left},${y(tick)}H${PLOT.right}`}
              stroke={tick === 0 ? tokens.colorNeutralStrokeAccessible : tokens.colorNeutralStroke2}
            />
            <text x={PLOT.left - 5} y={y(tick) + 3} textAnchor="end">
              {showTick(tick)}
            </text>
          </g>
        ))}
        <text x={last > 0 ? PLOT.left : x(0)} y={HEIGHT - 4} textAnchor={last > 0 ? "start" : "middle"}>
          {labels[0]}
        </text>
        <text x={PLOT.right} y={HEIGHT - 4} textAnchor="end">
          {last > 0 && labels[last]}
        </text>
        {series.map(({ name, values, band = [] }, index) => {
          const { color, dashes } = PENS[index % PENS.length] ?? {};
          const outline = [...points(band.map(([low]) => low)), ...points(band.map(([, high]) => high)).reverse()];
          const value = values[at];
          return (
            <g key={name}>
              <polygon points={outline.join(" ")} fill={color} opacity={0.2} />
              <polyline
                points={points(values).join(" ")}
                fill="none"
                stroke={color}
                strokeWidth={2}
                strokeDasharray={dashes}
              />
              {value !== undefined && <circle cx={x(at)} cy={y(value)} r={3.5} fill={color} />}
            </g>
          );
        })}
      </svg>
      <figcaption className={styles.readout} aria-live="polite">
        <Text size={200} weight="semibold">
          {labels[at]}
        </Text>
        {series.map(({ name, values, band }, index) => {
          const { color, dashes } = PENS[index % PENS.length] ?? {};
          const [value, [low = 0, high = 0] = []] = [values[at], band?.[at]];
          return (
            <Text key={name} size={200}>
              <span
                className={styles.key}
                style={{ borderTopColor: color, borderTopStyle: dashes ? "dashed" : "solid" }}
              />
              {name}: {value === undefined ? "not recorded" : show(value)}
              {low !== high && ` (${showTick(low)} to ${showTick(high)})`}
            </Text>
          );
        })}
      </figcaption>
    </figure>
  );
}
