import { field, optional } from "../../core/fields";
import { DRAFTS } from "../../ledger/tables/drafts";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { type Column, table, type TableSpec } from "../../ledger/tables/spec";

/** The most rows in the Journal, and in Changes. */
export const MAX_RECORD_ROWS = 500_000;

const text = (help: string): Column => optional(field.text(help));
const MONTH = field.month("The closed month.");
const CLOSE = text("The close that wrote the row.");

/** Months as it stands on its sheet: the columns that the campaign reads, and the seal on each row. */
export const SEALED_MONTHS = table({
  ...MONTHS,
  columns: {
    ...MONTHS.fields,
    Lines: optional(field.whole("How many lines the domain has in the Journal for that month.")),
    Checksum: text("A fingerprint of those lines and of this row."),
    History: text("Moved, once the lines are in another workbook; edited, once changed lines were kept."),
  },
});

export const CHANGES = table({
  name: "Changes",
  about:
    "What each close did to the other sheets, so that it can be finished or reversed. Reeve writes this: do not edit it.",
  columns: {
    Month: MONTH,
    Close: CLOSE,
    Step: optional(field.whole("Its place in the close, from 0.")),
    Action: text("Begin, set a cell, add a row, remove a row, or add a column."),
    Table: text("The table that was changed."),
    Key: text("The row's key."),
    Domain: text("The row's domain."),
    Dated: text("The row's month, in a table whose rows have one."),
    Column: text("The column that was set or added."),
    Before: text("The earlier value, or the removed row."),
    After: text("The new value, or the added row. On the begin row, the checksum of the steps."),
    Formula: text("The formula that was overwritten, if there was one."),
  },
});

export const SEEN = table({
  name: "Seen",
  about: "How the inputs stood at each close, so that the next can list what changed. Do not edit it.",
  columns: {
    Month: MONTH,
    Part: optional(field.whole("A long record takes several rows.")),
    Record: text("The inputs that differed from the close before."),
  },
});

export const CLAIMS = table({
  name: "Claims",
  about:
    "Far along each row is a copy of what closing that month wrote, from which Reeve mends damage. Do not edit it.",
  columns: { Month: MONTH },
});

export const SET_ASIDE = table({
  name: "Set aside",
  about: "Edits that wait while an earlier month is open again. They return when it is closed. Do not edit it.",
  columns: {
    "Later edit": field.text("The edit, in words."),
    "Made after": field.text("The month that it waits on."),
    Record: text("Its table, and its cells before and after."),
  },
});

/** What a close writes before it edits anything, in that order. */
export const LOGS = [CLAIMS, CHANGES, SEEN, JOURNAL] as const;

export const onSheet = (spec: TableSpec): TableSpec => (spec === MONTHS ? SEALED_MONTHS : spec);

export const isRecord = (spec: TableSpec): boolean => [...LOGS, SEALED_MONTHS].some(({ name }) => name === spec.name);

/** Whether a table is of no use to people, so that its sheet is never shown. */
export const isInternal = (spec: TableSpec): boolean => spec === SEEN || spec === CLAIMS || spec === DRAFTS;
