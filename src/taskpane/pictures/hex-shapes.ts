import type { MappedHex } from "../../ledger/budget/map";

export const HEIGHT = Math.sqrt(3);
export const MOST_LABELLED = 80;

/** Flat-topped hexes of side 1, with even columns half a hex lower, as on Gazetteer maps. */
export const centreOf = ({ column, row }: MappedHex): [number, number] => [
  column * 1.5,
  (row + (column % 2 ? 0 : 0.5)) * HEIGHT,
];

export function outlineOf(hex: MappedHex): string {
  const [x, y] = centreOf(hex);
  const half = (HEIGHT / 2).toFixed(3);
  return `M${x - 1},${y.toFixed(3)}l.5,-${half}h1l.5,${half}l-.5,${half}h-1z`;
}

export function viewBoxOf(hexes: readonly MappedHex[]): string {
  const [left, width, top, height] = [0, 1].flatMap((axis) => {
    const along = hexes.map((hex) => centreOf(hex)[axis] ?? 0).sort((a, b) => a - b);
    const [least = 0, most = 0] = [along[0], along.at(-1)];
    const span = Math.max(most - least + 2.2, 8);
    return [(least + most - span) / 2, span];
  });
  return `${left} ${top} ${width} ${height}`;
}
