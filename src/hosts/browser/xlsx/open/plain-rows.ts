import { CellValueType, type ICellData, type IRange } from "@univerjs/core";
import { type Parts, textOfPart } from "../../../../workbook/files/parts";
import { type CellMatrix, textType } from "../../univer/cells";
import { type FileSheet, isReeves } from "./contents";
import { Cursor } from "./cursor";
import { MARK } from "../marks";
import { SharedTexts } from "./shared-texts";

// The library makes several objects for each cell, and twenty years of records have millions. So the rows of
// our long tables that hold only plain values are lifted out and read here. Any row in doubt is left to the library.

const FIRST_ROWS = 100;
const ROWS_AT_ONCE = 1000;
const TEXTS = "xl/sharedStrings.xml";

const SPECIAL_ROW = /(hidden|customFormat|customHeight)="(1|true)"|\/$/;

/** A look in a column, and a row that the library reads in which that column has it. */
interface Look {
  readonly row: number;
  readonly column: number;
  /** The rows of the lifted cells that have it and no value. */
  readonly blanks: number[];
  style?: ICellData["s"];
}

/** Until `takeStyles`, a lifted cell holds its look in the place of its style. */
interface LiftedCell {
  readonly v: string | number;
  readonly t: CellValueType | undefined;
  s: Look | ICellData["s"];
}

/** The rows that were lifted out of one sheet. */
export class PlainRows {
  readonly cells: CellMatrix = {};
  /** By column, and then by the file's number for the style. */
  private readonly looks: Map<number, Look>[] = [];

  constructor(
    private readonly table: IRange,
    private readonly texts: readonly (string | undefined)[],
    private readonly types: readonly CellValueType[],
  ) {}

  /** Gives the sheet's XML without them. */
  async lift(bytes: Uint8Array, pace: (bytes: number) => Promise<void>): Promise<Uint8Array<ArrayBuffer>> {
    const xml = new Cursor(bytes);
    let [length, keptTo, paced, count] = [0, 0, 0, 0];
    const keepTo = (end: number): void => {
      bytes.copyWithin(length, keptTo, end);
      length += end - keptTo;
    };
    while (xml.seek(MARK.row)) {
      const start = xml.at - MARK.row.length;
      const row = xml.whole() - 1;
      const isUsual = xml.skip(MARK.tagEnd) || !SPECIAL_ROW.test(xml.upTo(">"));
      const isInside = row > this.table.startRow + FIRST_ROWS && row < this.table.endRow && isUsual;
      if (!isInside || !this.take(xml, row)) continue;
      if (start > keptTo) keepTo(start);
      keptTo = xml.at;
      if (++count % ROWS_AT_ONCE > 0) continue;
      await pace(keptTo - paced);
      paced = keptTo;
    }
    keepTo(bytes.length);
    return bytes.slice(0, length);
  }

  /** Gives each cell the style of its like among those that the library read. */
  takeStyles(cells: CellMatrix): void {
    const looks = this.looks.flatMap((known) => [...known.values()]);
    for (const look of looks) look.style = cells[look.row]?.[look.column]?.s;
    const { startRow, endRow, startColumn, endColumn } = this.table;
    for (let row = startRow; row < endRow; row++) {
      const line = this.cells[row] as Record<number, LiftedCell> | undefined;
      for (let column = startColumn; line && column <= endColumn; column++) {
        const cell = line[column];
        if (cell) cell.s = (cell.s as Look).style;
      }
    }
    for (const { column, blanks, style } of looks)
      if (style) for (const row of blanks) (this.cells[row] ??= {})[column] = { s: style };
  }

  /** Reads a row's cells to its end, unless the library must have it. */
  private take(xml: Cursor, row: number): boolean {
    const line: Record<number, LiftedCell> = {};
    const blanks: Look[] = [];
    const unseen: [style: number, Look][] = [];
    for (let column = 0; xml.skip(MARK.cell); column++) {
      if (xml.skip(MARK.address)) {
        column = xml.letters() - 1;
        if (!(xml.whole() > 0 && xml.skip(MARK.quote))) return false;
      }
      if (column < this.table.startColumn || column > this.table.endColumn) return false;
      let style = 0;
      if (xml.skip(MARK.style) && !((style = xml.whole()) >= 0 && xml.skip(MARK.quote))) return false;
      const look = this.looks[column]?.get(style);
      if (!look) unseen.push([style, { row, column, blanks: [] }]);
      const isText = xml.skip(MARK.text);
      if (!isText) xml.skip(MARK.number);
      if (xml.skip(MARK.empty)) {
        if (look) blanks.push(look);
        continue;
      }
      const number = xml.skip(MARK.value) ? xml.number() : NaN;
      const v = isText ? this.texts[number] : number;
      if (v === undefined || Number.isNaN(number) || !xml.skip(MARK.cellEnd)) return false;
      line[column] = { v, t: isText ? this.types[number] : CellValueType.NUMBER, s: look };
    }
    if (!xml.skip(MARK.rowEnd)) return false;
    for (const [style, look] of unseen) (this.looks[look.column] ??= new Map()).set(style, look);
    if (unseen.length > 0) return false;
    for (const look of blanks) look.blanks.push(row);
    this.cells[row] = line as CellMatrix[number];
    return true;
  }
}

/** Takes the plain rows out of an unpacked file, with the text that only they use. Gives them by their sheet's name. */
export async function liftPlainRows(
  parts: Parts,
  sheets: readonly FileSheet[],
  pace: (share: number) => Promise<void>,
): Promise<Map<string, PlainRows>> {
  const lifted = new Map<string, PlainRows>();
  const long = sheets.flatMap(({ name, path, tables: [table, other] }) =>
    table && !other && isReeves(table.name) && table.range.endRow - table.range.startRow > 2 * FIRST_ROWS
      ? { name, path, table }
      : [],
  );
  // There the library moves a number that is shown as a date.
  if (long.length === 0 || /date1904="(1|true)"/.test(textOfPart(parts, "xl/workbook.xml"))) return lifted;

  const shared = SharedTexts.in(parts[TEXTS]);
  if (!shared) return lifted;
  const { texts } = shared;
  const types = texts.map((text) => textType(text ?? ""));
  const total = long.reduce((sum, { path }) => sum + (parts[path]?.length ?? 0), 0);
  let done = 0;
  for (const { name, path, table } of long) {
    const rows = new PlainRows(table.range, texts, types);
    parts[path] = await rows.lift(parts[path] ?? new Uint8Array(), (more) => pace((done += more) / total));
    lifted.set(name, rows);
  }

  // The library need not read text whose number is the value of no cell that is left.
  const values = sheets.flatMap(({ path }) =>
    Array.from(textOfPart(parts, path).matchAll(/v>\s*(\d+)/g), ([, digits]) => digits),
  );
  parts[TEXTS] = shared.only(new Set(values.map(Number)));
  return lifted;
}
