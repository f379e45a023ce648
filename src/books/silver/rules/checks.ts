import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "../../dominion/rules/dice";
import type { HouseRules } from "../../../core/house-rules";
import { outcomeOf } from "../../../core/dice";

export const CHECK_DIE = diceIn(SILVER_DICE, "holding check");

/** The chance of failing a check that needs `target` or less. */
export const chanceOver = (target: number, rules: HouseRules): number =>
  outcomeOf(CHECK_DIE(rules), undefined, (total) => Number(total > target));
