import { attempt, blaming, RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { writeMonth } from "../../core/calendar";
import { type Cell, isError, textOf, type Value, valueOf } from "../../core/cell";
import { itemsOf, NO_END, NONE, type Reading } from "../../core/fields";
import { HOLDINGS } from "../campaign/holdings";
import type { Rulebook } from "../campaign/rulebook";
import { columnsUnder } from "../campaign/schema";
import { cellOf, type RawRow } from "../tables/rows";
import { HOUSE_RULES } from "../tables/settings";
import { type Column, type TableSpec } from "../tables/spec";
import { type IncomingCells, LEAVE_OUT } from "./incoming";
import type { Questions } from "./questions";

export type DomainReading = Reading & { readonly book: Rulebook };

/** In a file or a range, unlike in a formula, a 0 can be told from an empty cell. */
export const isEmpty = (cell: Cell | undefined): boolean =>
  cell !== 0 && typeof cell !== "object" ? textOf(cell) === "" : cell === null;

/** A cell of the GM's own. Only text that a number would give back unchanged becomes one. */
function ownValue(cell: Cell): Value {
  if (typeof cell === "object") return cell?.error.startsWith("#") ? cell.error : (valueOf(cell) ?? "");
  if (typeof cell !== "string") return cell;
  const text = cell.trim();
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Tries every item before it throws the first refusal, so that all the unknown words are asked about at once. */
function all<Item, T>(items: readonly Item[], work: (item: Item) => T): T[] {
  const outcomes = items.map((item) => attempt(() => work(item)));
  const refusal = outcomes.find((outcome) => outcome instanceof RuleError);
  if (refusal) throw refusal;
  return outcomes as T[];
}

/** What a cell of the workbook holds now, in a column of ours or of the GM's own. */
export function heldIn(raw: RawRow, header: string): Cell | undefined {
  if (raw.columns.has(header)) return cellOf(raw, header);
  return raw.cells[raw.headings?.findIndex((heading) => keyOf(textOf(heading)) === keyOf(header)) ?? -1];
}

/** Writes cells as the pane itself would, and asks about the words that it does not know. */
export class Tidier {
  constructor(
    private readonly hasDecimalCommas: boolean,
    private readonly questions?: Questions,
  ) {}

  /** A row's filled cells. What only the whole campaign can judge is left for its reader. */
  row(spec: TableSpec, cells: IncomingCells, reading: DomainReading): Record<string, Value> {
    const hasKind = spec === HOLDINGS && !isEmpty(cells.Kind);
    const kind = hasKind
      ? blaming("Kind", () => this.value("Kind", HOLDINGS.fields.Kind, cells.Kind ?? null, reading))
      : null;
    const columns = columnsUnder(reading.book, spec, kind);
    const filled = Object.entries(cells).filter(([, cell]) => !isEmpty(cell));
    const values = all(filled, ([header, cell = null]): [string, Value] => {
      const column = Object.hasOwn(columns, header) ? columns[header] : undefined;
      const isUnread = (spec === HOUSE_RULES && header === "Value") || (spec === HOLDINGS && !kind);
      const isRead = column && !isUnread;
      return [header, blaming(header, () => (isRead ? this.value(header, column, cell, reading) : ownValue(cell)))];
    });
    return Object.fromEntries(values.filter(([, value]) => value !== ""));
  }

  /** Reads a cell that is not empty with its column's own reader, and gives what to write. */
  value(header: string, column: Column, cell: Cell, reading: Reading): Value {
    const { form } = column;
    if (form === "text") return cell === 0 ? "0" : textOf(valueOf(cell));
    if (form === "flag") return this.flag(header, column, cell, reading);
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

  private flag(header: string, column: Column, cell: Cell, reading: Reading): string {
    // A column is often ticked with its own name.
    const read = keyOf(textOf(cell)) === keyOf(header) || attempt(() => column.read(cell, reading));
    if (!(read instanceof RuleError)) return read ? "yes" : "no";
    const answer = isError(cell) ? undefined : this.questions?.match(textOf(cell), header, ["yes", "no"]);
    if (answer === undefined) throw read;
    return answer;
  }

  private named(header: string, column: Column, word: string, reading: Reading): string[] {
    const read = attempt(() => column.read(word, reading));
    if (!(read instanceof RuleError)) return [read ?? []].flat().map(String);
    const choices = column.choices?.(reading);
    const options = choices && [...choices, ...(column.optional ? [LEAVE_OUT] : [])];
    const answer = options && this.questions?.match(word, header, options);
    if (answer === undefined) throw read;
    return answer === LEAVE_OUT ? [] : [answer];
  }
}
