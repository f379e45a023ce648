import { claimedLogs, claimsOn, lateMarkEdits, predecessorOf } from "../records/claims";
import { addedCells, type Log, logRows, type Step } from "../records/log";
import { loadLedger } from "../records/ledger-tables";
import { Finders } from "../records/steps";
import type { Edit, Workbook } from "../sheets/workbook";
import type { HeldTable } from "../tables/held-table";
import { CHANGES, CLAIMS, SEEN } from "../tables/records";
import { scan } from "../tables/scan";
import { isPosting, redoEdits } from "./redo";
import { restoreMonths, rewriting } from "./restore";
import { restoringEdits } from "./undo";

/*
 * A co-author who was offline may close a month that others have since closed and played on from. When that close
 * arrives, it overwrites cells of theirs. Their months stand, and it is taken out.
 */

/** The closes that were played on from, one for each of `months`, if every one left a whole claim. */
export function keptCloses(claims: HeldTable | undefined, months: readonly string[]): Log[] | undefined {
  const kept: Log[] = [];
  for (const [at, month] of [...months.entries()].reverse()) {
    const [logs, next] = [claimedLogs(claims, month), kept[0]];
    const id = next ? predecessorOf(claims, months[at + 1] ?? "", next.id) : logs.length === 1 && logs[0]?.id;
    const log = logs.find((each) => each.id === id && each.isWhole);
    if (!log) return undefined;
    kept.unshift(log);
  }
  return kept.length > 1 ? kept : undefined;
}

const cellKey = ({ Table, Key, Domain, Dated, Column }: Step): string =>
  JSON.stringify([Table, Key, Domain, Dated, Column]);

/** The late close may have brought its own, shorter, extent of a table. */
function stretching({ site, stranded }: HeldTable): Edit[] {
  const last = stranded.at(-1);
  return last
    ? [{ kind: "growTable", table: site.name, area: { ...site.area, rows: last.row + 1 - site.area.row } }]
    : [];
}

/** Safe to repeat: the late close's claim goes last. */
export async function takeOutLateClose(workbook: Workbook, months: readonly string[]): Promise<void> {
  const loaded = await loadLedger(workbook, "writing");
  const claims = loaded.get(CLAIMS.name);
  const kept = keptCloses(claims, months) ?? [];
  const isKept = (id: string): boolean => kept.some((log) => log.id === id);
  const editsOf = (logs: readonly Log[]): Step[] =>
    logs.flatMap(({ steps }) => steps).filter((each) => !isPosting(each));
  const all = months.flatMap((month) => claimedLogs(claims, month));
  const late = editsOf(all.filter(({ id }) => !isKept(id)));
  await workbook.write(restoringEdits(late, new Finders(loaded)));

  // A late close from the same inputs has the kept one's id and steps.
  const touched = new Set([...late, ...editsOf(kept.slice(0, -1))].map(cellKey));
  const finders = new Finders(await loadLedger(workbook, "writing"));
  const isLost = (each: Step): boolean =>
    each.Action === "add" ? !finders.of(each.Table).findWritten(each, addedCells(each)) : touched.has(cellKey(each));
  const changes = await scan(workbook, finders.loaded.get(CHANGES.name), (month) => months.includes(month));
  const logs = new Map(kept.map(({ id, steps }, at) => [months[at] ?? "", logRows(months[at] ?? "", id, steps)]));
  await workbook.write([
    ...redoEdits(editsOf(kept).filter(isLost), finders),
    ...rewriting(changes, logs, () => false),
    ...[CLAIMS, SEEN].flatMap(({ name }) => stretching(finders.loaded.get(name))),
  ]);
  await restoreMonths(workbook, (month) => months.includes(month));
  const rivals = months.flatMap((month) => [...claimsOn(claims, month).keys()].filter((id) => !isKept(id)));
  await workbook.write(lateMarkEdits(claims, months.slice(0, -1), rivals));
}
