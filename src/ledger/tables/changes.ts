import { keyOf } from "../../core/names";
import { textOf, type Value } from "../../core/cell";
import { cellOf, type RawRow } from "./rows";
import type { TableSpec } from "./spec";
import { isSameList } from "../../core/lists";

/** Cells by header, as they are to stand in the sheet: money in coins, a month as `writeMonth` gives it. */
export type Cells = Readonly<Record<string, Value | undefined>>;

/** One edit to a campaign's tables. It names no address, and any column that it names is added if need be. */
export type Change =
  /** Empty text clears the cell. */
  | { readonly kind: "set"; readonly row: RawRow; readonly column: string; readonly value: Value }
  | { readonly kind: "add"; readonly table: TableSpec; readonly cells: Cells }
  | { readonly kind: "remove"; readonly row: RawRow };

export const setCell = ({ raw }: { readonly raw: RawRow }, column: string, value: Value): Change => ({
  kind: "set",
  row: raw,
  column,
  value,
});

export const addRow = (table: TableSpec, cells: Cells): Change => ({ kind: "add", table, cells });

export const removeRow = ({ raw }: { readonly raw: RawRow }): Change => ({ kind: "remove", row: raw });

/** The same changes with each cell set once, to its last value, and none set to what it already holds. */
export function coalesced(changes: readonly Change[]): Change[] {
  const last = new Map<RawRow, Map<string, Change>>();
  for (const change of changes) {
    if (change.kind === "set") last.set(change.row, (last.get(change.row) ?? new Map()).set(change.column, change));
  }
  return changes.filter(
    (change) =>
      change.kind !== "set" ||
      (last.get(change.row)?.get(change.column) === change &&
        (cellOf(change.row, change.column) ?? "") !== change.value),
  );
}

/** What tells a row from the others in its table, in the order of the table's `identity`. */
export const identityOf = (raw: RawRow): string[] => raw.spec.identity.map((header) => textOf(cellOf(raw, header)));

/** One string for an identity, the same however it is spelt. */
export const identityKey = (identity: readonly string[]): string => identity.map(keyOf).join("\n");

/** Rows with the same headers share their `columns`, so that the reader plans for them once. */
const layouts = new Map<string, RawRow["columns"]>();

/** Most rows that are added have the headers of the one before. */
const lastLayouts = new Map<TableSpec, { headers: readonly string[]; columns: RawRow["columns"] }>();

function layoutOf(spec: TableSpec, headers: readonly string[]): RawRow["columns"] {
  const last = lastLayouts.get(spec);
  if (last && isSameList(last.headers, headers)) return last.columns;
  const layout = JSON.stringify(headers);
  const columns = layouts.get(layout) ?? new Map(headers.map((header, at) => [header, at]));
  layouts.set(layout, columns);
  lastLayouts.set(spec, { headers, columns });
  return columns;
}

/** A row that is in no range yet. */
export function looseRow(spec: TableSpec, given: Cells): RawRow {
  const [cells, columns] = [Object.values(given).map((cell) => cell ?? null), layoutOf(spec, Object.keys(given))];
  return {
    spec,
    source: -1,
    index: -1,
    number: 0,
    sheetRow: undefined,
    mayBeTotals: false,
    cells,
    columns,
    headings: undefined,
    memo: undefined,
  };
}

/** A copy of a row with one cell changed. */
export function edited(row: RawRow, column: string, value: Value): RawRow {
  const { spec, source, index, number, sheetRow, headings } = row;
  const at = row.columns.get(column) ?? row.cells.length;
  const cells = row.cells.slice();
  cells[at] = value;
  const columns = row.columns.has(column) ? row.columns : new Map(row.columns).set(column, at);
  return { spec, source, index, number, sheetRow, mayBeTotals: false, cells, columns, headings, memo: undefined };
}

export const secrecyOf = (isSecret: boolean): Cells => (isSecret ? { Secret: "yes" } : {});
