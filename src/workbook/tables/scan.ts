import { textOf } from "../../core/cell";
import { pacer, type Progress } from "../sheets/pace";
import type { Area, Workbook } from "../sheets/workbook";
import { endOf, type HeldRow, heldRows, type HeldTable, rowsOf } from "./held-table";

const ROWS_AT_ONCE = 20_000;
const ROWS_IN_SLICE = 1_000;
const KEYS_AT_ONCE = 100_000;
/** Rows this close together are cheaper to read as one area. */
const NEAR = 25;

export type { Progress };

/** Cuts the sheet rows from `from` up to `to` into stretches. */
function stretches(from: number, to: number, length: number): [number, number][] {
  const count = Math.ceil(Math.max(0, to - from) / length);
  return Array.from({ length: count }, (_, at) => [from + at * length, Math.min(to, from + (at + 1) * length)]);
}

/** Reads a long table and what is below it a chunk at a time, holding no more than one chunk. */
export async function eachChunk(
  workbook: Workbook,
  { site }: HeldTable,
  visit: (rows: HeldRow[]) => void,
  progress?: Progress,
): Promise<void> {
  const [top, end, pace] = [site.area.row + 1, endOf(site), pacer(progress)];
  for (const [from, to] of stretches(top, end, ROWS_AT_ONCE)) {
    const [block] = await workbook.read([rowsOf(site, from, to)]);
    const rows = block ? heldRows(from, block) : [];
    for (const [first, last] of stretches(0, rows.length, ROWS_IN_SLICE)) {
      visit(rows.slice(first, last));
      await pace((from + last - top) / (end - top));
    }
    progress?.((to - top) / (end - top));
  }
}

/** Visits the Month of every row of a long table, reading only that column. */
async function eachMonth(
  workbook: Workbook,
  table: HeldTable,
  visit: (month: string, row: number) => void,
): Promise<void> {
  const { site } = table;
  for (const [from, to] of stretches(site.area.row + 1, endOf(site), KEYS_AT_ONCE)) {
    const [block] = await workbook.read([{ ...table.place(from, "Month"), rows: to - from, columns: 1 }]);
    block?.values.forEach(([cell], at) => visit(textOf(cell), from + at));
  }
}

/** Runs of rows, as [first, past the last], from rows in rising order. */
export function runsOf(rows: readonly number[], gap = 0): [number, number][] {
  const runs: [number, number][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && row - run[1] <= gap) run[1] = row + 1;
    else runs.push([row, row + 1]);
  }
  return runs;
}

/**
 * Reads the rows of some months from a long table, wherever sorting has put them.
 * The result may hold other rows too, and always holds the table's foot.
 */
export async function scan(
  workbook: Workbook,
  table: HeldTable,
  isWanted: (month: string) => boolean,
): Promise<HeldTable> {
  const { site } = table;
  const wanted: number[] = [];
  let lastOther = site.area.row;
  await eachMonth(workbook, table, (month, row) => {
    if (month && isWanted(month)) wanted.push(row);
    else if (month && row < site.area.row + site.area.rows) lastOther = row;
  });
  const runs = runsOf(
    wanted.filter((row) => row <= lastOther),
    NEAR,
  );
  const areas: Area[] = [...runs, [lastOther + 1, endOf(site) + 1] as const].map(([from, to]) =>
    rowsOf(site, from, to),
  );
  const blocks = await workbook.read(areas, { formulas: true });
  return table.withRows(blocks.flatMap((block, at) => heldRows(areas[at]?.row ?? 0, block)));
}

export const monthOf = (table: HeldTable, row: HeldRow): string => textOf(table.cell(row, "Month"));

/** Those of the rows in hand that belong to a month. */
export const rowsOfMonth = (table: HeldTable | undefined, month: string): HeldRow[] =>
  table?.rows.filter((row) => monthOf(table, row) === month) ?? [];
