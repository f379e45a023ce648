import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Book } from "../../src/core/books";
import type { Figure } from "../../src/core/figures";

/*
 * The .txt files here are a model's second reading of the books, written without sight of the figures in src/books.
 * Mend one from the book, never from the source. Each file's name starts with its book's.
 *
 *   lone figure = 25%
 *   table: column, column
 *     row: 1d6 "two words"; next row: - 2/3*
 *   sparse table: others 0
 *     row: column 3, column -2
 *
 * A dash is an empty cell. A star marks a figure of our own (House), which no book can confirm.
 */

export interface Cell {
  readonly row: string;
  readonly column: string;
  readonly value: Figure;
  readonly isHouse: boolean;
}

export interface TableReading {
  readonly cells: Cell[];
  /** Whether every cell that is not listed is 0. */
  readonly isSparse: boolean;
}

function figureOf(text: string): Figure {
  if (text === "-") return null;
  const [, amount, percent, divisor] = /^(-?[\d.]+)(?:(%)|\/(\d+))?$/.exec(text) ?? [];
  return amount === undefined ? text.replaceAll('"', "") : Number(amount) / (percent ? 100 : Number(divisor ?? 1));
}

const cellOf = (row: string, column: string, text: string): Cell => ({
  row,
  column,
  value: figureOf(text.replace(/\*$/, "")),
  isHouse: text.endsWith("*"),
});

function cellsOf(entry: string, columns: readonly string[], isSparse: boolean): Cell[] {
  const [row = "", rest = ""] = entry.trim().split(":");
  if (isSparse) {
    return [...rest.matchAll(/ ([a-z ]+) (-?\d+)/g)].map(([, column = "", text = ""]) => cellOf(row, column, text));
  }
  const texts = rest.match(/"[^"]*"\*?|\S+/g) ?? [];
  if (texts.length !== columns.length) throw new Error(`"${entry}" should give ${columns.join(", ")}`);
  return texts.map((text, index) => cellOf(row, columns[index] ?? "", text));
}

function tableOf(block: string): [string, TableReading] {
  const [heading = "", ...lines] = block.split("\n");
  const [name = "", rest = ""] = heading.split(/: | = /);
  if (lines.length === 0) return [name, { cells: [cellOf("", "value", rest)], isSparse: false }];
  const isSparse = rest === "others 0";
  const entries = lines.flatMap((line) => line.split(";"));
  return [name, { cells: entries.flatMap((entry) => cellsOf(entry, rest.split(", "), isSparse)), isSparse }];
}

export const readingsOf = (book: Book): [string, TableReading][] =>
  readdirSync(__dirname)
    .filter((file) => file.startsWith(book) && file.endsWith(".txt"))
    .flatMap((file) =>
      readFileSync(join(__dirname, file), "utf8")
        .trim()
        .split(/\n+(?=\S)/),
    )
    .filter((block) => !block.startsWith("#"))
    .map(tableOf);
