import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { averageOf, d, type Dice, rollOrAverage } from "../../../core/dice";
import { clamp } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";

const points = holds.whole("points", { max: 6 });

export const TRAITS = ruleTable({
  book: "silver",
  name: "trait",
  about: "The six traits, and the bounds that they are held to whatever their bonuses. None can pass 6.",
  each: "trait",
  columns: { least: points, most: points },
  rows: {
    infrastructure: { least: 1, most: 6 },
    economics: { least: 1, most: 6 },
    education: { least: 1, most: 6 },
    governance: { least: 1, most: 6 },
    culture: { least: 1, most: 6 },
    criminal: { least: 0, most: 6 },
  },
  aliases: {
    infrastructure: ["IF"],
    economics: ["EC", "economy"],
    education: ["ED"],
    governance: ["GV"],
    culture: ["CU"],
    criminal: ["CR", "crime"],
  },
});
export type Trait = RowName<typeof TRAITS>;

export const TRAIT_DICE = ruleSwitch({
  book: "silver",
  name: "trait dice",
  about:
    "Whether only the port rolls each month or (House) tolls roll Infrastructure and industries roll Economics too.",
  choices: ["port only", "all commerce"],
});

export const USUAL_GOVERNANCE = ruleFigure({
  book: "silver",
  name: "usual governance",
  about: "House: the Governance whose modifier is 0. The book uses the modifier but never defines it.",
  holds: points,
  value: 3,
});

export function heldTrait(trait: Trait, rating: number, rules: HouseRules): number {
  const { least, most } = TRAITS.row(rules, trait);
  return clamp(rating, least, most);
}

export const governanceModifier = (governance: number, rules: HouseRules): number =>
  governance - USUAL_GOVERNANCE(rules);

/** One d6 for each point of the trait. */
export const traitDice = (rating: number): Dice => d(rating, 6);

export const commerceRolls = (rules: HouseRules): boolean => TRAIT_DICE(rules) === "all commerce";

/** What a month's trait roll multiplies tolls or industries by, where `commerceRolls`. */
export const traitDiceFactor = (rating: number, roll: number | undefined): number =>
  rollOrAverage(traitDice(rating), roll) / averageOf(traitDice(rating));
