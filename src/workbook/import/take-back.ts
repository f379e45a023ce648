import type { Campaign } from "../../ledger/campaign/campaign";
import { type Cell, isError } from "../../core/cell";
import { type Change, setCell } from "../../ledger/tables/changes";
import { heldIn, rowKey } from "../../ledger/import/merge";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import type { TableSpec } from "../../ledger/tables/spec";
import { applyChanges, readRows, takeInRows } from "../tables/apply";
import type { Workbook } from "../sheets/workbook";

/** Reverses whatever part of some added rows and set cells was written. `before` is the campaign that they were made for. */
export async function takeBack(workbook: Workbook, before: Campaign, changes: readonly Change[]): Promise<void> {
  const keyIn = (spec: TableSpec, cell: (header: string) => Cell | undefined): string => rowKey(before, spec, cell);
  const keyOf = (raw: RawRow): string => keyIn(raw.spec, (header) => cellOf(raw, header));
  const rows = new Map<string, RawRow>();
  for (const spec of new Set(changes.map((change) => (change.kind === "add" ? change.table : change.row.spec)))) {
    // The write may have failed before the table had grown over its new rows.
    await takeInRows(workbook, spec);
    for (const raw of (await readRows(workbook, spec)).rows) rows.set(keyOf(raw), raw);
  }
  const inverse = changes.flatMap((change): Change[] => {
    const raw = rows.get(
      change.kind === "add" ? keyIn(change.table, (header) => change.cells[header]) : keyOf(change.row),
    );
    if (!raw || change.kind === "remove") return [];
    if (change.kind === "add") return [{ kind: "remove", row: raw }];
    const was = heldIn(change.row, change.column) ?? "";
    return isError(was) || (heldIn(raw, change.column) ?? "") === was ? [] : [setCell({ raw }, change.column, was)];
  });
  await applyChanges(workbook, inverse);
}
