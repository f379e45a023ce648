import type { HouseRules } from "../../../core/house-rules";
import { Names } from "../../../core/names";
import type { RuleTable } from "../../../core/tables";
import { field } from "../../../core/fields";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "../../dominion/rules/dice";

/** Organizations, orders, confraternities and couriers all come in the same four tiers. */
export type Tier = "I" | "II" | "III" | "IV";

export const TIER_ALIASES = {
  I: ["1", "tier 1", "tier I"],
  II: ["2", "tier 2", "tier II"],
  III: ["3", "tier 3", "tier III"],
  IV: ["4", "tier 4", "tier IV"],
};

export const TIERS = new Names<Tier>("tier", ["I", "II", "III", "IV"], { aliases: TIER_ALIASES });

export const tierNumber = (tier: Tier): number => TIERS.all.indexOf(tier) + 1;

/** The die that each tier's income multiplies. */
export const TIER_DIE = diceIn(SILVER_DICE, "tier income");

/** The highest tier whose least membership is met, if any is. */
export const tierReached = (
  table: RuleTable<Tier, { from: number }>,
  members: number,
  rules: HouseRules,
): Tier | undefined =>
  table
    .rows(rules)
    .filter(({ from }) => members >= from)
    .at(-1)?.name;

export const TIER = field.name(TIERS, "I to IV, or 1 to 4.");
