import { type DiceFormula, parseDice } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { type Crafter, outcomeOfAll, type Tier, tierAliases, tierNumber, TIERS, trialDice, trialOdds } from "./mastery";
import { isAutomatic, ITEM_TIERS, SOCIAL_CLASSES } from "./use";

export const SUPPLIES = ruleTable({
  book: "crafts",
  name: "healing supplies",
  about: "What a unit of healing supplies heals, costs and adds to a healer's trial.",
  each: "tier",
  columns: { dice: holds.dice("of health"), cost: holds.coins("sp"), bonus: holds.whole("to a trial") },
  rows: {
    T1: { dice: "2d2", cost: 1, bonus: 0 },
    T2: { dice: "2d3", cost: 12, bonus: 1 },
    T3: { dice: "2d4", cost: 60, bonus: 2 },
    T4: { dice: "3d6", cost: 240, bonus: 3 },
    T5: { dice: "4d8", cost: 480, bonus: 4 },
    T6: { dice: "5d10", cost: 960, bonus: 5 },
    T7: { dice: "6d12", cost: 1_920, bonus: 6 },
  },
  aliases: tierAliases(SOCIAL_CLASSES),
});

export const BONUS_PER_TIER = ruleFigure({
  book: "crafts",
  name: "deeper treatment",
  about: "The supply bonus given up to lift one more tier of Tainted or Infected.",
  holds: holds.whole("points of bonus"),
  value: 2,
});

export const DEEPEST = ruleFigure({
  book: "crafts",
  name: "deepest treatment",
  about: "The most of Tainted or Infected that one treatment lifts.",
  holds: holds.whole("tiers", { min: 1 }),
  value: 3,
});

export const BADLY_SET = ruleFigure({
  book: "crafts",
  name: "badly set bone",
  about: "The failure that leaves a bone set badly.",
  holds: holds.whole("or more short of the DC", { min: 1 }),
  value: 5,
});

const supplyDice = (supply: Tier, rules: HouseRules): DiceFormula => parseDice(SUPPLIES.row(rules, supply).dice);

/** Health restored in an exploration round, up to what is `missing`. The roll is all three kinds of dice together. */
export function healing(
  supply: Tier,
  healer: Crafter,
  roll: number | undefined,
  missing: number,
  rules: HouseRules,
): number {
  const dice = supplyDice(supply, rules);
  return outcomeOfAll([dice, ...trialDice(healer, rules)], roll, (total) => Math.min(missing, total + dice.plus));
}

export const triage = (supply: Tier, missing: number): number => Math.min(missing, tierNumber(supply));

/** The supply bonus that is left for a trial to lift `tiers` of Tainted or Infected. */
export function treatmentBonus(supply: Tier, tiers: number, rules: HouseRules): number {
  if (tiers > DEEPEST(rules)) throw new RuleError(`one treatment lifts at most ${DEEPEST(rules)} tiers.`, "tiers");
  const bonus = SUPPLIES.row(rules, supply).bonus - (tiers - 1) * BONUS_PER_TIER(rules);
  if (bonus < 0) throw new RuleError(`${supply} supplies have too little bonus to lift ${tiers} tiers.`, "tiers");
  return bonus;
}

/** Spare tiers heal with their own dice, and only then is the encounter's one healing used up. */
export function treatInjuries(
  supply: Tier,
  injuries: number,
  roll: number | undefined,
  rules: HouseRules,
): { cleared: number; health: number; usesHealing: boolean } {
  const cleared = Math.min(injuries, tierNumber(supply));
  const spare = TIERS[tierNumber(supply) - cleared - 1];
  if (!spare) return { cleared, health: 0, usesHealing: false };
  const dice = supplyDice(spare, rules);
  return { cleared, health: outcomeOfAll([dice], roll, (total) => total + dice.plus), usesHealing: true };
}

/** The chances of one treatment from the Trauma table: that it works, and that a bone is set badly. */
export function treatTrauma(
  tier: Tier,
  supply: Tier,
  healer: Crafter,
  rules: HouseRules,
): { success: number; badlySet: number } {
  if (tierNumber(supply) < tierNumber(tier)) {
    throw new RuleError(`a ${tier} treatment needs supplies of ${tier} or better.`, "supplies");
  }
  if (isAutomatic(tier, healer.mastery, rules)) return { success: 1, badlySet: 0 };
  const needed = ITEM_TIERS.row(rules, tier).dc - SUPPLIES.row(rules, supply).bonus;
  return {
    success: trialOdds(healer, needed, rules),
    badlySet: 1 - trialOdds(healer, needed - BADLY_SET(rules) + 1, rules),
  };
}
