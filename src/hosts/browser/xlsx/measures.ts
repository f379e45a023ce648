import type { IRange } from "@univerjs/core";
import { deserializeRangeWithSheet } from "@univerjs/engine-formula";
import { cellAddress } from "../../../core/cell";
import { LARGEST } from "../univer/room";

export interface Size {
  readonly rowCount: number;
  readonly columnCount: number;
}

/** A file measures a column in characters, padding included, and a row in points. The grid uses pixels. */
export const PIXELS = { perCharacter: 7.5, perPoint: 4 / 3, usualRow: 24 };

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;

/** The days between the starts of Excel's two date systems. */
export const DAYS_TO_1904 = 1462;

/** The library turns every number with a date's format into a Date, where the grid wants the number. */
export const serialOf = (date: Date): number => (date.getTime() + SERIAL_OF_1970 * DAY_MS) / DAY_MS;
export const dateOf = (serial: number): Date => new Date(Math.round((serial - SERIAL_OF_1970) * DAY_MS));

export const refOf = ({ startRow, startColumn, endRow, endColumn }: IRange): string =>
  startRow === endRow && startColumn === endColumn
    ? cellAddress(startRow, startColumn)
    : `${cellAddress(startRow, startColumn)}:${cellAddress(endRow, endColumn)}`;

export function rangeAt(ref: string): IRange {
  const { startRow, startColumn, endRow, endColumn } = deserializeRangeWithSheet(ref).range;
  return {
    startRow: startRow || 0,
    startColumn: startColumn || 0,
    endRow: Number.isNaN(endRow) ? LARGEST.rows - 1 : endRow,
    endColumn: Number.isNaN(endColumn) ? LARGEST.columns - 1 : endColumn,
  };
}

/** The ranges of a rule in a file, cut to the grid's smaller sheet. */
export const rangesWithin = (refs: string, { rowCount, columnCount }: Size): IRange[] =>
  refs
    .trim()
    .split(/\s+/)
    .map(rangeAt)
    .filter(({ startRow, startColumn }) => startRow < rowCount && startColumn < columnCount)
    .map((range) => ({
      ...range,
      endRow: Math.min(range.endRow, rowCount - 1),
      endColumn: Math.min(range.endColumn, columnCount - 1),
    }));

/** The ranges of a rule for a file, top left first. One that runs to the foot of the sheet still does. */
export const refsOf = (ranges: readonly IRange[], { rowCount }: Size): string[] =>
  [...ranges]
    .sort((a, b) => a.startRow - b.startRow || a.startColumn - b.startColumn)
    .map((range) => refOf(range.endRow >= rowCount - 1 ? { ...range, endRow: LARGEST.rows - 1 } : range));

export const tableAt = <T extends { readonly range: IRange }>(
  tables: readonly T[],
  row: number,
  column: number,
): T | undefined =>
  tables.find(
    ({ range }) =>
      row >= range.startRow && row <= range.endRow && column >= range.startColumn && column <= range.endColumn,
  );

/** The checks on what is typed that both the grid and a file have, under the same names. */
export const CHECK_KINDS: readonly string[] = ["list", "whole", "decimal", "date", "textLength", "custom"];
