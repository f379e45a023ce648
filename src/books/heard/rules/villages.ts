import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { clamp, roundDown, roundUp } from "../../../core/rounding";
import { ruleTable } from "../../../core/tables";
import { smallestVillage } from "../../dominion/rules/settlements";
import { diceIn } from "../../../core/dice-tables";
import { HEARD_DICE } from "./dice";

export const NEW_VILLAGES = ruleTable({
  book: "heard",
  name: "new villages",
  about: "The limits on founding villages.",
  each: "limit",
  columns: { figure: holds.whole("people or villages") },
  rows: { largest: { figure: 200 }, "farmers per village": { figure: 5_000 }, "added to the d6": { figure: 2 } },
});

/** The percentage of the year's new farmers who want a village. */
export const FOUNDERS = diceIn(HEARD_DICE, "village founders");
export const YEARLY_LIMIT = diceIn(HEARD_DICE, "village limit");

export interface Countryside {
  readonly newFarmers: number;
  /** After the year's growth. */
  readonly farmers: number;
  readonly villages: number;
}

export interface Founding {
  readonly wanting: number;
  /** How many villages the farmers can support in all, the old ones included. */
  readonly supported: number;
  readonly villages: number;
  readonly settlers: number;
}

/** Settlers found the fewest villages that will hold them. Those past the limits stay at home. */
export function newVillages(land: Countryside, roll: number, limitRoll: number, rules: HouseRules): Founding {
  const limit = (name: "largest" | "farmers per village"): number => Math.max(1, NEW_VILLAGES.row(rules, name).figure);
  const wanting = roundDown((Math.max(0, land.newFarmers) * roll) / 100);
  const supported = roundDown(land.farmers / limit("farmers per village"));
  const wanted = wanting < smallestVillage(rules) ? 0 : roundUp(wanting / limit("largest"));
  const thisYear = limitRoll + NEW_VILLAGES.row(rules, "added to the d6").figure;
  const villages = clamp(supported - land.villages, 0, Math.min(wanted, thisYear));
  return { wanting, supported, villages, settlers: Math.min(wanting, villages * limit("largest")) };
}
