import type { Listing } from "./listing";
import { Names } from "./names";
import type { HouseRules } from "./house-rules";

/** The coin that a book counts in, and what the other coins that a GM may type are worth in it. */
export interface Coin {
  readonly label: string;
  readonly worth: Readonly<Record<string, number>>;
}

/** What every book has, whether or not a domain can be run under it. */
export interface Book {
  /** In lower case. It starts the book's house-rule keys, so it is permanent once released. */
  readonly name: string;
  readonly title: string;
  readonly aliases?: readonly string[];
  /** "SP" means four different things in the books, so no book's coin converts into another's. */
  readonly coin: Coin;
  /** Where the GM chooses the coin: that one. */
  coinUnder?(rules: HouseRules): Coin;
  /** In the order of their names. */
  readonly tables: readonly Listing[];
}

/** For reading cells that hold no money and name nothing of a book's. */
export const NO_BOOK: Book = { name: "", title: "", coin: { label: "", worth: {} }, tables: [] };

/** Whether a domain can be run under it. */
export const rulesDomains = (book: Book): boolean => "settle" in book;

export const bookNames = (books: readonly Book[]): Names =>
  new Names(
    "rulebook",
    books.map(({ name }) => name),
    { aliases: Object.fromEntries(books.map(({ name, aliases = [] }) => [name, aliases])) },
  );

/** The book that a name spells, if any. */
export function bookNamed<B extends Book>(books: readonly B[], typed: string): B | undefined {
  const name = books.some((book) => book.name === typed) ? typed : bookNames(books).match(typed);
  return books.find((book) => book.name === name);
}
