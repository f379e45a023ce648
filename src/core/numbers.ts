import type { Coin } from "./books";
import { RuleError } from "./errors";
import { cleaned } from "./names";
import { tidy } from "./rounding";
import { listed, quoted, showNumber, showRate } from "./words";

/** What a typed number may be. */
export interface NumberSpec {
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  /** A fraction, which may be typed as a percentage. */
  readonly rate?: boolean;
  /** A sum of money, which may be typed with a coin. */
  readonly coin?: Coin;
}

const LARGEST = 1e11;

function digits(text: string, whole: boolean, typed: string): number {
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text) && !whole) {
    const [asDecimal, asThousands] = [Number(text), text.replace(".", "")];
    throw new RuleError(`${quoted(typed)} could be ${asDecimal} or ${asThousands}. Enter it as a number, not as text.`);
  }
  const grouped = /^([1-9]\d{0,2}([,.' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (grouped) return Number(`${grouped[1]?.replace(/\D/g, "")}.${grouped[3] ?? 0}`);
  return /^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
}

function worthOf(unit: string, typed: string, { coin, rate }: NumberSpec): number {
  if (unit === "") return 1;
  if (unit === "%" && rate) return 0.01;
  if (unit === "%") throw new RuleError(`${quoted(typed)} is a percentage, and this takes a plain number.`);
  if (!coin) return NaN;
  if (Object.hasOwn(coin.worth, unit)) return coin.worth[unit] ?? NaN;
  const known = listed([coin.label, ...Object.keys(coin.worth).slice(1, 4)], "or");
  throw new RuleError(`${quoted(typed)} is not in a coin that this book counts. Give it in ${known}.`);
}

function fromText(typed: string, spec: NumberSpec): number {
  const text = cleaned(typed.normalize("NFKC")).toLowerCase().replace(/[−–]/, "-");
  const bracketed = /^\((.+)\)$/.exec(text)?.[1];
  const [, sign, figure = "", unit = ""] =
    /^([+-]?) ?([\d.,](?:[\d.,' ’]*\d)?\.?(?:e[+-]?\d+)?) ?(%|[a-z]*)\.?$/.exec(bracketed ?? text) ?? [];
  const value = digits(figure, spec.whole ?? false, typed);
  if (Number.isNaN(value)) return value;
  const worth = worthOf(unit, typed, spec);
  return (worth === 1 ? value : tidy(value * worth)) * (sign === "-" || bracketed ? -1 : 1) + 0;
}

/** Reads a number as people type it ("1,200", "1 200,50", "30%", "5 sp") and holds it to its bounds. */
export function readNumber(typed: string | number | boolean, spec: NumberSpec = {}): number {
  const value = typeof typed === "number" ? typed : typeof typed === "string" ? fromText(typed, spec) : NaN;
  if (!Number.isFinite(value)) throw new RuleError(`${quoted(typed)} is not a number.`);
  const { min = 0, max = LARGEST } = spec;
  if (value < min || value > max) {
    const show = spec.rate ? showRate : showNumber;
    const asPercent = spec.rate && value / 100 >= min && value / 100 <= max ? ` Did you mean ${value}%?` : "";
    const bound = value < min ? `at least ${show(min)}` : `at most ${show(max)}`;
    const range = spec.max === undefined ? bound : `from ${show(min)} to ${show(max)}`;
    throw new RuleError(`${show(value)} is out of range. It must be ${range}.${asPercent}`);
  }
  if (!spec.whole || Number.isInteger(value)) return value;
  if (!Number.isInteger(tidy(value))) throw new RuleError(`${quoted(typed)} is not a whole number.`);
  return tidy(value);
}
