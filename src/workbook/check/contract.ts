import { CELL_CASES } from "./cell-cases";
import { FORMULA_CASES } from "./formula-cases";
import type { Case } from "./scratch";
import { SHEET_CASES } from "./sheet-cases";
import { TABLE_CASES } from "./table-cases";

/** What every Workbook must do. The tests run it on each host, and the pane on the one that it is in. */
export const CONTRACT: readonly Case[] = [...CELL_CASES, ...SHEET_CASES, ...TABLE_CASES, ...FORMULA_CASES];
