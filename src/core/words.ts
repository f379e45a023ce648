import { inCoins, type Money } from "./money";

/** Figures are written one way on every machine, since a month's working is part of its checksum. */
const LOCALE = "en-US";
const upToFourPlaces = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 4 });
const twoPlaces = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Intl is slow, and a figure that needs no rounding has no need of it. */
function plainly(value: number, leastPlaces: number, mostPlaces: number): string | undefined {
  const text = String(Math.abs(value));
  const point = text.includes(".") ? text.indexOf(".") : text.length;
  if (!(Math.abs(value) < 1e15) || text.includes("e") || text.length - point - 1 > mostPlaces) return undefined;
  let whole = text.slice(0, ((point - 1) % 3) + 1);
  for (let at = ((point - 1) % 3) + 1; at < point; at += 3) whole += `,${text.slice(at, at + 3)}`;
  const places = text.slice(point + 1).padEnd(leastPlaces, "0");
  return (value < 0 ? "-" : "") + whole + (places && `.${places}`);
}

export const showNumber = (value: number): string => plainly(value, 0, 4) ?? upToFourPlaces.format(value + 0);

export const showRate = (rate: number): string => `${showNumber(rate * 100)}%`;

/** 7,297 or 1,883.50, then the coin if one is given. */
export function showMoney(amount: Money, coin?: string): string {
  const coins = inCoins(amount);
  const figure = amount % 100 === 0 ? showNumber(coins) : (plainly(coins, 2, 2) ?? twoPlaces.format(coins));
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
