import { keyOf, nearest } from "../../rules/common/names";
import { quoted } from "../../rules/common/words";
import { nameOf, type Problem, type RawRow } from "./rows";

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

/** The row that a name spells. */
export function rowNamed<R extends { readonly raw: RawRow }>(rows: readonly R[], name?: string): R | undefined {
  if (name === undefined) return undefined;
  let index = indexes.get(rows);
  if (!index) indexes.set(rows, (index = new Map(rows.map((row) => [keyOf(nameOf(row.raw)), row]))));
  return index.get(keyOf(name)) as R | undefined;
}
