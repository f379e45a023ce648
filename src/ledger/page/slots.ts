import type { Value } from "../../core/cell";

// Native formulas, on which Excel 2021, Univer and LibreOffice 7.4 must agree. Those here work on a column as on a cell.

/** A formula without its "=". Sums in it are in coins. Users' text never stands in one: it gets a slot. */
export type Native = string;

export type Format = "whole" | "money" | "rate" | "share" | "text";

const MARK = "\ue000";
const MARKED = /\ue000(\d+)\ue000/g;

let made = 0;

/** A cell that has no address yet. Written into a formula, it stands for the address that it is later given. */
export class Slot {
  readonly id = ++made;

  /** @param content Null for a cell that the formula above it fills. */
  constructor(
    public content: Value | { readonly native: Native } | null,
    readonly format: Format = "text",
  ) {}

  toString(): Native {
    return `${MARK}${this.id}${MARK}`;
  }
}

export const formula = (native: Native, format?: Format): Slot => new Slot({ native }, format);

export const withAddresses = (native: Native, addressOf: (id: number) => string): string =>
  native.replace(MARKED, (_, id: string) => addressOf(Number(id)));

/** Slots that will stand one below another. */
export const rangeOf = (slots: readonly Slot[]): Native =>
  slots.length > 1 ? `${slots[0]}:${slots.at(-1)}` : String(slots[0]);

/** What a cell shows where its input is beyond the formulas. */
export const UNREAD = '"?"';

/** Half up, to the hundredth. A plain ROUND(x,2) misses halves that floats hold a hair short. */
export const toHundredths = (exact: Native | Slot): Native => `ROUND(ROUND((${exact})*100,6),0)/100`;

export const toWhole = (exact: Native): Native => `ROUND(ROUND(${exact},6),0)`;

export const downToWhole = (exact: Native): Native => `INT(ROUND(${exact},6))`;

export const added = (terms: readonly (Native | Slot)[]): Native =>
  terms.length > 1 ? `(${terms.join("+")})` : String(terms[0] ?? 0);

/** The figure for whichever word a cell holds, or 0. */
export const byWord = <Word extends string>(
  cell: Native | Slot,
  words: readonly Word[],
  figure: (word: Word) => Native | Slot,
): Native => added(words.map((word) => `(${cell}="${word}")*${figure(word)}`));

/** The figure of the first case whose test passes. */
export const firstOf = (cases: readonly (readonly [Native, Native | Slot])[], otherwise: Native | Slot): Native =>
  cases.reduceRight((rest, [test, figure]) => `IF(${test},${figure},${rest})`, String(otherwise));

export const tidied = (text: Native | Slot): Native => `LOWER(TRIM(${text}&""))`;
