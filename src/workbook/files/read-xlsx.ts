import type { CellValue, Workbook as Book } from "@protobi/exceljs";
import { zipSync } from "fflate";
import type { Cell, Grid } from "../../core/cell";
import { blamingTheFile, damaged, editPart, type Parts, unpackXlsx } from "./parts";
import { cellParts } from "./usual-form";
import { newBook } from "./write-xlsx";

export { checkFileSize } from "./parts";

/** The library would make an object for each cell under a drop-down, a million to a column, and lose a linked formula. */
const UNREAD = ["dataValidations", "hyperlinks", "drawing", "picture", "tableParts", "autoFilter", "extLst"];

/** The cells of an unpacked file. */
export const bookOf = (parts: Parts): Promise<Book> =>
  blamingTheFile(async () => {
    const book = await newBook();
    await book.xlsx.load(zipSync(cellParts(parts), { level: 0 }).buffer, { ignoreNodes: UNREAD });
    if (book.worksheets.length === 0) throw damaged();
    return book;
  });

/** The library cannot tell a formula that gives empty text from one that was never worked out. */
const EMPTY_RESULT =
  /(<(?:\w+:)?c\s[^>]*t="str"[^>]*>)\s*<(?:\w+:)?f\b[^>]*?(?:\/>|>[^<]*<\/[\w:]+>)\s*(?:<(?:\w+:)?v\s*(?:\/>|><\/[\w:]+>))?\s*(?=<\/)/g;

/** Opens an .xlsx file within the limits, for its values. */
export async function loadXlsx(bytes: Uint8Array): Promise<Book> {
  const parts = await unpackXlsx(bytes);
  for (const path of Object.keys(parts).filter((name) => name.endsWith(".xml")))
    editPart(parts, path, (xml) => xml.replace(EMPTY_RESULT, "$1"));
  return bookOf(parts);
}

/** What a cell shows. A date comes as text, so that nothing takes its serial number for a figure. */
function shown(value: CellValue): Cell {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? null;
  if (typeof value !== "object" || value === null) return value ?? null;
  if ("richText" in value) return value.richText.map(({ text }) => text).join("");
  if ("hyperlink" in value) return shown(value.text);
  return "error" in value ? { error: value.error } : { error: "of a formula that was saved with no result" };
}

/** The values of each sheet, from A1. */
export const gridsIn = (book: Book): { name: string; isHidden: boolean; grid: Grid }[] =>
  book.worksheets.map((sheet) => {
    const rows: Cell[][] = [];
    sheet.eachRow((row, number) => {
      const cells: Cell[] = [];
      row.eachCell((cell, column) => {
        // A merged title is one cell. Merged down a column, a value holds for each of its rows.
        const isSpanned = cell.isMerged && cell.master.col !== cell.col;
        cells[column - 1] = isSpanned ? null : shown(cell.master.result ?? cell.master.value);
      });
      rows[number - 1] = Array.from(cells, (cell) => cell ?? null);
    });
    return { name: sheet.name, isHidden: /hidden/i.test(sheet.state), grid: Array.from(rows, (cells) => cells ?? []) };
  });
