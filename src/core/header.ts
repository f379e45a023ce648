import { distance } from "fastest-levenshtein";
import { RuleError } from "./errors";
import { Names } from "./names";
import { type Cell, type Grid, isBlank, textOf } from "./cell";
import { isTotalsLabel } from "./totals";

/** How far down a range its header may stand, under titles, notes and empty rows. */
const MOST_ROWS_ABOVE_HEADER = 30;

/** A table's header row, and the position of each known column in it. */
export interface Header<Column extends string = string> {
  readonly row: number;
  readonly columns: ReadonlyMap<Column, number>;
}

/** The column that a header cell names. A note in brackets, as in "People (1200 AC)", is set aside. */
export function columnNamed<Column extends string>(cell: Cell | undefined, known: Names<Column>): Column | undefined {
  if (typeof cell !== "string") return undefined;
  return known.match(cell.includes(")") ? cell.replace(/\s*\([^()]*\)\s*$/, "") : cell);
}

/** The coin that a header gives its sums in, as in "Cost (gp)". */
export const coinNamed = (cell: Cell | undefined): string | undefined =>
  /\((?:in )?([bcegps]p)\b[^()]*\)$/i.exec(textOf(cell))?.[1]?.toLowerCase();

const SHORTEST_SLIP = 6;

/** Whether a header is another with one slip inside it. "County" beside Count is a word of its own. */
export function isSlipFor(cell: Cell | undefined, header: string): boolean {
  const [typed, meant] = [textOf(cell).toLowerCase(), header.toLowerCase()];
  if (meant.length < SHORTEST_SLIP || typed[0] !== meant[0] || typed.at(-1) !== meant.at(-1)) return false;
  const gap = distance(typed, meant);
  return gap === 1 || (gap === 2 && String([...typed].sort()) === String([...meant].sort()));
}

/** The known columns of one row. An exact header beats a loose one; two that tie are refused. */
export function columnsIn<Column extends string>(cells: readonly Cell[], known: Names<Column>): Map<Column, number> {
  const found = new Map<Column, number[]>();
  cells.forEach((cell, at) => {
    const column = columnNamed(cell, known);
    if (column) found.set(column, [...(found.get(column) ?? []), at]);
  });
  const columns = new Map<Column, number>();
  for (const [column, places] of found) {
    const exact = places.filter((at) => textOf(cells[at]).toLowerCase() === column.toLowerCase());
    const [at = 0, twin] = exact.length ? exact : places;
    if (twin !== undefined) throw new RuleError(`two columns are headed ${column}. Rename or remove one.`);
    columns.set(column, at);
  }
  return columns;
}

/** Finds the header of a table whose `key` column is known: the row near the top that names the most columns. */
export function findHeader<Column extends string>(
  grid: Grid,
  known: Names<Column>,
  key: Column,
): Header<Column> | undefined {
  let best: { row: number; score: number } | undefined;
  for (const [row, cells] of topRows(grid).entries()) {
    const named = new Set(cells.map((cell) => columnNamed(cell, known)).filter(Boolean));
    if (named.has(key) && named.size > (best?.score ?? 0)) best = { row, score: named.size };
    if (best && best.score > 1) break;
  }
  return best && { row: best.row, columns: columnsIn(grid[best.row] ?? [], known) };
}

export const topRows = (grid: Grid): Grid => grid.slice(0, MOST_ROWS_ABOVE_HEADER + 1);

/** One row of a small table, by column name. `number` counts from 1 at the top of the range. */
export interface Entry<Column extends string> {
  readonly number: number;
  readonly cells: Readonly<Partial<Record<Column, Cell>>>;
}

/**
 * Reads a small table that is passed to a function, such as a gear list. With a header row its columns may come in
 * any order; without one they are taken in the order of `columns`, the first of which is the key.
 */
export function entriesOf<Column extends string>(
  grid: Grid,
  columns: readonly [Column, ...Column[]],
  aliases: Readonly<Record<string, readonly string[]>> = {},
): Entry<Column>[] {
  const header = findHeader(grid, new Names("column", columns, { aliases }), columns[0]);
  const places = [...(header?.columns ?? columns.map((column, at) => [column, at] as const))];
  return grid.flatMap((row, at) => {
    if (header && at <= header.row) return [];
    const cells = Object.fromEntries(places.map(([column, place]) => [column, row[place]])) as Entry<Column>["cells"];
    const skip = places.every(([, place]) => isBlank(row[place])) || isTotalsLabel(cells[columns[0]]);
    return skip ? [] : [{ number: at + 1, cells }];
  });
}
