import { rankOf } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { laterEdits } from "../../ledger/amendments/later-edits";
import type { Renamer } from "../../ledger/amendments/renamer";
import { soleDomainOf } from "../../ledger/campaign/campaign";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { readTables } from "../../ledger/reader/read";
import { addRow, type Cells, type Change, removeRow, setCell } from "../../ledger/tables/changes";
import { type Difference, differingIn, inWords, merging, reversed } from "../../ledger/tables/differences";
import { MONTHS } from "../../ledger/tables/history";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { tablesOf } from "../history/month-records";
import { ledgerIn } from "../reading/read";
import { recordsIn, snapshotAfter } from "../records/input-snapshot";
import { loadLedger } from "../records/ledger-tables";
import { pack, unpack } from "../records/packing";
import { postedMonths } from "../records/posted";
import { troubleIn } from "../recovery/recover";
import type { Workbook } from "../sheets/workbook";
import { applyChanges, readRows } from "../tables/apply";
import { isEmpty } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { SEEN, SET_ASIDE } from "../tables/records";
import { RowFinder, rowName } from "../tables/row-name";

/*
 * A reopened month must close on its own inputs, not on those of the month after. So a reopen notes the edits made
 * since the close, and undoes them; the next close of that month makes them again. Each step is safe to repeat.
 */

const packed = ({ table, was, now }: Difference): string => pack([table.name, was ?? null, now ?? null]).join("");

function editIn(raw: RawRow): Difference[] {
  const [name, was, now] = (unpack([String(cellOf(raw, "Record"))]) ?? []) as [string?, Cells?, Cells?];
  const table = TABLE_LIST.find((spec) => spec.name === name);
  return table ? [{ table, was: was ?? undefined, now: now ?? undefined }] : [];
}

/** A formula stays live, and a row with cells of the GM's own stays where it is. */
function movableIn(loaded: Loaded): (edit: Difference) => boolean {
  const finders = new Map<string, RowFinder>();
  return ({ table: spec, was, now }) => {
    const table = loaded.find(spec.name);
    if (!table || !now) return table !== undefined;
    const finder = finders.get(spec.name) ?? new RowFinder(table);
    finders.set(spec.name, finder);
    const held = finder.find(rowName(spec, (header) => now[header]));
    if (!held) return false;
    if (was) return differingIn(was, now).every((header) => !table.formula(held, header));
    return !held.formulas?.some(Boolean) && [...table.ownColumns().values()].every((at) => isEmpty(held.cells[at]));
  };
}

/** The edits since the last close. Where its record is damaged, nothing says what they are. */
export async function editsSince(workbook: Workbook, closed: string): Promise<Difference[]> {
  const loaded = await loadLedger(workbook, "closing");
  const seen = loaded.find(SEEN.name);
  const records = seen ? recordsIn(seen) : [];
  if (records.at(-1)?.month !== closed || !records.slice(1).every(({ isWhole }) => isWhole)) return [];
  const { campaign } = ledgerIn(loaded, undefined);
  const tables = tablesOf(snapshotAfter(records), campaign).set(MONTHS, campaign.tables.get(MONTHS) ?? []);
  const left = readTables(tables, { books: campaign.rules.books });
  return left.problems.length > 0 ? [] : laterEdits(campaign, left.tables, closed, movableIn(loaded));
}

async function make(workbook: Workbook, edits: readonly Difference[]): Promise<void> {
  const { campaign } = ledgerIn(await loadLedger(workbook, "writing"), undefined);
  await applyChanges(workbook, merging(campaign.tables, edits, soleDomainOf(campaign), true), {
    overwriteFormulas: true,
  });
}

export async function setAside(workbook: Workbook, closed: string, edits: readonly Difference[]): Promise<void> {
  if (edits.length === 0) return;
  await applyChanges(
    workbook,
    edits.map((edit) => addRow(SET_ASIDE, { "Later edit": inWords(edit), "Made after": closed, Record: packed(edit) })),
  );
  await make(workbook, edits.map(reversed));
}

/** Makes again the edits whose month has been closed. It gives whether there were any. */
export async function bringBack(workbook: Workbook, loaded?: Loaded): Promise<boolean> {
  const { tables } = loaded?.outline ?? (await workbook.outline());
  if (!tables.some(({ name }) => name === SET_ASIDE.excelName)) return false;
  const { rows } = await readRows(workbook, SET_ASIDE);
  const now = rows.length > 0 ? await loadLedger(workbook, "writing") : undefined;
  const last = rankOf(postedMonths(now?.find(MONTHS.name)).at(-1)?.month ?? "");
  const due = rows.filter((raw) => !(rankOf(textOf(cellOf(raw, "Made after"))) > last));
  if (!now || Number.isNaN(last) || due.length === 0 || (await troubleIn(workbook, now))) return false;
  await make(workbook, due.flatMap(editIn));
  await applyChanges(
    workbook,
    due.map((raw) => removeRow({ raw })),
  );
  return true;
}

/** Carries a new name into the edits that wait. */
export async function renamingSetAside(workbook: Workbook, renamer: Renamer): Promise<Change[]> {
  return (await readRows(workbook, SET_ASIDE)).rows.flatMap((raw) =>
    editIn(raw).map(({ table, was, now }) => {
      const [before, after] = [was, now].map((cells) => cells && (renamer.row(table.name, cells) as Cells));
      return setCell({ raw }, "Record", packed({ table, was: before, now: after }));
    }),
  );
}
