import { type Cell, isBlank } from "../core/cell";
import {
  type Field,
  field,
  type Fields,
  itemsOf,
  type NameSource,
  optional,
  type Reading,
  type ValuesOf,
} from "../core/fields";
import { entriesOf } from "../core/header";
import { readHouseRules } from "../core/house-rule-range";
import { bookNamed, bookNames } from "../core/books";
import { attempt, blaming, RuleError } from "../core/errors";
import type { HouseRules } from "../core/house-rules";
import type { RangeArgument } from "./declare";
import type { Names } from "../core/names";

/** Always the last argument, and always named `houseRules`. It is read first, since it may add names. */
export const houseRules: RangeArgument<HouseRules> = {
  help: "The House rules table, or two columns of rule keys and values.",
  form: "range",
  optional: true,
  read: readHouseRules,
};

/** Always the first argument, and always named `rulebook`. It sets the coin of the arguments after it. */
export function rulebook<Name extends string>(...names: Name[]): Field<Name> {
  const offered = ({ rules }: Reading): Names => bookNames(names.flatMap((name) => bookNamed(rules.books, name) ?? []));
  return field.name(offered, `The rulebook: ${names.join(", ")}.`) as Field<Name>;
}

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
    return cells.map((cell, at) => located(`cell ${at + 1} of the range`, () => one.read(cell, reading)));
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

type Cells<F extends Fields> = Partial<Record<keyof F, Cell>>;

/** One row of a small table, left unread so that its mistake need not be another row's. */
export interface TableRow<F extends Fields> {
  readonly cells: Cells<F>;
  readonly number: number;
  read(reading?: Partial<Reading>): ValuesOf<F>;
}

interface TableOptions {
  readonly optional?: boolean;
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
}

/** A small table, with a header row or with its columns in this order. The first column is its key. */
export function rowsOf<F extends Fields>(
  help: string,
  columns: F,
  options: TableOptions = {},
): RangeArgument<TableRow<F>[]> {
  const names = Object.keys(columns) as [string, ...string[]];
  return {
    help,
    form: "range",
    optional: options.optional ?? false,
    read(grid, reading) {
      if (grid.every((row) => row.every(isBlank))) return [];
      return entriesOf(grid, names, options.aliases).map(({ number, cells }) => ({
        ...{ number, cells: cells as Cells<F> },
        read: (own) =>
          Object.fromEntries(
            Object.entries(columns).map(([name, column]) => [
              name,
              blaming(name, () => column.read(cells[name], { ...reading, ...own })),
            ]),
          ) as ValuesOf<F>,
      }));
    },
  };
}

export const readRow = <F extends Fields>(row: TableRow<F>): ValuesOf<F> =>
  located(`row ${row.number} of the range`, () => row.read());

/** A small table that is refused whole if any row is wrong. */
export function tableOf<F extends Fields>(
  help: string,
  columns: F,
  options?: TableOptions,
): RangeArgument<ValuesOf<F>[]> {
  const rows = rowsOf(help, columns, options);
  return { ...rows, read: (grid, reading) => rows.read(grid, reading).map(readRow) };
}

export const quantity = optional(field.whole("How many. Blank is 1.", { max: 1e6 }), 1);
