import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money, portion } from "../../../core/money";
import { roundUp, tidy } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

export const SIZES = ruleTable({
  book: "adventuring",
  name: "crafting time",
  about:
    "The time to make a batch of gear, and to jury-rig one piece. A day's work is one working day, a week's seven.",
  each: "size of work",
  columns: {
    hours: holds.number("to make"),
    days: holds.number("to make"),
    batch: holds.whole("items", { min: 1 }),
    "jury-rig": holds.number("minutes"),
  },
  rows: {
    bundled: { hours: 1, days: 0, batch: 6, "jury-rig": 5 },
    simple: { hours: 1, days: 0, batch: 1, "jury-rig": 5 },
    skilled: { hours: 0, days: 1, batch: 1, "jury-rig": 15 },
    large: { hours: 0, days: 7, batch: 1, "jury-rig": 60 },
  },
  aliases: { bundled: ["bundle"], simple: ["small"], skilled: ["craftsmanship"], large: ["careful"] },
});
export type Size = RowName<typeof SIZES>;

export type Method = "ordinary" | "rushed" | "botched rush" | "masterwork";

export const METHODS = ruleTable<Method, { materials: number; time: number; difficulty: number | null }>({
  book: "adventuring",
  name: "crafting",
  about: "Materials, time and check for each way to make gear. A botched rush buys half its materials again.",
  each: "method",
  columns: {
    materials: holds.number("times the retail price"),
    time: holds.number("times the usual"),
    difficulty: holds.whole("of the check"),
  },
  rows: {
    ordinary: { materials: 0.5, time: 1, difficulty: null },
    rushed: { materials: 0.5, time: 0.5, difficulty: 9 },
    "botched rush": { materials: 0.75, time: 1, difficulty: null },
    masterwork: { materials: 10, time: 2, difficulty: 10 },
  },
  aliases: { rushed: ["rush"], "botched rush": ["botched", "failed rush"] },
});

export const DIFFICULTIES = ruleTable({
  book: "adventuring",
  name: "difficulties",
  about: "The checks for work outside a crafter's habit, for rushing with an assistant, and for jury-rigging.",
  each: "check",
  columns: { difficulty: holds.whole("of the check") },
  rows: {
    "unusual and simple": { difficulty: 7 },
    "unusual and demanding": { difficulty: 9 },
    "unusual and specialist": { difficulty: 11 },
    "assisted rush": { difficulty: 7 },
    "plausible jury-rig": { difficulty: 7 },
    "far-fetched jury-rig": { difficulty: 10 },
  },
});

export const WORKING_DAY = ruleFigure({
  book: "adventuring",
  name: "working day",
  about: "House: the length of a day's work, for gear that is made by the hour.",
  holds: holds.whole("hours", { min: 1, max: 24 }),
  value: 8,
});

export const PIECEWORK = ruleFigure({
  book: "adventuring",
  name: "piecework",
  about: "What an adventurer earns at a trade. Level 0 earns as level 1.",
  holds: holds.coins("sp a day for each skill level"),
  value: 1,
});

export const gearMaterials = (price: Money, method: Method, rules: HouseRules): Money =>
  portion(price, METHODS.row(rules, method).materials);

/** Whole days, rounded up, or a part of the working day for a shorter job. */
export function gearDays(size: Size, method: Method, quantity: number, rules: HouseRules): number {
  const { hours, days, batch } = SIZES.row(rules, size);
  const time = roundUp(quantity / batch) * (days + hours / WORKING_DAY(rules)) * METHODS.row(rules, method).time;
  return time < 1 ? tidy(time) : roundUp(time);
}

/** Null where there is no check. */
export const difficultyOf = (method: Method, assistant: boolean, rules: HouseRules): number | null =>
  (method === "rushed" && assistant ? DIFFICULTIES.row(rules, "assisted rush") : METHODS.row(rules, method)).difficulty;

export const piecework = (skill: number, days: number, rules: HouseRules): Money =>
  money(Math.max(1, skill) * PIECEWORK(rules) * days);
