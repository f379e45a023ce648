import type { Worksheet } from "@protobi/exceljs";
import type { IColumnData, IFreeze, IRowData, IWorksheetData } from "@univerjs/core";
import { type CellMatrix, hasContent } from "../../univer/cells";
import type { FileSettings } from "../../univer/file-settings";
import { LARGEST, NEW_SHEET, SPARE } from "../../univer/room";
import { colorFromFile } from "../looks";
import { PIXELS, rangeAt, type Size } from "../measures";
import { cellsOf } from "./cells";
import { type FileSheet, isReeves } from "./contents";
import type { Opening } from "./opening";
import type { PlainRows } from "./plain-rows";

/** Empty cells are sometimes styled to the very foot or edge of a sheet, and the grid would pay for every one. */
const STYLED_REACH = { rows: 20_000, columns: 200 };

/** Gives the size that a sheet needs, and drops the empty cells past it. */
function fit(cells: CellMatrix, { tables }: FileSheet): Size {
  let lastRow = Math.max(0, ...tables.map(({ range }) => range.endRow));
  let lastColumn = 0;
  for (const [row, line] of Object.entries(cells)) {
    for (const [column, cell] of Object.entries(line)) {
      if (hasContent(cell) || (+row < STYLED_REACH.rows && +column < STYLED_REACH.columns)) {
        [lastRow, lastColumn] = [Math.max(lastRow, +row), Math.max(lastColumn, +column)];
      } else Reflect.deleteProperty(line, column);
    }
  }
  return {
    rowCount: Math.min(Math.max(NEW_SHEET.rowCount, lastRow + SPARE.rows), LARGEST.rows),
    columnCount: Math.min(Math.max(NEW_SHEET.columnCount, lastColumn + SPARE.columns), LARGEST.columns),
  };
}

function rowsOf(sheet: Worksheet, { filtered }: FileSheet, size: Size, { styles }: Opening): Record<number, IRowData> {
  const rows: Record<number, IRowData> = {};
  for (let row = 0; row < size.rowCount; row++) {
    const line = sheet.findRow(row + 1);
    if (!line) continue;
    const isHidden = line.hidden && !filtered.some(({ startRow, endRow }) => row > startRow && row <= endRow);
    const s = styles.idOf(line.model?.style);
    const height = Math.round((line.height || 0) * PIXELS.perPoint);
    // The grid's rows are taller than Excel's, and its text would not fit a lower one.
    const isTall = height > PIXELS.usualRow;
    if (isHidden || s || isTall) rows[row] = { s, hd: Number(isHidden), ...(isTall && { h: height, ah: height }) };
  }
  return rows;
}

function columnsOf(sheet: Worksheet, { columnCount }: Size, { styles }: Opening): Record<number, IColumnData> {
  const columns = (sheet.columns ?? []).slice(0, columnCount).map(({ width, hidden, style }): IColumnData => ({
    w: width ? Math.round(width * PIXELS.perCharacter) : undefined,
    hd: Number(Boolean(hidden)),
    s: styles.idOf(style),
  }));
  return { ...columns };
}

function freezeOf({ views }: Worksheet): IFreeze {
  const [view] = views ?? [];
  const { xSplit = 0, ySplit = 0 } = view?.state === "frozen" ? view : {};
  return { xSplit, ySplit, startColumn: xSplit || -1, startRow: ySplit || -1 };
}

/** In Excel a table carries its number formats down to new rows. Here its columns must, or a new hex 0101 would be 101. */
function carryFormatsDown(sheet: Worksheet, { tables }: FileSheet): void {
  for (const { range } of tables.filter(({ name }) => isReeves(name))) {
    for (let at = range.startColumn + 1; at <= range.endColumn + 1; at++) {
      const [column, numFmt] = [sheet.getColumn(at), sheet.findCell(range.startRow + 2, at)?.numFmt];
      if (numFmt && !column.numFmt) column.style = { ...column.style, numFmt };
    }
  }
}

function settingsOf({ pageSetup, headerFooter }: Worksheet, { tables, print }: FileSheet): FileSettings {
  const tableStyles = Object.fromEntries(tables.map(({ name, style }) => [name, style]));
  return { pageSetup: { ...pageSetup, ...print }, headerFooter, tableStyles };
}

export function sheetFromFile(
  sheet: Worksheet,
  file: FileSheet,
  opening: Opening,
  plainRows?: PlainRows,
): Partial<IWorksheetData> & Size {
  carryFormatsDown(sheet, file);
  const cellData = cellsOf(sheet, file, opening);
  plainRows?.takeStyles(cellData);
  const size = fit(cellData, file);
  Object.assign(cellData, plainRows?.cells);
  return {
    ...NEW_SHEET,
    ...size,
    name: file.name,
    cellData,
    custom: settingsOf(sheet, file),
    hidden: Number(sheet.state === "hidden" || sheet.state === "veryHidden"),
    tabColor: colorFromFile(sheet.properties.tabColor, opening.theme) ?? "",
    showGridlines: Number(sheet.views?.[0]?.showGridLines !== false),
    freeze: freezeOf(sheet),
    mergeData: Object.values((sheet as unknown as { _merges: Record<string, { range: string }> })._merges).map(
      ({ range }) => rangeAt(range),
    ),
    rowData: rowsOf(sheet, file, size, opening),
    columnData: columnsOf(sheet, size, opening),
  };
}
