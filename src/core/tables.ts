import { type Figure, type FigureKind, holds } from "./figures";
import type { HouseRules } from "./house-rules";
import { Names, type Spellings } from "./names";
import type { Listing } from "./listing";

interface Heading {
  readonly book: string;
  /** In the book's own words and in lower case: it is part of a permanent house-rule key. */
  readonly name: string;
  /** One sentence for a GM. */
  readonly about: string;
}

interface TableSpec<Name extends string, Row> extends Heading, Spellings {
  /** What one row is: "city". */
  readonly each: string;
  readonly columns: { readonly [Column in keyof NoInfer<Row>]: FigureKind };
  readonly rows: Readonly<Record<Name, Row>>;
}

export type Named<Name, Row> = Row & { readonly name: Name };

/** A table from a book. Every read takes the house rules, so no figure can escape them. */
export interface RuleTable<Name extends string, Row> extends Listing {
  names(rules: HouseRules): Names<Name>;
  row(rules: HouseRules, name: Name): Named<Name, Row>;
  rows(rules: HouseRules): readonly Named<Name, Row>[];
  /** The first row that passes `test`, or else the last row: a lookup by band. */
  band(rules: HouseRules, test: (row: Row) => boolean): Named<Name, Row>;
}

export type RowName<Table> = Table extends { names(rules: HouseRules): Names<infer Name> } ? Name : never;

function declareTable<Name extends string, Row extends object>(
  spec: TableSpec<Name, Row>,
  newRow?: Row,
): RuleTable<Name, Row> {
  const columns = new Names("column", Object.keys(spec.columns));
  const printed = new Names(spec.each, Object.keys(spec.rows) as Name[], spec);
  type View = { names: Names<Name>; rows: Named<Name, Row>[]; byName: Map<Name, Named<Name, Row>> };
  const build = (rules: HouseRules): View => {
    const added = rules.added(table) as readonly Name[];
    const names = added.length ? new Names(spec.each, [...printed.all, ...added], spec) : printed;
    const rows = names.all.map((name) => {
      const row = { ...(added.includes(name) ? newRow : spec.rows[name]), name } as Record<string, Figure>;
      for (const column of columns.all) row[column] = rules.figure(table, name, column) ?? row[column] ?? null;
      return row as Named<Name, Row>;
    });
    return { names, rows, byName: new Map(rows.map((row) => [row.name, row])) };
  };
  const view = (rules: HouseRules): View => rules.once(table, build);
  const table: RuleTable<Name, Row> = {
    book: spec.book,
    name: spec.name,
    about: spec.about,
    addable: newRow !== undefined,
    columns: () => columns,
    kind: (column) => spec.columns[column as keyof Row],
    names: (rules) => view(rules).names,
    rows: (rules) => view(rules).rows,
    row(rules, name) {
      const { names, byName } = view(rules);
      return (byName.get(name) ?? byName.get(names.find(name))) as Named<Name, Row>;
    },
    band: (rules, test) => (view(rules).rows.find(test) ?? view(rules).rows.at(-1)) as Named<Name, Row>,
    value: (rules, row, column) => table.row(rules, row as Name)[column as keyof Row] as Figure,
  };
  return Object.assign(table, { listing: table });
}

/** Declares a table. Its keys are `book.table.row.column`, or `book.table.row` where it has one column. */
export const ruleTable = <Name extends string, Row extends object>(spec: TableSpec<Name, Row>): RuleTable<Name, Row> =>
  declareTable(spec);

/** Declares a table that `book.table.add` may extend. An added row starts as `newRow`. */
export const openTable = <Row extends object>(
  spec: TableSpec<string, Row> & { readonly newRow: NoInfer<Row> },
): RuleTable<string, Row> => declareTable(spec, spec.newRow);

export interface RuleGrid extends Listing {
  at(rules: HouseRules, row: string, column: string): number;
}

type Axis = { names(rules: HouseRules): Names };

/** Declares a sparse table whose rows and columns are those of two others. What it does not list is 0. */
export function ruleGrid(
  spec: Heading & {
    readonly rows: Axis;
    readonly columns: Axis;
    readonly holds: FigureKind;
    readonly cells: Readonly<Record<string, Readonly<Record<string, number>>>>;
  },
): RuleGrid {
  const printed = new Map(Object.entries(spec.cells).map(([row, cells]) => [row, new Map(Object.entries(cells))]));
  const at: RuleGrid["at"] = (rules, row, column) =>
    (rules.figure(grid, row, column) as number | undefined) ?? printed.get(row)?.get(column) ?? 0;
  const grid: RuleGrid = {
    book: spec.book,
    name: spec.name,
    about: spec.about,
    addable: false,
    names: (rules) => spec.rows.names(rules),
    columns: (rules) => spec.columns.names(rules),
    kind: () => spec.holds,
    value: at,
    at,
  };
  return Object.assign(grid, { listing: grid });
}

/** A lone figure or switch, keyed `book.name`. Call it with the house rules. */
export type RuleValue<T> = ((rules: HouseRules) => T) & { readonly listing: Listing };

const ONE_COLUMN = new Names("column", ["value"]);

function declareValue<T extends Figure>(heading: Heading, kind: FigureKind, printed: T): RuleValue<T> {
  const value = (rules: HouseRules): T => (rules.figure(listing, "", "value") as T | undefined) ?? printed;
  const { book, name, about } = heading;
  const listing: Listing = {
    ...{ book, name, about, addable: false, value },
    names: () => undefined,
    columns: () => ONE_COLUMN,
    kind: () => kind,
  };
  return Object.assign(value, { listing });
}

export const ruleFigure = (spec: Heading & { readonly holds: FigureKind; readonly value: number }): RuleValue<number> =>
  declareValue(spec, spec.holds, spec.value);

/** Declares a choice between readings of a book. The first is the default. */
export const ruleSwitch = <const Choice extends string>(
  spec: Heading & { readonly choices: readonly [Choice, ...Choice[]] },
): RuleValue<Choice> => declareValue(spec, holds.choice(spec.choices), spec.choices[0]);

/** Declares a name that the GM may choose freely. */
export const ruleText = (spec: Heading & { readonly value: string }): RuleValue<string> =>
  declareValue(spec, holds.text(), spec.value);
