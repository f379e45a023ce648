import type { Cells } from "../../ledger/tables/changes";
import { ORDERS } from "../../ledger/actions/orders-table";
import type { TableSpec } from "../../ledger/tables/spec";
import { tableSheet } from "../sheets/table-sheet";
import { isInternal, onSheet } from "./records";
import type { Edit } from "../sheets/workbook";
import { columnLayout, purposeOf, storedCells } from "./columns";
import type { Lists } from "./lists";

export interface SpecSheet {
  readonly spec: TableSpec;
  readonly sheet: string;
  readonly headers: readonly string[];
  readonly rows?: readonly Cells[];
  readonly lists?: Lists;
}

/** A new sheet for one of our tables. With no rows it is hidden until it is used, unless it is for players to fill in. */
export function specSheet({ spec: given, sheet, headers, rows = [], lists }: SpecSheet): Edit[] {
  const spec = onSheet(given);
  return tableSheet(sheet, {
    table: spec.excelName,
    title: spec.name,
    help: spec.about,
    purpose: purposeOf(spec),
    columns: headers.map((header) => columnLayout(spec, header, lists)),
    rows: rows.map((cells) => storedCells(spec, cells)).map((cells) => headers.map((header) => cells[header] ?? null)),
    hidden: (rows.length === 0 && spec !== ORDERS) || isInternal(spec),
  });
}
