import { holds } from "../common/figures";
import type { HouseRules } from "../common/house-rules";
import { money, type Money } from "../common/money";
import { roundDown } from "../common/rounding";
import { ruleFigure } from "../common/tables";

/** The book says 1 BP a point, and then has 200 points yield 40. The example wins. */
export const ECONOMY_PER_BP = ruleFigure({
  book: "kingdom",
  name: "tax divisor",
  about: "Points of Economy that yield 1 BP: 5 by the book's example, or 1 by its stated rule.",
  holds: holds.number("points of Economy", { min: 0.001 }),
  value: 5,
});

/** Rounded down once, after the accounting result. */
export const taxes = (economy: number, change: number, rules: HouseRules): Money =>
  money(roundDown((Math.max(0, economy) / ECONOMY_PER_BP(rules)) * (1 + change)));
