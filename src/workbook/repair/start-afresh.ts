import { TABLE_LIST } from "../../ledger/campaign/table-list";
import type { TableSpec } from "../../ledger/tables/spec";
import { loadChecked } from "../tables/format";
import { BUDGET_NOTE, budgetFormula } from "../layout/budget-sheet";
import { LAYOUT_TABLES, missingTableEdits } from "../tables/growth";
import { sheetNoted } from "../layout/noted-sheets";
import { findTable } from "../tables/held-table";
import type { Workbook } from "../sheets/workbook";

/** Makes an empty table in place of one that is gone, and mends the Budget's formula, which lost its reference. */
export async function startAfresh(workbook: Workbook, spec: TableSpec): Promise<void> {
  const loaded = await loadChecked(workbook, [spec, ...LAYOUT_TABLES], true);
  const isWhole = TABLE_LIST.every((each) => each === spec || findTable(loaded.outline, each.excelName));
  const budget = isWhole ? await sheetNoted(workbook, loaded.outline, BUDGET_NOTE) : undefined;
  await workbook.write([...missingTableEdits(loaded, [spec]), ...(budget ? [budgetFormula(budget)] : [])]);
}
