import { RuleError } from "../../core/errors";
import { showNumber } from "../../core/words";
import { type Cell, type Grid, isBlank, textOf } from "../../core/cell";
import { columnNamed, columnsIn, type Header, topRows } from "../../core/header";
import { ColumnSums, isTotalsLabel, mayBeTotal, mentionsTotal } from "../../core/totals";
import { clashesWithHeader } from "../format-1/headers";
import { TABLE_LIST } from "../campaign/table-list";
import { MONTHS } from "../tables/history";
import { CAMPAIGN } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import type { RawRow } from "../tables/rows";
import { isSetting } from "./settings";
import type { Names } from "../../core/names";
import type { Book } from "../../core/books";
import { schemaOf } from "../campaign/schema";

export const MAX_ROWS = 100_000;

/** A range, with its kind where the caller knows it, as the pane does from the table's name. */
export interface Source {
  readonly grid: Grid;
  readonly spec?: TableSpec;
  /** The sheet row on which it starts, from 0. A formula is not told. */
  readonly top?: number;
}

const namedIn = (cells: readonly Cell[], headers: Names): Set<string | undefined> =>
  new Set(cells.map((cell) => columnNamed(cell, headers)).filter(Boolean));

/**
 * The kind of table that a row would head: that of its leftmost key header other than Domain, or else Domains.
 * A table that knows more of the headers wins, so Settlements is still Settlements with its Hex column first.
 */
function kindHeaded(
  books: readonly Book[],
  cells: readonly Cell[],
  specs: readonly TableSpec[],
): { spec: TableSpec; score: number } | undefined {
  let best: { spec: TableSpec; score: number; at: number } | undefined;
  for (const spec of specs) {
    const { headers } = schemaOf(books, spec);
    const keyAt = cells.findIndex((cell) => columnNamed(cell, headers) === spec.key);
    if (keyAt < 0) continue;
    const [score, at] = [namedIn(cells, headers).size, spec.key === "Domain" ? Infinity : keyAt];
    if (!best || score > best.score || (score === best.score && at < best.at)) best = { spec, score, at };
  }
  return best;
}

/** Labels and values can look like a table: "Month" and "Confidence" in a row, or under "Setting" and "Value". */
function isHandLaid(books: readonly Book[], spec: TableSpec, cells: readonly Cell[], below: Grid): boolean {
  if (spec === MONTHS) return !namedIn(cells, schemaOf(books, spec).headers).has("Treasury");
  if (spec !== CAMPAIGN) return false;
  const filled = below.flat().filter((cell) => !isBlank(cell));
  return filled.length > 0 && !filled.some((cell) => isSetting(textOf(cell)));
}

export interface TableHeader extends Header {
  readonly spec: TableSpec;
  /** The header row as it is to be read, where that is not as it stands. */
  readonly headings?: readonly Cell[];
}

/**
 * Finds a range's header under any titles and empty rows. A range of labels and values has none.
 * @param isFormat1 If so, a column that bears a later format's header is the GM's own.
 */
export function headerOf(books: readonly Book[], { grid, spec }: Source, isFormat1 = false): TableHeader | undefined {
  let best: { spec: TableSpec; score: number; row: number } | undefined;
  const top = topRows(grid);
  for (const [row, cells] of top.entries()) {
    const found = kindHeaded(books, cells, spec ? [spec] : TABLE_LIST);
    // One word alone may be a title. So may two, such as "Hexes" and "Domain", if the next full row is a header too.
    const isHeader = found && (found.score >= Math.max(2, best?.score ?? 0) || (spec && !best));
    if (isHeader && (spec ?? !isHandLaid(books, found.spec, cells, top.slice(row + 1)))) best = { ...found, row };
    else if (best && best.score > 1 && cells.filter((cell) => !isBlank(cell)).length > 1) break;
    if (spec && best && best.score > 1) break;
  }
  if (!best) return undefined;
  const headings = (grid[best.row] ?? []).map((cell) =>
    isFormat1 && clashesWithHeader(books, cell, best.spec) ? null : cell,
  );
  try {
    return {
      spec: best.spec,
      row: best.row,
      columns: columnsIn(headings, schemaOf(books, best.spec).headers),
      headings,
    };
  } catch (error) {
    throw error instanceof RuleError ? new RuleError(`${best.spec.name}: ${error.reason}`) : error;
  }
}

/** The rows that hold something: not the empty ones, the totals or a repeat of the header. */
export function rowsUnder(
  { spec, row, columns, headings }: TableHeader,
  grid: Grid,
  source: number,
  top?: number,
): RawRow[] {
  const keyAt = columns.get(spec.key) ?? 0;
  const places = [...columns.values()];
  const figures = places.filter((at) => at !== keyAt && at !== columns.get("Domain"));
  const monthAt = spec.dated ? columns.get("Month") : undefined;
  const header = grid[row] ?? [];
  const rows: RawRow[] = [];
  const sums = new ColumnSums(rows, figures);
  const hasWords = (cells: readonly Cell[], among: readonly number[]): boolean =>
    among.some((at) => /\p{L}/u.test(textOf(cells[at])));

  const needed = Object.entries(spec.fields).flatMap(([name, { optional }]) =>
    optional ? [] : (columns.get(name) ?? []),
  );

  /** For a row named Total that holds only figures. A project may have that name, and typed totals go stale. */
  function isNamedTotals(cells: readonly Cell[], matches: readonly boolean[]): boolean | "in doubt" {
    const hasDomain = !isBlank(cells[columns.get("Domain") ?? -1]);
    if (!matches.includes(false)) return hasDomain && matches.length > 0 && rows.length < 2 ? "in doubt" : true;
    if (hasDomain || rows.length === 0) return false;
    return needed.some((at) => isBlank(cells[at])) || "in doubt";
  }

  function isTotals(cells: readonly Cell[]): boolean | "in doubt" {
    const key = cells[keyAt];
    if (isBlank(key)) {
      if (cells.some(isTotalsLabel)) return true;
      const matches = sums.matches(cells);
      return matches.includes(true) && (!matches.includes(false) || cells.some(mentionsTotal));
    }
    if (
      keyAt > 0 &&
      mentionsTotal(cells[0]) &&
      !hasWords(
        cells,
        places.filter((at) => at > 0),
      )
    ) {
      return isTotalsLabel(cells[0]) || sums.matches(cells).includes(true);
    }
    // A payment may well be called "Sum", and no row of totals has a month.
    if (!mayBeTotal(key) || (monthAt !== undefined && !isBlank(cells[monthAt]))) return false;
    if (hasWords(cells, figures)) return false;
    // A row with no Category is no hex, whatever its figures.
    if (columns.has("Category") && mentionsTotal(key)) return true;
    const matches = sums.matches(cells);
    if (matches.length === 0) return mentionsTotal(key);
    if (isTotalsLabel(key)) return isNamedTotals(cells, matches);
    return matches.includes(true) && isNamedTotals(cells, matches);
  }

  // Months repeats each key once for every domain.
  let lastKey: Cell | undefined;
  for (let index = row + 1; index < grid.length; index++) {
    const cells = grid[index] ?? [];
    const key = cells[keyAt];
    const isKeyless = isBlank(key);
    if (isKeyless && places.every((at) => isBlank(cells[at]))) continue;
    if (key === header[keyAt] && places.every((at) => cells[at] === header[at])) continue;
    const verdict = (isKeyless || key !== lastKey) && isTotals(cells);
    if (verdict === true) {
      sums.startPart();
      continue;
    }
    lastKey = key;
    rows.push({
      spec,
      source,
      index,
      number: index - row,
      sheetRow: top === undefined ? undefined : top + index + 1,
      mayBeTotals: verdict === "in doubt",
      cells,
      columns,
      headings: headings ?? header,
      memo: undefined,
    });
    if (rows.length > MAX_ROWS) throw new RuleError(`${spec.name} is past the limit of ${showNumber(MAX_ROWS)} rows.`);
  }
  return rows;
}
