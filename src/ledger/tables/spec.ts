import type { Book } from "../../core/books";
import { Names } from "../../core/names";
import type { Cell } from "../../core/cell";
import { type Field, field, isNone, optional } from "../../core/fields";

/** The books that a domain can be run under. */
export const RULING_BOOKS = ["silver", "heard", "kingdom"] as const;
export type RulingBookName = (typeof RULING_BOOKS)[number];

export interface Column<T = unknown> extends Field<T> {
  /** The books that read it. Under any other its cells count as blank. Absent: all of them. */
  readonly books?: readonly Book[];
  /** Left out of a new table until a row needs it. */
  readonly onDemand?: boolean;
  /** The tables whose rows it may name. */
  readonly refersTo?: readonly string[];
  /** What an import offers for new rows that lack it: one of its choices, or a way to choose by another column. */
  readonly proposal?: string | { readonly from: string; choose(figure: number): string };
}

export type Columns = Readonly<Record<string, Column>>;

export const under = <T>(books: readonly Book[], column: Column<T>): Column<T> => ({ ...column, books });

export const isReadUnder = ({ books }: Column, book: Book): boolean => books?.includes(book) !== false;

export const proposing = <T>(proposal: Column["proposal"], column: Column<T>): Column<T> => ({ ...column, proposal });

export const onDemand = <T>(column: Column<T>): Column<T> => ({ ...column, onDemand: true });

/** An optional cell that names a row of another table. */
export function reference(refersTo: readonly string[], help: string): Column<string | undefined> {
  const name = optional(field.text(help));
  return { ...name, refersTo, read: (cell, reading) => (isNone(cell) ? undefined : name.read(cell, reading)) };
}

export const DOMAIN_COLUMN = reference(["Domains"], "Whose it is. It may be blank while there is one domain.");

export const IMPORTED_AS = onDemand(
  optional(field.text("Its id and name in the file that it came from, by which the next import knows it.")),
);

export const FROM = optional(field.month("Its first month, such as Y1 M10. Blank: from the start."));
export const UNTIL = optional(field.lastMonth("Its last month. Blank: no end."));

interface Heading<C extends Columns> {
  /** Also its sheet's name, where that is free. */
  readonly name: string;
  /** One line of help, shown above the table. */
  readonly about: string;
  /** By header. The first is the key. */
  readonly columns: C;
  /** Other headers that GMs use for a column. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** Whether each row belongs to a Month, and so may share its key with a row of another month. */
  readonly dated?: boolean;
  /** Where a row's Kind decides which columns it has: those columns, or undefined for an unknown kind. */
  readonly columnsOfKind?: (kind: Cell | undefined) => Columns | undefined;
}

export interface TableSpec<C extends Columns = Columns> extends Heading<C> {
  /** The Excel table's name, by which it is found whatever its sheet is called. */
  readonly excelName: string;
  readonly key: string;
  /** The columns that together tell one row from every other. */
  readonly identity: readonly string[];
  readonly headers: Names;
}

export function table<C extends Columns>(heading: Heading<C>): TableSpec<C> {
  const headers = Object.keys(heading.columns);
  const [key = ""] = headers;
  const scope = headers.filter((header) => header === "Domain" || (heading.dated && header === "Month"));
  return {
    ...heading,
    excelName: `Reeve${heading.name.replace(/ (.)/g, (_, letter: string) => letter.toUpperCase())}`,
    key,
    identity: [...new Set([key, ...scope])],
    headers: new Names("column", headers, { aliases: heading.aliases }),
  };
}
