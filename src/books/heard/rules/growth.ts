import { type DiceFormula, parseDice } from "../../../core/dice";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { roundDown, tidy } from "../../../core/rounding";
import { type RowName, ruleTable } from "../../../core/tables";

export const GROWTH_BANDS = ruleTable({
  book: "heard",
  name: "growth bands",
  about: "The Confidence at which each column of the growth table starts. Below both it is low.",
  each: "band",
  columns: { from: holds.whole("Confidence") },
  rows: { high: { from: 350 }, middle: { from: 150 } },
});

const yearly = holds.rate("a year", { min: -1 });

export const GROWTH = ruleTable({
  book: "heard",
  name: "growth",
  about: "A year's change in population at high, middle and low Confidence. Silver borrows it.",
  each: "category",
  columns: { high: yearly, middle: yearly, low: yearly },
  rows: {
    wilderness: { high: 0.05, middle: 0.1, low: 0.15 },
    borderland: { high: 0.16, middle: 0.08, low: 0 },
    rural: { high: 0.18, middle: 0.06, low: -0.06 },
    village: { high: 0.18, middle: 0.06, low: -0.06 },
    suburban: { high: 0.12, middle: 0.03, low: -0.06 },
    town: { high: 0.12, middle: 0.03, low: -0.06 },
    city: { high: 0.05, middle: 0.01, low: -0.03 },
  },
  aliases: { rural: ["settled"], suburban: ["suburb"], town: ["small town", "large town"] },
});
export type GrowthGroup = RowName<typeof GROWTH>;

export const growthBand = (confidence: number, rules: HouseRules): "high" | "middle" | "low" =>
  GROWTH_BANDS.rows(rules).find(({ from }) => confidence >= from)?.name ?? "low";

export const isUrban = (group: GrowthGroup): boolean => group === "village" || group === "town" || group === "city";

/** `pointsLost` is what a catastrophe's dice take off the rate. */
export const growthRate = (group: GrowthGroup, confidence: number, pointsLost: number, rules: HouseRules): number =>
  Math.max(-1, tidy(GROWTH.row(rules, group)[growthBand(confidence, rules)] - pointsLost / 100));

/** Fractions of a person are dropped, from a loss as from a gain. */
export const peopleGained = (people: number, rate: number): number =>
  Math.sign(rate) * roundDown(people * Math.abs(rate)) + 0;

export const CATASTROPHES = ruleTable({
  book: "heard",
  name: "catastrophes",
  about: "The points that a catastrophe takes off the year's growth, in the country and in settlements.",
  each: "catastrophe",
  columns: { country: holds.dice("points"), urban: holds.dice("points") },
  rows: { plague: { country: "3d6", urban: "6d6" }, invasion: { country: "6d6", urban: "3d6" } },
  aliases: { plague: ["epidemic"], invasion: ["war"] },
});
export type Catastrophe = RowName<typeof CATASTROPHES>;

export const catastropheDice = (catastrophe: Catastrophe, urban: boolean, rules: HouseRules): DiceFormula =>
  parseDice(CATASTROPHES.row(rules, catastrophe)[urban ? "urban" : "country"]);
