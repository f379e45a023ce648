import { RuleError } from "../../core/errors";
import { Names } from "../../core/names";
import { BOOK_TITLES } from "../../core/books";
import { textOf } from "../../core/cell";
import { field } from "../../core/fields";
import { type Column, type Columns, type RulingBookName, table } from "./spec";
import { HOLDING_COLUMNS, type HoldingKind } from "../campaign/holding-kind";
import * as kinds from "../../books/silver/holdings";

export const HOLDING_KINDS: readonly HoldingKind[] = Object.values<HoldingKind>(kinds as never).sort((a, b) =>
  a.name < b.name ? -1 : 1,
);

const BY_NAME = new Map(HOLDING_KINDS.map((kind) => [kind.name, kind]));
const KIND_NAMES = new Names("kind of holding", [...BY_NAME.keys()], {
  aliases: Object.fromEntries(HOLDING_KINDS.map(({ name, aliases = [] }) => [name, aliases])),
});

export const kindOf = (holding: { readonly Kind: string }): HoldingKind => BY_NAME.get(holding.Kind) as HoldingKind;

export const kindsUnder = (book: string): HoldingKind[] =>
  HOLDING_KINDS.filter(({ books }) => books.includes(book as RulingBookName));

const anyKind = field.name(KIND_NAMES, "What it is. Each kind reads only its own columns.");
const Kind: Column<string> = {
  ...anyKind,
  choices: ({ book }) => kindsUnder(book).map(({ name }) => name),
  read(cell, reading) {
    const kind = kindOf({ Kind: anyKind.read(cell, reading) });
    if (kind.books.includes(reading.book as RulingBookName)) return kind.name;
    throw new RuleError(`${BOOK_TITLES[reading.book]} has no rule for a ${kind.name}. Use the kind "other".`);
  },
};

const COMMON = { ...HOLDING_COLUMNS, Kind };
const COLUMNS_OF = new Map(HOLDING_KINDS.map(({ name, ratings }) => [name, { ...COMMON, ...ratings }]));

/** A rating's column as the sheet sees it: it offers the choices of every kind that uses it, and no kind needs it. */
function shared(header: string): Column {
  const uses = HOLDING_KINDS.flatMap(({ ratings }) => ratings[header] ?? []);
  const [first] = uses as [Column];
  const choices: Column["choices"] = (reading) => [...new Set(uses.flatMap((use) => use.choices?.(reading) ?? []))];
  return { ...first, optional: true, onDemand: true, choices: first.choices && choices, read: () => undefined };
}

const RATINGS: Columns = Object.fromEntries(
  HOLDING_KINDS.flatMap(({ ratings }) => Object.keys(ratings)).map((header) => [header, shared(header)]),
);

export const HOLDINGS = table({
  name: "Holdings",
  about:
    "Mines, roads, the port and all else that earns or costs money each month. The pane asks for each kind's ratings.",
  columns: { ...COMMON, ...RATINGS } as typeof COMMON & Columns,
  columnsOfKind: (kind) => COLUMNS_OF.get(KIND_NAMES.match(textOf(kind)) ?? ""),
});
