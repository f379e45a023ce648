import { attempt, RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { writeMonth } from "../../core/calendar";
import { type Cell, textOf, type Value, valueOf } from "../../core/cell";
import { itemsOf, NO_END, NONE, type Reading } from "../../core/fields";
import type { Column } from "../tables/spec";
import { type Answers, LEAVE_OUT, type Word } from "./incoming";

/** In a file or a range, unlike in a formula, a 0 can be told from an empty cell. */
export const isEmpty = (cell: Cell | undefined): boolean =>
  cell !== 0 && typeof cell !== "object" ? textOf(cell) === "" : cell === null;

/** A cell of the GM's own. Only text that a number would give back unchanged becomes one. */
export function ownValue(cell: Cell): Value {
  if (typeof cell === "object") return cell?.error ?? "";
  return typeof cell === "string" && String(Number(cell)) === cell && Number.isFinite(Number(cell))
    ? Number(cell)
    : cell;
}

/** Tries every item before it throws the first refusal, so that all the unknown words are asked about at once. */
export function all<Item, T>(items: readonly Item[], work: (item: Item) => T): T[] {
  const outcomes = items.map((item) => attempt(() => work(item)));
  const refusal = outcomes.find((outcome) => outcome instanceof RuleError);
  if (refusal) throw refusal;
  return outcomes as T[];
}

/** Writes cells as the pane itself would, and gathers the words that it does not know. */
export class Tidier {
  readonly words = new Map<string, Word>();

  constructor(
    private readonly answers: Answers,
    private readonly hasDecimalCommas: boolean,
  ) {}

  /** The GM's match for an unknown word, if there is one yet. */
  ask(where: string, word: string, options: readonly string[], suggestion?: string): string | undefined {
    const id = `${where}\n${keyOf(word)}`;
    const answer = this.answers.words?.[id] ?? suggestion;
    if (!this.words.has(id)) this.words.set(id, { id, word, where, options, answer });
    return answer;
  }

  /** Reads a cell that is not empty with its column's own reader, and gives what to write. */
  value(header: string, column: Column, cell: Cell, reading: Reading): Value {
    const { form } = column;
    if (form === "text") return cell === 0 ? "0" : textOf(valueOf(cell));
    if (form === "flag") return column.read(cell, reading) ? "yes" : "no";
    if (form === "name" || form === "list") {
      const words = form === "list" ? itemsOf(cell) : itemsOf(cell).length > 0 ? [textOf(cell)] : [];
      const names = all(words, (word) => this.named(header, column, word, reading));
      return [...new Set(names.flat())].join(", ");
    }
    if (
      form !== "whole" &&
      form !== "month" &&
      this.hasDecimalCommas &&
      /^[+-]?[1-9]\d{0,2},\d{3}\b(?![.,])/.test(textOf(cell))
    ) {
      throw new RuleError(
        `in a file with semicolons, the comma of ${quoted(textOf(cell))} could mark decimals or thousands. Write it another way.`,
      );
    }
    const value = column.read(cell, reading) as number | undefined;
    if (form === "month")
      return value === Infinity
        ? NO_END
        : value === undefined || !reading.calendar
          ? ""
          : writeMonth(reading.calendar, value);
    if (!value || /^[0.,\s%]*$/.test(textOf(cell))) return column.zeroIsNone ? NONE : 0;
    return form === "money" ? inCoins(value) : value;
  }

  private named(header: string, column: Column, word: string, reading: Reading): string[] {
    const read = attempt(() => column.read(word, reading));
    if (!(read instanceof RuleError)) return [read ?? []].flat().map(String);
    const answer =
      column.choices && this.ask(header, word, [...column.choices(reading), ...(column.optional ? [LEAVE_OUT] : [])]);
    if (answer === undefined) throw read;
    return answer === LEAVE_OUT ? [] : [answer];
  }
}
