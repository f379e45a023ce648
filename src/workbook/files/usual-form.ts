import { strToU8 } from "fflate";
import { columnLetters } from "../../core/cell";
import type { Parts } from "./parts";
import { linksOf, workbookPath, xmlOf } from "./xml";

// The library reads files as Excel spells them. The format allows much else, which is respelt here.

const ESCAPES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Without reading aids, with plain text that precedes runs as a run too, and with no CDATA. */
const withUsualText = (xml: string): string =>
  xml
    .replace(/<!\[CDATA\[(.*?)\]\]>/gs, (_, text: string) => text.replace(/[&<>]/g, (mark) => ESCAPES[mark] ?? mark))
    .replace(/<rPh\b.*?<\/rPh>/gs, "")
    .replace(/(<(?:is|si)>)\s*(<t\b[^>]*>[^<]*<\/t>)(?=\s*<r>)/g, "$1<r>$2</r>");

/** A row or a cell that gives no address follows the one before it. */
function withAddresses(xml: string): string {
  if (!/<(?:row|c)(?=[\s/>])(?![^>]*\sr=)/.test(xml)) return xml;
  let [row, column] = [0, 0];
  return xml.replace(/<(row|c)(?=[\s/>])([^>]*)>/g, (whole, tag: string, attributes: string) => {
    const [given, letters = "", digits] = /\sr=["']([A-Z]*)(\d+)/.exec(attributes) ?? [];
    const across = [...letters].reduce((sofar, letter) => sofar * 26 + letter.charCodeAt(0) - 64, 0);
    if (tag === "row") [row, column] = [given ? Number(digits) : row + 1, 0];
    else column = given ? across : column + 1;
    return given ? whole : `<${tag} r="${tag === "row" ? "" : columnLetters(column - 1)}${row}"${attributes}>`;
  });
}

const DAY = 86_400_000;
const DAYS_TO_1970 = 25_569;

/** A date that is written out becomes its serial number. */
const withSerialDates = (xml: string): string =>
  xml.replace(
    /(<c\b[^>]*)\st="d"([^>]*>(?:<f\b.*?(?:\/>|<\/f>))?<v>)([^<]+)/g,
    (_, before: string, after: string, date: string) => {
      const moment = /^\d\d:/.test(date) ? `1899-12-30T${date}` : date;
      return `${before}${after}${Date.parse(/T[\d:.]+$/.test(moment) ? `${moment}Z` : moment) / DAY + DAYS_TO_1970}`;
    },
  );

/** Only a file's cells and their looks, under the usual names. The library fails on some drawings, notes and filters. */
export function cellParts(parts: Parts): Parts {
  const path = workbookPath(parts);
  // It also misreads LibreOffice's spellings of yes and no, and names for long ranges.
  const workbook = xmlOf(parts, path)
    .replace('date1904="true"', 'date1904="1"')
    .replace(/<definedNames>.*<\/definedNames>/s, "")
    .replace(/(<sheet\s[^>]*?\s)\w+:id=/g, "$1r:id=");
  const texts: Record<string, string> = { "xl/workbook.xml": workbook };
  const links = linksOf(parts, path).flatMap(({ id, kind, path: linked }, at) => {
    if (kind === "styles" && parts[linked])
      texts["xl/styles.xml"] = xmlOf(parts, linked).replace(/<(b|i|strike) val="(0|false)"\s*\/>/g, "");
    if (kind === "sharedStrings") texts["xl/sharedStrings.xml"] = withUsualText(xmlOf(parts, linked));
    if (kind !== "worksheet") return [];
    const target = `worksheets/sheet${at + 1}.xml`;
    texts[`xl/${target}`] = withSerialDates(withAddresses(withUsualText(xmlOf(parts, linked))));
    return `<Relationship Id="${id}" Type="worksheet" Target="${target}"/>`;
  });
  texts["xl/_rels/workbook.xml.rels"] = `<Relationships>${links.join("")}</Relationships>`;
  // A writer may leave out the link to the text, which is then known by its name.
  if (parts["xl/sharedStrings.xml"])
    texts["xl/sharedStrings.xml"] ??= withUsualText(xmlOf(parts, "xl/sharedStrings.xml"));
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
}
