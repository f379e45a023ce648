import type { Workbook as Book, Worksheet } from "@protobi/exceljs";
import type { IRange } from "@univerjs/core";
import { quoteSheetName } from "@univerjs/engine-formula";
import { mapRange } from "../../univer/cells";
import type { Losses } from "../losses";
import { type Contents, type FileTable, isReeves } from "./contents";
import { formulaFromFile } from "./formulas";
import type { Opening } from "./opening";

/** The grid's tables have no Total Row. They do have a body, which a file may leave out. */
export function rangeOfTable({ range, hasTotalRow }: FileTable): IRange {
  return { ...range, endRow: Math.max(range.endRow - Number(hasTotalRow), range.startRow + 1) };
}

const keyOf = (table: string, header: string): string => `${table}[${header}]`.toLowerCase();

/**
 * A Total Row stays as plain cells, but under one of Reeve's tables it is cleared, since new rows go there.
 * Gives what must now stand for each total in formulas.
 */
export function undoTotalRows(book: Book, { sheets }: Contents, losses: Losses): Opening["totalOf"] {
  const totals = new Map<string, string>();
  for (const { name: sheetName, tables } of sheets) {
    const sheet = book.getWorksheet(sheetName) as Worksheet;
    for (const { name, range } of tables.filter(({ hasTotalRow }) => hasTotalRow)) {
      const isOurs = isReeves(name);
      if (isOurs) losses.add("Total Rows under Reeve's tables are removed, since new rows go there", sheetName);
      else losses.add("Total Rows become plain cells under their tables", name);
      mapRange({ ...range, startRow: range.endRow }, (row, column) => {
        const cell = sheet.getCell(row + 1, column + 1);
        const key = keyOf(name, sheet.getCell(range.startRow + 1, column + 1).text);
        if (!isOurs)
          return void totals.set(
            key,
            `${quoteSheetName(sheetName)}!${cell.fullAddress.address.replace(/\D+/, "$$$&$$")}`,
          );
        totals.set(key, cell.formula ? `(${formulaFromFile(cell.formula, { table: name }).slice(1)})` : "#REF!");
        cell.value = null;
      });
    }
  }
  return (table, header) => totals.get(keyOf(table, header));
}
