import { cellAddress, type Value } from "../../core/cell";
import { COLORS } from "../sheets/look";
import { HEADER_ROW } from "../sheets/sheet";
import { columnStyle, columnWidths, type TableLayout } from "../sheets/table-sheet";
import type { Progress } from "../sheets/pace";
import type { Place } from "../sheets/workbook";

/** One sheet of a separate workbook. It holds values only, and its text stays text. */
export interface CopySheet extends Pick<TableLayout, "title" | "help" | "purpose" | "columns"> {
  readonly sheet: string;
  readonly rows: readonly (readonly (Value | null)[])[];
  /** For some rows, by their place among `rows`: the cell of this file that the first cell is a link to. */
  readonly links?: ReadonlyMap<number, Place>;
}

/** The library's default, which a cell loses when it is given any font of its own. */
const FONT = { name: "Calibri", family: 2, size: 11 };

/** The library writes only so many of a sheet's rows. */
const FIRST_ROWS = 200;

const argb = (color: string): { argb: string } => ({ argb: `FF${color.slice(1).toUpperCase()}` });

/** The library would write each as a link to another file. Only our own sheets' names stand in these. */
function withLinks(xml: string, links: ReadonlyMap<number, Place>): string {
  const tags = [...links].map(
    ([at, { sheet, row, column }]) =>
      `<hyperlink ref="${cellAddress(HEADER_ROW + 1 + at, 0)}" location="'${sheet}'!${cellAddress(row, column)}"/>`,
  );
  return xml.replace("</sheetData>", () => `</sheetData><hyperlinks>${tags.join("")}</hyperlinks>`);
}

/** An .xlsx file for `Workbook.openCopy`. */
export async function writeXlsx(sheets: readonly CopySheet[], progress?: Progress): Promise<Uint8Array> {
  const [{ escapedText, newBook, partsOf }, { packWithRows }, { editPart }] = await Promise.all([
    import("./write-xlsx"),
    import("./long-copy"),
    import("./parts"),
  ]);
  const book = await newBook();
  for (const { sheet: name, title, help, purpose, columns, rows, links } of sheets) {
    const color = argb(COLORS[purpose]);
    const sheet = book.addWorksheet(name, {
      views: [{ state: "frozen", ySplit: HEADER_ROW + 1 }],
      properties: { tabColor: color },
      pageSetup: { fitToPage: true, fitToHeight: 0 },
    });
    const widths = columnWidths(columns, rows);
    sheet.columns = columns.map((column, at) => {
      const { numberFormat: numFmt, align: horizontal } = columnStyle(column);
      return { width: widths[at], style: { numFmt, alignment: { horizontal } } };
    });
    sheet.addRow([title]).font = { ...FONT, bold: true, size: 16, color };
    sheet.addRow([help]).font = { ...FONT, italic: true, color: argb(COLORS.quiet) };
    sheet.addRow(columns.map(({ header }) => header)).eachCell((cell) => {
      cell.font = { ...FONT, bold: true, color: argb("#ffffff") };
      cell.fill = { type: "pattern", pattern: "solid", fgColor: color };
    });
    rows.slice(0, FIRST_ROWS).forEach((cells, at) => {
      const row = sheet.addRow(cells.map((cell) => (typeof cell === "string" ? escapedText(cell) || null : cell)));
      if (links?.has(at)) row.getCell(1).font = { ...FONT, underline: true, color: argb(COLORS.typed) };
    });
  }
  const parts = await partsOf(book);
  sheets.forEach(({ links }, at) => {
    if (links?.size) editPart(parts, `xl/worksheets/sheet${at + 1}.xml`, (xml) => withLinks(xml, links));
  });
  const more = sheets.map(({ rows }) => rows.slice(FIRST_ROWS));
  return packWithRows(parts, HEADER_ROW + 1 + FIRST_ROWS, more, progress);
}
