import { heldRows, type HeldTable } from "../tables/held-table";
import { tailArea } from "../tables/load";
import { rowsOfMonth, scan } from "../tables/scan";
import type { Workbook } from "../sheets/workbook";
import type { Posted } from "./posted";
import { linesIn, MonthTally } from "./seal";

/** Blank rows may stand at the Journal's foot. */
const SLACK = 8;

/** The Journal with some rows in hand, and whether a month's lines among them are all of those that were posted. */
export interface Lines {
  readonly table: HeldTable;
  readonly isSound: boolean;
}

function checked(table: HeldTable, { month, entries }: Posted): Lines {
  const tally = new MonthTally(rowsOfMonth(table, month).map((row) => table.record(row)));
  return { table, isSound: tally.matches(entries) };
}

/** The fast path: one read, where the month's lines stand if the Journal is in the order in which it was written. */
export async function linesWhereExpected(
  workbook: Workbook,
  journal: HeldTable,
  posted: Posted,
  linesAfter: number,
): Promise<Lines> {
  const count = linesIn(posted.entries);
  const toFoot = tailArea(journal.site, linesAfter + count + SLACK);
  const area = { ...toFoot, rows: Math.min(toFoot.rows, count + 2 * SLACK) };
  const [block] = await workbook.read([area]);
  return checked(journal.withRows(block ? heldRows(area.row, block) : []), posted);
}

/** The slow path, for a Journal that has been sorted. */
export const linesAnywhere = async (workbook: Workbook, journal: HeldTable, posted: Posted): Promise<Lines> =>
  checked(await scan(workbook, journal, (month) => month === posted.month), posted);
