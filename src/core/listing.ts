import type { Figure, FigureKind } from "./figures";
import type { HouseRules } from "./house-rules";
import type { Names } from "./names";

/** Any table, lone figure or switch of a book, as house rules and listings see it. */
export interface Listing {
  /** Its book's name. */
  readonly book: string;
  readonly name: string;
  readonly about: string;
  /** Whether a `book.table.add` house rule may declare a new row. */
  readonly addable: boolean;
  /** Undefined for a lone figure, whose key has no row. */
  names(rules: HouseRules): Names | undefined;
  /** Where there is just one, a key has no column. */
  columns(rules: HouseRules): Names;
  kind(column: string): FigureKind;
  value(rules: HouseRules, row: string, column: string): Figure;
}

/** The tables and lone figures of one book that some modules export. Listing them gives each figure a house-rule key. */
export const tablesOf = (book: string, modules: readonly object[]): Listing[] =>
  modules
    .flatMap((module) => Object.values<{ readonly listing?: Listing } | undefined>({ ...module }))
    .flatMap((exported) => (exported?.listing?.book === book ? exported.listing : []))
    .sort((a, b) => (a.name < b.name ? -1 : 1));

export interface KeyedFigure {
  readonly key: string;
  readonly row: string;
  readonly column: string;
  readonly kind: FigureKind;
  readonly value: Figure;
}

export const ruleKey = (listing: Listing, rules: HouseRules, row: string, column: string): string =>
  [listing.book, listing.name, row, listing.columns(rules).all.length > 1 ? column : ""]
    .filter(Boolean)
    .join(".")
    .toLowerCase();

/** Every figure of a table under `rules`, with its house-rule key. */
export function figuresOf(listing: Listing, rules: HouseRules): KeyedFigure[] {
  const columns = listing.columns(rules).all;
  return (listing.names(rules)?.all ?? [""]).flatMap((row) =>
    columns.map((column) => ({
      key: ruleKey(listing, rules, row, column),
      row,
      column,
      kind: listing.kind(column),
      value: listing.value(rules, row, column),
    })),
  );
}
