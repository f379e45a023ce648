import { type Book, bookNamed, type Coin, NO_BOOK } from "./books";
import { type DiceFormula, parseDice } from "./dice";
import { RuleError } from "./errors";
import type { HouseRules } from "./house-rules";
import { MAX_COINS, money, type Money } from "./money";
import { cleaned, Names } from "./names";
import { type NumberSpec, readNumber } from "./numbers";
import { quoted } from "./words";
import { type Calendar, type Month, readMonth } from "./calendar";
import { type Cell, textOf, type Value, valueOf } from "./cell";

/** What a cell's meaning depends on. */
export interface Reading {
  readonly book: Book;
  readonly rules: HouseRules;
  readonly calendar?: Calendar;
}

export const coinOf = ({ book, rules }: Reading): Coin => book.coinUnder?.(rules) ?? book.coin;

export type FieldForm = "text" | "name" | "list" | "flag" | "whole" | "number" | "rate" | "money" | "month";

/**
 * How one cell becomes one clean value. The same fields serve as a function's arguments, a table's columns and the
 * inputs of a form, so the three cannot disagree.
 */
export interface Field<T> {
  /** One short sentence for a GM, which says what a blank means. */
  readonly help: string;
  readonly form: FieldForm;
  readonly optional: boolean;
  /** Whether a real zero must be written as the word `none`. */
  readonly zeroIsNone?: boolean;
  /** What a drop-down offers. */
  choices?(reading: Reading): readonly string[];
  read(cell: Cell | undefined, reading: Reading): T;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type ValuesOf<F extends Fields> = { readonly [K in keyof F]: F[K] extends Field<infer T> ? T : never };

export const isNumeric = ({ form }: Field<unknown>): boolean => ["whole", "number", "rate", "money"].includes(form);

/** A set of names: fixed, a rule table's rows, or dependent on the book. */
export type NameSource<Name extends string> =
  Names<Name> | { names(rules: HouseRules): Names<Name> } | ((reading: Reading) => Names<Name>);

const namesIn = <Name extends string>(source: NameSource<Name>, reading: Reading): Names<Name> =>
  source instanceof Names ? source : typeof source === "function" ? source(reading) : source.names(reading.rules);

type Bounds = Pick<NumberSpec, "min" | "max">;

/** A blank number is 0, which is refused like any other if it is out of range. */
function readFigure(cell: Cell | undefined, spec: NumberSpec): number {
  const value = valueOf(cell);
  const { min = 0 } = spec;
  if (value === undefined && min > 0) throw new RuleError(`this is blank or 0. It must be at least ${min}.`);
  return readNumber(value ?? 0, spec);
}

const numeric = (form: FieldForm, help: string, spec: NumberSpec): Field<number> => ({
  help,
  form,
  optional: false,
  read: (cell) => readFigure(cell, spec),
});

function filled(cell: Cell | undefined, wanted: () => string): Value {
  const value = valueOf(cell);
  if (value === undefined) throw new RuleError(`this is blank. ${wanted()}`);
  return value;
}

/** The items of a comma list. */
export const itemsOf = (cell: Cell | undefined): string[] =>
  String(valueOf(cell) ?? "")
    .split(/[,;\n，、]/)
    .map(cleaned)
    .filter(Boolean);

export const NO_END = "no end";
const ENDLESS = /^(no end|never|for ?ever|always|ongoing|permanent)$/i;

const YES = new Set(["yes", "y", "true", "on", "x", "1", "✓", "✔", "✔️", "✅", "☑", "☑️", "[x]"]);
const NO = new Set(["no", "n", "false", "off", "0", "-", "–", "—", "none", "✗", "✘", "❌", "☐", "[ ]"]);

/** The kinds of field. Numbers run from 0 up unless they are given other bounds. */
export const field = {
  number: (help: string, bounds: Bounds = {}): Field<number> => numeric("number", help, bounds),
  whole: (help: string, bounds: Bounds = {}): Field<number> => numeric("whole", help, { ...bounds, whole: true }),
  /** A fraction, up to 100% unless given another bound. */
  rate: (help: string, bounds: Bounds = {}): Field<number> => numeric("rate", help, { max: 1, ...bounds, rate: true }),

  /** Typed in the book's coin, or with a coin that converts to it. Bounds are in coins. */
  money: (help: string, { min, max }: Bounds = {}): Field<Money> => ({
    help,
    form: "money",
    optional: false,
    read: (cell, reading) => money(readFigure(cell, { min, max, coin: coinOf(reading) })),
  }),
  signedMoney: (help: string): Field<Money> => field.money(help, { min: -MAX_COINS }),

  /** The total on the dice before modifiers. Only the rule knows the dice, so the rule checks it. */
  roll: (help: string): Field<number | undefined> => optional(field.whole(help)),

  text: (help: string): Field<string> => ({
    help,
    form: "text",
    optional: false,
    read: (cell) => cleaned(String(filled(cell, () => help))),
  }),

  dice: (help: string): Field<DiceFormula> => ({
    help,
    form: "name",
    optional: false,
    read: (cell) => parseDice(String(filled(cell, () => "Give dice such as 3d6."))),
  }),

  month: (help: string): Field<Month> => ({
    help,
    form: "month",
    optional: false,
    read(cell, { calendar }) {
      const typed = filled(cell, () => "Give a month such as Y1 M10.");
      if (!calendar) throw new RuleError("a month means nothing without the Campaign table. Pass that too.");
      return readMonth(calendar, typed);
    },
  }),

  /** The last month of something, or the words "no end". */
  lastMonth: (help: string): Field<Month> => ({
    ...field.month(help),
    read: (cell, reading) => (ENDLESS.test(textOf(cell)) ? Infinity : field.month(help).read(cell, reading)),
  }),

  name: <Name extends string>(source: NameSource<Name>, help: string): Field<Name> => ({
    help,
    form: "name",
    optional: false,
    choices: (reading) => namesIn(source, reading).all,
    read(cell, reading) {
      const names = namesIn(source, reading);
      return names.find(String(filled(cell, () => names.hint())));
    },
  }),

  /** A comma list of names, which may be empty. */
  list: <Name extends string>(source: NameSource<Name>, help: string): Field<readonly Name[]> => ({
    help,
    form: "list",
    optional: true,
    choices: (reading) => namesIn(source, reading).all,
    read: (cell, reading) =>
      isNone(cell) || isDash(cell) ? [] : itemsOf(cell).map((item) => namesIn(source, reading).find(item)),
  }),

  /** Yes or no. Blank is no. */
  flag: (help: string): Field<boolean> => ({
    help,
    form: "flag",
    optional: true,
    choices: () => ["yes", "no"],
    read(cell) {
      const value = valueOf(cell) ?? false;
      const word = cleaned(String(value)).toLowerCase();
      if (!YES.has(word) && !NO.has(word)) throw new RuleError(`${quoted(value)} is neither yes nor no.`);
      return YES.has(word);
    },
  }),
};

export const isZeroText = (cell: Cell | undefined): boolean =>
  typeof cell === "string" && /^\s*0+([.,]0*)?\s*%?\s*$/.test(cell);

const isDash = (cell: Cell | undefined): boolean => typeof cell === "string" && /^\s*[-–—]\s*$/.test(cell);

/** Lets a field be left blank, which gives `fallback`. A 0 is blank too, since Excel cannot tell them apart. */
export function optional<T>(base: Field<T>): Field<T | undefined>;
export function optional<T>(base: Field<T>, fallback: NoInfer<T>): Field<T>;
export function optional<T>(base: Field<T>, fallback?: T): Field<T | undefined> {
  // A dash could mean nothing given or none at all, so it is blank only where those are the same.
  const takesDash = !base.zeroIsNone || fallback === 0;
  return {
    ...base,
    optional: true,
    read(cell, reading) {
      const value = valueOf(cell);
      const isLeft = value === undefined || (base.form !== "text" && isZeroText(value)) || (takesDash && isDash(value));
      return isLeft ? fallback : base.read(cell, reading);
    },
  };
}

/** The word for a real zero where a blank, and so a typed 0, means something else. */
export const NONE = "none";

export const isNone = (cell: Cell | undefined): boolean =>
  typeof cell === "string" && cleaned(cell).toLowerCase() === NONE;

/** Lets a number be the word `none`, for a real zero. Wrap it in `optional` to give a blank its own meaning. */
export const orNone = (base: Field<number>): Field<number> => ({
  ...base,
  zeroIsNone: true,
  read: (cell, reading) => (isNone(cell) ? 0 : base.read(cell, reading)),
});

/**
 * Reads a 0 as one that was typed, for cells whose blanks are known not to arrive as 0. It is a real zero where the
 * field has one, and is refused where a blank stands for anything else.
 */
export const asTyped = <F extends Field<unknown>>(base: F): F => ({
  ...base,
  read(cell, reading) {
    if (cell !== 0 && !isZeroText(cell)) return base.read(cell, reading);
    const value = base.read(base.zeroIsNone ? NONE : cell, reading);
    if (value === 0 || !isNumeric(base)) return value;
    throw new RuleError("this cannot be 0. Give another figure, or leave it blank.");
  },
});

/** For a book's own code, which knows its name: the reading under that book. */
export const readingUnder = (book: string, rules: HouseRules): Reading => ({
  book: bookNamed(rules.books, book) ?? NO_BOOK,
  rules,
});
