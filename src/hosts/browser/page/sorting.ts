import { Rectangle } from "@univerjs/core";
import { type ISortRangeCommandParams, SortRangeCommand } from "@univerjs/preset-sheets-sort";
import type { BrowserWorkbook } from "../univer/workbook";

/** A sort within a table moves its whole rows, as in Excel. Univer would mix in the title, or part a row's cells. */
export function sortTablesWhole({ book, tables }: BrowserWorkbook): void {
  book.commands.beforeCommandExecuted(({ id, params }) => {
    if (id !== SortRangeCommand.id) return;
    const sort = params as ISortRangeCommandParams;
    const table = tables
      .all()
      .find(({ sheetId, range }) => sheetId === sort.subUnitId && Rectangle.intersects(range, sort.range));
    if (!table) return;
    sort.range = { ...table.range, startRow: table.range.startRow + 1 };
    sort.hasTitle = false;
  });
}
