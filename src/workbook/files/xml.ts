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

/** A part that must be there, without any prefix that its writer gave to the spreadsheet's own elements. */
export function xmlOf(parts: Parts, path: string): string {
  if (!parts[path]) throw damaged();
  const xml = textOfPart(parts, path);
  const prefix = /<(\w+):(?:worksheet|workbook|sst|styleSheet)\b/.exec(xml.slice(0, 1000))?.[1];
  return prefix ? xml.replace(new RegExp(`(</?)${prefix}:`, "g"), "$1") : xml;
}
