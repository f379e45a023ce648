import { makeStyles, tokens } from "@fluentui/react-components";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useMemo } from "react";
import type { MappedHex } from "../../ledger/budget/map";
import { centreOf, HEIGHT, MOST_LABELLED, outlineOf, viewBoxOf } from "./hex-shapes";
import type { Shade } from "./shading";
import type { Place } from "../../ledger/campaign/people";

const useStyles = makeStyles({
  map: {
    width: "100%",
    maxHeight: "380px",
    display: "block",
    cursor: "pointer",
    ":focus:not(:focus-visible)": { outlineStyle: "none" },
  },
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

/** The shades are the same in either theme, so this is too. */
const PICKED = "#1749d1";

/** How near to a settlement's dot a click must be, where a hex's side is 1. */
const DOT_REACH = 0.33;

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
  /** Where the map answers a question: whether a hex or a settlement is among the answers. */
  isPicked?(place: Place): boolean;
  onChoose(hex: MappedHex, isOnDot: boolean): void;
}

/** Each colour is one path, so that ten thousand hexes draw as quickly as ten. */
export function HexMap({ hexes, shades, current, isPicked, onMove, onChoose }: HexMapProps): ReactNode {
  const styles = useStyles();
  const paths = useMemo(
    () => shades.map(({ color, hexes: own }) => ({ color, d: own.map(outlineOf).join("") })),
    [shades],
  );
  const isSmall = hexes.length <= MOST_LABELLED;
  const drop = isSmall ? 0.2 : 0;
  const viewBox = useMemo(() => viewBoxOf(hexes), [hexes]);

  function click({ clientX, clientY, currentTarget }: MouseEvent<SVGSVGElement>): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const { hex, gap } = nearestTo(hexes, x, y);
    if (!hex || gap > 1) return;
    const [across, down] = centreOf(hex);
    onChoose(hex, hex.settlements.length > 0 && Math.hypot(across - x, down + drop - y) < DOT_REACH);
  }

  function press(event: KeyboardEvent): void {
    const from = current ?? hexes[0];
    const [right, down] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (from && event.key === "Enter") onChoose(from, event.shiftKey);
    if (!from || right === undefined || down === undefined) return;
    event.preventDefault();
    const [x, y] = centreOf(from);
    const ahead = hexes.filter((hex) => (centreOf(hex)[0] - x) * right + (centreOf(hex)[1] - y) * down > 0);
    onMove((current && nearestTo(ahead, x + right * 1.5, y + down * HEIGHT).hex) ?? from);
  }

  const picked = isPicked ? hexes.filter(({ hex }) => isPicked(hex)) : [];
  return (
    <svg
      className={styles.map}
      style={isPicked && { maxHeight: 220 }}
      viewBox={viewBox}
      role="application"
      aria-label={`Hex map. The arrow keys move between hexes, and Enter ${isPicked ? "picks one, or with Shift its settlements" : "selects the hex's row"}.`}
      tabIndex={0}
      onClick={click}
      onKeyDown={press}
    >
      {paths.map(({ color, d }) => (
        <path key={color} d={d} fill={color} stroke={tokens.colorNeutralBackground1} strokeWidth={0.07} />
      ))}
      <path
        d={picked.map(outlineOf).join("")}
        {...{ fill: PICKED, fillOpacity: 0.55, stroke: PICKED, strokeWidth: 2, vectorEffect: "non-scaling-stroke" }}
      />
      <g className={styles.ink} aria-hidden>
        {hexes.map((each, at) => {
          const [x, y] = centreOf(each);
          return (
            (isSmall || each.settlements.length > 0) && (
              <g key={at}>
                {isSmall && <text {...{ x, y: y - 0.3 }}>{each.hex.Hex.slice(0, 6)}</text>}
                {each.settlements.length > 0 && (
                  <circle
                    cx={x}
                    cy={y + drop}
                    {...(isPicked && each.settlements.some(isPicked)
                      ? { r: DOT_REACH, fill: PICKED }
                      : { r: isSmall ? 0.17 : 0.3 })}
                  />
                )}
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
