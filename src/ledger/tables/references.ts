import { keyOf, nearest } from "../../core/names";
import { quoted } from "../../core/words";
import { keyOfRow, type Problem, type RawRow } from "./rows";

/** The problem of a cell that names something that is not there. */
export function unmatched(
  place: { raw: RawRow; column: string; domain?: string },
  name: string,
  what: string,
  tables: readonly string[],
  known: readonly string[],
): Problem {
  const close = nearest(name, known);
  const hint = close ? `Did you mean ${close}?` : "Was it renamed?";
  return { ...place, reason: `${quoted(name)} is not a known ${what}. ${hint}`, unmatched: { tables, name } };
}

const indexes = new WeakMap<object, Map<string, { readonly raw: RawRow }>>();

/** Rows by the key of their name. Of several with one name, it has the last. */
export function indexOf<R extends { readonly raw: RawRow }>(rows: readonly R[]): ReadonlyMap<string, R> {
  let index = indexes.get(rows);
  if (!index) {
    indexes.set(rows, (index = new Map()));
    for (const row of rows) index.set(keyOfRow(row.raw), row);
  }
  return index as Map<string, R>;
}

/** The row that a name spells. */
export const rowNamed = <R extends { readonly raw: RawRow }>(rows: readonly R[], name?: string): R | undefined =>
  name === undefined ? undefined : indexOf(rows).get(keyOf(name));

/** The hex of that name, or else the settlement. */
export const placeNamed = <H extends { readonly raw: RawRow }, S extends { readonly raw: RawRow }>(
  { hexes, settlements }: { readonly hexes: readonly H[]; readonly settlements: readonly S[] },
  name?: string,
): H | S | undefined => rowNamed(hexes, name) ?? rowNamed(settlements, name);
