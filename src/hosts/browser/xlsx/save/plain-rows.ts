import type { Worksheet as FileSheet } from "@protobi/exceljs";
import type { ICellData, Worksheet } from "@univerjs/core";
import { strToU8 } from "fflate";
import { cellAddress, columnLetters, isError } from "../../../../core/cell";
import { type Parts, textOfPart } from "../../../../workbook/files/parts";
import { escapedText } from "../../../../workbook/files/write-xlsx";
import { type CellMatrix, cellOf, hasFormula } from "../../univer/cells";
import type { Table } from "../../univer/extents";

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

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** The text that plain rows add to a file's own, each once. */
export class SharedTexts {
  static readonly PATH = "xl/sharedStrings.xml";
  private readonly numbers = new Map<string, number>();
  private readonly xml: string;
  private readonly first: number;

  constructor(parts: Parts) {
    this.xml = textOfPart(parts, SharedTexts.PATH);
    this.first = this.xml.split("<si>").length - 1;
  }

  numberOf(text: string): number {
    let number = this.numbers.get(text);
    if (number === undefined) this.numbers.set(text, (number = this.first + this.numbers.size));
    return number;
  }

  /** The whole part. */
  *pieces(): Generator<Uint8Array> {
    const texts = [...this.numbers.keys()];
    const end = this.xml.lastIndexOf("</sst>");
    yield strToU8(this.xml.slice(0, end).replace(/<sst [^>]*>/, (tag) => tag.replace(/ \w*[cC]ount="\d+"/g, "")));
    for (let at = 0; at < texts.length; at += ROWS_AT_ONCE) {
      const items = texts.slice(at, at + ROWS_AT_ONCE).map((text) => {
        const space = /^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : "";
        return `<si><t${space}>${escapedText(text).replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark)}</t></si>`;
      });
      yield strToU8(items.join(""));
    }
    yield strToU8(this.xml.slice(end));
  }
}

/** The rows from `from` to the foot of a sheet. */
export class PlainRows {
  /** By column, each style's id among them, and the row in which the library is given a sample of it. */
  private readonly samples = new Map<number, Map<string, number>>();

  private constructor(
    private readonly cells: CellMatrix,
    readonly from: number,
    private readonly to: number,
  ) {}

  /** @param hasSpills Spilled results are not among a sheet's stored cells. */
  static on(sheet: Worksheet, tables: readonly Table[], hasSpills: boolean): PlainRows | undefined {
    const [table, other] = tables;
    if (!table || other || hasSpills || table.range.endRow - table.range.startRow <= 2 * FIRST_ROWS) return undefined;
    const { rowData, mergeData } = sheet.getConfig();
    const special = [...Object.keys(rowData).map(Number), ...mergeData.map(({ endRow }) => endRow)];
    const least = special.reduce((a, b) => Math.max(a, b), table.range.startRow + FIRST_ROWS) + 1;
    const cells = sheet.getCellMatrix().getMatrix() as CellMatrix;
    const to = sheet.getRowCount();
    let from = to;
    while (from > least && Object.values(cells[from - 1] ?? {}).every(isPlain)) from--;
    return from < table.range.endRow ? new PlainRows(cells, from, to) : undefined;
  }

  /** Has the library write one cell of each look where these rows will stand, to learn the number that it gives the look. */
  sample(file: FileSheet, styleOf: (row: number, column: number) => object | undefined): void {
    for (let row = this.from; row < this.to; row++) {
      const line = this.cells[row];
      for (const key in line) {
        const [column, style] = [Number(key), (line[Number(key)]?.s ?? "") as string];
        let known = this.samples.get(column);
        if (!known) this.samples.set(column, (known = new Map()));
        if (known.has(style)) continue;
        const at = this.from + known.size;
        known.set(style, at);
        Object.assign(file.getCell(at + 1, column + 1), { value: 0, style: styleOf(row, column) });
      }
    }
  }

  /** The sheet's whole XML in pieces, from the library's. */
  async *pieces(xml: string, texts: SharedTexts, pace: (rows: number) => Promise<void>): AsyncGenerator<Uint8Array> {
    const end = xml.lastIndexOf("</sheetData>");
    const start = [...xml.matchAll(/<row r="(\d+)"/g)].find(([, row]) => Number(row) > this.from)?.index ?? end;
    const sampled = xml.slice(start, end);
    const looks = new Map(
      Array.from(this.samples, ([column, known]) => {
        const lookAt = (row: number): string =>
          new RegExp(`<c r="${cellAddress(row, column)}"( s="\\d+")?`).exec(sampled)?.[1] ?? "";
        return [column, new Map(Array.from(known, ([style, row]) => [style, lookAt(row)]))];
      }),
    );
    yield strToU8(xml.slice(0, start).replace(/<dimension [^>]*>/, ""));
    for (let top = this.from; top < this.to; top += ROWS_AT_ONCE) {
      let rows = "";
      for (let row = top; row < Math.min(this.to, top + ROWS_AT_ONCE); row++) rows += this.row(row, looks, texts);
      yield strToU8(rows);
      await pace(ROWS_AT_ONCE);
    }
    yield strToU8(xml.slice(end));
  }

  get length(): number {
    return this.to - this.from;
  }

  private row(row: number, looks: ReadonlyMap<number, ReadonlyMap<string, string>>, texts: SharedTexts): string {
    const line = this.cells[row];
    let [xml, next] = ["", -1];
    for (const key in line) {
      const column = Number(key);
      const data = line[column];
      const value = cellOf(data);
      if (value === null && !data?.s) continue;
      // A cell that follows another needs no address, and addresses would be most of the packed file.
      xml += column === next ? "<c" : `<c r="${columnLetters(column)}${row + 1}"`;
      xml += looks.get(column)?.get((data?.s ?? "") as string) ?? "";
      if (typeof value === "string") xml += ` t="s"><v>${texts.numberOf(value)}</v></c>`;
      else if (typeof value === "boolean") xml += ` t="b"><v>${Number(value)}</v></c>`;
      else xml += value === null ? "/>" : `><v>${value as number}</v></c>`;
      next = column + 1;
    }
    return xml && `<row r="${row + 1}">${xml}</row>`;
  }
}
