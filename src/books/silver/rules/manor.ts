import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { ruleFigure } from "../../../core/tables";

export const MANOR_RATE = ruleFigure({
  book: "silver",
  name: "manor",
  about: "A manor's monthly income for each point of Yield, Tenure and Monopoly. It comes on top of rural tax.",
  holds: holds.coins("SP"),
  value: 10,
});

export interface Manor {
  readonly yield: number;
  readonly tenure: number;
  readonly monopoly: number;
  /** The book never defines it, and terrain is already in Yield, so it is usually 1. */
  readonly terrainFactor: number;
}

export const manorIncome = (manor: Manor, rules: HouseRules): Money =>
  money((manor.yield + manor.tenure + manor.monopoly) * MANOR_RATE(rules) * manor.terrainFactor);
