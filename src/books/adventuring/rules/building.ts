import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins, type Money, portion } from "../../../core/money";
import { roundUp, tidy } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";

export const BUILDERS = ruleTable({
  book: "adventuring",
  name: "builders",
  about: "How much of a structure one worker builds.",
  each: "worker",
  columns: { output: holds.coins("sp a day") },
  rows: { skilled: { output: 25 }, unskilled: { output: 5 } },
});

export const OVERSEEING = ruleFigure({
  book: "adventuring",
  name: "overseeing",
  about: "What a capable character saves by overseeing a building in person.",
  holds: holds.rate("of its price"),
  value: 0.1,
});

export const LEAST_SKILLED = ruleFigure({
  book: "adventuring",
  name: "skilled share",
  about: "With fewer skilled workers than this, a large structure may be flawed.",
  holds: holds.rate("of the crew"),
  value: 0.1,
});

export interface Crew {
  readonly skilled: number;
  readonly unskilled: number;
}

/** From the full price: overseeing saves money, not time. */
export function buildDays(value: Money, { skilled, unskilled }: Crew, rules: HouseRules): number {
  const output = skilled * BUILDERS.row(rules, "skilled").output + unskilled * BUILDERS.row(rules, "unskilled").output;
  if (output === 0) throw new RuleError("no one is building. Give at least one worker.", "skilled");
  return roundUp(inCoins(value) / output);
}

/** Wages are within the price. */
export const buildCost = (value: Money, overseen: boolean, rules: HouseRules): Money =>
  overseen ? portion(value, 1 - OVERSEEING(rules)) : value;

export const mayBeFlawed = ({ skilled, unskilled }: Crew, rules: HouseRules): boolean =>
  tidy(skilled / (skilled + unskilled)) < LEAST_SKILLED(rules);
