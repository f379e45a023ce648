import { textOf } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { fingerprint } from "../../core/hash";
import { type HeldTable, isEmpty } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { CHANGES, CLAIMS } from "../tables/records";
import { rowsOfMonth } from "../tables/scan";
import type { Workbook } from "../sheets/workbook";
import { isBalanced } from "./accept";
import { claimsOn, isFlaggedLast, monthsIn } from "../records/claims";
import { linesAnywhere, linesWhereExpected } from "../records/lines";
import { inOrder, type Posted, postedMonths, rankOf } from "../records/posted";

/** Why the next close must wait, and the months that it concerns, oldest first. */
export interface Suspicion {
  readonly kind: "clash" | "unposted" | "mismatch";
  readonly months: readonly [string, ...string[]];
}

/** The last Journal that each workbook's slow path found sound. The pane reads after every edit. */
const foundSound = new WeakMap<Workbook, string>();

/** A table is the same object for as long as its sheet is known to be unchanged. */
const soundAtFoot = new WeakMap<HeldTable, Posted>();

async function hasItsLines(workbook: Workbook, journal: HeldTable, last: Posted, remember: boolean): Promise<boolean> {
  if (soundAtFoot.get(journal) === last) return true;
  const atFoot = await linesWhereExpected(workbook, journal, last, 0);
  if (atFoot.isSound) return Boolean(soundAtFoot.set(journal, last));
  const state = fingerprint([journal.site, last.entries, atFoot.table.rows.map(({ cells }) => cells)], 16);
  if (remember && foundSound.get(workbook) === state) return true;
  const { isSound } = await linesAnywhere(workbook, journal, last);
  if (isSound) foundSound.set(workbook, state);
  return isSound;
}

/** Looks for unfinished, clashing or mismatched work. It reads no more of the Journal than its last month. */
export async function suspicionOf(
  workbook: Workbook,
  loaded: Loaded,
  remember: boolean,
): Promise<Suspicion | undefined> {
  const posted = postedMonths(loaded.find(MONTHS.name));
  const last = posted.at(-1);
  const [claims, changes, journal] = [CLAIMS, CHANGES, JOURNAL].map(({ name }) => loaded.find(name));
  const isMonth = (month: string): boolean => !Number.isNaN(rankOf(month));
  const logged = (month: string): string[] =>
    changes ? rowsOfMonth(changes, month).map((row) => textOf(changes.cell(row, "Close"))) : [];
  const postedAs = new Map(posted.flatMap(({ month, ids }) => [...ids].map((id) => [id, month] as const)));
  /** A record of a close that was posted in another month has had its Month typed over, unless both records agree. */
  const isOf = (month: string, id: string): boolean =>
    (postedAs.get(id) ?? month) === month || (claimsOn(claims, month).has(id) && logged(month).includes(id));
  const claimsOf = (month: string): string[] => [...claimsOn(claims, month).keys()].filter((id) => isOf(month, id));
  const isTraced = (month: string): boolean => {
    const ids = [...claimsOn(claims, month).keys(), ...logged(month)];
    return (
      rowsOfMonth(claims, month).some(({ cells }) => cells.slice(1).every(isEmpty)) || ids.some((id) => isOf(month, id))
    );
  };
  const traced = inOrder([claims, changes].flatMap(monthsIn).filter(isMonth)).filter(isTraced);
  const from = (first: string): Suspicion["months"] => {
    const all = inOrder([...traced, ...posted.map(({ month }) => month)]);
    return [first, ...all.filter((month) => rankOf(month) > rankOf(first))];
  };

  const months = loaded.find(MONTHS.name);
  const strandedAs = (id: string): string | undefined =>
    months?.stranded.map((row) => months.record(row)).find(({ Close }) => Close === id)?.Month as string | undefined;
  // A close that is under way, or was left unfinished, may not have cleared the flag before it.
  const isClosed = (month: string): boolean =>
    [...claimsOn(claims, month).keys()].some((id) => (postedAs.get(id) ?? strandedAs(id)) === month);
  const isLate = (month: string): boolean =>
    isFlaggedLast(claims, month) && traced.some((later) => rankOf(later) > rankOf(month) && isClosed(later));
  const clash = traced.find((month) => claimsOf(month).length > 1 || isLate(month));
  if (clash) return { kind: "clash", months: from(clash) };

  const unposted = traced.find((month) => !last || rankOf(month) > rankOf(last.month));
  if (unposted) return { kind: "unposted", months: from(unposted) };

  if (!last) return undefined;
  if (last.history ? last.entries.every(isBalanced) : journal && (await hasItsLines(workbook, journal, last, remember)))
    return undefined;
  return { kind: "mismatch", months: [last.month] };
}
