import { type Cell, textOf, type Value } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { claimedLines, claimedLogs, claimsOn, monthsIn, withAllClaims } from "../records/claims";
import { loadLedger } from "../records/ledger-tables";
import { addedCells, type Log, logsIn } from "../records/log";
import { inOrder, postedMonths, rankOf } from "../records/posted";
import { checksumOf, MonthTally } from "../records/seal";
import type { Edit, Workbook } from "../sheets/workbook";
import { TableEditor } from "../tables/editor";
import { footOf, type HeldRow, type HeldTable, isFilled } from "../tables/held-table";
import { CHANGES, CLAIMS } from "../tables/records";
import { monthOf, scan } from "../tables/scan";
import { isPosting } from "./redo";

export type Written = Readonly<Record<string, Value>>;

/** What one close wrote, as far as its copies still say. */
export interface Copy {
  readonly log: Log;
  /** Its rows of Months. */
  readonly rows: readonly Written[];
  /** Absent for a close by Reeve 1.0, and after a rename that changed them. */
  readonly lines?: readonly Written[];
}

export function copyOf(log: Log, claims: HeldTable | undefined, month: string): Copy {
  const rows = log.steps.filter((each) => isPosting(each) && each.Action === "add").map(addedCells);
  const lines = claimedLines(claims, month, log.id);
  return { log, rows, lines: lines && new MonthTally(lines).matches(rows) ? lines : undefined };
}

/** Rows by their month, in the sheet's order. */
export function byMonth(table: HeldTable | undefined): Map<string, HeldRow[]> {
  const groups = new Map<string, HeldRow[]>();
  for (const row of table?.rows.filter(isFilled) ?? []) {
    const month = monthOf(table as HeldTable, row);
    if (!groups.get(month)?.push(row)) groups.set(month, [row]);
  }
  return groups;
}

const gistOf = (cells: Readonly<Record<string, Cell>>): string => checksumOf([{ ...cells, Month: "", History: "" }]);

/**
 * Makes some months' rows of a record what they were, each in its own row where that can be told.
 * @param isStray Whether a row of another month may be one of these whose Month was typed over.
 */
export function rewriting(
  table: HeldTable,
  wanted: ReadonlyMap<string, readonly Written[]>,
  isStray: (month: string) => boolean,
): Edit[] {
  const editor = new TableEditor(table);
  const groups = byMonth(table);
  const taken = new Set<HeldRow>();
  const write = (held: HeldRow, cells: Written): void => {
    taken.add(held);
    for (const header of new Set([...Object.keys(cells), ...table.columns.keys()])) {
      const isRight = (table.cell(held, header) ?? "") === (cells[header] ?? "") && !table.formula(held, header);
      if (header !== "History" && (!isRight || held.row >= footOf(table.site)))
        editor.set(held.row, header, cells[header] ?? "");
    }
  };
  /** Writes each of the rows that has its like among `held`, and returns the rest. */
  const matching = (rows: readonly Written[], held: readonly HeldRow[]): Written[] => {
    const alike = new Map<string, HeldRow[]>();
    for (const row of rows.length > 0 ? held.filter((each) => !taken.has(each)) : []) {
      const gist = gistOf(table.record(row));
      if (!alike.get(gist)?.push(row)) alike.set(gist, [row]);
    }
    return rows.filter((cells) => {
      const row = alike.get(gistOf(cells))?.shift();
      if (row) write(row, cells);
      return !row;
    });
  };

  const strays = [...groups].flatMap(([month, rows]) => (isStray(month) ? rows : []));
  const unmatched = [...wanted]
    .map(([month, rows]) => [month, matching(rows, groups.get(month) ?? [])] as const)
    .map(([month, rows]) => [month, matching(rows, strays)] as const);
  const blanks = table.body.filter((row) => !isFilled(row));
  const appended: Written[] = [];
  for (const [month, rows] of unmatched) {
    const own = groups.get(month) ?? [];
    const beside = blanks.filter(({ row }) => own.some((each) => Math.abs(each.row - row) === 1));
    const free = [...own, ...beside].filter((row) => !taken.has(row));
    for (const cells of rows) {
      const row = free.shift();
      if (row) write(row, cells);
      else appended.push(cells);
    }
    for (const row of free.filter(isFilled)) editor.clear(row);
  }
  for (const cells of appended) editor.append(cells);
  return editor.edits();
}

/**
 * Puts closed months back as they were posted, from the copies in Changes and Claims: their rows of Months, and their
 * lines where those were copied too. It removes no month, and is safe to repeat.
 */
export async function restoreMonths(workbook: Workbook, isWanted: (month: string) => boolean): Promise<void> {
  const loaded = await loadLedger(workbook, "writing");
  const months = loaded.find(MONTHS.name);
  if (!months) return;
  const [claims, posted] = [await withAllClaims(workbook, loaded.find(CLAIMS.name)), postedMonths(months)];
  // A row whose Month was typed over still names the close that wrote it.
  const ids = new Set(
    months.body.flatMap((row) => (isWanted(monthOf(months, row)) ? textOf(months.cell(row, "Close")) : [])),
  );
  const related = new Set(
    monthsIn(claims).filter((month) => [...claimsOn(claims, month).keys()].some((id) => ids.has(id))),
  );
  const isTaken = (month: string): boolean => !Number.isNaN(rankOf(month)) && (isWanted(month) || related.has(month));

  const foot = loaded.find(CHANGES.name);
  const changes = foot && (await scan(workbook, foot, isTaken));
  const logged = byMonth(changes);
  const copies = new Map<string, Copy>();
  for (const month of inOrder([...logged.keys(), ...monthsIn(claims)].filter(isTaken))) {
    // Changes is preferred to a claim, because a rename is carried into it.
    const logs = [...(changes ? logsIn(changes, logged.get(month) ?? []) : []), ...claimedLogs(claims, month)];
    const copy = logs.map((log) => copyOf(log, claims, month)).find(({ rows }) => rows[0]?.Month === month);
    if (copy) copies.set(month, copy);
  }

  const moved = new Set(posted.flatMap(({ month, history }) => (history === "moved" ? month : [])));
  const closed = new Set([...posted.map(({ month }) => month), ...copies.keys()]);
  const lines = new Map(
    [...copies].flatMap(([month, copy]) => (copy.lines && !moved.has(month) ? [[month, copy.lines]] : [])),
  );
  const journal = loaded.find(JOURNAL.name);
  const isStray = (month: string): boolean => !closed.has(month);
  const held = journal && (await scan(workbook, journal, (month) => lines.has(month) || isStray(month)));
  const rows = new Map([...copies].flatMap(([month, copy]) => (moved.has(month) ? [] : [[month, copy.rows]])));
  await workbook.write([...(held ? rewriting(held, lines, isStray) : []), ...rewriting(months, rows, () => true)]);
}
