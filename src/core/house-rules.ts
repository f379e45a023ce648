import { attempt, blaming, RuleError } from "./errors";
import type { Figure } from "./figures";
import { cleaned, Names, nearest } from "./names";
import { figuresOf, type Listing, ruleKey } from "./listing";
import { listed, quoted } from "./words";
import { type Book, bookNamed, type Coin } from "./books";
import { remembered } from "./remembered";

/** One row of House rules. */
export interface HouseRule {
  readonly key: string;
  readonly value: string | number | boolean;
}

/** The figure that a key names. */
interface Target {
  readonly listing: Listing;
  readonly row: string;
  readonly column: string;
  readonly coin: Coin;
}

function listingOf(books: readonly Book[], key: string): { book?: Book; listing?: Listing; rest: string[] } {
  const [bookName = "", tableName = "", ...rest] = key.split(".").map(cleaned);
  const book = bookNamed(books, bookName);
  const tables = book?.tables ?? [];
  const names = tables.map((table) => table.name);
  const name = new Names("table", names).match(tableName);
  return { book, listing: tables.find((table) => table.name === name), rest };
}

/** Whether a label is meant as a house-rule key. */
export const looksLikeRuleKey = (books: readonly Book[], label: string): boolean =>
  label.includes(".") && bookNamed(books, label.split(".")[0] ?? "") !== undefined;

export const isAddition = (rule: HouseRule): boolean => /^[^.]+\.[^.]+\.\s*add\s*$/i.test(rule.key);

/** A table's departures from the books. */
export class HouseRules {
  private readonly figures = new Map<Listing, Map<string, Figure>>();
  private readonly additions = new Map<Listing, string[]>();
  private readonly memo = new Map<object, unknown>();

  /** As made, it departs from none of the books. */
  constructor(readonly books: readonly Book[]) {}

  /**
   * Reads layers of rules, each overriding the last (the campaign's, then one domain's).
   * A bad rule is thrown, or else passed to `report` and left out.
   */
  static of<R extends HouseRule>(
    books: readonly Book[],
    layers: readonly (readonly R[])[],
    report?: (rule: R, error: RuleError) => void,
  ): HouseRules {
    if (layers.every((layer) => layer.length === 0)) return byTheBook(books);
    const rules = new HouseRules(books);
    const take = (rule: R, work: () => void): void => {
      const outcome = report ? attempt(work) : work();
      if (outcome instanceof RuleError) report?.(rule, outcome);
    };
    for (const rule of layers.flat().filter(isAddition)) take(rule, () => rules.add(rule));
    for (const layer of layers) {
      const seen = new Map<string, Figure>();
      for (const rule of layer) if (!isAddition(rule)) take(rule, () => rules.set(rule, seen));
    }
    rules.memo.clear();
    return rules;
  }

  /** The house figure for one cell of a table, if there is one. */
  figure(listing: Listing, row: string, column: string): Figure | undefined {
    return this.figures.get(listing)?.get(`${row}\n${column}`);
  }

  added(listing: Listing): readonly string[] {
    return this.additions.get(listing) ?? [];
  }

  /** The figure that a key sets, however it is spelt, with the usual spelling. */
  figureNamed(key: string): { listing: Listing; key: string } | undefined {
    const target = isAddition({ key, value: "" }) ? undefined : attempt(() => this.target(key));
    if (!target || target instanceof RuleError) return undefined;
    return { listing: target.listing, key: ruleKey(target.listing, this, target.row, target.column) };
  }

  /** The same rules, which tell of each table that is read under them. */
  watched(onRead: (listing: Listing) => void): HouseRules {
    const rules = new HouseRules(this.books);
    rules.added = (listing) => this.added(listing);
    rules.figure = (listing, row, column) => (onRead(listing), this.figure(listing, row, column));
    return rules;
  }

  /** Works out something that depends on these rules alone, once. */
  once<T>(owner: object, work: (rules: HouseRules) => T): T {
    const known = this.memo.get(owner);
    if (known !== undefined) return known as T;
    this.memo.set(owner, work(this));
    return this.memo.get(owner) as T;
  }

  private add({ key, value }: HouseRule): void {
    const { listing } = listingOf(this.books, key);
    if (!listing?.addable) {
      const open = this.books.flatMap(({ tables }) => tables).filter((table) => table.addable);
      const keys = open.map((table) => `${table.book}.${table.name}.add`);
      const hint = nearest(key, keys) ?? listed(keys, "or");
      throw new RuleError(`${quoted(key)} is not a table that takes new rows. Did you mean ${hint}?`, "Rule");
    }
    const name = typeof value === "string" ? cleaned(value) : "";
    if (!name) throw new RuleError(`${quoted(key)} needs the new row's name.`, "Value");
    if (listing.names(this)?.match(name)) throw new RuleError(`${quoted(name)} is already in that table.`, "Value");
    this.additions.set(listing, [...this.added(listing), name]);
    this.memo.clear();
  }

  private set({ key, value }: HouseRule, seen: Map<string, Figure>): void {
    const { listing, row, column, coin } = blaming("Rule", () => this.target(key));
    const figure = blaming("Value", () => listing.kind(column).read(value, coin));
    const place = `${listing.book}.${listing.name}\n${row}\n${column}`;
    if (seen.has(place) && seen.get(place) !== figure) {
      throw new RuleError(`${quoted(key)} is given twice with different values. Keep one.`, "Rule");
    }
    seen.set(place, figure);
    this.figures.set(
      listing,
      (this.figures.get(listing) ?? new Map<string, Figure>()).set(`${row}\n${column}`, figure),
    );
  }

  private target(key: string): Target {
    const { book, listing, rest } = listingOf(this.books, key);
    if (book && listing) {
      const columns = listing.columns(this);
      const column = columns.all.length === 1 ? columns.all[0] : columns.match(rest.pop() ?? "");
      const rows = listing.names(this);
      const row = rows ? rows.match(rest.join(".")) : rest.length === 0 ? "" : undefined;
      if (row !== undefined && column !== undefined) return { listing, row, column, coin: book.coin };
    }
    const keys = (listing ? [listing] : this.books.flatMap(({ tables }) => tables)).flatMap((table) =>
      figuresOf(table, this).map((figure) => figure.key),
    );
    const close = nearest(key, keys) ?? (listing && keys[0]);
    const hint = close ? `Did you mean ${close}?` : "A key looks like heard.tax.large town.";
    throw new RuleError(`${quoted(key)} is not a known house rule. ${hint}`);
  }
}

/** No house rules. There is one for each set of books, so that what follows from the printed figures is worked out once. */
export const byTheBook = remembered((books: readonly Book[]) => new HouseRules(books));

/** The printed figures, for code that looks no book up by name. */
export const BY_THE_BOOK = byTheBook([]);
