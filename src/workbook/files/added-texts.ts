import { strToU8 } from "fflate";
import { type Parts, textOfPart } from "./parts";
import { escapedText } from "./write-xlsx";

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
