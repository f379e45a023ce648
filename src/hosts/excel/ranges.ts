import { type Area, LONGEST_TEXT, type Span } from "../../workbook/sheets/workbook";

const SHEET_ROWS = 1_048_576;
/** Excel on the web refuses an operation on more. */
const MOST_CELLS = 33_554_000;

/** Text that Excel may refuse to take or give as a cell's formula. */
export const isLong = (content: unknown): boolean => typeof content === "string" && content.length > LONGEST_TEXT;

export function rangeOf(context: Excel.RequestContext, { sheet, row, column, rows, columns }: Span): Excel.Range {
  const height = rows === "all" ? Math.min(SHEET_ROWS - row, Math.floor(MOST_CELLS / columns)) : rows;
  return context.workbook.worksheets.getItem(sheet).getRangeByIndexes(row, column, height, columns);
}

/** Asks where a range is. The function that it returns has the answer after the next sync. */
export function locate(range: Excel.Range): () => Area {
  const sheet = range.worksheet;
  sheet.load("name");
  range.load("rowIndex, columnIndex, rowCount, columnCount");
  return () => ({
    sheet: sheet.name,
    row: range.rowIndex,
    column: range.columnIndex,
    rows: range.rowCount,
    columns: range.columnCount,
  });
}
