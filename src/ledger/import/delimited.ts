import Papa from "papaparse";
import type { Book } from "../../core/books";
import { attempt, RuleError } from "../../core/errors";
import { type Grid, isBlank } from "../../core/cell";
import { topRows } from "../../core/header";
import { headerOf } from "../reader/ranges";
import type { Refused } from "./incoming";
import { markdownTables } from "./markdown";

const SEPARATORS = ["\t", ";", ",", "|"];

export interface Lines {
  readonly grid: Grid;
  /** Each row's line of the text, or its row of the sheet. */
  readonly numbers: readonly number[];
  readonly separator?: string;
  readonly refused: readonly Refused[];
}

/** The row near the top with the most words in it, which is the header if nothing better is known. */
export function wordiestRow(grid: Grid): { row: number; words: number } {
  const counts = topRows(grid).map(
    (cells) => cells.filter((cell) => typeof cell === "string" && /\p{L}/u.test(cell)).length,
  );
  const filled = topRows(grid).map((cells) => cells.filter((cell) => !isBlank(cell)).length);
  const widest = Math.max(0, ...filled);
  const row = Math.max(
    0,
    counts.findIndex((words, at) => words === filled[at] && words * 2 > widest),
  );
  return { row, words: counts[row] ?? 0 };
}

/** A title above the header, or a comma list in every row, misleads a count of separators. So the header decides. */
function separatorOf(books: readonly Book[], text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const grid = Papa.parse<string[]>(text, { delimiter, preview: 40 }).data;
    const { row, words } = wordiestRow(grid);
    const fitting = grid.slice(row).filter((cells) => cells.length === grid[row]?.length).length;
    return knownHeaders(books, grid) * 1e6 + (words > 1 ? fitting * 1e3 + words : 0);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** A header that is refused for naming a column twice has been recognised all the same. */
function knownHeaders(books: readonly Book[], grid: Grid): number {
  const header = attempt(() => headerOf(books, { grid }));
  return header instanceof RuleError ? 2 : (header?.columns.size ?? 0);
}

/** Without a byte-order mark or the fence of a code block, and with one kind of line ending. */
export const plainText = (typed: string): string =>
  typed
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```[\w-]* *$/gm, "");

/** People type a space after a comma, which would hide the quotation mark that follows it from the parser. */
function withTightQuotes(text: string, separator: string): string {
  const edge = `[${separator}\n]`;
  return text.replace(new RegExp(`(?<=^|${edge})[ \u00a0]*("[^"]*(?:""[^"]*)*")[ \u00a0]*(?=${edge}|$)`, "g"), "$1");
}

/** Splits CSV, TSV, a paste from a spreadsheet or a Markdown table into cells. */
export function splitText(books: readonly Book[], typed: string): Lines {
  const text = plainText(typed);
  const [table] = markdownTables(text);
  if (table) return table;
  const separator = separatorOf(books, text);
  const { data: grid, errors } = Papa.parse<string[]>(withTightQuotes(text, separator), {
    delimiter: separator,
    newline: "\n",
  });
  let line = 1;
  const numbers = grid.map((cells) => {
    const number = line;
    line += cells.join("").split("\n").length;
    return number;
  });
  const broken = new Set(errors.map(({ row = 0 }) => numbers[row] ?? 1));
  const refused = [...broken].map((at) => ({
    line: at,
    reason: "a quotation mark here is never closed, or stands inside a field.",
  }));
  return { grid, numbers, separator, refused };
}
