import { parseDice } from "./dice";
import { cleaned, Names } from "./names";
import { type NumberSpec, readNumber } from "./numbers";
import type { Coin } from "./books";

/** One cell of a rule table. Null is the book's dash. */
export type Figure = number | string | null;

/** What a column of a rule table holds, and so what a house rule may put there. */
export interface FigureKind {
  /** For readers: "gp a head". */
  readonly unit: string;
  readonly isRate?: boolean;
  readonly choices?: readonly string[];
  read(typed: string | number | boolean, coin: Coin): Figure;
}

type Bounds = Pick<NumberSpec, "min" | "max">;

/** A table's figures get multiplied together, so they stop well short of what a cell may hold. */
const LARGEST = 1e9;

/** The kinds of figure. Numbers run from 0 up unless they are given other bounds. */
export const holds = {
  number: (unit: string, bounds: Bounds = {}): FigureKind => ({
    unit,
    read: (typed) => readNumber(typed, { max: LARGEST, ...bounds }),
  }),
  whole: (unit: string, bounds: Bounds = {}): FigureKind => ({
    unit,
    read: (typed) => readNumber(typed, { max: LARGEST, ...bounds, whole: true }),
  }),
  /** In the book's coin, not in hundredths. */
  coins: (unit: string, bounds: Bounds = {}): FigureKind => ({
    unit,
    read: (typed, coin) => readNumber(typed, { max: LARGEST, ...bounds, coin }),
  }),
  /** A fraction, up to 100% unless given another bound. */
  rate: (unit: string, bounds: Bounds = {}): FigureKind => ({
    unit,
    isRate: true,
    read: (typed) => readNumber(typed, { max: 1, ...bounds, rate: true }),
  }),
  /** Text such as "1d6+2", for `parseDice`. */
  dice: (unit: string): FigureKind => ({
    unit,
    read(typed) {
      parseDice(String(typed));
      return cleaned(String(typed));
    },
  }),
  text: (unit = ""): FigureKind => ({ unit, read: (typed) => cleaned(String(typed)) }),
  choice(choices: readonly string[]): FigureKind {
    const names = new Names("choice", choices, { aliases: { on: ["yes", "true", "1"], off: ["no", "false", "0"] } });
    return { unit: "", choices, read: (typed) => names.find(String(typed)) };
  },
};
