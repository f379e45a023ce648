import { type Field, field, isNone, optional } from "../../core/fields";

export interface Column<T = unknown> extends Field<T> {
  /** Other headers that GMs use for it. */
  readonly aliases?: readonly string[];
  /** For a book's column: the header that it follows. Absent: the book's column before it, or else the last. */
  readonly after?: string;
  /** Left out of a new table until a row needs it. */
  readonly onDemand?: boolean;
  /** The tables whose rows it may name. */
  readonly refersTo?: readonly string[];
  /** Whether it names several of those, as a comma list. */
  readonly namesSeveral?: boolean;
  /** What an import offers for new rows that lack it: one of its choices, or a way to choose by another column. */
  readonly proposal?: string | { readonly from: string; choose(figure: number): string };
}

export type Columns = Readonly<Record<string, Column>>;

export const after = <T>(header: string, column: Column<T>): Column<T> => ({ ...column, after: header });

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

/** What Reeve added a row for, such as "order 3" or "arrears". No code reads that from a row's name. */
export const MADE_FOR = {
  "Made for": onDemand(optional(field.text("What Reeve added the row for. Leave it as it is."))),
};

interface Heading {
  /** Also its sheet's name, where that is free. */
  readonly name: string;
  /** One line of help, shown above the table. */
  readonly about: string;
  /** Other headers that GMs use for a column. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** Whether each row belongs to a Month, and so may share its key with a row of another month. */
  readonly dated?: boolean;
}

export interface TableSpec<C extends Columns = Columns> extends Heading {
  /** The columns that it has under every book, by header. `columnsUnder` and `schemaOf` add the books' own. */
  readonly fields: C;
  /** The Excel table's name, by which it is found whatever its sheet is called. */
  readonly excelName: string;
  readonly key: string;
  /** The columns that together tell one row from every other. */
  readonly identity: readonly string[];
}

/** Declares a table. Its first column is its key. */
export function table<C extends Columns>({ columns, ...heading }: Heading & { readonly columns: C }): TableSpec<C> {
  const headers = Object.keys(columns);
  const [key = ""] = headers;
  const scope = headers.filter((header) => header === "Domain" || (heading.dated && header === "Month"));
  return {
    ...heading,
    excelName: `Reeve${heading.name.replace(/ (.)/g, (_, letter: string) => letter.toUpperCase())}`,
    key,
    identity: [...new Set([key, ...scope])],
    fields: columns,
  };
}
