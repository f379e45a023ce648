import type { Cell as FileCell, CellFormulaValue, CellValue, Worksheet } from "@protobi/exceljs";
import { CellValueType, type ICellData, type IRange } from "@univerjs/core";
import type { CellError, Value } from "../../../../core/cell";
import { type CellMatrix, dataOf, mapRange } from "../../univer/cells";
import { DAYS_TO_1904, rangeAt, serialOf, tableAt } from "../measures";
import type { FileSheet } from "./contents";
import { filled, formulaFromFile, namesAnotherFile, shortfallsOf } from "./formulas";
import type { Opening } from "./opening";

const SHOWS_A_DAY = /[dy]/i;

function plain(value: CellValue, cell: FileCell, opening: Opening): Value | CellError | null {
  if (value instanceof Date) {
    // The library moves a time of day to the later date system too, where it should stay a fraction.
    const isTime = !SHOWS_A_DAY.test(cell.numFmt.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ""));
    const serial = serialOf(value) - (isTime && opening.book.properties.date1904 ? DAYS_TO_1904 : 0);
    if (!Number.isNaN(serial)) return serial;
    opening.losses.add("Numbers far too large for their date format are left out", placeOf(cell));
    return null;
  }
  if (typeof value !== "object" || value === null) return value ?? null;
  if (!("richText" in value)) return "error" in value ? value : null;
  opening.losses.add("Text with several styles in one cell takes the cell's style", placeOf(cell));
  return value.richText.map(({ text }) => text).join("");
}

const placeOf = (cell: FileCell): string => `${cell.worksheet.name}!${cell.address}`;

/** Without the empty entries by which an edit clears a cell, which would treble what is stored. */
function dataFor(value: Value | CellError | null): ICellData {
  if (value === null || value === "") return {};
  if (typeof value === "object") return { v: value.error, t: CellValueType.STRING };
  const { v, t } = dataOf(value);
  return { v, t };
}

/** A run of like formulas is stored once, in its first cell. */
function storedFormula(cell: FileCell): string | undefined {
  const { formula, sharedFormula } = cell.model as { formula?: string; sharedFormula?: string };
  if (formula || !sharedFormula) return formula;
  const first = cell.worksheet.getCell(sharedFormula);
  return filled(first.formula, Number(cell.row) - Number(first.row), Number(cell.col) - Number(first.col));
}

/** The cell's formula as the grid spells it, or undefined if it must keep its value instead. */
function formulaOf(cell: FileCell, table: string | undefined, opening: Opening): string | undefined {
  const { losses, totalOf, names } = opening;
  const stored = storedFormula(cell);
  if (!stored) return undefined;
  if (namesAnotherFile(stored)) {
    losses.add("Formulas that read another file become their last values", placeOf(cell));
    return undefined;
  }
  const formula = formulaFromFile(stored, { table, totalOf });
  const shortfalls = shortfallsOf(formula, names);
  for (const loss of shortfalls) losses.add(loss, placeOf(cell));
  const result: unknown = cell.result;
  if (shortfalls.length === 0 && !(result instanceof Object && "error" in result))
    opening.untried.push({ sheet: cell.worksheet.name, row: Number(cell.row) - 1, column: Number(cell.col) - 1 });
  return formula;
}

/** A sheet's values and formulas, each with its style. */
export function cellsOf(sheet: Worksheet, { tables }: FileSheet, opening: Opening): CellMatrix {
  const cells: CellMatrix = {};
  const spills: IRange[] = [];
  for (let row = 0; row < sheet.rowCount; row++) {
    const line = sheet.findRow(row + 1);
    for (let column = 0; line && column < line.cellCount; column++) {
      const cell = line.findCell(column + 1);
      if (!cell) continue;
      const isCovered = cell.master !== cell;
      const f =
        isCovered || !cell.formulaType ? undefined : formulaOf(cell, tableAt(tables, row, column)?.name, opening);
      const data = f ? { f } : dataFor(isCovered ? null : plain(cell.result ?? cell.value, cell, opening));
      const s = opening.styles.ofCell(cell.style, sheet.getColumn(column + 1).style, line.model?.style);
      if (s || Object.keys(data).length) (cells[row] ??= {})[column] = s ? { ...data, s } : data;
      const array = f ? (cell.value as CellFormulaValue & { shareType?: string; ref?: string }) : undefined;
      if (array?.shareType === "array" && array.ref) spills.push(rangeAt(array.ref));
    }
  }
  // A file keeps the last results of a spill as plain cells, which here would stand in its way.
  for (const spill of spills) {
    mapRange({ ...spill, endRow: Math.min(spill.endRow, sheet.rowCount) }, (row, column) => {
      const line = cells[row];
      if (line?.[column] && (row > spill.startRow || column > spill.startColumn)) line[column] = { s: line[column].s };
    });
  }
  return cells;
}
