import type { Campaign } from "../../campaign/campaign";
import { textOf } from "../../campaign/cells/cell";
import { nameOf } from "../../campaign/reader/rows";
import { ORDERS } from "../../campaign/sharing/order-table";
import { type Rename, renameChanges, rowsInScope } from "../../campaign/amendments/rename";
import { DOMAINS } from "../../campaign/tables/domains";
import { keyOf, nearest } from "../../rules/common/names";
import { applyChanges, readRows, type WriteOptions } from "../apply";
import { lastSeenFrom, seenKey, soleDomainOf } from "../close/seen";
import { loadChecked } from "../format";
import { renameInHistory } from "../history/rename";
import { put } from "../sheets/sheet";
import { SEEN } from "../tables/records";
import type { Outline, Workbook } from "../workbook";
import { sheetNoted } from "../sharing/repair";
import { settledLedger } from "../sharing/settled";
import { STATEMENT_NOTE } from "../sharing/statement";
import { DOMAIN_AT } from "../sharing/statement-formulas";

async function renameOnStatement(workbook: Workbook, outline: Outline, { from, to }: Rename): Promise<void> {
  const sheet = await sheetNoted(workbook, outline, STATEMENT_NOTE);
  if (!sheet) return;
  const place = { sheet, ...DOMAIN_AT };
  const [block] = await workbook.read([{ ...place, rows: 1, columns: 1 }]);
  if (keyOf(textOf(block?.values[0]?.[0])) === keyOf(from)) await workbook.write([put(place, [[to]])]);
}

/**
 * Renames a row in the inputs and then in the history. If it stops half-way, what is left names nothing, and the
 * same call finishes it. That is also how a name that was changed by hand is carried through.
 */
export async function renameEverywhere(workbook: Workbook, rename: Rename, options?: WriteOptions): Promise<void> {
  const { campaign, outline } = await settledLedger(workbook);
  const orders = await readRows(workbook, ORDERS);
  await applyChanges(workbook, renameChanges(campaign, rename, orders.rows), options);
  if (rename.table === DOMAINS) await renameOnStatement(workbook, outline, rename);
  await renameInHistory(workbook, rename);
}

/** The likeliest new name for one that matches nothing: a row that has appeared since the last close, or a near spelling. */
export async function likelyName(
  workbook: Workbook,
  campaign: Campaign,
  lost: Omit<Rename, "to">,
): Promise<string | undefined> {
  const seen = await lastSeenFrom(
    workbook,
    (await loadChecked(workbook, [{ spec: SEEN, last: 1 }], false)).find(SEEN.name),
  );
  const rows = rowsInScope(campaign, lost);
  const fresh = rows.filter((raw) => !seen.has(seenKey(raw, soleDomainOf(campaign)))).map(nameOf);
  const only = (names: readonly string[]): string | undefined => (names.length === 1 ? names[0] : undefined);
  return nearest(lost.from, fresh) ?? nearest(lost.from, rows.map(nameOf)) ?? only(fresh) ?? only(rows.map(nameOf));
}
