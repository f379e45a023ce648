import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins, type Money } from "../../../core/money";
import { roundUp } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { toTheFarthing } from "./coins";
import { checkTotal, type Crafter, type Mastery, outcomeOfAll, trialDice } from "./mastery";

const ROLLS = [2, 4, 8, 10, 14, 18, 21];
const heading = (roll: number): string => `roll ${roll}`;
const rates = (...perDay: number[]): Record<string, number | null> =>
  Object.fromEntries(ROLLS.map((roll, at) => [heading(roll), perDay[at] ?? null]));

export const PRODUCTION = ruleTable<Mastery, Record<string, number | null>>({
  book: "crafts",
  name: "production",
  about: "The value that a crafter makes in a day, by the least roll that earns it. House: the unskilled row.",
  each: "mastery",
  columns: Object.fromEntries(ROLLS.map((roll) => [heading(roll), holds.coins("sp a day", { min: 0.01 })])),
  rows: {
    unskilled: rates(2),
    untrained: rates(2, 4, 10, 20, 40),
    basic: rates(4, 10, 20, 40, 60),
    skilled: rates(10, 20, 40, 60, 80, 100),
    expert: rates(20, 40, 60, 80, 100, 120),
    master: rates(40, 60, 80, 100, 120, 160, 200),
    "grand master": rates(60, 80, 100, 120, 160, 200, 240),
  },
});

export const THRESHOLDS = ruleTable({
  book: "crafts",
  name: "production rolls",
  about: "The least roll that earns each column of the production table. Any roll earns the first.",
  each: "column",
  columns: { from: holds.whole("on the two dice") },
  rows: Object.fromEntries(ROLLS.slice(1).map((roll) => [heading(roll), { from: roll }])),
});

export const MATERIALS = ruleFigure({
  book: "crafts",
  name: "materials",
  about: "What an item's materials cost.",
  holds: holds.rate("of its value"),
  value: 0.5,
});

export const WORKING_DAY = ruleFigure({
  book: "crafts",
  name: "working day",
  about: "The most that a crafter works in a day.",
  holds: holds.whole("hours", { min: 1, max: 24 }),
  value: 8,
});

export const REPAIR = ruleFigure({
  book: "crafts",
  name: "repair",
  about: "The durability that one repair kit restores.",
  holds: holds.number("for each point rolled"),
  value: 4,
});

export const materials = (value: Money, rules: HouseRules): Money => toTheFarthing(value * MATERIALS(rules));

/** In sp a day, from one roll for the whole job. No roll takes the floor rate, and a dash the figure to its left. */
export function productionRate(crafter: Crafter, roll: number | undefined, rules: HouseRules): number {
  const total = roll === undefined ? -Infinity : checkTotal(trialDice(crafter, rules), roll);
  const row = PRODUCTION.row(rules, crafter.mastery);
  const floor = row[heading(2)] ?? 0;
  return THRESHOLDS.rows(rules).reduce((rate, { name, from }) => (total >= from ? (row[name] ?? rate) : rate), floor);
}

/** Whole days, rounded up. A job under a day takes whole hours, at least one an item, as a part of the working day. */
export function craftDays(value: Money, quantity: number, rate: number, rules: HouseRules): number {
  const day = WORKING_DAY(rules);
  const hours = roundUp(quantity * Math.max(1, (inCoins(value) / rate) * day));
  return hours < day ? hours / day : roundUp(hours / day);
}

/** The durability that one kit restores, up to what is `missing`. */
export const repair = (smith: Crafter, roll: number | undefined, missing: number, rules: HouseRules): number =>
  outcomeOfAll(trialDice(smith, rules), roll, (total) => Math.min(missing, total * REPAIR(rules)));
