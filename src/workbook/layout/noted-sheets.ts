import { textOf } from "../../core/cell";
import { LISTS } from "../tables/lists";
import { findTable } from "../tables/held-table";
import { LOGS } from "../tables/records";
import type { Area, Block, Outline, SheetOutline, Workbook } from "../sheets/workbook";
import { BUDGET_NOTE, BUDGET_NOTE_START } from "./budget-sheet";

export const CORNER = { rows: 100, columns: 32 };

export function noteOf({ values }: Block): string {
  const note = textOf(values[1]?.[0]);
  return note.startsWith(BUDGET_NOTE_START) ? BUDGET_NOTE : note;
}

/** Every sheet that may hold a formula: all but the long records, which Reeve alone writes. */
export function sheetsToSearch(outline: Outline): SheetOutline[] {
  const records = [...LOGS, LISTS].map(({ excelName }) => findTable(outline, excelName)?.sheet);
  return outline.sheets.filter((sheet) => sheet.rows > 0 && !records.includes(sheet));
}

/** The formulas and labels at the top of each sheet. */
export async function corners(workbook: Workbook, sheets: readonly SheetOutline[]): Promise<[Area, Block][]> {
  const areas = sheets.map(({ name, rows, columns }) => ({
    ...{ sheet: name, row: 0, column: 0 },
    ...{ rows: Math.min(rows, CORNER.rows), columns: Math.min(columns, CORNER.columns) },
  }));
  const blocks = areas.length > 0 ? await workbook.read(areas, { formulas: true, mayLag: true }) : [];
  return areas.map((area, at) => [area, blocks[at] as Block]);
}

/** The sheet that bears one of our notes. */
export async function sheetNoted(workbook: Workbook, outline: Outline, note: string): Promise<string | undefined> {
  const found = await corners(workbook, sheetsToSearch(outline));
  return found.find(([, block]) => noteOf(block) === note)?.[0].sheet;
}
