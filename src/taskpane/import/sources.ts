import type { Material } from "../../ledger/import/incoming";
import { MAX_ROWS } from "../../ledger/reader/ranges";
import { RuleError } from "../../core/errors";
import { showNumber } from "../../core/words";
import { checkFileSize, gridsIn, loadXlsx } from "../../workbook/files/read-xlsx";
import type { Workbook } from "../../workbook/sheets/workbook";

/** Something to import, under the name that the preview gives it. */
export interface Source {
  readonly name: string;
  readonly material: Material;
}

/** Room for a title, gaps and totals besides the rows themselves. */
const MOST_SELECTED = { rows: MAX_ROWS * 2, columns: 200 };

/** The selected cells or, where just one is selected, its whole sheet. */
export async function fromSelection(workbook: Workbook): Promise<Source[]> {
  const [selected, { sheets }] = await Promise.all([workbook.selection(), workbook.outline()]);
  const { rows: lastRow = 0, columns: lastColumn = 0 } = sheets.find(({ name }) => name === selected.sheet) ?? {};
  const from =
    selected.rows * selected.columns > 1
      ? selected
      : { ...selected, row: 0, column: 0, rows: lastRow, columns: lastColumn };
  const area = {
    ...from,
    rows: Math.min(from.rows, lastRow - from.row),
    columns: Math.min(from.columns, lastColumn - from.column),
  };
  if (area.rows < 1 || area.columns < 1)
    throw new RuleError("The selection is empty. Select your table with its header row.");
  if (area.rows > MOST_SELECTED.rows || area.columns > MOST_SELECTED.columns) {
    throw new RuleError(
      `The selection is past the limit of ${showNumber(MAX_ROWS)} rows or ${MOST_SELECTED.columns} columns.`,
    );
  }
  const [block] = await workbook.read([area]);
  return [{ name: area.sheet, material: { grid: block?.values ?? [], firstRow: area.row + 1 } }];
}

/** A text file, or each sheet of an .xlsx file that holds anything. */
export async function fromFile(file: File): Promise<Source[]> {
  checkFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.xls[xm]$/i.test(file.name)) {
    const sheets = gridsIn(await loadXlsx(bytes)).filter(({ grid }) => grid.length > 0);
    if (sheets.length === 0) throw new RuleError("Every sheet of this file is empty.");
    return sheets.map(({ name, grid }) => ({ name, material: { grid, firstRow: 1 } }));
  }
  try {
    return [{ name: file.name, material: { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) } }];
  } catch {
    throw new RuleError(`${file.name} is not UTF-8 text. Save it again as "CSV UTF-8" or as .xlsx.`);
  }
}
