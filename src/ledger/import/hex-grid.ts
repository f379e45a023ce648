/** A hex by column and row. Even columns lie half a hex lower. */
export type Spot = readonly [column: number, row: number];

export const spotOf = (code: string): Spot => [Number(code.slice(0, 2)), Number(code.slice(2))];

export const codeOf = (spot: Spot): string => spot.map((part) => String(part).padStart(2, "0")).join("");

export function neighboursOf([column, row]: Spot): Spot[] {
  const beside = column % 2 ? row - 1 : row + 1;
  return [
    [column, row - 1],
    [column, row + 1],
    ...[column - 1, column + 1].flatMap((next): Spot[] => [
      [next, row],
      [next, beside],
    ]),
  ];
}

/** The square of the distance between two centres. */
function gap(from: Spot, to: Spot): number {
  const down = ([column, row]: Spot): number => row + (column % 2 ? 0 : 0.5);
  return 3 * (from[0] - to[0]) ** 2 + 4 * (down(from) - down(to)) ** 2;
}

/** Every hex on a path through waypoints, each step going to the neighbour nearest the next of them. */
export function pathThrough([first, ...rest]: readonly Spot[]): Spot[] {
  const path = first ? [first] : [];
  for (const goal of rest) {
    for (let here = path.at(-1) as Spot; gap(here, goal) > 0; path.push(here)) {
      here = neighboursOf(here).reduce((best, next) => (gap(next, goal) < gap(best, goal) ? next : best));
    }
  }
  return path;
}
