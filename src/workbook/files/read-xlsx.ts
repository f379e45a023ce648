import type { CellValue, Workbook as Book } from "@protobi/exceljs";
import { zipSync } from "fflate";
import type { Cell, Grid } from "../../core/cell";
import { blamingTheFile, damaged, editPart, type Parts, textOfPart, unpackXlsx } from "./parts";
import { newBook } from "./write-xlsx";

export { checkFileSize } from "./parts";

/** The library is given only cells and their looks: it fails on some drawings, notes and filters. */
const CELL_PARTS = /^xl\/(workbook|styles|sharedStrings|worksheets\/sheet\d+)\.xml$|^xl\/_rels\//;

/** It would also make an object for each cell under a drop-down, a million to a column, and lose a linked formula. */
const UNREAD = ["dataValidations", "hyperlinks", "drawing", "picture", "tableParts", "autoFilter", "extLst"];

/** The cells of an unpacked file. */
export const bookOf = (parts: Parts): Promise<Book> =>
  blamingTheFile(async () => {
    // Without its text, the library would give each text cell a number.
    if (textOfPart(parts, "xl/_rels/workbook.xml.rels").includes("/sharedStrings") && !parts["xl/sharedStrings.xml"])
      throw damaged();
    const given = Object.fromEntries(Object.entries(parts).filter(([path]) => CELL_PARTS.test(path)));
    // Three things that the library misreads: LibreOffice's spellings of yes and no, and names for long ranges.
    editPart(given, "xl/styles.xml", (xml) => xml.replace(/<(b|i|strike) val="(0|false)"\s*\/>/g, ""));
    editPart(given, "xl/workbook.xml", (xml) =>
      xml.replace('date1904="true"', 'date1904="1"').replace(/<definedNames>.*<\/definedNames>/s, ""),
    );
    const book = await newBook();
    await book.xlsx.load(zipSync(given, { level: 0 }).buffer, { ignoreNodes: UNREAD });
    if (book.worksheets.length === 0) throw damaged();
    return book;
  });

/** Opens an .xlsx file within the limits. */
export const loadXlsx = async (bytes: Uint8Array): Promise<Book> => bookOf(await unpackXlsx(bytes));

/** What a cell shows. A date comes as text, so that nothing takes its serial number for a figure. */
function shown(value: CellValue): Cell {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? null;
  if (typeof value !== "object" || value === null) return value ?? null;
  if ("richText" in value) return value.richText.map(({ text }) => text).join("");
  if ("hyperlink" in value) return shown(value.text);
  return "error" in value ? { error: value.error } : { error: "of a formula that was saved with no result" };
}

/** The values of each sheet, from A1. */
export const gridsIn = (book: Book): { name: string; grid: Grid }[] =>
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
    return { name: sheet.name, grid: Array.from(rows, (cells) => cells ?? []) };
  });
