import { checkedRename, labelledRows, renameChanges, rowCalled, rowsInScope } from "../../ledger/amendments/rename";
import { otherTables, type Rename, Renamer } from "../../ledger/amendments/renamer";
import { type Campaign, soleDomainOf } from "../../ledger/campaign/campaign";
import type { RecordedLine } from "../../ledger/campaign/lines";
import { recordedLine } from "../../ledger/close/close";
import { OVERRIDES } from "../../ledger/tables/dated";
import { JOURNAL } from "../../ledger/tables/history";
import { renamingSetAside } from "./set-aside";
import { loadHistory } from "../history/read";
import { rowsOfMonth, scan } from "../tables/scan";
import { textOf } from "../../core/cell";
import { nameOf, type RawRow } from "../../ledger/tables/rows";
import { DOMAINS } from "../../ledger/tables/domains";
import { keyOf, nearest } from "../../core/names";
import { applyChanges, readRows, type WriteOptions } from "../tables/apply";
import { lastSeenFrom, seenKey } from "../records/input-snapshot";
import { loadChecked } from "../tables/format";
import { renameInHistory } from "../history/rename";
import { claimedRename, releasingEdits, renameClaimEdits } from "../records/rename-claim";
import { missingTableEdits } from "../tables/growth";
import { loadLedger } from "../records/ledger-tables";
import { ledgerIn } from "../reading/read";
import { Refusal } from "../sheets/refusal";
import { corners, noteOf, sheetsToSearch } from "../layout/noted-sheets";
import { settledLedger } from "../reading/settled";
import { REPORTS } from "../layout/reports";
import { put } from "../sheets/sheet";
import type { HeldTable } from "../tables/held-table";
import { CLAIMS, LOGS, SEEN } from "../tables/records";
import type { Workbook } from "../sheets/workbook";
import { WATCHED_CLAIMS } from "../records/claims";

const claimsIn = async (workbook: Workbook): Promise<HeldTable> =>
  (await loadChecked(workbook, [{ spec: CLAIMS, last: WATCHED_CLAIMS }], true)).get(CLAIMS.name);

const release = async (workbook: Workbook): Promise<void> => workbook.write(releasingEdits(await claimsIn(workbook)));

async function renameInputs(
  workbook: Workbook,
  campaign: Campaign,
  rename: Rename,
  options?: WriteOptions,
): Promise<void> {
  const others: RawRow[][] = [];
  for (const spec of otherTables(campaign.rules.books)) others.push((await readRows(workbook, spec)).rows);
  const months = new Set(labelledRows(campaign, rename, OVERRIDES).map(({ month }) => month));
  const foot = months.size > 0 ? (await loadHistory(workbook)).find(JOURNAL.name) : undefined;
  const journal = foot && (await scan(workbook, foot, (month) => months.has(month)));
  const linesOf = (month: string): RecordedLine[] =>
    journal ? rowsOfMonth(journal, month).map((row) => recordedLine(journal.record(row), campaign.calendar)) : [];
  const waiting = await renamingSetAside(workbook, new Renamer(rename, campaign.rules.books));
  await applyChanges(workbook, [...renameChanges(campaign, rename, others, linesOf), ...waiting], options);
}

async function renameOnReports(workbook: Workbook, { from, to }: Rename): Promise<void> {
  const tops = await corners(workbook, sheetsToSearch(await workbook.outline()));
  const edits = tops.flatMap(([{ sheet }, block]) => {
    const at = REPORTS.find(({ note }) => note === noteOf(block))?.domainAt;
    return at && keyOf(textOf(block.values[at.row]?.[at.column])) === keyOf(from) ? put({ sheet, ...at }, [[to]]) : [];
  });
  if (edits.length > 0) await workbook.write(edits);
}

async function renameTheRest(workbook: Workbook, rename: Rename): Promise<void> {
  if (rename.table === DOMAINS) await renameOnReports(workbook, rename);
  await renameInHistory(workbook, rename);
  await release(workbook);
}

/** Tells the rows that have appeared since the last close. */
async function newness(workbook: Workbook, campaign: Campaign): Promise<(raw: RawRow) => boolean> {
  const loaded = await loadChecked(workbook, [{ spec: SEEN, last: 1 }], false);
  const seen = await lastSeenFrom(workbook, loaded.find(SEEN.name));
  return (raw) => !seen.has(seenKey(raw, soleDomainOf(campaign)));
}

/** Renames a row in the inputs and then in the history. It also carries through a name that was changed by hand. */
export async function renameEverywhere(workbook: Workbook, asked: Rename, options?: WriteOptions): Promise<void> {
  const { campaign } = await settledLedger(workbook);
  const rename = checkedRename(campaign, asked);
  const holder = rowCalled(campaign, rename, rename.from) ? undefined : rowCalled(campaign, rename, rename.to);
  // A row that the last close knew by this name was not renamed. The lost name is a slip, or that of a row since
  // removed, and its history is not this row's.
  if (holder && rename.table !== DOMAINS && !(await newness(workbook, campaign))(holder)) {
    return renameInputs(workbook, campaign, rename, options);
  }

  const missing = missingTableEdits(await loadLedger(workbook, "writing"), LOGS);
  if (missing.length > 0) await workbook.write(missing);
  await workbook.write(renameClaimEdits(await claimsIn(workbook), rename));
  try {
    await renameInputs(workbook, campaign, rename, options);
  } catch (error) {
    // A refusal comes before anything is written.
    if (error instanceof Refusal) await release(workbook);
    throw error;
  }
  await renameTheRest(workbook, rename);
}

/** Finishes the rename that stopped half-way, if there is one, and gives it. It is safe to repeat. */
export async function finishRename(workbook: Workbook, options?: WriteOptions): Promise<Rename | undefined> {
  const loaded = await loadLedger(workbook, "writing");
  const rename = claimedRename(loaded);
  if (!rename) return undefined;
  await renameInputs(workbook, ledgerIn(loaded, undefined).campaign, rename, options);
  await renameTheRest(workbook, rename);
  return rename;
}

/** The likeliest new name for one that matches nothing: a row that has appeared since the last close, or a near spelling. */
export async function likelyName(
  workbook: Workbook,
  campaign: Campaign,
  lost: Omit<Rename, "to">,
): Promise<string | undefined> {
  const rows = rowsInScope(campaign, lost);
  const fresh = rows.filter(await newness(workbook, campaign)).map(nameOf);
  const only = (names: readonly string[]): string | undefined => (names.length === 1 ? names[0] : undefined);
  return nearest(lost.from, fresh) ?? only(fresh) ?? nearest(lost.from, rows.map(nameOf)) ?? only(rows.map(nameOf));
}
