import { RuleError } from "../../rules/common/errors";
import { showNumber } from "../../rules/common/words";
import { type Cell, type Grid, isBlank, textOf } from "../cells/cell";
import { columnNamed, columnsIn, type Header, isTotalsLabel, topRows } from "../cells/header";
import { TABLE_LIST } from "../tables";
import type { TableSpec } from "../tables/spec";
import type { RawRow } from "./rows";

export const MAX_ROWS = 100_000;

/** A range, with its kind where the caller knows it, as the pane does from the table's name. */
export interface Source {
  readonly grid: Grid;
  readonly spec?: TableSpec;
}

const namedIn = (cells: readonly Cell[], spec: TableSpec): Set<string | undefined> =>
  new Set(cells.map((cell) => columnNamed(cell, spec.headers)).filter(Boolean));

/**
 * The kind of table that a row would head: that of its leftmost key header other than Domain, or else Domains.
 * A table that knows more of the headers wins, so Settlements is still Settlements with its Hex column first.
 */
function kindHeaded(
  cells: readonly Cell[],
  specs: readonly TableSpec[],
): { spec: TableSpec; score: number } | undefined {
  let best: { spec: TableSpec; score: number; at: number } | undefined;
  for (const spec of specs) {
    const keyAt = cells.findIndex((cell) => columnNamed(cell, spec.headers) === spec.key);
    if (keyAt < 0) continue;
    const [score, at] = [namedIn(cells, spec).size, spec.key === "Domain" ? Infinity : keyAt];
    if (!best || score > best.score || (score === best.score && at < best.at)) best = { spec, score, at };
  }
  return best;
}

/** Finds a range's header under any titles and empty rows. A range of labels and values has none. */
export function headerOf({ grid, spec }: Source): (Header & { spec: TableSpec }) | undefined {
  let best: { spec: TableSpec; score: number; row: number } | undefined;
  for (const [row, cells] of topRows(grid).entries()) {
    const found = kindHeaded(cells, spec ? [spec] : TABLE_LIST);
    // One word alone may be a title, so it takes two known headers to end the search.
    if (found && (found.score > 1 || (spec && !best))) best = { ...found, row };
    if (best && best.score > 1) break;
  }
  if (!best) return undefined;
  try {
    return { spec: best.spec, row: best.row, columns: columnsIn(grid[best.row] ?? [], best.spec.headers) };
  } catch (error) {
    throw error instanceof RuleError ? new RuleError(`${best.spec.name}: ${error.reason}`) : error;
  }
}

/** A row with no name whose figures are the sums of the columns above it. */
function addsUp(cells: readonly Cell[], places: readonly number[], above: readonly RawRow[]): boolean {
  const total = (at: number): number => above.reduce((sofar, row) => sofar + (Number(row.cells[at]) || 0), 0);
  return places.every((at) => isBlank(cells[at]) || Math.abs(Number(cells[at]) - total(at)) < 0.005);
}

/** The rows that hold something: not the empty ones, the totals or a repeat of the header. */
export function rowsUnder({ spec, row, columns }: Header & { spec: TableSpec }, grid: Grid, source: number): RawRow[] {
  const keyAt = columns.get(spec.key) ?? 0;
  const places = [...columns.values()];
  const header = grid[row] ?? [];
  const rows: RawRow[] = [];
  // Months repeats each key once for every domain.
  let lastKey: Cell | undefined;
  for (let index = row + 1; index < grid.length; index++) {
    const cells = grid[index] ?? [];
    const key = cells[keyAt];
    if (isBlank(key)) {
      if (places.every((at) => isBlank(cells[at])) || cells.some(isTotalsLabel)) continue;
      if (rows.length > 0 && addsUp(cells, places, rows)) continue;
    } else if (
      (key !== lastKey && isTotalsLabel(key)) ||
      (key === header[keyAt] && places.every((at) => cells[at] === header[at]))
    ) {
      continue;
    } else if (
      keyAt > 0 &&
      isTotalsLabel(cells[0]) &&
      !places.some((at) => at > 0 && /\p{L}/u.test(textOf(cells[at])))
    ) {
      continue;
    }
    lastKey = key;
    rows.push({ spec, source, index, number: index - row, cells, columns, headings: header, memo: undefined });
    if (rows.length > MAX_ROWS) throw new RuleError(`${spec.name} is past the limit of ${showNumber(MAX_ROWS)} rows.`);
  }
  return rows;
}
