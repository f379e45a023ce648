import { cellAddress } from "../../core/cell";
import type { Area, Content, Edit, Outline, Place, Span, Style } from "./workbook";
import { HELP, type Purpose, TAB_COLORS, titleStyle } from "./look";

/** Every sheet of ours has a title, a line of help, and then its header row. */
export const HEADER_ROW = 2;

const LONGEST_SHEET_NAME = 31;

export interface SheetHeading {
  readonly title: string;
  readonly help: string;
  readonly purpose: Purpose;
  readonly gridlines?: boolean;
}

/** `wanted`, or "Hexes 2" and so on where the workbook has a sheet of that name. */
export function freeSheetName(outline: Outline, wanted: string): string {
  const taken = new Set(outline.sheets.map(({ name }) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : "";
    const name = wanted.slice(0, LONGEST_SHEET_NAME - suffix.length) + suffix;
    if (!taken.has(name.toLowerCase())) return name;
  }
}

export const put = (at: Place, cells: readonly (readonly (Content | null)[])[]): Edit => ({
  kind: "cells",
  at: { sheet: at.sheet, row: at.row, column: at.column },
  cells,
});

export const styled = (span: Span, style: Style): Edit => ({ kind: "style", span, style });

/** Adds a sheet with its title and help. */
export function titledSheet(sheet: string, { title, help, purpose, gridlines = true }: SheetHeading): Edit[] {
  const corner = { sheet, row: 0, column: 0, rows: 1, columns: 1 };
  return [
    { kind: "addSheet", sheet, gridlines, tabColor: TAB_COLORS[purpose] },
    put(corner, [[title], [help]]),
    styled(corner, titleStyle(purpose)),
    styled({ ...corner, row: 1 }, HELP),
  ];
}

/** "Hexes!B4", for messages. */
export const showPlace = ({ sheet, row, column }: Place): string => `${sheet}!${cellAddress(row, column)}`;

export const cornerOf = ({ sheet, row, column }: Area): Place => ({ sheet, row, column });
