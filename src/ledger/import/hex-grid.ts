/** A hex by column and row. */
export type Spot = readonly [column: number, row: number];

/** How a map's hexes lie. Usually they are flat on top, and even columns are half a hex lower. */
export interface Lie {
  /** Pointed on top, so that rows are offset where columns would be. */
  readonly isPointed?: boolean;
  /** The odd ones are offset in place of the even. */
  readonly isSwapped?: boolean;
}

const PLAIN = String.raw`(-?\d\d)(-?\d\d)(\d\d)?`;
const DOTTED = String.raw`(-?\d{2,3})\.(-?\d{2,3})(?:\.(\d{2,3}))?`;

/** Text Mapper's two ways to write a column, a row and perhaps a level: 0304 and 03.04. */
export const CODE = `(?:${DOTTED}|${PLAIN})`;

export interface Position {
  readonly spot: Spot;
  readonly level: number;
}

/** The positions in a hex's code, or in a path's, where a dash joins each to the next. */
export const positionsIn = (codes: string): Position[] =>
  Array.from(codes.matchAll(new RegExp(`${CODE}(?:-|$)`, "gy")), ([, ...parts]) => {
    const [column = 0, row = 0, level = 0] = parts.filter(Boolean).map((part) => Number(part) + 0);
    return { spot: [column, row], level };
  });

const digits = (part: number): string => `${part < 0 ? "-" : ""}${String(Math.abs(part)).padStart(2, "0")}`;

/** "03.04", or on a lower level "03.04.01". */
export const dottedCode = ({ spot, level }: Position): string =>
  [...spot, ...(level ? [level] : [])].map(digits).join(".");

/** "0304" where that can be read only one way. */
export const codeOf = (position: Position): string =>
  position.level || position.spot.some((part) => Math.abs(part) > 99)
    ? dottedCode(position)
    : position.spot.map(digits).join("");

/** Clockwise from the upper left. */
export function neighboursOf([column, row]: Spot, { isPointed, isSwapped = false }: Lie = {}): Spot[] {
  if (isPointed) return neighboursOf([row, column], { isSwapped }).map(([down, across]) => [across, down]);
  const upper = (column % 2 === 0) === isSwapped ? row - 1 : row;
  return [
    [column - 1, upper],
    [column, row - 1],
    [column + 1, upper],
    [column + 1, upper + 1],
    [column, row + 1],
    [column - 1, upper + 1],
  ];
}

/**
 * Every hex on a path through waypoints, as Text Mapper draws it. It measures by the coordinates, as if the hexes were
 * squares, takes the first of two equal steps, and does both however the hexes lie.
 */
export function pathThrough([first, ...rest]: readonly Spot[]): Spot[] {
  const path = first ? [first] : [];
  for (const goal of rest) {
    const gap = ([column, row]: Spot): number => (column - goal[0]) ** 2 + (row - goal[1]) ** 2;
    for (let here = path.at(-1) as Spot; gap(here) > 0; path.push(here)) {
      here = neighboursOf(here).reduce((best, next) => (gap(next) < gap(best) ? next : best));
    }
  }
  return path;
}
