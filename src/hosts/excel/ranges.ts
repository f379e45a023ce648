import type { Area, Span } from "../../workbook/workbook";

const SHEET_ROWS = 1_048_576;

export const rangeOf = (context: Excel.RequestContext, { sheet, row, column, rows, columns }: Span): Excel.Range =>
  context.workbook.worksheets
    .getItem(sheet)
    .getRangeByIndexes(row, column, rows === "all" ? SHEET_ROWS - row : rows, columns);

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
