import { type Cell, isError, textOf } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { fingerprint, fingerprintOfBytes } from "../../core/hash";
import { type Posted, postedMonths, yearIn } from "../records/posted";
import { troubleIn } from "../recovery/recover";
import { linesIn } from "../records/seal";
import { type CopySheet, writeXlsx } from "../files/copy";
import { columnLayout } from "../tables/columns";
import { loadLedger } from "../records/ledger-tables";
import { Refusal } from "../sheets/refusal";
import { TableEditor } from "../tables/editor";
import { type HeldTable, rowsOf } from "../tables/held-table";
import { CHANGES } from "../tables/records";
import { monthOf, runsOf, scan } from "../tables/scan";
import type { Edit, Workbook } from "../sheets/workbook";
import { pacer, type Progress } from "../sheets/pace";

/** A file is built in memory, so one takes whole years only as far as this many lines. */
const MOST_LINES_IN_FILE = 100_000;

/** What went into a file of old years. */
export interface OldYears {
  readonly fileName: string;
  readonly firstYear: number;
  readonly lastYear: number;
  readonly lines: number;
  /** Of the rows, and of the file as it was handed over. */
  readonly checksum: string;
  readonly fileChecksum: string;
}

/** The last of the oldest years that fit one file. The year of the last close always stays. */
function lastYearToMove(posted: readonly Posted[]): number {
  const current = yearIn(posted.at(-1)?.month ?? "");
  const old = posted.filter(({ month }) => yearIn(month) < current);
  const years = [...new Set(old.map(({ month }) => yearIn(month)))];
  const left = old.filter(({ history }) => history !== "moved");
  const linesThrough = (year: number): number =>
    linesIn(left.filter(({ month }) => yearIn(month) <= year).flatMap(({ entries }) => entries));
  const fitting = years.filter((year) => linesThrough(year) <= MOST_LINES_IN_FILE);
  return Math.max(...fitting, left[0] ? yearIn(left[0].month) : -Infinity);
}

/** Months, the Journal and Changes, each with only its rows up to the end of a year in hand. */
async function oldRows(
  workbook: Workbook,
  lastYear?: number,
): Promise<{ months: HeldTable; logs: HeldTable[]; through: number }> {
  const loaded = await loadLedger(workbook, "writing");
  const trouble = await troubleIn(workbook, loaded);
  if (trouble) throw new Refusal(trouble.message);
  const months = loaded.get(MONTHS.name);
  const posted = postedMonths(months);
  const through = lastYear ?? lastYearToMove(posted);
  if (!(through < yearIn(posted.at(-1)?.month ?? "")))
    throw new Refusal("Only years before that of the last closed month can be moved.");
  const isOld = (month: string): boolean => yearIn(month) <= through;
  const onlyOld = (table: HeldTable): HeldTable =>
    table.withRows(table.body.filter((row) => isOld(monthOf(table, row))));
  const logs: HeldTable[] = [];
  for (const table of [JOURNAL, CHANGES].flatMap(({ name }) => loaded.find(name) ?? [])) {
    logs.push(onlyOld(await scan(workbook, table, isOld)));
  }
  return { months: onlyOld(months), logs, through };
}

const ROWS_AT_ONCE = 1000;

async function checksumOfRows(logs: readonly HeldTable[]): Promise<string> {
  const pace = pacer();
  let checksum = "";
  for (const { spec, rows } of logs) {
    for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
      checksum = fingerprint([checksum, spec.name, rows.slice(at, at + ROWS_AT_ONCE).map(({ cells }) => cells)], 16);
      await pace(0);
    }
  }
  return checksum;
}

function copyOf({ spec, site, header, rows }: HeldTable, help: string): CopySheet {
  return {
    sheet: spec.name,
    title: spec.name,
    help,
    purpose: "record",
    columns: header.slice(0, site.area.columns).map((cell) => columnLayout(spec, textOf(cell))),
    rows: rows.map(({ cells }) => cells.map((cell) => (isError(cell) ? cell.error : cell))),
  };
}

/** Hands the GM a file of the oldest years' Journal, Changes and Months. It changes nothing in this workbook. */
export async function copyOldYears(workbook: Workbook, progress?: Progress): Promise<OldYears> {
  const { months, logs, through } = await oldRows(workbook);
  const years = logs.flatMap((table) => table.rows.map((row) => yearIn(monthOf(table, row))));
  if (years.length === 0) throw new Refusal("The Journal has no earlier year to move.");
  const firstYear = years.reduce((a, b) => Math.min(a, b));
  const span = firstYear === through ? `year ${through}` : `years ${firstYear} to ${through}`;
  const fileName = `Reeve journal, ${span}.xlsx`;
  const sheets = [...logs, months].map((table) => copyOf(table, `Closed months from ${span}, as values.`));
  const [checksum, xlsx] = [await checksumOfRows(logs), await writeXlsx(sheets, progress)];
  await workbook.openCopy(fileName, xlsx);
  return {
    fileName,
    firstYear,
    lastYear: through,
    lines: logs[0]?.rows.length ?? 0,
    checksum,
    fileChecksum: fingerprintOfBytes(xlsx),
  };
}

/** Whether a file has every row of the logs, in any order. Excel stores 15 digits of a number when it saves one again. */
async function holdsAll(xlsx: Uint8Array, logs: readonly HeldTable[]): Promise<boolean> {
  const { gridsIn, loadXlsx } = await import("../files/read-xlsx");
  const sheets = gridsIn(await loadXlsx(xlsx));
  const wordOf = (cell: Cell | undefined): string =>
    typeof cell === "number" ? cell.toPrecision(14) : isError(cell) ? cell.error : textOf(cell);
  return logs.every(({ spec, site, rows }) => {
    const keyOf = (cells: readonly Cell[]): string =>
      Array.from({ length: site.area.columns }, (_, at) => wordOf(cells[at])).join("\n");
    const saved = new Map<string, number>();
    for (const key of sheets.find(({ name }) => name === spec.name)?.grid.map(keyOf) ?? [])
      saved.set(key, (saved.get(key) ?? 0) + 1);
    return rows.every(({ cells }) => {
      const key = keyOf(cells);
      const left = saved.get(key) ?? 0;
      saved.set(key, left - 1);
      return left > 0;
    });
  });
}

/**
 * Deletes the rows that went into a file, if `saved` has them all: no host can tell whether its copy was kept, so the
 * GM picks the file. Months keeps its rows, so treasuries and charts are unchanged.
 */
export async function removeOldYears(workbook: Workbook, copied: OldYears, saved: Uint8Array): Promise<void> {
  const { months, logs } = await oldRows(workbook, copied.lastYear);
  if ((await checksumOfRows(logs)) !== copied.checksum) {
    throw new Refusal("Those years have changed since the file was made. Make it again. Nothing was removed.");
  }
  if (fingerprintOfBytes(saved) !== copied.fileChecksum && !(await holdsAll(saved, logs))) {
    throw new Refusal("That file does not hold all of those years. Pick the copy that you saved. Nothing was removed.");
  }
  const editor = new TableEditor(months);
  for (const { row } of postedMonths(months).flatMap(({ rows }) => rows)) editor.set(row, "History", "moved");
  const deletions = logs.flatMap(({ site, rows }) =>
    runsOf(rows.map(({ row }) => row))
      .reverse()
      .map(([from, to]): Edit => ({ kind: "deleteRows", table: site.name, area: rowsOf(site, from, to) })),
  );
  await workbook.write([...editor.edits(), ...deletions]);
}
