import { field, type Reading } from "../../core/fields";
import { Names } from "../../core/names";
import { remembered } from "../../core/remembered";
import { HOLDING_COLUMNS, type HoldingKind, OTHER } from "./holding-kind";
import { isRulebook, type Rulebook, rulebooksIn } from "./rulebook";
import { type Column, type Columns, table } from "../tables/spec";
import type { Book } from "../../core/books";
import type { Domain } from "./campaign";

/** In the order of their names. */
export const kindsUnder = remembered((book: Rulebook): readonly HoldingKind[] =>
  [...(book.holdings ?? []), OTHER].sort((a, b) => (a.name < b.name ? -1 : 1)),
);

const namesOf = (kinds: readonly HoldingKind[]): Names =>
  new Names("kind of holding", [...new Set(kinds.map(({ name }) => name))].sort(), {
    aliases: Object.fromEntries(kinds.map(({ name, aliases = [] }) => [name, aliases])),
  });

const namesUnder = remembered((book: Rulebook) => namesOf(kindsUnder(book)));
const namesInAny = remembered((books: readonly Book[]) => namesOf(rulebooksIn(books).flatMap(kindsUnder)));

/** A kind of holding, with the book whose figures and coin it has. */
export interface Kindred {
  readonly kind: HoldingKind;
  readonly book: Rulebook;
}

const borrowable = remembered((books: readonly Book[]) =>
  remembered((own: Rulebook): ReadonlyMap<string, Kindred> => {
    const lenders = [...rulebooksIn(books).reverse(), own];
    return new Map(lenders.flatMap((book) => kindsUnder(book).map((kind) => [kind.name, { kind, book }])));
  }),
);

/** Every kind that a domain can hold, by name: its book's, and any that only another book has. */
export const kindsFor = (book: Rulebook, books: readonly Book[]): ReadonlyMap<string, Kindred> =>
  borrowable(books)(book);

export function kindNamed(book: Rulebook, typed: string, books: readonly Book[]): HoldingKind | undefined {
  return kindsFor(book, books).get(namesUnder(book).match(typed) ?? namesInAny(books).match(typed) ?? "")?.kind;
}

export const kindredOf = (
  holding: { readonly Kind: string },
  { book, rules }: Pick<Domain, "book" | "rules">,
): Kindred => kindsFor(book, rules.books).get(holding.Kind) ?? { kind: OTHER, book };

export const kindOf = (holding: { readonly Kind: string }, domain: Pick<Domain, "book" | "rules">): HoldingKind =>
  kindredOf(holding, domain).kind;

const ownKinds = ({ book }: Reading): readonly string[] => (isRulebook(book) ? namesUnder(book).all : []);

const Kind: Column<string> = {
  ...field.name(({ rules }) => namesInAny(rules.books), "What it is. Each kind reads only its own columns."),
  choices: ownKinds,
};

export const HOLDINGS = table({
  name: "Holdings",
  about:
    "Mines, roads, the port and all else that earns or costs money each month. The pane asks for each kind's ratings.",
  columns: { ...HOLDING_COLUMNS, Kind },
});

export const holdingColumns = remembered(({ ratings }: HoldingKind): Columns => ({ ...HOLDINGS.fields, ...ratings }));

/** A book's ratings as the sheet sees them: each offers the choices of every kind that uses it, and no kind needs it. */
export function ratingColumns(book: Rulebook): Columns {
  const kinds = kindsUnder(book);
  const shared = (header: string): Column => {
    const uses = kinds.flatMap(({ ratings }) => ratings[header] ?? []);
    const [first] = uses as [Column];
    const choices: Column["choices"] = (reading) => [...new Set(uses.flatMap((use) => use.choices?.(reading) ?? []))];
    return { ...first, optional: true, onDemand: true, choices: first.choices && choices, read: () => undefined };
  };
  return Object.fromEntries(kinds.flatMap(({ ratings }) => Object.keys(ratings)).map((each) => [each, shared(each)]));
}
