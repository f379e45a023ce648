import type { Value } from "../../core/cell";
import type { Cells } from "../tables/changes";
import { TABLE_LIST } from "./table-list";
import { CAMPAIGN, FORMAT, SETTINGS } from "../tables/settings";
import type { TableSpec } from "../tables/spec";

/** A campaign that is in no workbook yet: its settings, and each table's rows by the table's name. */
export interface Draft {
  readonly settings: { readonly [Setting in keyof typeof SETTINGS]?: Value };
  readonly rows: Readonly<Record<string, readonly Cells[]>>;
  /** For a sample: the name of the book under which it also gets a ledger laid out by hand. */
  readonly handLaid?: string;
}

/** A draft's rows for one table. Campaign lists every setting, with a note on what it means. */
export function rowsOf(draft: Draft, spec: TableSpec): readonly Cells[] {
  if (spec !== CAMPAIGN) return draft.rows[spec.name] ?? [];
  const Tables = TABLE_LIST.map(({ name }) => name).join(", ");
  const values: Cells = { Tables, Format: FORMAT, ...draft.settings };
  return Object.entries(SETTINGS).map(([Setting, { help }]) => ({ Setting, Value: values[Setting], Note: help }));
}
