import type { Campaign } from "../campaign/campaign";
import type { Grid, Value } from "../../core/cell";
import type { Cells } from "../tables/changes";
import { readCampaign } from "./read";
import { TABLE_LIST } from "../tables";
import { CAMPAIGN, FORMAT, SETTINGS } from "../tables/settings";
import type { TableSpec } from "../tables/spec";

/** A campaign that is in no workbook yet: its settings, and each table's rows by the table's name. */
export interface Draft {
  readonly settings: { readonly [Setting in keyof typeof SETTINGS]?: Value };
  readonly rows: Readonly<Record<string, readonly Cells[]>>;
  /** For a sample: the book under which it also gets a ledger laid out by hand. */
  readonly handLaid?: "silver" | "heard";
}

/** A draft's rows for one table. Campaign lists every setting, with a note on what it means. */
export function rowsOf(draft: Draft, spec: TableSpec): readonly Cells[] {
  if (spec !== CAMPAIGN) return draft.rows[spec.name] ?? [];
  const Tables = TABLE_LIST.map(({ name }) => name).join(", ");
  const values: Cells = { Tables, Format: FORMAT, ...draft.settings };
  return Object.entries(SETTINGS).map(([Setting, { help }]) => ({ Setting, Value: values[Setting], Note: help }));
}

/** The columns that a new table gets: those that its books need from the start, and any that a row fills in. */
export function headersOf(draft: Draft, spec: TableSpec): string[] {
  const books = (draft.rows.Domains ?? []).map((row) => String(row.Rulebook).toLowerCase());
  const used = new Set(
    rowsOf(draft, spec).flatMap((row) => Object.keys(row).filter((header) => (row[header] ?? "") !== "")),
  );
  const needed = Object.entries(spec.columns).filter(
    ([header, column]) =>
      used.has(header) || (!column.onDemand && (column.books?.some((book) => books.includes(book)) ?? true)),
  );
  return [...new Set([...needed.map(([header]) => header), ...used])];
}

/** One of a draft's tables with its header row, as a formula would be given it. */
export function gridOf(draft: Draft, spec: TableSpec): Grid {
  const headers = headersOf(draft, spec);
  return [headers, ...rowsOf(draft, spec).map((row) => headers.map((header) => row[header] ?? null))];
}

export const readDraft = (draft: Draft): Campaign =>
  readCampaign(TABLE_LIST.map((spec) => ({ grid: gridOf(draft, spec), spec })));
