import { RuleError } from "./errors";
import { cleaned } from "./names";

/** A cell that shows an error, such as `#N/A`. */
export interface CellError {
  readonly error: string;
}

export type Value = string | number | boolean;
export type Cell = Value | CellError | null;
export type Grid = readonly (readonly Cell[])[];

export const isError = (cell: Cell | undefined): cell is CellError => typeof cell === "object" && cell !== null;

/** Nearly all text starts with a printed ASCII character, which spares it the pattern. */
function isBlankText(text: string): boolean {
  const first = text.charCodeAt(0);
  return !(first > 32 && first < 127) && /^[\s\u200b\u2060]*$/.test(text);
}

/** Excel hands over a blank cell as 0, null or empty text, depending on the platform, so all three are blank. */
export const isBlank = (cell: Cell | undefined): boolean =>
  cell === null || cell === undefined || cell === 0 || (typeof cell === "string" && isBlankText(cell));

/** The value in a cell, or undefined for a blank. An error in the cell is refused. */
export function valueOf(cell: Cell | undefined): Value | undefined {
  if (isError(cell)) {
    const busy = /BUSY|GETTING_DATA/.test(cell.error);
    throw new RuleError(busy ? "this is still calculating. Wait a moment." : `this holds the error ${cell.error}.`);
  }
  return isBlank(cell) ? undefined : (cell as Value);
}

/** A cell as tidy text: empty for a blank or an error. */
export const textOf = (cell: Cell | undefined): string => (isBlank(cell) || isError(cell) ? "" : cleaned(String(cell)));

export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

/** "B3" for row 2, column 1. */
export const cellAddress = (row: number, column: number): string => `${columnLetters(column)}${row + 1}`;
