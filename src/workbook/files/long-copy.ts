import { strToU8 } from "fflate";
import { columnLetters, type Value } from "../../core/cell";
import { pacer, type Progress } from "../sheets/pace";
import { type Parts, textOfPart } from "./parts";
import { AddedTexts } from "./added-texts";
import { Packer } from "./zip";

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
export async function packWithRows(
  parts: Parts,
  top: number,
  more: readonly Rows[],
  progress?: Progress,
): Promise<Uint8Array> {
  const [packer, texts, pace] = [new Packer(), new AddedTexts(parts), pacer(progress)];
  const byPath = new Map(more.map((rows, at) => [`xl/worksheets/sheet${at + 1}.xml`, rows]));
  const total = more.reduce((sum, { length }) => sum + length, 0);
  let done = 0;
  for (const [path, part] of Object.entries(parts).filter(([path]) => path !== AddedTexts.PATH)) {
    const rows = byPath.get(path) ?? [];
    await packer.add(
      path,
      rows.length > 0
        ? lengthened(textOfPart(parts, path), rows, top, texts, (count) => pace((done += count) / total))
        : [part],
    );
  }
  await packer.add(AddedTexts.PATH, texts.pieces());
  return packer.end();
}
