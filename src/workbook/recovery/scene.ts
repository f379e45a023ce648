import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { loadLedger } from "../records/ledger-tables";
import type { HeldTable } from "../tables/held-table";
import { CHANGES, CLAIMS, LOGS } from "../tables/records";
import { rowsOfMonth, scan } from "../tables/scan";
import type { Workbook } from "../sheets/workbook";
import { claimedLogs } from "../records/claims";
import { addedCells, type Log, logsIn } from "../records/log";
import { isPosting } from "./redo";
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
  /** Whether one close wrote its whole log and all its lines, so that the rest of it can be made from the log. */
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

  const [only] = written;
  const lines = journal ? rowsOfMonth(journal, month).map((row) => journal.record(row)) : [];
  const posting = only?.steps.filter((each) => isPosting(each) && each.Action === "add").map(addedCells) ?? [];
  return {
    month,
    logs: [...logs.values()],
    finders: new Finders(loaded),
    records,
    canFinish: logs.size === 1 && only?.isWhole === true && new MonthTally(lines).matches(posting),
    reachedMonths: rowsOfMonth(loaded.get(MONTHS.name), month).length > 0,
  };
}
