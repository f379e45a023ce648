import type { IRange } from "@univerjs/core";

export interface Table {
  readonly name: string;
  readonly sheetId: string;
  /** The header row and the body. */
  readonly range: IRange;
}

export type Axis = "Row" | "Column";

/** A run of whole rows or columns: its first and last. */
type Run = readonly [number, number];

const runOf = (range: IRange, axis: Axis): Run => [range[`start${axis}`], range[`end${axis}`]];
const withRun = (range: IRange, axis: Axis, [start, end]: Run): IRange => ({
  ...range,
  [`start${axis}`]: start,
  [`end${axis}`]: end,
});

export function afterInsert(table: IRange, axis: Axis, inserted: IRange): IRange {
  const [first, last] = runOf(inserted, axis);
  const moved = (at: number): number => (at >= first ? at + last - first + 1 : at);
  const [start, end] = runOf(table, axis);
  return withRun(table, axis, [moved(start), moved(end)]);
}

/** A table keeps one body row, as in Excel, and goes only when all of it is removed. */
export function afterRemove(table: IRange, axis: Axis, removed: IRange): IRange | undefined {
  const [first, last] = runOf(removed, axis);
  const removedBefore = (at: number): number => Math.max(0, Math.min(at, last + 1) - first);
  const [start, end] = runOf(table, axis);
  const [newStart, newEnd] = [start - removedBefore(start), end - removedBefore(end + 1)];
  if (newEnd < newStart) return undefined;
  return withRun(table, axis, [newStart, axis === "Row" ? Math.max(newEnd, newStart + 1) : newEnd]);
}

/** After rows or columns were dragged to stand before the first of `target`. */
export function afterMove(table: IRange, axis: Axis, source: IRange, target: IRange): IRange {
  const [first, last] = runOf(source, axis);
  const [before] = runOf(target, axis);
  const [start, end] = runOf(table, axis);
  if (first >= start && last <= end && before >= start && before <= end + 1) return table;

  const landing = before > first ? before - (last - first + 1) : before;
  const left = afterRemove(table, axis, source);
  if (!left) return withRun(table, axis, [start - first + landing, end - first + landing]);
  return afterInsert(left, axis, withRun(source, axis, [landing, landing + last - first]));
}

/** Takes in the filled rows that touch a table's foot, or the filled columns that touch its right side. */
export function grown(table: IRange, axis: Axis, joins: (strip: IRange) => boolean): IRange {
  const [start, end] = runOf(table, axis);
  let last = end;
  while (joins(withRun(table, axis, [last + 1, last + 1]))) last++;
  return withRun(table, axis, [start, last]);
}
