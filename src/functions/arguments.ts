import { type Cell, isBlank } from "../core/cell";
import { type Field, field, itemsOf, type NameSource, type Reading } from "../core/fields";
import { entriesOf } from "../core/header";
import { readHouseRules } from "../core/house-rule-range";
import { type Book, bookNames } from "../core/books";
import { attempt, blaming, RuleError } from "../core/errors";
import type { HouseRules } from "../core/house-rules";
import type { RangeArgument } from "./declare";

/** Always the last argument, and always named `houseRules`. It is read first, since it may add names. */
export const houseRules: RangeArgument<HouseRules> = {
  help: "The House rules table, or two columns of rule keys and values.",
  form: "range",
  optional: true,
  read: readHouseRules,
};

/** Always the first argument, and always named `rulebook`. It sets the coin of the arguments after it. */
export const rulebook = <B extends Book>(...books: B[]): Field<B> =>
  field.name(bookNames(books), `The rulebook: ${books.join(", ")}.`);

function located<T>(place: string, work: () => T): T {
  const outcome = attempt(work);
  if (outcome instanceof RuleError) throw new RuleError(`${place}: ${outcome.message}`);
  return outcome;
}

/** A row, column or block of like values, in reading order. Blank cells are read like any other. */
export const eachOf = <T>(one: Field<T>): RangeArgument<T[]> => ({
  help: one.help,
  form: "range",
  optional: one.optional,
  read(grid, reading) {
    const cells = grid.flat();
    if (cells.length <= 1) return [one.read(cells[0], reading)];
    return cells.map((cell, at) => located(`cell ${at + 1}`, () => one.read(cell, reading)));
  },
});

/** Names given as a range, a comma list or a range of comma lists. */
export function listOf<Name extends string>(source: NameSource<Name>, help: string): RangeArgument<Name[]> {
  const one = field.name(source, help);
  const read = (cell: Cell, reading: Reading): Name[] => itemsOf(cell).map((item) => one.read(item, reading));
  return {
    help,
    form: "range",
    optional: true,
    read: (grid, reading) => grid.flat().flatMap((cell) => read(cell, reading)),
  };
}

type Rows<Columns> = { readonly [Name in keyof Columns]: Columns[Name] extends Field<infer T> ? T : never }[];

/** A small table, with a header row or with its columns in this order. The first column is its key. */
export function tableOf<Columns extends Readonly<Record<string, Field<unknown>>>>(
  help: string,
  columns: Columns,
  options: { optional?: boolean; aliases?: Readonly<Record<string, readonly string[]>> } = {},
): RangeArgument<Rows<Columns>> {
  const names = Object.keys(columns) as [string, ...string[]];
  return {
    help,
    form: "range",
    optional: options.optional ?? false,
    read(grid, reading) {
      if (grid.every((row) => row.every(isBlank))) return [];
      const rows = entriesOf(grid, names, options.aliases).map(({ number, cells }) =>
        located(`row ${number}`, () =>
          Object.fromEntries(
            Object.entries(columns).map(([name, column]) => [
              name,
              blaming(name, () => column.read(cells[name], reading)),
            ]),
          ),
        ),
      );
      return rows as Rows<Columns>;
    },
  };
}
