import type { Book } from "../../core/books";
import { type Cell, textOf } from "../../core/cell";
import { Names } from "../../core/names";
import { remembered } from "../../core/remembered";
import { type Rulebook, rulebooksIn } from "./rulebook";
import { HOLDINGS, holdingColumns, kindNamed, ratingColumns } from "./holdings";
import type { Column, Columns, TableSpec } from "../tables/spec";

/** Adds a book's columns to a table's. One that is there already keeps its place, and `merge` says what stands in it. */
function withColumns(columns: Columns, more: Columns, merge: (first: Column, second: Column) => Column): Columns {
  const entries = Object.entries(columns);
  const placeOf = (header?: string): number => entries.findIndex(([each]) => each === header);
  let previous: string | undefined;
  for (const [header, column] of Object.entries(more)) {
    const first = columns[header];
    if (first) entries[placeOf(header)] = [header, merge(first, column)];
    else entries.splice(placeOf(column.after ?? previous) + 1 || entries.length, 0, [header, column]);
    previous = header;
  }
  return Object.fromEntries(entries);
}

const bookColumns = remembered((book: Rulebook) =>
  remembered((spec: TableSpec) =>
    withColumns(
      spec.fields,
      spec === HOLDINGS ? ratingColumns(book) : (book.columns?.[spec.name] ?? {}),
      (_, own) => own,
    ),
  ),
);

const NO_OTHERS: readonly Book[] = [];

/** The columns that a book reads in a table. Any other counts as blank. A holding has those of its kind, in any of `books`. */
export function columnsUnder(
  book: Rulebook,
  spec: TableSpec,
  kind?: Cell,
  books: readonly Book[] = NO_OTHERS,
): Columns {
  const found = spec === HOLDINGS && kindNamed(book, textOf(kind), books);
  return found ? holdingColumns(found) : bookColumns(book)(spec);
}

/** A table as it may stand on a sheet, with the columns of every book. */
export interface Schema {
  readonly columns: Columns;
  readonly headers: Names;
}

const schemas = remembered((books: readonly Book[]) =>
  remembered((spec: TableSpec): Schema => {
    const columns = rulebooksIn(books).reduce(
      (sofar, book) => withColumns(sofar, columnsUnder(book, spec), (first) => first),
      spec.fields,
    );
    const aliases = Object.entries(columns).map(([header, { aliases = spec.aliases?.[header] ?? [] }]) => [
      header,
      aliases,
    ]);
    return { columns, headers: new Names("column", Object.keys(columns), { aliases: Object.fromEntries(aliases) }) };
  }),
);

export const schemaOf = (books: readonly Book[], spec: TableSpec): Schema => schemas(books)(spec);
