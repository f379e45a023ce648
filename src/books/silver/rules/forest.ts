import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { ruleFigure, ruleTable } from "../../../core/tables";

export const FOREST = ruleTable({
  book: "silver",
  name: "forest",
  about:
    "A reserve's income for Yield times Wardenship, its warden's pay, and patrols for each point of Wardenship past 1.",
  each: "figure",
  columns: { amount: holds.coins("SP a month") },
  rows: { income: { amount: 15 }, warden: { amount: 20 }, patrols: { amount: 10 } },
});

export const POACHING_CHECK = ruleFigure({
  book: "silver",
  name: "poaching check",
  about: "A month passes without poaching on a d20 of at most Governance times this, less the penalty for Tension.",
  holds: holds.whole("times Governance"),
  value: 3,
});

export const TENSION = ruleTable<string, { penalty: number }>({
  book: "silver",
  name: "tension",
  about: "What a forest's Tension takes off the poaching check.",
  each: "tension",
  columns: { penalty: holds.whole("points") },
  rows: { 1: { penalty: 0 }, 2: { penalty: 0 }, 3: { penalty: 2 }, 4: { penalty: 4 }, 5: { penalty: 6 } },
});

export const forestIncome = (forestYield: number, wardenship: number, rules: HouseRules): Money =>
  money(forestYield * wardenship * FOREST.row(rules, "income").amount);

/** It may be more than the income. */
export const forestUpkeep = (wardenship: number, rules: HouseRules): Money =>
  money(FOREST.row(rules, "warden").amount + (wardenship - 1) * FOREST.row(rules, "patrols").amount);

export const poachingTarget = (governance: number, tension: number, rules: HouseRules): number =>
  governance * POACHING_CHECK(rules) - TENSION.row(rules, String(tension)).penalty;
