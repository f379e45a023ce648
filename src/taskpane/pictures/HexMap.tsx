import { makeStyles, tokens } from "@fluentui/react-components";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useMemo } from "react";
import type { MappedHex } from "../../ledger/budget/map";
import type { Shade } from "./shading";

const useStyles = makeStyles({
  map: { width: "100%", maxHeight: "380px", display: "block", cursor: "pointer" },
  ink: {
    fill: "#1b1b1b",
    pointerEvents: "none",
    textAnchor: "middle",
    fontSize: "0.42px",
    // A pale edge lets dark ink be read on any shade.
    stroke: "#ffffff",
    strokeWidth: "0.11px",
    strokeLinejoin: "round",
    paintOrder: "stroke",
  },
});

const HEIGHT = Math.sqrt(3);
const MOST_LABELLED = 80;

/** Flat-topped hexes of side 1, with even columns half a hex lower, as on Gazetteer maps. */
const centreOf = ({ column, row }: MappedHex): [number, number] => [
  column * 1.5,
  (row + (column % 2 ? 0 : 0.5)) * HEIGHT,
];

function outlineOf(hex: MappedHex): string {
  const [x, y] = centreOf(hex);
  const half = (HEIGHT / 2).toFixed(3);
  return `M${x - 1},${y.toFixed(3)}l.5,-${half}h1l.5,${half}l-.5,${half}h-1z`;
}

function nearestTo(hexes: readonly MappedHex[], x: number, y: number): { hex?: MappedHex; gap: number } {
  let best: { hex?: MappedHex; gap: number } = { gap: Infinity };
  for (const hex of hexes) {
    const [across, down] = centreOf(hex);
    const gap = Math.hypot(across - x, down - y);
    if (gap < best.gap) best = { hex, gap };
  }
  return best;
}

interface HexMapProps {
  readonly hexes: readonly MappedHex[];
  readonly shades: readonly Shade[];
  readonly current?: MappedHex;
  onMove(hex: MappedHex): void;
  onChoose(hex: MappedHex): void;
}

/** Each colour is one path, so that ten thousand hexes draw as quickly as ten. */
export function HexMap({ hexes, shades, current, onMove, onChoose }: HexMapProps): ReactNode {
  const styles = useStyles();
  const paths = useMemo(
    () => shades.map(({ color, hexes: own }) => ({ color, d: own.map(outlineOf).join("") })),
    [shades],
  );
  const viewBox = useMemo(() => {
    const [left, width, top, height] = [0, 1].flatMap((axis) => {
      const along = hexes.map((hex) => centreOf(hex)[axis] ?? 0).sort((a, b) => a - b);
      const [least = 0, most = 0] = [along[0], along.at(-1)];
      const span = Math.max(most - least + 2.2, 8);
      return [(least + most - span) / 2, span];
    });
    return `${left} ${top} ${width} ${height}`;
  }, [hexes]);

  function click({ clientX, clientY, currentTarget }: MouseEvent<SVGSVGElement>): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const { hex, gap } = nearestTo(hexes, x, y);
    if (hex && gap <= 1) onChoose(hex);
  }

  function press(event: KeyboardEvent): void {
    const from = current ?? hexes[0];
    const [right, down] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (from && event.key === "Enter") onChoose(from);
    if (!from || right === undefined || down === undefined) return;
    event.preventDefault();
    const [x, y] = centreOf(from);
    const ahead = hexes.filter((hex) => (centreOf(hex)[0] - x) * right + (centreOf(hex)[1] - y) * down > 0);
    onMove((current && nearestTo(ahead, x + right * 1.5, y + down * HEIGHT).hex) ?? from);
  }

  const isSmall = hexes.length <= MOST_LABELLED;
  return (
    <svg
      className={styles.map}
      viewBox={viewBox}
      role="application"
      aria-label="Hex map. The arrow keys move between hexes, and Enter selects the hex's row."
      tabIndex={0}
      onClick={click}
      onKeyDown={press}
    >
      {paths.map(({ color, d }) => (
        <path key={color} d={d} fill={color} stroke={tokens.colorNeutralBackground1} strokeWidth={0.07} />
      ))}
      <g className={styles.ink} aria-hidden>
        {hexes.map((each, at) => {
          const [x, y] = centreOf(each);
          return (
            (isSmall || each.settlements.length > 0) && (
              <g key={at}>
                {isSmall && <text {...{ x, y: y - 0.3 }}>{each.hex.Hex.slice(0, 6)}</text>}
                {each.settlements.length > 0 && <circle cx={x} cy={y + (isSmall ? 0.2 : 0)} r={isSmall ? 0.17 : 0.3} />}
              </g>
            )
          );
        })}
      </g>
      {current && (
        <path
          d={outlineOf(current)}
          fill="none"
          stroke={tokens.colorNeutralForeground1}
          strokeWidth={2}
          vectorEffect="non-scaling-stroke"
        />
      )}
    </svg>
  );
}
