import { rowsOf } from "../ledger/campaign/draft";
import type { Draft } from "../ledger/campaign/draft";
import type { TableSpec } from "../ledger/tables/spec";
import { bookNamed } from "../core/books";
import { columnsOf, readCampaign, RULEBOOKS } from ".";
import { columnsUnder } from "../ledger/campaign/schema";
import type { Grid } from "../core/cell";
import type { Campaign } from "../ledger/campaign/campaign";
import { TABLE_LIST } from "../ledger/campaign/table-list";
import { JOURNAL } from "../ledger/tables/history";

/** The columns that a new table gets: those that its books need from the start, and any that a row fills in. */
export function headersOf(draft: Draft, spec: TableSpec): string[] {
  const books = (draft.rows.Domains ?? []).flatMap((row) => bookNamed(RULEBOOKS, String(row.Rulebook)) ?? []);
  const used = new Set(
    rowsOf(draft, spec).flatMap((row) => Object.keys(row).filter((header) => (row[header] ?? "") !== "")),
  );
  if (spec === JOURNAL && draft.settings["Month names"]) used.add("Month by name");
  const isNeeded = (header: string): boolean =>
    [spec.fields, ...books.map((book) => columnsUnder(book, spec))].some(
      ({ [header]: column }) => column && !column.onDemand,
    );
  return [
    ...new Set([...Object.keys(columnsOf(spec)).filter((header) => used.has(header) || isNeeded(header)), ...used]),
  ];
}

/** One of a draft's tables with its header row, as a formula would be given it. */
export function gridOf(draft: Draft, spec: TableSpec): Grid {
  const headers = headersOf(draft, spec);
  return [headers, ...rowsOf(draft, spec).map((row) => headers.map((header) => row[header] ?? null))];
}

export const readDraft = (draft: Draft): Campaign =>
  readCampaign(TABLE_LIST.map((spec) => ({ grid: gridOf(draft, spec), spec })));
