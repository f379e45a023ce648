import { strToU8 } from "fflate";
import { columnLetters, type Value } from "../../core/cell";
import type { Progress } from "../sheets/pace";
import type { Parts } from "./parts";
import { type AddedTexts, type LongSheet, packLong } from "./long-sheets";

// The library makes several objects for each cell and never pauses, so the foot of a long sheet is written here.

type Rows = readonly (readonly (Value | null)[])[];

const ROWS_AT_ONCE = 500;

function contentOf(cell: Value, texts: AddedTexts): string {
  if (typeof cell === "string") return ` t="s"><v>${texts.numberOf(cell)}</v>`;
  return `${typeof cell === "boolean" ? ' t="b"' : ""}><v>${Number(cell)}</v>`;
}

/** A sheet with more rows below its last, each cell in the style of its column. */
async function* lengthened(
  xml: string,
  rows: Rows,
  top: number,
  texts: AddedTexts,
  pace: (rows: number) => Promise<void>,
): AsyncGenerator<Uint8Array> {
  const styles: string[] = [];
  for (const [column] of xml.matchAll(/<col [^>]*>/g)) {
    const [min = 1, max = 0, style] = ["min", "max", "style"].map((name) =>
      Number(new RegExp(` ${name}="(\\d+)"`).exec(column)?.[1]),
    );
    for (let at = min; style && at <= max; at++) styles[at - 1] = ` s="${style}"`;
  }
  const rowOf = (cells: Rows[number], number: number): string => {
    const filled = cells.map((cell, at) =>
      cell === null || cell === ""
        ? ""
        : `<c r="${columnLetters(at)}${number}"${styles[at] ?? ""}${contentOf(cell, texts)}</c>`,
    );
    return `<row r="${number}">${filled.join("")}</row>`;
  };
  const end = xml.lastIndexOf("</sheetData>");
  yield strToU8(xml.slice(0, end).replace(/<dimension [^>]*>/, ""));
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    const some = rows.slice(from, from + ROWS_AT_ONCE);
    yield strToU8(some.map((cells, at) => rowOf(cells, top + from + at + 1)).join(""));
    await pace(some.length);
  }
  yield strToU8(xml.slice(end));
}

/** Packs the library's file, with more rows from the sheet row `top` down on each of its sheets, in their order. */
export function packWithRows(
  parts: Parts,
  top: number,
  more: readonly Rows[],
  progress?: Progress,
): Promise<Uint8Array> {
  const longer = (rows: Rows): LongSheet | undefined =>
    rows.length > 0
      ? { length: rows.length, pieces: (xml, texts, pace) => lengthened(xml, rows, top, texts, pace) }
      : undefined;
  return packLong(parts, more.map(longer), progress);
}
