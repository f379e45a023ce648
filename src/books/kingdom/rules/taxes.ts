import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundDown } from "../../../core/rounding";
import { ruleFigure } from "../../../core/tables";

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
