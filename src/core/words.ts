import { inCoins, type Money } from "./money";

/** Figures are written one way on every machine, since a month's working is part of its checksum. */
const LOCALE = "en-US";
const upToFourPlaces = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 4 });
const twoPlaces = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Intl is slow, and a small whole number has no need of it. */
export const showNumber = (value: number): string =>
  Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : upToFourPlaces.format(value + 0);

export const showRate = (rate: number): string => `${showNumber(rate * 100)}%`;

/** 7,297 or 1,883.50, then the coin if one is given. */
export function showMoney(amount: Money, coin?: string): string {
  const figure = (amount % 100 === 0 ? upToFourPlaces : twoPlaces).format(inCoins(amount));
  return coin ? `${figure} ${coin}` : figure;
}

export const showSigned = (value: number): string => (value < 0 ? "−" : "+") + showNumber(Math.abs(value));

/** "1 hex", "3 hexes". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${showNumber(count)} ${count === 1 ? one : many}`;

const ORDINALS = new Intl.PluralRules(LOCALE, { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (count: number): string => showNumber(count) + (ENDINGS[ORDINALS.select(count)] ?? "th");

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b or c". */
export function listed(items: readonly string[], last: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** What the GM typed, for a message. Excel shows only so much of one, so long text is cut. */
export function quoted(typed: string | number | boolean): string {
  if (typeof typed !== "string") return String(typed).toUpperCase();
  return `"${typed.length > 60 ? `${typed.slice(0, 57)}…` : typed}"`;
}
