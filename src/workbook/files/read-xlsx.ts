import type { CellValue, Workbook as Book } from "@protobi/exceljs";
import { unzipSync } from "fflate";
import type { Cell, Grid } from "../../campaign/cells/cell";
import { RuleError } from "../../rules/common/errors";

const MEGABYTE = 1024 * 1024;
const LIMITS = { file: 50, unpacked: 500 };

/** Refuses a file by its size, before any of it is read. */
export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.file * MEGABYTE) throw new RuleError(`This file is past the limit of ${LIMITS.file} MB.`);
}

const DAMAGED = "This file is damaged, is protected by a password, or is not an .xlsx workbook.";

/** Opens an .xlsx file within the limits. The library is large, so it loads only now. */
export async function loadXlsx(bytes: Uint8Array): Promise<Book> {
  checkFileSize(bytes.length);
  const { default: ExcelJS } = await import("@protobi/exceljs");
  const book = new ExcelJS.Workbook();
  let unpacked = 0;
  try {
    // The filter sees each part's size and takes none, so nothing is unpacked yet.
    unzipSync(bytes, { filter: ({ originalSize }) => (unpacked += originalSize) < 0 });
    if (unpacked <= LIMITS.unpacked * MEGABYTE) await book.xlsx.load(bytes.slice().buffer);
  } catch {
    throw new RuleError(DAMAGED);
  }
  if (unpacked > LIMITS.unpacked * MEGABYTE)
    throw new RuleError(`This file unpacks to more than the limit of ${LIMITS.unpacked} MB.`);
  if (book.worksheets.length === 0) throw new RuleError(DAMAGED);
  return book;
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
