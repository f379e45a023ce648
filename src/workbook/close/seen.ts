import type { Tables } from "../../campaign/campaign";
import { type Cell, textOf, type Value } from "../../campaign/cells/cell";
import { cellOf, type RawRow } from "../../campaign/reader/rows";
import { ROLLS } from "../../campaign/tables/dated";
import { type HeldTable, isEmpty } from "../tables/held-table";
import { isRecord } from "../tables/records";
import { nameKey, rowName } from "../tables/row-name";
import { monthOf } from "../tables/scan";
import { pack, unpack } from "./packing";
import { inOrder } from "./posted";

type Filled = Readonly<Record<string, Cell>>;

/** The filled cells of every input row, by its table's name and its own. */
export type Snapshot = ReadonlyMap<string, Filled>;

/** For each row that differs, the cells that do, or null if the row is gone. */
type Difference = [row: string, cells: Filled | null][];

export const seenKey = (raw: RawRow, soleDomain: string): string =>
  `${raw.spec.name}\n${nameKey(rowName(raw.spec, (header) => cellOf(raw, header), soleDomain))}`;

export const tableIn = (key: string): string => key.slice(0, key.indexOf("\n"));

/** The rows that are watched for changes. Dice are new every month, so they are not. */
export const watchedRows = (tables: Tables): RawRow[] =>
  [...tables].flatMap(([spec, rows]) => (isRecord(spec) || spec === ROLLS ? [] : rows));

export function filledCells(raw: RawRow): Filled {
  const cells: Record<string, Cell> = {};
  for (const [header, at] of raw.columns) if (!isEmpty(raw.cells[at])) cells[header] = raw.cells[at];
  return cells;
}

export const snapshotOf = (tables: Tables, soleDomain: string): Snapshot =>
  new Map(watchedRows(tables).map((raw) => [seenKey(raw, soleDomain), filledCells(raw)]));

/** The headers under which two rows differ. */
export const differing = (before: Filled, after: Filled): string[] =>
  Object.keys({ ...before, ...after }).filter(
    (header) => before[header] !== after[header] && JSON.stringify(before[header]) !== JSON.stringify(after[header]),
  );

function difference(before: Snapshot, after: Snapshot): Difference {
  const changed = [...after].flatMap(([key, cells]): Difference => {
    const headers = differing(before.get(key) ?? {}, cells);
    return headers.length ? [[key, Object.fromEntries(headers.map((header) => [header, cells[header] ?? null]))]] : [];
  });
  const gone = [...before.keys()].filter((key) => !after.has(key));
  return [...changed, ...gone.map((key): Difference[number] => [key, null])];
}

/** Each close appends only what differs from the one before, so a reopen need only clear its rows. */
export const seenRows = (month: string, before: Snapshot, after: Snapshot): Record<string, Value>[] =>
  pack(difference(before, after)).map((Record, at) => ({ Month: month, Part: at + 1, Record }));

/** The inputs as the last close left them. A damaged record is skipped, and the next close makes up for it. */
export function lastSeen(seen: HeldTable | undefined): Snapshot {
  const snapshot = new Map<string, Filled>();
  if (!seen) return snapshot;
  const records = new Map<string, string[]>();
  for (const row of seen.body) {
    const parts = records.get(monthOf(seen, row)) ?? [];
    parts[Number(seen.cell(row, "Part")) - 1] = textOf(seen.cell(row, "Record"));
    if (monthOf(seen, row)) records.set(monthOf(seen, row), parts);
  }
  for (const month of inOrder(records.keys())) {
    for (const [key, cells] of (unpack(records.get(month) ?? []) ?? []) as Difference) {
      const filled = cells && Object.entries({ ...snapshot.get(key), ...cells }).filter(([, cell]) => cell !== null);
      if (filled) snapshot.set(key, Object.fromEntries(filled));
      else snapshot.delete(key);
    }
  }
  return snapshot;
}
