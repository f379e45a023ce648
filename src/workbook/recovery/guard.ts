import { textOf } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { fingerprint } from "../../core/hash";
import type { HeldTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { CHANGES, CLAIMS, LOGS } from "../tables/records";
import { rowsOfMonth } from "../tables/scan";
import type { Workbook } from "../sheets/workbook";
import { claimsOn, monthsIn } from "../records/claims";
import { linesAnywhere, linesWhereExpected } from "../records/lines";
import { inOrder, type Posted, postedMonths, rankOf } from "../records/posted";

/** Why the next close must wait, and the months that undoing it takes back, oldest first. */
export interface Suspicion {
  readonly kind: "clash" | "unposted" | "mismatch";
  readonly months: readonly [string, ...string[]];
}

/** The last Journal that each workbook's slow path found sound. The pane reads after every edit. */
const foundSound = new WeakMap<Workbook, string>();

async function hasItsLines(workbook: Workbook, journal: HeldTable, last: Posted, remember: boolean): Promise<boolean> {
  const atFoot = await linesWhereExpected(workbook, journal, last, 0);
  if (atFoot.isSound) return true;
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
  // Before the first close, any lines in the Journal are the GM's own.
  const logs = LOGS.filter((spec) => last ?? spec !== JOURNAL).map(({ name }) => loaded.find(name));
  const traced = inOrder(logs.flatMap(monthsIn).filter((month) => !Number.isNaN(rankOf(month))));
  const from = (first: string): Suspicion["months"] => {
    const all = inOrder([...traced, ...posted.map(({ month }) => month)]);
    return [first, ...all.filter((month) => rankOf(month) > rankOf(first))];
  };

  const closesOf = (month: string): Set<string> => {
    const logged = changes ? rowsOfMonth(changes, month).map((row) => textOf(changes.cell(row, "Close"))) : [];
    const ids = posted.find((each) => each.month === month)?.ids ?? [];
    return new Set([...claimsOn(claims, month).keys(), ...ids, ...logged].filter(Boolean));
  };
  const clash = inOrder([...monthsIn(claims), ...(last ? [last.month] : [])]).find((month) => closesOf(month).size > 1);
  if (clash) return { kind: "clash", months: from(clash) };

  const unposted = traced.find((month) => !last || rankOf(month) > rankOf(last.month));
  if (unposted) return { kind: "unposted", months: from(unposted) };

  if (!last || last.history || (journal && (await hasItsLines(workbook, journal, last, remember)))) return undefined;
  return { kind: "mismatch", months: [last.month] };
}
