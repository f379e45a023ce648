import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { SettlementSize } from "../../../core/land";
import { money, type Money } from "../../../core/money";
import { roundDown } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import { settlementSize } from "./settlements";

export const FARMERS_PER_MOUTH = ruleFigure({
  book: "heard",
  name: "farmers per mouth",
  about: "How many farmers or fishers it takes to feed one other person.",
  holds: holds.number("people", { min: 0.1 }),
  value: 4,
});

const share = holds.rate("of its people");

export const FISHING = ruleTable({
  book: "heard",
  name: "fishing",
  about: "The most of a port's people who can live by fishing.",
  each: "seafaring",
  columns: { village: share, "small town": share, "large town": share, city: share },
  rows: {
    "land-oriented": { village: 0.4, "small town": 0.3, "large town": 0.2, city: 0.1 },
    average: { village: 0.65, "small town": 0.5, "large town": 0.35, city: 0.2 },
    "sea-oriented": { village: 0.9, "small town": 0.7, "large town": 0.5, city: 0.3 },
  } satisfies Record<string, Record<SettlementSize, number>>,
  aliases: { "land-oriented": ["land"], "sea-oriented": ["sea"] },
});
export type Seafaring = RowName<typeof FISHING>;

export const HUNGER_COST = ruleFigure({
  book: "heard",
  name: "hunger cost",
  about: "House: what importing food costs each month. At 0, hunger is only a warning; try 0.1.",
  holds: holds.coins("gp an unfed mouth"),
  value: 0,
});

export const HUNGER_CONFIDENCE = ruleFigure({
  book: "heard",
  name: "hunger confidence",
  about: "House: the Confidence lost in each month that anyone goes unfed. Try 5.",
  holds: holds.whole("points", { max: 500 }),
  value: 0,
});

export interface FoodBalance {
  /** How many others the farmers and fishers can feed. */
  readonly fed: number;
  readonly mouths: number;
  readonly short: number;
  readonly spare: number;
}

/**
 * `producers` is the farmers and fishers; `mouths` is the other townsfolk, the miners and the soldiers.
 * People of the wilderness feed only themselves, and belong in neither.
 */
export function foodBalance(producers: number, mouths: number, rules: HouseRules): FoodBalance {
  const fed = roundDown(producers / FARMERS_PER_MOUTH(rules));
  return { fed, mouths, short: Math.max(0, mouths - fed), spare: Math.max(0, fed - mouths) };
}

export const mostFishers = (people: number, seafaring: Seafaring, rules: HouseRules): number =>
  roundDown(people * FISHING.row(rules, seafaring)[settlementSize(people, rules)]);

export const hungerCost = (short: number, rules: HouseRules): Money => money(short * HUNGER_COST(rules));
