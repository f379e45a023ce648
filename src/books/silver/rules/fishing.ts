import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import type { Season } from "../../../core/seasons";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

const factor = holds.number("times the catch");

export const FISHERIES = ruleTable({
  book: "silver",
  name: "fishery",
  about: "Fishing rights by water, and the catch by season. Fishers use the coastal row. House: a lake's winter.",
  each: "kind of water",
  columns: {
    income: holds.coins("SP a point of Yield"),
    spring: factor,
    summer: factor,
    autumn: factor,
    winter: factor,
  },
  rows: {
    river: { income: 20, spring: 1.5, summer: 1, autumn: 1.2, winter: 0.5 },
    coastal: { income: 30, spring: 1.5, summer: 1, autumn: 1.2, winter: 0.5 },
    lake: { income: 15, spring: 1.5, summer: 1, autumn: 1.2, winter: 0.5 },
    "deep sea": { income: 50, spring: 1.5, summer: 1, autumn: 1.2, winter: 0.3 },
  },
  aliases: { coastal: ["coast"], "deep sea": ["deep-sea bank", "bank"] },
});
export type Water = RowName<typeof FISHERIES>;

export const FISHER_RATE = ruleFigure({
  book: "silver",
  name: "fishers",
  about: "What a fisher brings in each month, before the season. Fishers pay this instead of urban tax.",
  holds: holds.coins("SP a head"),
  value: 0.1,
});

/** With no season given, the catch is the baseline. */
export const catchFactor = (water: Water, season: Season | undefined, rules: HouseRules): number =>
  season ? FISHERIES.row(rules, water)[season] : 1;

export const fishersIncome = (fishers: number, season: Season | undefined, rules: HouseRules): Money =>
  money(fishers * FISHER_RATE(rules) * catchFactor("coastal", season, rules));

export const fisheryIncome = (water: Water, fishYield: number, season: Season | undefined, rules: HouseRules): Money =>
  money(fishYield * FISHERIES.row(rules, water).income * catchFactor(water, season, rules));
