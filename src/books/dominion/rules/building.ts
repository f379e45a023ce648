import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins, type Money } from "../../../core/money";
import { roundUp } from "../../../core/rounding";
import { ruleFigure } from "../../../core/tables";

export const BUILDING_PACE = ruleFigure({
  book: "silver",
  name: "building pace",
  about: "The work that builders get through in a day.",
  holds: holds.coins("SP a day", { min: 0.01 }),
  value: 500,
});

export const PER_ENGINEER = ruleFigure({
  book: "silver",
  name: "cost per engineer",
  about: "The work that one engineer oversees. Any part of it needs one too.",
  holds: holds.coins("SP", { min: 1 }),
  value: 100_000,
});

/** The fewest days that the work takes, however fast it is paid for. */
export const buildingDays = (price: Money, timeFactor: number, rules: HouseRules): number =>
  roundUp((inCoins(price) / BUILDING_PACE(rules)) * timeFactor);

export const engineersNeeded = (cost: Money, rules: HouseRules): number => roundUp(inCoins(cost) / PER_ENGINEER(rules));
