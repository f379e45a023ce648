import type { FUniver } from "@univerjs/presets";
import { deserializeRangeWithSheet } from "@univerjs/engine-formula";
import type { BrowserWorkbook } from "../univer/workbook";

const LINK_WITHIN = /^=HYPERLINK\("#([^"]+)"/i;

/** Univer draws HYPERLINK as a link, but its core goes nowhere on a click. This follows those within the workbook. */
export function followLinks(api: FUniver, workbook: BrowserWorkbook): void {
  api.addEvent(api.Event.CellClicked, ({ worksheet, row, column }) => {
    const target = LINK_WITHIN.exec(worksheet.getSheet().getCellRaw(row, column)?.f ?? "")?.[1];
    const { sheetName: sheet = "", range } = target ? deserializeRangeWithSheet(target) : {};
    if (range && workbook.book.findSheet(sheet))
      void workbook.select({ sheet, row: range.startRow || 0, column: range.startColumn || 0 });
  });
}
