import { attempt, RuleError } from "../../core/errors";
import { quoted } from "../../core/words";
import { type Cell, isBlank, textOf } from "../../core/cell";
import { coinOf, type Reading } from "../../core/fields";
import { coinNamed, columnNamed, isSlipFor } from "../../core/header";
import type { Column, Columns, TableSpec } from "../tables/spec";
import { cellOf, type Problem, type RawRow, type Row, type RowOf } from "../tables/rows";
import { columnsUnder, schemaOf } from "./schema";
import { isRulebook } from "./rulebook";

/** How to read the rows of one range: what its absent columns come to, and where the others are. */
interface Plan {
  readonly blanks: Record<string, unknown>;
  readonly missing: readonly string[];
  readonly steps: readonly { header: string; at: number; read(cell: Cell | undefined): unknown }[];
}

const MOST_REMEMBERED = 1000;

/** Names, lists and months repeat down a column, so each spelling is read once. */
function remembering(column: Column, reading: Reading): (cell: Cell | undefined) => unknown {
  const read = (cell: Cell | undefined): unknown => column.read(cell, reading);
  if (!["name", "list", "month", "flag"].includes(column.form)) return read;
  const known = new Map<Cell | undefined, unknown>();
  return (cell) => {
    let value = known.get(cell);
    if (value === undefined && !known.has(cell)) {
      value = attempt(() => read(cell));
      if (known.size < MOST_REMEMBERED) known.set(cell, value);
    }
    if (value instanceof RuleError) throw value;
    return value;
  };
}

/** A column that is misspelt, and so would be taken for the GM's own, or whose header names another coin. */
function doubtfulHeader(
  header: string,
  { form }: Column,
  { spec, columns, headings = [] }: RawRow,
  reading: Reading,
): { at: number; reason: string } | undefined {
  const { headers } = schemaOf(reading.rules.books, spec);
  const at =
    columns.get(header) ?? headings.findIndex((cell) => isSlipFor(cell, header) && !columnNamed(cell, headers));
  if (at < 0) return undefined;
  const headed = (): string => `this is under the header ${quoted(textOf(headings[at]))}`;
  if (!columns.has(header))
    return { at, reason: `${headed()}. Spell it ${header}, or give your own column another name.` };
  const [typed, { label }] = [form === "money" && coinNamed(headings[at]), coinOf(reading)];
  if (!typed || typed === label.toLowerCase()) return undefined;
  return { at, reason: `${headed()}, and this domain counts in ${label}. Give the column in ${label}.` };
}

/** Refuses any filled cell under a header that cannot be taken at its word. */
function refusing(reason: string, column: Column, reading: Reading): (cell: Cell | undefined) => unknown {
  const error = new RuleError(reason);
  return (cell) => {
    if (isBlank(cell)) return column.read(cell, reading);
    throw error;
  };
}

/** Reads rows under one book and one set of house rules. */
export class RowReader {
  private readonly plans = new Map<Columns, WeakMap<object, Plan>>();

  constructor(readonly reading: Reading) {}

  /** A row with all the columns that the book has for its table. */
  readWhole<Spec extends TableSpec>(
    spec: Spec,
    raw: RawRow,
    report: (problem: Problem) => void,
  ): RowOf<Spec> | undefined {
    const { book, rules } = this.reading;
    if (raw.memo?.reader === this && raw.memo.spec === spec) return raw.memo.row as RowOf<Spec>;
    const columns = isRulebook(book) ? columnsUnder(book, spec, cellOf(raw, "Kind"), rules.books) : spec.fields;
    const row = this.read(columns, raw, report) as RowOf<Spec> | undefined;
    if (row && raw.memo) raw.memo.spec = spec;
    return row;
  }

  /** The row's clean values, or undefined after reporting each cell that cannot be read. */
  read<C extends Columns>(columns: C, raw: RawRow, report: (problem: Problem) => void): Row<C> | undefined {
    if (raw.memo?.reader === this && raw.memo.columns === columns) return raw.memo.row as Row<C>;
    const { blanks, missing, steps } = this.plan(columns, raw);
    const row: Record<string, unknown> = { ...blanks };
    row.raw = raw;
    let isSound = missing.length === 0;
    for (const column of missing) {
      // A row that is in no range yet has only the columns that it fills.
      report(
        raw.source < 0
          ? { raw, column, reason: "this is blank." }
          : { raw, reason: `this needs a column headed ${column}.` },
      );
    }
    for (const { header, at, read } of steps) {
      try {
        row[header] = read(raw.cells[at]);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        report({ raw, column: header, reason: error.reason });
        isSound = false;
      }
    }
    if (isSound) raw.memo = { reader: this, columns, row, spec: undefined };
    return isSound ? (row as Row<C>) : undefined;
  }

  private plan(columns: Columns, raw: RawRow): Plan {
    const plans = this.plans.get(columns) ?? new WeakMap<object, Plan>();
    const known = plans.get(raw.columns);
    if (known) return known;
    const blanks: [string, unknown][] = [["raw", undefined]];
    const [missing, steps] = [[] as string[], [] as Plan["steps"][number][]];
    for (const [header, column] of Object.entries(columns)) {
      const at = raw.columns.get(header);
      const doubt = doubtfulHeader(header, column, raw, this.reading);
      const blank = at === undefined ? attempt(() => column.read(null, this.reading)) : undefined;
      blanks.push([header, blank]);
      if (blank instanceof RuleError) missing.push(header);
      else if (doubt) steps.push({ header, at: doubt.at, read: refusing(doubt.reason, column, this.reading) });
      else if (at !== undefined) steps.push({ header, at, read: remembering(column, this.reading) });
    }
    // An object that is made whole, with a place for `raw`, is far quicker to copy than one that grew key by key.
    const plan = { blanks: Object.fromEntries(blanks), missing, steps };
    this.plans.set(columns, plans.set(raw.columns, plan));
    return plan;
  }
}
