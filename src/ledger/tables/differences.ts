import { type Cell, isBlank, isError, textOf } from "../../core/cell";
import { listed, showNumber } from "../../core/words";
import { addRow, type Cells, type Change, identityKey, removeRow, setCell } from "./changes";
import { cellOf, type RawRow } from "./rows";
import type { TableSpec } from "./spec";

type Tables = ReadonlyMap<TableSpec, readonly RawRow[]>;

/** How one row differs between two states of a campaign. A row that is new has no `was`, and one that is gone no `now`. */
export interface Difference {
  readonly table: TableSpec;
  /** Where the row is on both sides, these hold its identity and the cells that differ. */
  readonly was?: Cells;
  readonly now?: Cells;
}

const plain = (cell: Cell | undefined): Cells[string] =>
  isError(cell) ? cell.error : isBlank(cell) ? "" : (cell ?? "");

export const cellsOf = (raw: RawRow): Cells =>
  Object.fromEntries(
    [...raw.columns.keys()].map((header) => [header, plain(cellOf(raw, header))]).filter(([, cell]) => cell !== ""),
  );

export const reversed = ({ table, was, now }: Difference): Difference => ({ table, was: now, now: was });

export const differingIn = (was: Cells, now: Cells): string[] =>
  Object.keys({ ...was, ...now }).filter((header) => (was[header] ?? "") !== (now[header] ?? ""));

/** @param soleDomain Stands in for a blank Domain. */
const keyIn = ({ identity }: TableSpec, cellIn: (header: string) => Cell | undefined, soleDomain: string): string =>
  identityKey(identity.map((header) => textOf(cellIn(header)) || (header === "Domain" ? soleDomain : "")));

function byIdentity(rows: readonly RawRow[], soleDomain: string): Map<string, RawRow> {
  return new Map(rows.map((raw) => [keyIn(raw.spec, (header) => cellOf(raw, header), soleDomain), raw]));
}

function edit(table: TableSpec, was: Cells, now: Cells): Difference[] {
  const headers = differingIn(was, now);
  const part = (cells: Cells): Cells =>
    Object.fromEntries([...table.identity, ...headers].map((header) => [header, cells[header] ?? ""]));
  return headers.length > 0 ? [{ table, was: part(was), now: part(now) }] : [];
}

/** All that a row holds but its name and owner, by which it is known again under others. */
const likeness = ({ key }: TableSpec, cells: Cells): string =>
  JSON.stringify(Object.entries({ ...cells, [key]: "", Domain: "" }).sort());

function differencesIn(
  table: TableSpec,
  before: readonly RawRow[],
  after: readonly RawRow[],
  sole: string,
): Difference[] {
  const [old, kept] = [new Set(before), new Set(after)];
  const gone = byIdentity(
    before.filter((raw) => !kept.has(raw)),
    sole,
  );
  const [edits, added] = [[] as Difference[], [] as Cells[]];
  for (const [key, raw] of byIdentity(
    after.filter((each) => !old.has(each)),
    sole,
  )) {
    const was = gone.get(key);
    gone.delete(key);
    if (was) edits.push(...edit(table, cellsOf(was), cellsOf(raw)));
    else added.push(cellsOf(raw));
  }
  const removed = new Map<string, Cells[]>();
  for (const cells of [...gone.values()].map(cellsOf))
    removed.set(likeness(table, cells), [...(removed.get(likeness(table, cells)) ?? []), cells]);
  const others = added.flatMap((now) => {
    const was = removed.get(likeness(table, now))?.shift();
    return was ? edit(table, was, now) : { table, now };
  });
  return [...edits, ...others, ...[...removed.values()].flat().map((was) => ({ table, was }))];
}

/** Row by row. One that has only been renamed, or given to another domain, counts as edited. */
export function differences(before: Tables, after: Tables, specs: readonly TableSpec[], soleDomain = ""): Difference[] {
  return specs.flatMap((spec) => {
    const [was = [], now = []] = [before.get(spec), after.get(spec)];
    return was === now ? [] : differencesIn(spec, was, now, soleDomain);
  });
}

/** The changes that make the same differences to other tables. A cell that has changed meanwhile is left, unless `isLater`. */
export function merging(tables: Tables, wanted: readonly Difference[], soleDomain = "", isLater = false): Change[] {
  const indexes = new Map<TableSpec, Map<string, RawRow>>();
  const find = (table: TableSpec, cells: Cells): RawRow | undefined => {
    if (!indexes.has(table)) indexes.set(table, byIdentity(tables.get(table) ?? [], soleDomain));
    return indexes.get(table)?.get(keyIn(table, (header) => cells[header], soleDomain));
  };
  return wanted.flatMap(({ table, was, now }): Change[] => {
    const raw = find(table, was ?? now ?? {});
    if (!was) return raw || !now ? [] : [addRow(table, now)];
    if (!raw || !now) return raw ? [removeRow({ raw })] : [];
    return differingIn(was, now)
      .filter((header) => isLater || plain(cellOf(raw, header)) === (was[header] ?? ""))
      .map((header) => setCell({ raw }, header, now[header] ?? ""));
  });
}

/** The same differences, for rows that `moves` has renamed or given to other domains. */
export function following(wanted: readonly Difference[], moves: readonly Difference[], soleDomain = ""): Difference[] {
  const keyOfCells = (table: TableSpec, cells: Cells): string => keyIn(table, (header) => cells[header], soleDomain);
  return wanted.map((each) => {
    const { table, was, now } = each;
    const move = moves.find(
      (other) => other.table === table && was && other.was && keyOfCells(table, other.was) === keyOfCells(table, was),
    );
    if (!move?.now || !was) return each;
    const identity = Object.fromEntries(table.identity.map((header) => [header, move.now?.[header]]));
    return { table, was: { ...was, ...identity }, now: now && { ...now, ...identity } };
  });
}

export function inWords({ table, was, now }: Difference): string {
  const name = (was ?? now)?.[table.key];
  if (!was || !now) return `${name} is ${was ? "removed from" : "added to"} ${table.name}`;
  const shown = (cell: Cells[string]): string =>
    typeof cell === "number" ? showNumber(cell) : String(cell ?? "") || "blank";
  return `${name}: ${listed(differingIn(was, now).map((header) => `${header} from ${shown(was[header])} to ${shown(now[header])}`))}`;
}
