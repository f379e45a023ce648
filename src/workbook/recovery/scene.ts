import { textOf } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { loadLedger } from "../records/ledger-tables";
import { footOf, type HeldTable } from "../tables/held-table";
import { CHANGES, CLAIMS, LOGS, SEEN } from "../tables/records";
import { rowsOfMonth, scan } from "../tables/scan";
import type { Workbook } from "../sheets/workbook";
import { claimedLogs, claimsOn } from "../records/claims";
import { type Log, logsIn } from "../records/log";
import { type Copy, copyOf } from "./restore";
import { unpack } from "../records/packing";
import { MonthTally } from "../records/seal";
import { Finders } from "../records/steps";

/** All that the workbook holds about the closing of one month. */
export interface Scene {
  readonly month: string;
  /** One for each close that left a trace. More than one is a clash. */
  readonly logs: readonly Log[];
  readonly finders: Finders;
  /** The logs and the Journal, in the order in which a close writes them, each with that month's rows in hand. */
  readonly records: readonly HeldTable[];
  /** What the close wrote, if there was just one and its log is whole. */
  readonly copy?: Copy;
  /** Whether the month's lines stand in the Journal as that close wrote them. */
  readonly hasLines: boolean;
  /** Whether all the rest of that close can be made from its records. */
  readonly canFinish: boolean;
  /** Whether that close went as far as Months, and so made all its edits. */
  readonly reachedMonths: boolean;
}

export async function sceneOf(workbook: Workbook, month: string): Promise<Scene> {
  const loaded = await loadLedger(workbook, "writing");
  const records: HeldTable[] = [];
  for (const table of LOGS.flatMap(({ name }) => loaded.find(name) ?? [])) {
    records.push(table.spec === CLAIMS ? table : await scan(workbook, table, (each) => each === month));
  }
  const [changes, journal] = [CHANGES, JOURNAL].map((spec) => records.find((table) => table.spec === spec));

  // Changes is preferred to a claim, because a rename is carried into it.
  const written = changes ? logsIn(changes, rowsOfMonth(changes, month)) : [];
  const logs = new Map<string, Log>();
  for (const log of [...written, ...claimedLogs(loaded.find(CLAIMS.name), month)]) {
    if (!logs.get(log.id)?.isWhole) logs.set(log.id, log);
  }

  // A Close that was typed over in Changes makes a log that is no close's.
  const claimed = claimsOn(loaded.find(CLAIMS.name), month);
  const real = [...logs.values()].filter(({ id, isWhole }) => isWhole || claimed.has(id));
  const [only] = real;
  const copy = only?.isWhole && real.length === 1 ? copyOf(only, loaded.find(CLAIMS.name), month) : undefined;
  const lines = journal ? rowsOfMonth(journal, month).map((row) => journal.record(row)) : [];
  const hasLines = copy !== undefined && new MonthTally(lines).matches(copy.rows);
  // Changes and Seen are written before the Journal, and cleared after it.
  const seen = records.find(({ spec }) => spec === SEEN);
  const parts = rowsOfMonth(seen, month).map((row) =>
    seen?.cell(row, "Part") && row.row < footOf(seen.site) ? textOf(seen.cell(row, "Record")) : "",
  );
  const isLogged = written.some(({ isWhole }) => isWhole) && unpack(parts) !== undefined;
  return {
    month,
    logs: real,
    finders: new Finders(loaded),
    records,
    copy,
    hasLines,
    canFinish: (hasLines && lines.length > 0) || (isLogged && (hasLines || copy?.lines !== undefined)),
    reachedMonths: rowsOfMonth(loaded.get(MONTHS.name), month).length > 0,
  };
}
