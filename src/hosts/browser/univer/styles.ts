import {
  BorderStyleTypes,
  HorizontalAlign,
  type IRange,
  type IStyleData,
  sequenceExecute,
  type Worksheet,
  WrapStrategy,
} from "@univerjs/core";
import { INumfmtService, SetColDataMutation, SetRangeValuesMutation, SheetInterceptorService } from "@univerjs/sheets";
import type { Span, Style } from "../../../workbook/sheets/workbook";
import { type Book, rangeOf } from "./book";
import { type CellMatrix, mapRange } from "./cells";

const ALIGNMENTS = { left: HorizontalAlign.LEFT, center: HorizontalAlign.CENTER, right: HorizontalAlign.RIGHT };

/** What a cell above a styled column is given, so that it stays as it was. */
export const PLAIN: IStyleData = {
  bl: 0,
  it: 0,
  fs: 11,
  cl: { rgb: "#000000" },
  bg: { rgb: "#ffffff" },
  n: { pattern: "General" },
  ht: HorizontalAlign.UNSPECIFIED,
  tb: WrapStrategy.OVERFLOW,
};

export function styleDataOf({ bold, italic, size, color, fill, numberFormat, align, wrap }: Style): IStyleData {
  return {
    ...(bold !== undefined && { bl: Number(bold) }),
    ...(italic !== undefined && { it: Number(italic) }),
    ...(size !== undefined && { fs: size }),
    ...(color !== undefined && { cl: { rgb: color } }),
    ...(fill !== undefined && { bg: { rgb: fill } }),
    ...(numberFormat !== undefined && { n: { pattern: numberFormat } }),
    ...(align !== undefined && { ht: ALIGNMENTS[align] }),
    ...(wrap !== undefined && { tb: wrap ? WrapStrategy.WRAP : WrapStrategy.OVERFLOW }),
  };
}

export function applyStyle(book: Book, sheet: Worksheet, span: Span, style: Style): void {
  const data = styleDataOf(style);
  const cellValue: CellMatrix = {};
  // Naming a cell's type keeps a new number format from converting its value.
  const give = (row: number, column: number, s: IStyleData): void => {
    (cellValue[row] ??= {})[column] = { s, t: sheet.getCellRaw(row, column)?.t ?? undefined };
  };

  if (span.rows === "all") styleColumns(book, sheet, span, data, give);
  else {
    const range = rangeOf({ ...span, rows: span.rows });
    const line = style.underline && { bd: { b: { s: BorderStyleTypes.THIN, cl: { rgb: style.underline } } } };
    mapRange(range, (row, column) => give(row, column, row === range.endRow ? { ...data, ...line } : data));
  }
  book.run(SetRangeValuesMutation, sheet, { cellValue });
}

/** Makes rows tall enough for large or wrapped text. Only a drawn grid can measure it. */
export function fitRows(book: Book, sheet: Worksheet, range: IRange): void {
  const where = { unitId: book.id, subUnitId: sheet.getSheetId(), ranges: [range] };
  sequenceExecute(book.services.get(SheetInterceptorService).generateMutationsOfAutoHeight(where).redos, book.commands);
}

/** Univer styles only whole columns, so cells above the span are given back the look that they had. */
function styleColumns(
  book: Book,
  sheet: Worksheet,
  span: Span,
  data: IStyleData,
  give: (row: number, column: number, style: IStyleData) => void,
): void {
  const columnData: Record<number, { s: IStyleData }> = {};
  const keys = Object.keys(data) as (keyof IStyleData)[];
  for (let column = span.column; column < span.column + span.columns; column++) {
    for (let row = 0; row < span.row; row++) {
      const own = book.model.getStyles().getStyleByCell(sheet.getCellRaw(row, column));
      const had = { ...PLAIN, ...sheet.getColumnStyle(column), ...own };
      give(row, column, Object.fromEntries(keys.map((key) => [key, had[key]])));
    }
    for (let row = span.row, last = sheet.getLastRowWithContent(); row <= last; row++) {
      if (sheet.getCellRaw(row, column)?.s) give(row, column, data);
    }
    columnData[column] = { s: { ...sheet.getColumnStyle(column), ...data } };
  }
  book.run(SetColDataMutation, sheet, { columnData });
}

/** Univer looks for a number format on the cell alone. This makes it fall back on the column's, as Excel does. */
export function inheritNumberFormats(book: Book): void {
  const formats = book.services.get(INumfmtService);
  const own = formats.getValue.bind(formats);
  formats.getValue = (unitId, sheetId, row, column) =>
    own(unitId, sheetId, row, column) ?? book.model.getSheetBySheetId(sheetId)?.getColumnStyle(column)?.n;
}
