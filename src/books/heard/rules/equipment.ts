import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money, portion } from "../../../core/money";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

export const BULK_PRICES = ruleTable({
  book: "heard",
  name: "bulk prices",
  about: "What a large order of equipment costs in a dominion that is mostly borderland, mostly rural, or has a city.",
  each: "kind of dominion",
  columns: { price: holds.rate("of list price") },
  rows: { wilderness: { price: 1 }, borderland: { price: 0.75 }, rural: { price: 0.5 }, city: { price: 0.25 } },
  aliases: { rural: ["settled"] },
});

export const BULK_ITEMS = ruleFigure({
  book: "heard",
  name: "bulk items",
  about: "An order of this many earns the bulk price.",
  holds: holds.whole("items"),
  value: 100,
});

export const BULK_VALUE = ruleFigure({
  book: "heard",
  name: "bulk value",
  about: "An order worth this much at list price earns the bulk price.",
  holds: holds.coins("gp"),
  value: 2_000,
});

export function equipmentCost(
  listPrice: Money,
  items: number,
  dominion: RowName<typeof BULK_PRICES>,
  rules: HouseRules,
): Money {
  const atList = listPrice * items;
  const inBulk = items >= BULK_ITEMS(rules) || atList >= money(BULK_VALUE(rules));
  return inBulk ? portion(atList, BULK_PRICES.row(rules, dominion).price) : atList;
}
