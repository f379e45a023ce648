import type { TableStyleProperties } from "@protobi/exceljs";
import type { IRange } from "@univerjs/core";
import { damaged, type Parts, textOfPart } from "../../../../workbook/files/parts";
import {
  all,
  type Attributes,
  attributesOf,
  type Element,
  linksOf,
  parser,
  partHas,
  workbookPath,
  xmlOf,
} from "../../../../workbook/files/xml";
import type { Losses } from "../losses";
import { type PrintRanges, printRangesOf } from "./print-ranges";
import { rangeAt } from "../measures";

// The library reads cells well, but drops or garbles tables, names and drop-downs, so those are read here.

const textsOf = (element: Element | undefined): string => element?.["#text"] || (all(element, "f")[0]?.["#text"] ?? "");
const hasChildren = (element: Element): boolean => Object.keys(element).some((key) => key !== "$" && key !== "#text");
export const isOn = (flag: string | undefined): boolean => flag === "1" || flag === "true";

export interface FileTable {
  readonly name: string;
  /** With any Total Row. */
  readonly range: IRange;
  readonly hasTotalRow: boolean;
  readonly style: TableStyleProperties;
}

export const isReeves = (table: string): boolean => /^Reeve/i.test(table);

/** A drop-down or another check on what is typed: its attributes, with `sqref`, `formula1` and `formula2`. */
export type FileCheck = Attributes;

export interface FileSheet {
  readonly print: PrintRanges;
  readonly name: string;
  /** Its part in the file. */
  readonly path: string;
  readonly tables: readonly FileTable[];
  readonly checks: readonly FileCheck[];
  /** Where rows are hidden by a filter. */
  readonly filtered: readonly IRange[];
}

export interface Contents {
  readonly sheets: readonly FileSheet[];
  readonly names: readonly { name: string; formula: string; sheet?: string }[];
  readonly theme: readonly string[];
}

/** Known by a sheet's own elements. */
const LEFT_ON_SHEETS = {
  "Charts, pictures and shapes are left out": /<drawing /,
  "Links become plain text": /<hyperlink /,
  "Sheets are no longer protected": /<sheetProtection [^>]*sheet="(1|true)"/,
  "Page breaks are left out": /<(row|col)Breaks\b[^>]*[^/]>/,
  "Pictures in page headers and footers are left out": /<legacyDrawingHF /,
  "Sparklines are left out": /<x14:sparklineGroup\b/,
  "Highlights that use icons or look at another sheet are left out": /<x14:cfRule type="(?!dataBar)|"iconSet"/,
};

/** Known by the parts that a sheet or the workbook links to. */
const LEFT_LINKED: Attributes = {
  comments: "Notes and comments are left out",
  pivotTable: "Pivot tables become plain values",
  queryTable: "Tables fed by a query become plain tables",
  vbaProject: "Macros are left out",
  chartsheet: "Sheets that hold only a chart are left out",
};

const THEME_ORDER = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(" ");

const parsed = (parts: Parts, path: string): unknown => parser.parse(xmlOf(parts, path), true);

function styleOf(table: Element, losses: Losses): TableStyleProperties {
  const { name = "", ...flags } = attributesOf(table, "tableStyleInfo")[0] ?? {};
  const isBuiltIn = /^TableStyle(Light|Medium|Dark)\d+$/.test(name);
  if (name && !isBuiltIn) losses.add("Table styles of your own design are left out", table.$?.displayName);
  const shown = Object.entries(flags).map(([flag, value]) => [flag, isOn(value)]);
  // The library gives a table with no theme a blue one, unless the theme is null.
  return { theme: isBuiltIn ? name : null, ...Object.fromEntries(shown) } as TableStyleProperties;
}

function sheetAt(parts: Parts, path: string, name: string, losses: Losses): Omit<FileSheet, "print"> {
  const afterCells = xmlOf(parts, path, "sheetData").replace(/^[^>]*>/, "<worksheet>");
  const links = linksOf(parts, path);
  for (const [loss, sign] of Object.entries(LEFT_ON_SHEETS)) if (sign.test(afterCells)) losses.add(loss, name);
  for (const loss of links.flatMap(({ kind }) => LEFT_LINKED[kind] ?? [])) losses.add(loss, name);

  if (partHas(parts, path, / outlineLevel="[1-7]"/)) losses.add("Grouped rows and columns are no longer grouped", name);

  const rest: unknown = parser.parse(afterCells);
  const tableParts = links.filter(({ kind }) => kind === "table").map((link) => parsed(parts, link.path));
  const tables = all(tableParts, "table").flatMap((table) => {
    const { displayName = "", ref = "", headerRowCount, totalsRowCount } = table.$ ?? {};
    if (headerRowCount !== "0") {
      const style = styleOf(table, losses);
      return { name: displayName, range: rangeAt(ref), hasTotalRow: totalsRowCount === "1", style };
    }
    losses.add("Tables whose header row is switched off become plain cells", displayName);
    return [];
  });
  const filters = all([rest, tableParts], "autoFilter").filter((filter) =>
    all(filter, "filterColumn").some(hasChildren),
  );
  if (filters.length) losses.add("Filters are cleared, so that every row shows", name);
  // Excel stores a drop-down whose list is on another sheet in a newer form, with its range as an element.
  const checks = all(rest, "dataValidation").map((check) => {
    const [sqref, formula1, formula2] = ["sqref", "formula1", "formula2"].map((tag) => textsOf(all(check, tag)[0]));
    return { sqref, formula1, formula2, ...check.$ };
  });
  return { name, path, tables, checks, filtered: filters.map(({ $ }) => rangeAt($?.ref ?? "A1")) };
}

/** What a file holds besides its cells. What the grid has no place for goes into `losses`. */
export function contentsOf(parts: Parts, losses: Losses): Contents {
  const workbook = parsed(parts, workbookPath(parts));
  const links = linksOf(parts, workbookPath(parts));
  for (const loss of links.flatMap(({ kind }) => LEFT_LINKED[kind] ?? [])) losses.add(loss);
  const listed = attributesOf(workbook, "sheet");
  const defined = all(workbook, "definedName").map(({ $ = {}, "#text": formula = "" }) => ({
    name: $.name ?? "",
    formula,
    sheet: listed[Number($.localSheetId)]?.name,
  }));
  const sheets = listed.flatMap(({ id, name = "" }) => {
    const link = links.find((one) => one.id === id);
    if (!link) throw damaged();
    if (link.kind !== "worksheet") return [];
    const own = defined.filter(({ sheet }) => sheet === name);
    return { ...sheetAt(parts, link.path, name, losses), print: printRangesOf(own, name, losses) };
  });
  if (/<gradientFill\b|patternType="(?!none|solid|gray125)/.test(textOfPart(parts, "xl/styles.xml")))
    losses.add("Gradient and pattern fills are made plain");
  const names = defined.filter(({ name }) => !name.startsWith("_xl"));
  const colors = links.filter(({ kind }) => kind === "theme").map(({ path }) => parsed(parts, path));
  const theme = THEME_ORDER.map((tag) => {
    const [color] = all(colors, tag);
    return attributesOf(color, "srgbClr")[0]?.val ?? attributesOf(color, "sysClr")[0]?.lastClr ?? "000000";
  });
  return { sheets, names, theme };
}
