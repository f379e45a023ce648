import { CellValueType, type ICellData, type IRange } from "@univerjs/core";
import { strToU8 } from "fflate";
import { type Parts, textOfPart } from "../../../../workbook/files/parts";
import { type CellMatrix, textType } from "../../univer/cells";
import { type FileSheet, isReeves } from "./contents";

// The library makes several objects for each cell, and twenty years of records have millions. So the rows of
// our long tables that hold only plain values are lifted out and read here. Any row in doubt is left to the library.

const FIRST_ROWS = 100;
const ROWS_AT_ONCE = 1000;
const TEXTS = "xl/sharedStrings.xml";

const ROW = /<row r="(\d+)"([^>]*)>/y;
const SPECIAL_ROW = /(hidden|customFormat|customHeight)="(1|true)"|\/$/;
const CELL = /<c(?: r="([A-Z]+)\d+")?(?: s="(\d+)")?(?: t="([sn])")?(?:\/>|><v>(-?[\d.]+(?:[eE][-+]?\d+)?)<\/v><\/c>)/y;
const TEXT = /<si>(?:<t(?: xml:space="preserve")?>([^<\r]*)<\/t>|.*?)<\/si>|<si\/>/gs;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** A file's shared text. One with runs or escaped characters is undefined. */
function sharedTexts(xml: string): (string | undefined)[] {
  return Array.from(xml.matchAll(TEXT), ([, text]) => {
    if (!text || /_x|&(?!(amp|lt|gt|quot|apos);)/.test(text)) return undefined;
    return text.replace(/&(\w+);/g, (_, name: string) => ENTITIES[name] ?? "");
  });
}

const columnOf = (letters: string): number => {
  let column = 0;
  for (let at = 0; at < letters.length; at++) column = column * 26 + letters.charCodeAt(at) - 64;
  return column - 1;
};

/** A look in a column, and a row that the library reads in which that column has it. */
interface Look {
  readonly row: number;
  readonly column: number;
  /** The lifted cells that have it, as their rows. */
  readonly rows: number[];
}

/** The rows that were lifted out of one sheet. */
export class PlainRows {
  readonly cells: CellMatrix = {};
  private readonly looks = new Map<number, Look>();

  constructor(
    private readonly table: IRange,
    private readonly texts: readonly (string | undefined)[],
    private readonly types: readonly CellValueType[],
  ) {}

  /** Gives the sheet's XML without them. */
  async lift(xml: string, pace: (characters: number) => Promise<void>): Promise<string> {
    const kept: string[] = [];
    let [keptTo, paced, count] = [0, 0, 0];
    for (let at = xml.indexOf("<row "); at >= 0; at = xml.indexOf("<row ", at + 1)) {
      ROW.lastIndex = at;
      const [, number, rest = ""] = ROW.exec(xml) ?? [];
      const row = Number(number) - 1;
      const isInside = row > this.table.startRow + FIRST_ROWS && row < this.table.endRow && !SPECIAL_ROW.test(rest);
      const end = isInside && this.take(xml, ROW.lastIndex, row);
      if (!end) continue;
      if (at > keptTo) kept.push(xml.slice(keptTo, at));
      [keptTo, at] = [end, end - 1];
      if (++count % ROWS_AT_ONCE > 0) continue;
      await pace(end - paced);
      paced = end;
    }
    return kept.join("") + xml.slice(keptTo);
  }

  /** Gives each cell the style of its like among those that the library read. */
  takeStyles(cells: CellMatrix): void {
    for (const { row, column, rows } of this.looks.values()) {
      const s = cells[row]?.[column]?.s;
      if (s) for (const each of rows) ((this.cells[each] ??= {})[column] ??= {}).s = s;
    }
  }

  /** Reads a row's cells and gives where it ends, unless the library must have it. */
  private take(xml: string, from: number, row: number): number | undefined {
    const [line, looks] = [{} as Record<number, ICellData>, [] as Look[]];
    const unseen: [number, Look][] = [];
    let [at, column] = [from, -1];
    for (;;) {
      CELL.lastIndex = at;
      const found = CELL.exec(xml);
      if (!found) break;
      at = CELL.lastIndex;
      column = found[1] ? columnOf(found[1]) : column + 1;
      if (column < this.table.startColumn || column > this.table.endColumn) return undefined;
      const key = Number(found[2] ?? 0) * 2 ** 14 + column;
      const look = this.looks.get(key);
      if (look) looks.push(look);
      else unseen.push([key, { row, column, rows: [] }]);
      if (found[4] === undefined) continue;
      const number = Number(found[4]);
      const v = found[3] === "s" ? this.texts[number] : number;
      if (v === undefined || Number.isNaN(number)) return undefined;
      line[column] = { v, t: found[3] === "s" ? this.types[number] : CellValueType.NUMBER };
    }
    if (!xml.startsWith("</row>", at)) return undefined;
    for (const [key, look] of unseen) this.looks.set(key, look);
    if (unseen.length > 0) return undefined;
    for (const { rows } of looks) rows.push(row);
    this.cells[row] = line;
    return at + "</row>".length;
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

  const shared = textOfPart(parts, TEXTS);
  const texts = sharedTexts(shared);
  if (texts.length === 0 || texts.length !== shared.match(/<si\b/g)?.length) return lifted;
  const types = texts.map((text) => textType(text ?? ""));
  const total = long.reduce((sum, { path }) => sum + (parts[path]?.length ?? 0), 0);
  let done = 0;
  for (const { name, path, table } of long) {
    const rows = new PlainRows(table.range, texts, types);
    parts[path] = strToU8(await rows.lift(textOfPart(parts, path), (more) => pace((done += more) / total)));
    lifted.set(name, rows);
  }

  // The library need not read text whose number is the value of no cell that is left.
  const values = sheets.flatMap(({ path }) =>
    Array.from(textOfPart(parts, path).matchAll(/v>\s*(\d+)/g), ([, digits]) => digits),
  );
  const used = new Set(values.map(Number));
  let number = -1;
  parts[TEXTS] = strToU8(shared.replace(TEXT, (item) => (used.has(++number) ? item : "<si><t/></si>")));
  return lifted;
}
