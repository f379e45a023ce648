import { heldRows, type HeldTable } from "../tables/held-table";
import { tailArea } from "../tables/load";
import { rowsOfMonth, scan } from "../tables/scan";
import { inBackground, type Workbook } from "../sheets/workbook";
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

const lastMonthsLines = new WeakMap<Workbook, number>();

/** How many rows at the Journal's foot are likely to hold its last month. Reading them early saves a round trip. */
export const likelyTail = (workbook: Workbook): number =>
  Math.ceil(1.25 * (lastMonthsLines.get(inBackground(workbook)) ?? 0)) + SLACK;

/** The fast path: at most one read, where the month's lines stand if the Journal is in the order in which it was written. */
export async function linesWhereExpected(
  workbook: Workbook,
  journal: HeldTable,
  posted: Posted,
  linesAfter: number,
): Promise<Lines> {
  const count = linesIn(posted.entries);
  const toFoot = tailArea(journal.site, linesAfter + count + SLACK);
  const area = { ...toFoot, rows: Math.min(toFoot.rows, count + 2 * SLACK) };
  if (linesAfter === 0) lastMonthsLines.set(inBackground(workbook), count);
  const inHand = journal.rows.filter(({ row }) => row >= area.row && row < area.row + area.rows);
  if (inHand.length === area.rows) return checked(journal.withRows(inHand), posted);
  const [block] = await workbook.read([area]);
  return checked(journal.withRows(block ? heldRows(area.row, block) : []), posted);
}

/** The slow path, for a Journal that has been sorted. */
export const linesAnywhere = async (workbook: Workbook, journal: HeldTable, posted: Posted): Promise<Lines> =>
  checked(await scan(workbook, journal, (month) => month === posted.month), posted);
