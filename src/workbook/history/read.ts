import { type Month, writeMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { textOf } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { money, type Money } from "../../core/money";
import { linesAnywhere, linesWhereExpected } from "../records/lines";
import { postedMonths } from "../records/posted";
import { linesIn } from "../records/seal";
import { loadChecked } from "../tables/format";
import type { HeldRow, HeldTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { rowsOfMonth } from "../tables/scan";
import type { Place, Workbook } from "../sheets/workbook";

/** Months whole, and the Journal's header. */
export const loadHistory = (workbook: Workbook): Promise<Loaded> =>
  loadChecked(workbook, [MONTHS, { spec: JOURNAL, last: 1 }], false);

export interface JournalLine {
  readonly domain: string;
  readonly section: string;
  readonly line: string;
  readonly amount: Money;
  readonly coin: string;
  readonly working: string;
  /** For a secret line, what players are told. */
  readonly shownAs: string;
  /** The table of the row that it came from, where that is recorded. */
  readonly sourceTable: string;
  readonly place: Place;
}

export function lineIn(table: HeldTable, row: HeldRow): JournalLine {
  const text = (header: string): string => textOf(table.cell(row, header));
  return {
    domain: text("Domain"),
    section: text("Section"),
    line: text("Line"),
    amount: money(Number(table.cell(row, "Amount")) || 0),
    coin: text("Coin"),
    working: text("Working"),
    shownAs: text("Shown as"),
    sourceTable: text("Source table"),
    place: table.place(row.row, "Line"),
  };
}

export interface ClosedMonth {
  readonly lines: readonly JournalLine[];
  /** "moved" has no lines here: they are in another workbook. */
  readonly state: "sound" | "edited" | "moved" | "not closed";
}

/** One closed month's lines for every domain, in the Journal's order. */
export async function readClosedMonth(workbook: Workbook, { calendar }: Campaign, month: Month): Promise<ClosedMonth> {
  const loaded = await loadHistory(workbook);
  const all = postedMonths(loaded.find(MONTHS.name));
  const at = all.findIndex((each) => each.month === writeMonth(calendar, month));
  const posted = all[at];
  if (!posted || posted.history === "moved") return { lines: [], state: posted ? "moved" : "not closed" };

  const journal = loaded.get(JOURNAL.name);
  const linesAfter = linesIn(all.slice(at + 1).flatMap(({ entries }) => entries));
  const expected = await linesWhereExpected(workbook, journal, posted, linesAfter);
  const { table, isSound } = expected.isSound ? expected : await linesAnywhere(workbook, journal, posted);
  const lines = rowsOfMonth(table, posted.month).map((row) => lineIn(table, row));
  return { lines, state: isSound ? "sound" : "edited" };
}
