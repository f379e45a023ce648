import { strToU8 } from "fflate";
import { Cursor } from "./cursor";

const [START, END, EMPTY] = [strToU8("<si"), strToU8("</si>"), strToU8("<si><t/></si>")];
const PLAIN = /^<si><t(?: xml:space="preserve")?>([^<\r]+)<\/t><\/si>$/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** A file's shared text, read item by item, since the whole of it may be tens of megabytes. */
export class SharedTexts {
  /** One with runs or escaped characters is undefined. */
  readonly texts: (string | undefined)[] = [];
  private readonly places: [from: number, to: number][] = [];

  private constructor(private readonly part: Uint8Array) {}

  /** Undefined where there is none, or where its items cannot be counted for sure. */
  static in(part: Uint8Array = new Uint8Array()): SharedTexts | undefined {
    const [shared, xml, decoder] = [new SharedTexts(part), new Cursor(part), new TextDecoder()];
    while (xml.seek(START)) {
      const from = xml.at - START.length;
      const rest = xml.upTo(">");
      if (rest !== "/" && (rest !== "" || !xml.seek(END))) return undefined;
      const item = decoder.decode(part.subarray(from, xml.at));
      const text = PLAIN.exec(item)?.[1];
      if (!text && /.<si\b/s.test(item)) return undefined;
      const isPlain = text && !/_x|&(?!(amp|lt|gt|quot|apos);)/.test(text);
      shared.texts.push(isPlain ? text.replace(/&(\w+);/g, (_, name: string) => ENTITIES[name] ?? "") : undefined);
      shared.places.push([from, xml.at]);
    }
    return shared.texts.length > 0 ? shared : undefined;
  }

  /** The part with all but some of its items emptied. */
  only(used: ReadonlySet<number>): Uint8Array<ArrayBuffer> {
    const { part, places } = this;
    const pieces = [
      part.subarray(0, places[0]?.[0]),
      ...places.map(([from, to], number) => (used.has(number) ? part.subarray(from, to) : EMPTY)),
      part.subarray(places.at(-1)?.[1]),
    ];
    const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
    pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
    return whole;
  }
}
