import type { Book } from "./books";
import type { Figure, FigureKind } from "./figures";
import type { HouseRules } from "./house-rules";
import type { Names } from "./names";

/** Any table, lone figure or switch of a book, as house rules and listings see it. */
export interface Listing {
  readonly book: Book;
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

const listings: Listing[] = [];

/** Every table joins as its file loads, which gives each of its figures a house-rule key. */
export function enlist<L extends Listing>(listing: L): L {
  if (listings.some(({ book, name }) => book === listing.book && name === listing.name)) {
    throw new Error(`Two tables are named ${listing.book}.${listing.name}`);
  }
  listings.push(listing);
  return listing;
}

export const listingsOf = (book: Book): Listing[] =>
  listings.filter((listing) => listing.book === book).sort((a, b) => (a.name < b.name ? -1 : 1));

export interface KeyedFigure {
  readonly key: string;
  readonly row: string;
  readonly column: string;
  readonly kind: FigureKind;
  readonly value: Figure;
}

/** Every figure of a table under `rules`, with its house-rule key. */
export function figuresOf(listing: Listing, rules: HouseRules): KeyedFigure[] {
  const columns = listing.columns(rules).all;
  return (listing.names(rules)?.all ?? [""]).flatMap((row) =>
    columns.map((column) => ({
      key: [listing.book, listing.name, row, columns.length > 1 ? column : ""].filter(Boolean).join(".").toLowerCase(),
      row,
      column,
      kind: listing.kind(column),
      value: listing.value(rules, row, column),
    })),
  );
}
