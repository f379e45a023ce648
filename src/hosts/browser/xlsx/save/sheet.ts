import type { Workbook as Book, Worksheet as FileSheet } from "@protobi/exceljs";
import { Rectangle, type Worksheet } from "@univerjs/core";
import { cellAddress } from "../../../../core/cell";
import { RuleError } from "../../../../core/errors";
import { escapedText } from "../../../../workbook/files/write-xlsx";
import { cellOf, hasFormula, mapRange } from "../../univer/cells";
import type { Table } from "../../univer/extents";
import { fileSettingsOf } from "../../univer/file-settings";
import { colorForFile, styleForFile } from "../looks";
import { PIXELS, refOf } from "../measures";
import { CellWriter } from "./cells";
import type { PlainRows } from "./plain-rows";
import { writeChecks, writeHighlights } from "./rules";
import type { Saving } from "./saving";

const FIT_NAME = /^(?!'|history$|.*'$)[^\\/?*:[\]]{1,31}$/is;
const LONGEST_HEADER = 255;

function addSheet(book: Book, sheet: Worksheet): FileSheet {
  const { name, hidden, tabColor, showGridlines, freeze, defaultColumnWidth } = sheet.getConfig();
  if (!FIT_NAME.test(name)) {
    throw new RuleError(
      `Rename the sheet "${name}" first. Excel keeps the name History for itself, and allows 31 characters, without \\ / ? * : [ or ].`,
    );
  }
  const { xSplit, ySplit } = freeze;
  const showGridLines = Boolean(showGridlines);
  const { pageSetup, headerFooter } = fileSettingsOf(sheet);
  return book.addWorksheet(name, {
    pageSetup,
    headerFooter,
    state: hidden ? "hidden" : "visible",
    views: [xSplit > 0 || ySplit > 0 ? { state: "frozen", xSplit, ySplit, showGridLines } : { showGridLines }],
    properties: { tabColor: colorForFile(tabColor), defaultColWidth: defaultColumnWidth / PIXELS.perCharacter },
  });
}

function writeLines(sheet: Worksheet, file: FileSheet): void {
  const { columnData, rowData } = sheet.getConfig();
  for (const at of Object.keys(columnData).map(Number)) {
    const style = sheet.getColumnStyle(at);
    const width = sheet.getColumnWidth(at) / PIXELS.perCharacter;
    Object.assign(file.getColumn(at + 1), {
      width,
      hidden: Boolean(columnData[at]?.hd),
      style: style ? styleForFile(style, "cell") : {},
    });
  }
  for (const at of Object.keys(rowData).map(Number)) {
    const [style, hidden, pixels] = [sheet.getRowStyle(at), Boolean(rowData[at]?.hd), sheet.getRowHeight(at)];
    if (!style && !hidden && pixels === PIXELS.usualRow) continue;
    // The library leaves out an empty row that has no height.
    Object.assign(file.getRow(at + 1), {
      height: pixels / PIXELS.perPoint,
      hidden,
      style: style ? styleForFile(style, "cell") : {},
    });
  }
}

/** Excel calls a file damaged unless each header is plain text, unlike any other in its table. */
function writeTable({ name, range }: Table, sheet: Worksheet, file: FileSheet, { losses }: Saving): void {
  const taken = new Set<string>();
  const [headers = []] = mapRange({ ...range, endRow: range.startRow }, (row, column) => {
    const data = sheet.getCellRaw(row, column);
    const value = cellOf(data);
    const typed = typeof value === "object" ? "" : String(value);
    let header = typed.slice(0, LONGEST_HEADER) || "Column1";
    for (let number = 2; taken.has(header.toLowerCase()); number++) header = `${typed || "Column"}${number}`;
    taken.add(header.toLowerCase());
    if (header !== typed || hasFormula(data)) {
      losses.add(
        "Blank, repeated and calculated table headers get plain names",
        `${sheet.getName()}!${cellAddress(row, column)}`,
      );
    }
    return escapedText(header);
  });
  file.addTable({
    name,
    ref: cellAddress(range.startRow, range.startColumn),
    style: fileSettingsOf(sheet).tableStyles?.[name] ?? { theme: "TableStyleLight1", showRowStripes: false },
    columns: headers.map((header) => ({ name: header.replaceAll("\n", "_x000a_"), filterButton: true })),
    rows: Array.from({ length: range.endRow - range.startRow }, () => []),
  });
  headers.forEach((header, at) => (file.getCell(range.startRow + 1, range.startColumn + at + 1).value = header));
}

/** Gives the rows that are left to be written without the library. */
export function writeSheet(book: Book, sheet: Worksheet, saving: Saving): PlainRows | undefined {
  const file = addSheet(book, sheet);
  const tables = saving.workbook.tables.all().filter(({ sheetId }) => sheetId === sheet.getSheetId());
  writeLines(sheet, file);
  const plain = new CellWriter(sheet, file, saving).write();
  for (const table of tables) writeTable(table, sheet, file, saving);
  for (const merge of sheet.getMergeData()) {
    if (!tables.some(({ range }) => Rectangle.intersects(range, merge))) file.mergeCellsWithoutStyle(refOf(merge));
    else saving.losses.add("Merged cells inside a table are unmerged", `${sheet.getName()}!${refOf(merge)}`);
  }
  writeChecks(sheet, file, saving);
  writeHighlights(sheet, file, saving);
  return plain;
}
