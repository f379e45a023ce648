import { attempt, RuleError } from "../../core/errors";
import { keyOf, Names } from "../../core/names";
import { ordinal, quoted } from "../../core/words";
import { type Cell, textOf } from "../../core/cell";
import type { Fields, ValuesOf } from "../../core/fields";
import type { TableSpec } from "./spec";

/** One row of a table as it stands in its range. */
export interface RawRow {
  readonly spec: TableSpec;
  /** Which of the ranges that were read holds it, or -1 for a row that is in none yet. */
  readonly source: number;
  /** Its row in that range, from 0. */
  readonly index: number;
  /** Its row below the header, from 1. */
  readonly number: number;
  /** The number that its sheet shows beside it, where that is known. */
  readonly sheetRow?: number;
  /** Whether its name and figures would suit a row of totals as well as a row of its own. */
  readonly mayBeTotals?: boolean;
  readonly cells: readonly Cell[];
  /** Where each known column is among `cells`. */
  readonly columns: ReadonlyMap<string, number>;
  /** The header row above it, the GM's own columns included. */
  readonly headings?: readonly Cell[];
  /** Its last clean reading, with its table if that was of all the columns. The same rows are read again and again. */
  memo?: { readonly reader: object; readonly columns: object; readonly row: unknown; spec?: TableSpec };
}

/** A row's clean values by header. */
export type Row<F extends Fields> = ValuesOf<F> & { readonly raw: RawRow };
export type RowOf<Spec extends TableSpec> = Row<Spec["fields"]>;

export function cellOf(raw: RawRow, column: string): Cell | undefined {
  const at = raw.columns.get(column);
  return at === undefined ? undefined : raw.cells[at];
}

export const nameOf = (raw: RawRow): string => textOf(cellOf(raw, raw.spec.key));

export const keyOfRow = (raw: RawRow): string => keyOf(nameOf(raw));

/** Something wrong with the inputs, or worth a warning. */
export interface Problem {
  /** Where it is about tables that the campaign uses, and that were not given. */
  readonly absent?: readonly TableSpec[];
  readonly reason: string;
  /** The domain that it holds up. Absent: all of them. */
  readonly domain?: string;
  readonly raw?: RawRow;
  readonly column?: string;
  /** Where a cell names something that is not there, perhaps because it was renamed. */
  readonly unmatched?: { readonly tables: readonly string[]; readonly name: string };
}

/** The whole message, which names the table, the row and the column. */
export function messageOf({ reason, raw, column }: Problem): string {
  if (!raw) return reason;
  const name = nameOf(raw);
  const counted = raw.sheetRow ? ` row ${raw.sheetRow}` : `, ${ordinal(raw.number)} row under the header`;
  const row = raw.spec.name + (raw.source < 0 ? "" : counted);
  const key = name && column !== raw.spec.key ? ` (${raw.spec.key.toLowerCase()} ${quoted(name)})` : "";
  return `${row}${key}${column ? `, ${column}` : ""}: ${reason}`;
}

/** Bad input whose cell is known. */
export class RowError extends RuleError {
  constructor(readonly problem: Problem) {
    super(messageOf(problem));
  }
}

export const problemOf = (error: RuleError): Problem =>
  error instanceof RowError ? error.problem : { reason: error.message };

/** Runs `work`, blaming a row for any bad input that has no cell yet. */
export function within<T>(row: { readonly raw: RawRow }, column: string | undefined, work: () => T): T {
  const outcome = attempt(work);
  if (!(outcome instanceof RuleError)) return outcome;
  if (outcome instanceof RowError) throw outcome;
  const { raw, ...values } = row;
  const headers = new Names("column", Object.keys({ ...raw.spec.fields, ...values }), raw.spec);
  const named = outcome.argument && headers.match(outcome.argument);
  throw new RowError({
    raw,
    column: column ?? (named || undefined),
    reason: named || column ? outcome.reason : outcome.message,
  });
}
