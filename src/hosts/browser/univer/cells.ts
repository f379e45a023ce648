import { CellValueType, type ICellData, type IRange, type Nullable } from "@univerjs/core";
import { ERROR_TYPE_SET, type ErrorType } from "@univerjs/engine-formula";
import type { Cell } from "../../../core/cell";
import type { Content } from "../../../workbook/sheets/workbook";

export type CellMatrix = Record<number, Record<number, ICellData>>;

export const hasFormula = (data: Nullable<ICellData>): boolean => Boolean(data && (data.f || data.si));

export const hasContent = (data: Nullable<ICellData>): boolean => hasFormula(data) || cellOf(data) !== null;

export function cellOf(data: Nullable<ICellData>): Cell {
  if (!data) return null;
  const value = data.p?.body ? data.p.body.dataStream.replace(/\r\n$/, "").replace(/\r/g, "\n") : data.v;
  if (value === undefined || value === null || value === "") return null;
  if (data.t === CellValueType.BOOLEAN) return Boolean(Number(value));
  if (typeof value !== "string" || data.t === CellValueType.FORCE_STRING) return value;
  return value[0] === "#" && ERROR_TYPE_SET.has(value as ErrorType) ? { error: value } : value;
}

/** Text that Univer would turn into a number, date, truth value, error or formula when the cell is next edited. */
const CONVERTIBLE = /^\P{L}|^(true|false)$/iu;

export const textType = (text: string): CellValueType =>
  CONVERTIBLE.test(text) ? CellValueType.FORCE_STRING : CellValueType.STRING;

const EMPTY: ICellData = { v: null, t: null, f: null, si: null, p: null };

export function dataOf(content: Content): ICellData {
  if (typeof content === "object") return { ...EMPTY, f: content.formula };
  if (typeof content === "number") return { ...EMPTY, v: content, t: CellValueType.NUMBER };
  if (typeof content === "boolean") return { ...EMPTY, v: Number(content), t: CellValueType.BOOLEAN };
  if (content === "") return { ...EMPTY };
  return { ...EMPTY, v: content, t: textType(content) };
}

/** What `at` gives for each cell of a range, row by row. */
export function mapRange<T>(range: IRange, at: (row: number, column: number) => T): T[][] {
  const rows: T[][] = [];
  for (let row = range.startRow; row <= range.endRow; row++) {
    const cells: T[] = [];
    for (let column = range.startColumn; column <= range.endColumn; column++) cells.push(at(row, column));
    rows.push(cells);
  }
  return rows;
}

/** The same over stored cells, which finds each row only once. */
export function gridIn<T>(
  stored: CellMatrix,
  { startRow, endRow, startColumn, endColumn }: IRange,
  at: (data: ICellData | undefined, row: number, column: number) => T,
): T[][] {
  const rows: T[][] = [];
  for (let row = startRow; row <= endRow; row++) {
    const line = stored[row];
    const cells = new Array<T>(Math.max(0, endColumn + 1 - startColumn));
    for (let column = startColumn; column <= endColumn; column++)
      cells[column - startColumn] = at(line?.[column], row, column);
    rows.push(cells);
  }
  return rows;
}
