import { columnLetters } from "../../core/cell";
import type { Area, Edit, Span, Style } from "../../workbook/sheets/workbook";
import { rangeOf } from "./ranges";

type Of<Kind extends Edit["kind"]> = Extract<Edit, { kind: Kind }>;

/** How far below a sheet's last value a style for "all" rows reaches. A table carries its formats on from there. */
const SPARE_ROWS = 500;

const ALIGNMENTS = { left: "Left", center: "Center", right: "Right" } as const;

/** Excel refuses a number format for a whole column, and one for nearly all of it is a million cells' work. */
function styledRange(context: Excel.RequestContext, span: Span): Excel.Range {
  const range = rangeOf(context, span);
  if (span.rows !== "all") return range;
  const used = context.workbook.worksheets.getItem(span.sheet).getUsedRange(true);
  return range.getIntersection(used.getBoundingRect(range.getRow(0)).getResizedRange(SPARE_ROWS, 0));
}

function paint(format: Excel.RangeFormat | Excel.ConditionalRangeFormat, { bold, italic, color, fill }: Style): void {
  if (bold !== undefined) format.font.bold = bold;
  if (italic !== undefined) format.font.italic = italic;
  if (color !== undefined) format.font.color = color;
  if (fill !== undefined) format.fill.color = fill;
}

export function applyStyle(context: Excel.RequestContext, { span, style }: Of<"style">): void {
  const range = styledRange(context, span);
  paint(range.format, style);
  if (style.size !== undefined) range.format.font.size = style.size;
  if (style.numberFormat !== undefined) range.numberFormat = [[style.numberFormat]];
  if (style.align !== undefined) range.format.horizontalAlignment = ALIGNMENTS[style.align];
  if (style.wrap !== undefined) range.format.wrapText = style.wrap;
  if (style.underline !== undefined) {
    const edge = range.format.borders.getItem("EdgeBottom");
    edge.style = "Continuous";
    edge.color = style.underline;
  }
}

export function addHighlight(context: Excel.RequestContext, { span, when, style }: Of<"highlight">): void {
  const { custom } = rangeOf(context, span).conditionalFormats.add("Custom");
  custom.rule.formula = when.formula;
  paint(custom.format, style);
}

export function setWidths(context: Excel.RequestContext, { sheet, column, widths }: Of<"widths">): void {
  widths.forEach((characters, at) => {
    // A digit of the default font is 7 pixels wide, a column has 5 of padding, and a pixel is 3/4 of a point.
    const points = (characters * 7 + 5) * 0.75;
    rangeOf(context, { sheet, row: 0, column: column + at, rows: 1, columns: 1 }).format.columnWidth = points;
  });
}

export function freeze(context: Excel.RequestContext, { sheet, rows, columns }: Of<"freeze">): void {
  const panes = context.workbook.worksheets.getItem(sheet).freezePanes;
  if (rows && columns) panes.freezeAt(rangeOf(context, { sheet, row: 0, column: 0, rows, columns }));
  else if (rows) panes.freezeRows(rows);
  else if (columns) panes.freezeColumns(columns);
  else panes.unfreeze();
}

export function setPrintLayout(context: Excel.RequestContext, { sheet, orientation, extent }: Of<"print">): void {
  const layout = context.workbook.worksheets.getItem(sheet).pageLayout;
  layout.orientation = orientation === "landscape" ? "Landscape" : "Portrait";
  // The API has no word for "any length", and Excel never enlarges a sheet to fill its pages.
  layout.zoom = { horizontalFitToPages: 1, verticalFitToPages: 999 };
  if (extent) layout.setPrintArea(rangeOf(context, { sheet, row: 0, column: 0, ...extent }));
}

function referenceTo({ sheet, row, column, rows, columns }: Area): string {
  const corner = (down: number, across: number): string => `$${columnLetters(column + across)}$${row + down + 1}`;
  return `='${sheet.replaceAll("'", "''")}'!${corner(0, 0)}:${corner(rows - 1, columns - 1)}`;
}

export function addDropDown(context: Excel.RequestContext, { span, source }: Of<"dropDown">): void {
  const range = rangeOf(context, span);
  // Co-authors can add rows to a table safely only if a rule below it covers its entire column.
  const validation = (span.rows === "all" ? range.getEntireColumn() : range).dataValidation;
  validation.clear();
  validation.rule = { list: { inCellDropDown: true, source: referenceTo(source) } };
  validation.errorAlert = { showAlert: false, style: "Information", title: "", message: "" };
}

export function addChart(context: Excel.RequestContext, { type, title, data, over }: Of<"chart">): void {
  // The labels are given apart, or Excel would plot month numbers as a series.
  const series = rangeOf(context, { ...data, column: data.column + 1, columns: data.columns - 1 });
  const labels = rangeOf(context, { ...data, row: data.row + 1, rows: data.rows - 1, columns: 1 });
  const place = rangeOf(context, over);
  const { charts } = context.workbook.worksheets.getItem(over.sheet);
  const chart = charts.add(type === "line" ? "Line" : "ColumnClustered", series, "Columns");
  chart.axes.categoryAxis.setCategoryNames(labels);
  chart.title.text = title;
  chart.legend.position = "Bottom";
  chart.legend.visible = data.columns > 2;
  chart.setPosition(place.getCell(0, 0), place.getLastCell());
}
