import { strToU8 } from "fflate";
import { pacer, type Progress } from "../sheets/pace";
import { type Parts, textOfPart } from "./parts";
import { escapedText } from "./write-xlsx";
import { Packer } from "./zip";

const TEXTS_AT_ONCE = 1000;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

function textElement(text: string): string {
  const space = /^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : "";
  return `<t${space}>${escapedText(text).replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark)}</t>`;
}

/** The text that rows written without the library add to a file's own, each once. */
export class AddedTexts {
  static readonly PATH = "xl/sharedStrings.xml";
  private readonly numbers = new Map<string, number>();
  private readonly xml: string;
  private readonly first: number;

  constructor(parts: Parts) {
    this.xml = textOfPart(parts, AddedTexts.PATH);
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
    for (let at = 0; at < texts.length; at += TEXTS_AT_ONCE) {
      const items = texts.slice(at, at + TEXTS_AT_ONCE).map((text) => `<si>${textElement(text)}</si>`);
      yield strToU8(items.join(""));
    }
    yield strToU8(this.xml.slice(end));
  }
}

/** Rows that are written without the library. */
export interface LongSheet {
  readonly length: number;
  /** The sheet's whole XML in pieces, from the library's. */
  pieces(xml: string, texts: AddedTexts, pace: (rows: number) => Promise<void>): AsyncGenerator<Uint8Array>;
}

/** Packs the library's file, with more rows on some sheets. `sheets` is in the order of the file's own. */
export async function packLong(
  parts: Parts,
  sheets: readonly (LongSheet | undefined)[],
  progress?: Progress,
): Promise<Uint8Array> {
  const [packer, texts, pace] = [new Packer(), new AddedTexts(parts), pacer(progress)];
  const byPath = new Map(sheets.map((sheet, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheet]));
  const total = sheets.reduce((sum, sheet) => sum + (sheet?.length ?? 0), 0);
  let done = 0;
  const paced = (rows: number): Promise<void> => pace(Math.min(1, (done += rows) / total));
  for (const [path, part] of Object.entries(parts).filter(([path]) => path !== AddedTexts.PATH))
    await packer.add(path, byPath.get(path)?.pieces(textOfPart(parts, path), texts, paced) ?? [part]);
  if (parts[AddedTexts.PATH]) await packer.add(AddedTexts.PATH, texts.pieces());
  return packer.end();
}
