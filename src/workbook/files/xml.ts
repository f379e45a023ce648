import { XMLParser } from "fast-xml-parser";
import { damaged, type Parts, textOfPart } from "./parts";

/** An element's attributes and text. */
export type Attributes = Partial<Record<string, string>>;
export interface Element {
  readonly $?: Attributes;
  readonly "#text"?: string;
}

export const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "",
  attributesGroupName: "$",
  removeNSPrefix: true,
  alwaysCreateTextNode: true,
  parseTagValue: false,
  htmlEntities: true,
});

/** Every element of a name, at any depth. */
export function all(root: unknown, tag: string): Element[] {
  if (typeof root !== "object" || root === null) return [];
  return Object.entries(root).flatMap(([key, child]) => (key === "$" ? [] : key === tag ? child : all(child, tag)));
}

export const attributesOf = (root: unknown, tag: string): Attributes[] => all(root, tag).map(({ $ = {} }) => $);

export interface Link {
  readonly id?: string;
  readonly kind: string;
  readonly path: string;
}

/** The parts that one links to. The empty path is the file's own. Names of parts match in any case. */
export function linksOf(parts: Parts, path: string): Link[] {
  const links = parser.parse(textOfPart(parts, path.replace(/[^/]*$/, "_rels/$&.rels")));
  return attributesOf(links, "Relationship")
    .filter(({ TargetMode }) => TargetMode !== "External")
    .map(({ Id, Type = "", Target = "" }) => {
      const { pathname } = new URL(Target, `file:///${path}`);
      const wanted = [pathname, decodeURI(pathname)].map((name) => name.slice(1).toLowerCase());
      const found = Object.keys(parts).find((name) => wanted.includes(name.toLowerCase()));
      return { id: Id, kind: Type.replace(/.*\//, ""), path: found ?? pathname.slice(1) };
    });
}

export const workbookPath = (parts: Parts): string =>
  linksOf(parts, "").find(({ kind }) => kind === "officeDocument")?.path ?? "xl/workbook.xml";

/** A sheet may be hundreds of megabytes long, so it is searched a slice at a time. What is sought fits in the overlap. */
const [SLICE, OVERLAP] = [65_536, 100];

const decoded = (part: Uint8Array, from: number, to?: number): string =>
  new TextDecoder().decode(part.subarray(from, to));

export function partHas(parts: Parts, path: string, sign: RegExp): boolean {
  const part = parts[path] ?? new Uint8Array();
  for (let at = 0; at < part.length; at += SLICE) if (sign.test(decoded(part, at, at + SLICE + OVERLAP))) return true;
  return false;
}

/** A part from the last place where a word stands, or its last character if it stands nowhere. */
function tailOf(part: Uint8Array, word: string): string {
  for (let length = SLICE; ; length *= 2) {
    const tail = decoded(part, Math.max(0, part.length - length));
    if (tail.includes(word) || length >= part.length) return tail.slice(tail.lastIndexOf(word));
  }
}

/**
 * A part that must be there, without any prefix that its writer gave to the spreadsheet's own elements.
 * @param from Gives only what follows from the last place where this stands.
 */
export function xmlOf(parts: Parts, path: string, from?: string): string {
  const part = parts[path];
  if (!part) throw damaged();
  const xml = from ? tailOf(part, from) : decoded(part, 0);
  const prefix = /<(\w+):(?:worksheet|workbook|sst|styleSheet)\b/.exec(decoded(part, 0, 1000))?.[1];
  return prefix ? xml.replace(new RegExp(`(</?)${prefix}:`, "g"), "$1") : xml;
}
