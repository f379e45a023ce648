import type { FieldForm } from "../../core/fields";
import type { Area, Content, Edit, Place, Style } from "./workbook";
import { COLORS, FORMATS, headerStyle, type Purpose } from "./look";
import { HEADER_ROW, put, type SheetHeading, styled, titledSheet } from "./sheet";

export interface ColumnLayout {
  readonly header: string;
  /** Sets the number format, the alignment and the usual width. "any" is for a column of mixed values. */
  readonly form: FieldForm | "any";
  /** In characters. */
  readonly width?: number;
  /** Whether it is greyed, as a note or a checksum is. */
  readonly isQuiet?: boolean;
  /** The cells that its drop-down offers. */
  readonly choices?: Area;
}

export interface TableLayout extends SheetHeading {
  /** The table's name in Excel, by which it is found whatever its sheet is called. */
  readonly table: string;
  readonly columns: readonly ColumnLayout[];
  readonly rows?: readonly (readonly (Content | null)[])[];
  readonly hidden?: boolean;
}

const LOOKS: Readonly<Record<ColumnLayout["form"], { readonly width: number; readonly style: Style }>> = {
  text: { width: 16, style: { numberFormat: FORMATS.text, align: "left" } },
  name: { width: 13, style: { align: "left" } },
  list: { width: 26, style: { numberFormat: FORMATS.text, align: "left" } },
  month: { width: 10, style: { numberFormat: FORMATS.text, align: "left" } },
  flag: { width: 8, style: { align: "center" } },
  whole: { width: 9, style: { numberFormat: FORMATS.whole, align: "right" } },
  number: { width: 9, style: { align: "right" } },
  rate: { width: 9, style: { numberFormat: FORMATS.rate, align: "right" } },
  money: { width: 13, style: { numberFormat: FORMATS.money, align: "right" } },
  any: { width: 13, style: { align: "left" } },
};

const WIDEST = 60;
/** A wider table keeps its key column in view. The line of a frozen column cuts through the title, so no other does. */
const MOST_COLUMNS_IN_VIEW = 12;
/** Excel draws a filter button over the end of each header. */
const BUTTON_WIDTH = 4;

export const columnStyle = ({ form }: ColumnLayout): Style => LOOKS[form].style;

/** Widths that fit each column's header, its usual contents and the text in `rows`. */
export function columnWidths(columns: readonly ColumnLayout[], rows: TableLayout["rows"] = []): number[] {
  return columns.map(({ header, form, width = LOOKS[form].width }, at) => {
    const lengths = rows.map(({ [at]: cell }) => (typeof cell === "string" && form !== "any" ? cell.length + 2 : 0));
    const longest = lengths.reduce((most, length) => Math.max(most, length), header.length + BUTTON_WIDTH);
    return Math.max(width, Math.min(WIDEST, longest));
  });
}

/** Formats columns side by side from the header cell `at` to the foot of the sheet, so that new rows match. */
export function formatColumns(
  at: Place,
  columns: readonly ColumnLayout[],
  purpose: Purpose,
  rows: TableLayout["rows"] = [],
): Edit[] {
  const { sheet, row } = at;
  const formats = columns.flatMap(({ form, choices, isQuiet }, index): Edit[] => {
    const [column, { style }] = [at.column + index, LOOKS[form]];
    const span = { sheet, row: row + 1, column, rows: "all", columns: 1 } as const;
    const color = isQuiet ? COLORS.quiet : purpose === "input" ? COLORS.typed : undefined;
    return [
      styled({ ...span, row, rows: 1 }, { ...headerStyle(purpose), align: style.align }),
      styled(span, color ? { ...style, color } : style),
      ...(choices ? [{ kind: "dropDown", span, source: choices } as const] : []),
    ];
  });
  return [{ kind: "widths", sheet, column: at.column, widths: columnWidths(columns, rows) }, ...formats];
}

/** A new sheet that holds one table. Give it a name from `freeSheetName`. */
export function tableSheet(sheet: string, layout: TableLayout): Edit[] {
  const { table, columns, purpose, rows = [], hidden } = layout;
  const at = { sheet, row: HEADER_ROW, column: 0 };
  return [
    ...titledSheet(sheet, layout),
    ...formatColumns(at, columns, purpose, rows),
    put(at, [columns.map(({ header }) => header), ...rows]),
    { kind: "addTable", table, area: { ...at, rows: 1 + Math.max(1, rows.length), columns: columns.length } },
    { kind: "freeze", sheet, rows: HEADER_ROW + 1, columns: columns.length > MOST_COLUMNS_IN_VIEW ? 1 : 0 },
    ...(hidden ? [{ kind: "hideSheet", sheet, hidden } as const] : []),
  ];
}
