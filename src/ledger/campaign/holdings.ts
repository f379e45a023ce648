import { RuleError } from "../../core/errors";
import { field, type Reading } from "../../core/fields";
import { Names } from "../../core/names";
import { remembered } from "../../core/remembered";
import { HOLDING_COLUMNS, type HoldingKind, OTHER } from "./holding-kind";
import { isRulebook, type Rulebook, rulebooksIn } from "./rulebook";
import { type Column, type Columns, table } from "../tables/spec";
import type { Book } from "../../core/books";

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

export function kindNamed(book: Rulebook, typed: string): HoldingKind | undefined {
  const name = namesUnder(book).match(typed);
  return kindsUnder(book).find((kind) => kind.name === name);
}

export const kindOf = (holding: { readonly Kind: string }, { book }: { readonly book: Rulebook }): HoldingKind =>
  kindsUnder(book).find(({ name }) => name === holding.Kind) ?? OTHER;

const ownKinds = ({ book }: Reading): readonly string[] => (isRulebook(book) ? namesUnder(book).all : []);

const anyKind = field.name(({ rules }) => namesInAny(rules.books), "What it is. Each kind reads only its own columns.");
const Kind: Column<string> = {
  ...anyKind,
  choices: ownKinds,
  read(cell, reading) {
    const name = anyKind.read(cell, reading);
    if (ownKinds(reading).includes(name)) return name;
    throw new RuleError(`${reading.book.title} has no rule for a ${name}. Use the kind "${OTHER.name}".`);
  },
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
