import type { Worksheet as FileSheet } from "@protobi/exceljs";
import type { ICellData, Worksheet } from "@univerjs/core";
import { strToU8 } from "fflate";
import { cellAddress, columnLetters, isError } from "../../../../core/cell";
import type { AddedTexts, LongSheet } from "../../../../workbook/files/long-sheets";
import { type CellMatrix, cellOf, hasFormula } from "../../univer/cells";
import type { Table } from "../../univer/extents";
import { Ascii } from "./ascii";
import { MARK } from "../marks";

// The library makes several objects for each cell, and twenty years of records have millions.
// So the foot of a long table, where every row is plain values, is written here and spliced into the library's file.

/** The library writes this many of a table's rows in any case. */
const FIRST_ROWS = 100;
const ROWS_AT_ONCE = 1000;
export const LONGEST_TEXT = 32_767;

const isPlain = (data: ICellData | undefined): boolean =>
  !data ||
  (!hasFormula(data) &&
    !data.p &&
    (!data.s || typeof data.s === "string") &&
    (typeof data.v !== "string" || (data.v.length <= LONGEST_TEXT && !isError(cellOf(data)))));

/** The look of the cells in a column that have one style. */
interface Look {
  readonly style: string;
  /** A row that has it. */
  readonly row: number;
  /** As the file gives it, once the library has written a sample. */
  attribute: Uint8Array;
}

/** Each column's looks, with what it last held, since a column mostly repeats the cell above. */
interface Column {
  readonly letters: string;
  readonly looks: Map<string, Look>;
  look?: Look;
  text?: string;
  textNumber: number;
}

/** The rows from `from` to the foot of a sheet. */
export class PlainRows implements LongSheet {
  private readonly columns: Column[] = [];
  /** By row, the column past its last cell. */
  private readonly widths: Uint16Array;
  from: number;

  private constructor(
    private readonly cells: CellMatrix,
    private readonly to: number,
  ) {
    this.widths = new Uint16Array(to);
    this.from = to;
  }

  /** @param hasSpills Spilled results are not among a sheet's stored cells. */
  static on(sheet: Worksheet, tables: readonly Table[], hasSpills: boolean): PlainRows | undefined {
    const [table, other] = tables;
    if (!table || other || hasSpills || table.range.endRow - table.range.startRow <= 2 * FIRST_ROWS) return undefined;
    const { rowData, mergeData } = sheet.getConfig();
    const special = [...Object.keys(rowData).map(Number), ...mergeData.map(({ endRow }) => endRow)];
    const least = special.reduce((a, b) => Math.max(a, b), table.range.startRow + FIRST_ROWS) + 1;
    const rows = new PlainRows(sheet.getCellMatrix().getMatrix() as CellMatrix, sheet.getRowCount());
    while (rows.from > least && rows.takeRowAbove(sheet.getColumnCount()));
    return rows.from < table.range.endRow ? rows : undefined;
  }

  /** Has the library write one cell of each look where these rows will stand, to learn the number that it gives the look. */
  sample(file: FileSheet, styleOf: (row: number, column: number) => object | undefined): void {
    this.columns.forEach(({ looks }, column) =>
      [...looks.values()].forEach(({ row }, at) =>
        Object.assign(file.getCell(this.from + at + 1, column + 1), { value: 0, style: styleOf(row, column) }),
      ),
    );
  }

  async *pieces(xml: string, texts: AddedTexts, pace: (rows: number) => Promise<void>): AsyncGenerator<Uint8Array> {
    const end = xml.lastIndexOf("</sheetData>");
    const start = [...xml.matchAll(/<row r="(\d+)"/g)].find(([, row]) => Number(row) > this.from)?.index ?? end;
    const sampled = xml.slice(start, end);
    this.columns.forEach(({ looks }, column) =>
      [...looks.values()].forEach((look, at) => {
        const sample = new RegExp(`<c r="${cellAddress(this.from + at, column)}"( s="\\d+")?`).exec(sampled);
        look.attribute = strToU8(sample?.[1] ?? "");
      }),
    );
    yield strToU8(xml.slice(0, start).replace(/<dimension [^>]*>/, ""));
    const out = new Ascii();
    for (let top = this.from; top < this.to; top += ROWS_AT_ONCE) {
      for (let row = top; row < Math.min(this.to, top + ROWS_AT_ONCE); row++) this.write(row, out, texts);
      yield out.take();
      await pace(ROWS_AT_ONCE);
    }
    yield strToU8(xml.slice(end));
  }

  get length(): number {
    return this.to - this.from;
  }

  /** Takes in one more row, with its looks, if it is plain. */
  private takeRowAbove(columnCount: number): boolean {
    const row = this.from - 1;
    const line = this.cells[row];
    let width = 0;
    for (let at = 0; line && at < columnCount; at++) {
      if (!isPlain(line[at])) return false;
      if (line[at]) width = at + 1;
    }
    for (let at = 0; at < width; at++) if (line?.[at]) this.lookOf(at, row, line[at]);
    this.widths[row] = width;
    this.from = row;
    return true;
  }

  private lookOf(at: number, row: number, data: ICellData | undefined): Look {
    const column = (this.columns[at] ??= { letters: columnLetters(at), looks: new Map(), textNumber: 0 });
    const style = (data?.s ?? "") as string;
    if (column.look?.style === style) return column.look;
    const look = column.looks.get(style) ?? { style, row, attribute: new Uint8Array() };
    column.looks.set(style, look);
    return (column.look = look);
  }

  private write(row: number, out: Ascii, texts: AddedTexts): void {
    const line = this.cells[row];
    let next = -1;
    for (let at = 0; at < (this.widths[row] as number); at++) {
      const data = line?.[at];
      const value = cellOf(data);
      if (value === null && !data?.s) continue;
      const { attribute } = this.lookOf(at, row, data);
      const column = this.columns[at] as Column;
      if (next < 0) out.text(`<row r="${row + 1}">`);
      // A cell that follows another needs no address, and addresses would be most of the packed file.
      out.mark(MARK.cell);
      if (at !== next) out.text(` r="${column.letters}${row + 1}"`);
      out.mark(attribute);
      next = at + 1;
      if (value === null) {
        out.mark(MARK.empty);
        continue;
      }
      if (typeof value === "string" && value !== column.text) {
        column.text = value;
        column.textNumber = texts.numberOf(value);
      }
      if (typeof value !== "number") out.mark(typeof value === "string" ? MARK.text : MARK.truth);
      out.mark(MARK.value);
      out.number(typeof value === "string" ? column.textNumber : Number(value));
      out.mark(MARK.cellEnd);
    }
    if (next >= 0) out.mark(MARK.rowEnd);
  }
}
