import type { Block, Content } from "../sheets/workbook";
import { isEmpty } from "../tables/held-table";
import type { Mend } from "./calls";

/** A cell of a sheet that Reeve lays out, and what belongs in it. */
export interface LaidCell {
  readonly row: number;
  readonly column: number;
  readonly content: Content | null;
}

/** The page's own headings stand further off than this, and have some of the same words. */
const MOST_COLUMNS_MOVED = 8;

/** Without what a host may add to a formula or take from it. */
const bare = (formula: string): string => formula.replace(/_xl[a-z]+\.|[\s@]/g, "").toUpperCase();

/** Whether a label is gone from its cell because cells were inserted or deleted. One that was only cleared is nowhere. */
export function hasMoved(
  { row, column, content }: LaidCell,
  laid: readonly LaidCell[],
  { values, formulas }: Block,
): boolean {
  if (values[row]?.[column] === content) return false;
  const belongsAt = (down: number, across: number): boolean =>
    laid.some((cell) => cell.content === content && cell.row === down && cell.column === across);
  const isAstray = values.some((line, down) =>
    line.some(
      (cell, across) =>
        cell === content &&
        Math.abs(across - column) <= MOST_COLUMNS_MOVED &&
        !formulas?.[down]?.[across] &&
        !belongsAt(down, across),
    ),
  );
  return isAstray || !isEmpty(values[row]?.[column]) || Boolean(formulas?.[row]?.[column]);
}

/** The formulas that were cleared or typed over, and the labels that were cleared. A GM may reword a label. */
export const lostAmong = (sheet: string, laid: readonly LaidCell[], { values, formulas }: Block): Mend[] =>
  laid.flatMap(({ row, column, content }): Mend[] => {
    const [place, found] = [{ sheet, row, column }, formulas?.[row]?.[column]];
    if (content && typeof content === "object") {
      const isRight = found && (found === content.formula || bare(found) === bare(content.formula));
      return isRight ? [] : [{ place, formula: content.formula, state: "overwritten" }];
    }
    const isCleared = !isEmpty(content) && !found && isEmpty(values[row]?.[column]);
    return isCleared ? [{ place, formula: "", label: content, state: "overwritten" }] : [];
  });
