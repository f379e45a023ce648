import type { Tables } from "../../ledger/campaign/campaign";
import type { Cell, Value } from "../../core/cell";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { ROLLS } from "../../ledger/tables/dated";
import { type HeldRow, heldRows, type HeldTable, isEmpty } from "../tables/held-table";
import type { Contents } from "../tables/damaged-headers";
import { tailArea } from "../tables/load";
import { isRecord } from "../tables/records";
import { nameKey, rowName } from "../tables/row-name";
import { monthOf } from "../tables/scan";
import { inBackground, type Workbook } from "../sheets/workbook";
import { pack, unpack } from "./packing";
import { inOrder, rankOf } from "./posted";
import { joined } from "../../core/lists";
import { remembered } from "../../core/remembered";

type Filled = Readonly<Record<string, Cell>>;

/** The filled cells of every input row, by its table's name and its own. */
export type Snapshot = ReadonlyMap<string, Filled>;

/** For each row that differs, the cells that do, or null if the row is gone. */
export type Difference = [row: string, cells: Filled | null][];

const keysOfRows = new WeakMap<RawRow, { soleDomain: string; key: string }>();

export function seenKey(raw: RawRow, soleDomain: string): string {
  const known = keysOfRows.get(raw);
  if (known?.soleDomain === soleDomain) return known.key;
  const key = `${raw.spec.name}\n${nameKey(rowName(raw.spec, (header) => cellOf(raw, header), soleDomain))}`;
  keysOfRows.set(raw, { soleDomain, key });
  return key;
}

export const tableIn = (key: string): string => key.slice(0, key.indexOf("\n"));

/** The rows that are watched for changes. Dice are new every month, so they are not. */
export const watchedRows = (tables: Tables): RawRow[] =>
  joined([...tables], ([spec, rows]) => (isRecord(spec) || spec === ROLLS ? [] : rows));

export const filledCells = remembered((raw: RawRow): Filled => {
  const cells: Record<string, Cell> = {};
  for (const [header, at] of raw.columns) if (!isEmpty(raw.cells[at])) cells[header] = raw.cells[at];
  return cells;
});

export const snapshotOf = (tables: Tables, soleDomain: string): Snapshot =>
  new Map(watchedRows(tables).map((raw) => [seenKey(raw, soleDomain), filledCells(raw)]));

/** The headers under which two rows differ. */
export function differing(before: Filled, after: Filled): string[] {
  const headers: string[] = [];
  for (const header in before) {
    const [was, now] = [before[header], after[header]];
    if (was !== now && JSON.stringify(was) !== JSON.stringify(now)) headers.push(header);
  }
  for (const header in after) if (!(header in before)) headers.push(header);
  return headers;
}

function difference(before: Snapshot, after: Snapshot): Difference {
  const rows: Difference = [];
  after.forEach((cells, key) => {
    const headers = differing(before.get(key) ?? {}, cells);
    if (headers.length > 0)
      rows.push([key, Object.fromEntries(headers.map((header) => [header, cells[header] ?? null]))]);
  });
  for (const key of before.keys()) if (!after.has(key)) rows.push([key, null]);
  return rows;
}

/** Stands for a month on the record of the inputs that the campaign was made with. */
export const AT_START = "start";

/** Each close appends only what differs from the one before, so a reopen need only clear its rows. */
export const seenRows = (month: string, before: Snapshot, after: Snapshot): Record<string, Value>[] =>
  pack(difference(before, after)).map((Record, at) => ({ Month: month, Part: at + 1, Record }));

/** Each record's rows and its packed parts, oldest first. */
function packedIn(seen: HeldTable): { month: string; rows: HeldRow[]; parts: string[] }[] {
  const byMonth = new Map<string, HeldRow[]>([[AT_START, []]]);
  for (const row of seen.body) byMonth.set(monthOf(seen, row), [...(byMonth.get(monthOf(seen, row)) ?? []), row]);
  const closes = inOrder([...byMonth.keys()].filter((month) => !Number.isNaN(rankOf(month))));
  return [AT_START, ...closes].map((month) => {
    const rows = (byMonth.get(month) ?? []).sort((a, b) => Number(seen.cell(a, "Part")) - Number(seen.cell(b, "Part")));
    return { month, rows, parts: rows.map((row) => String(seen.cell(row, "Record") ?? "")) };
  });
}

/** A damaged record is empty, and the next close makes up for it. */
const differenceIn = (parts: readonly string[]): Difference => (unpack(parts) ?? []) as Difference;

export interface SeenRecord {
  readonly month: string;
  readonly rows: HeldRow[];
  readonly difference: Difference;
  readonly isWhole: boolean;
}

/** Each record with the rows that hold it, oldest first. */
export const recordsIn = (seen: HeldTable): SeenRecord[] =>
  packedIn(seen).map(({ month, rows, parts }) => {
    const difference = unpack(parts) as Difference | undefined;
    return { month, rows, difference: difference ?? [], isWhole: difference !== undefined };
  });

function played(start: Snapshot, difference: Difference): Snapshot {
  const snapshot = new Map(start);
  for (const [key, cells] of difference) {
    const filled = cells && Object.entries({ ...snapshot.get(key), ...cells }).filter(([, cell]) => cell !== null);
    if (filled) snapshot.set(key, Object.fromEntries(filled));
    else snapshot.delete(key);
  }
  return snapshot;
}

/** The inputs as the last of these records left them. */
export const snapshotAfter = (records: readonly SeenRecord[]): Snapshot =>
  played(
    new Map(),
    records.flatMap(({ difference }) => difference),
  );

/** The records that were last played through and what they came to, so that a close adds only its own to them. */
let replayed: { records: readonly (readonly string[])[]; snapshot: Snapshot } = { records: [], snapshot: new Map() };

/** The inputs as the last close left them. */
export function lastSeen(seen: HeldTable | undefined): Snapshot {
  const records = seen ? packedIn(seen).map(({ parts }) => parts) : [];
  const carriesOn = replayed.records.every(
    (parts, at) =>
      parts.length === records[at]?.length && parts.every((part, number) => part === records[at]?.[number]),
  );
  if (carriesOn && records.length === replayed.records.length) return replayed.snapshot;
  const fresh = records.slice(carriesOn ? replayed.records.length : 0).flatMap(differenceIn);
  const snapshot = played(carriesOn ? replayed.snapshot : new Map(), fresh);
  replayed = { records, snapshot };
  return snapshot;
}

const lastRead = new WeakMap<Workbook, { state: string; snapshot: Snapshot }>();

const readWhole = new WeakMap<Workbook, HeldTable | undefined>();

/** Notes Seen as a close has read it whole, so that the reading after the close needs only the row that it added. */
export const noteSeen = (workbook: Workbook, seen: HeldTable | undefined): void =>
  void readWhole.set(inBackground(workbook), seen);

async function wholeOf(workbook: Workbook, foot: HeldTable): Promise<HeldTable | undefined> {
  const [noted, [first, ...added]] = [readWhole.get(inBackground(workbook))?.body ?? [], foot.body];
  noteSeen(workbook, undefined);
  const isSame = (a?: HeldRow, b?: HeldRow): boolean =>
    JSON.stringify([a?.row, a?.cells]) === JSON.stringify([b?.row, b?.cells]);
  if (first && isSame(noted.at(-1), first)) return foot.withRows([...noted, ...added]);
  const area = tailArea(foot.site, Infinity);
  const [block] = await workbook.read([area]);
  return block && foot.withRows(heldRows(area.row, block));
}

/** The same, from the foot of Seen. The pane reads after every edit, so the rest is read only when that has changed. */
export async function lastSeenFrom(workbook: Workbook, foot: HeldTable | undefined): Promise<Snapshot> {
  if (!foot) return new Map();
  const state = JSON.stringify([foot.site.area, foot.header, foot.rows]);
  const known = lastRead.get(inBackground(workbook));
  if (known?.state === state) return known.snapshot;
  const snapshot = lastSeen(await wholeOf(workbook, foot));
  lastRead.set(inBackground(workbook), { state, snapshot });
  return snapshot;
}

/** Drops what was remembered, after Seen has been rewritten above its foot. */
export function forgetSeen(workbook: Workbook): void {
  for (const memory of [lastRead, readWhole]) memory.delete(inBackground(workbook));
}

const gathered = new WeakMap<Snapshot, Map<string, Map<string, Set<Cell>>>>();

/** Enough to know a column by. */
const MOST_VALUES = 200;

/** Some of what stood under each header of a table. */
export function contentsIn(snapshot: Snapshot, table: string): Contents {
  const tables = gathered.get(snapshot) ?? new Map<string, Map<string, Set<Cell>>>();
  for (const [key, cells] of gathered.has(snapshot) ? [] : snapshot) {
    const name = tableIn(key);
    const columns = tables.get(name) ?? new Map<string, Set<Cell>>();
    tables.set(name, columns);
    for (const header in cells) {
      const values = columns.get(header);
      if (!values) columns.set(header, new Set([cells[header] as Cell]));
      else if (values.size < MOST_VALUES) values.add(cells[header] as Cell);
    }
  }
  gathered.set(snapshot, tables);
  return tables.get(table) ?? new Map();
}
