import { averageOf, d, type Dice, showDice, waysToRoll } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { sum } from "../../../core/rounding";
import { ruleTable } from "../../../core/tables";

/** In rising order. */
export const MASTERIES = ["unskilled", "untrained", "basic", "skilled", "expert", "master", "grand master"] as const;
export type Mastery = (typeof MASTERIES)[number];

export const TIERS = ["T1", "T2", "T3", "T4", "T5", "T6", "T7"] as const;
export type Tier = (typeof TIERS)[number];

export const tierNumber = (tier: Tier): number => TIERS.indexOf(tier) + 1;

/** "5" and "tier 5" for T5, and whatever other word a table has for each tier. */
export const tierAliases = (words: readonly string[] = []): Record<string, string[]> =>
  Object.fromEntries(TIERS.map((tier, at) => [tier, [`${at + 1}`, `tier ${at + 1}`, ...words.slice(at, at + 1)]]));

const die = holds.whole("sides", { min: 1, max: 100 });

export const MASTERY = ruleTable({
  book: "crafts",
  name: "mastery",
  about: "The die of each mastery. House: its level, which the book uses and does not number.",
  each: "mastery",
  columns: { level: holds.whole("added to a Mastery DC"), die },
  rows: {
    unskilled: { level: 1, die: 2 },
    untrained: { level: 2, die: 3 },
    basic: { level: 3, die: 4 },
    skilled: { level: 4, die: 6 },
    expert: { level: 5, die: 8 },
    master: { level: 6, die: 10 },
    "grand master": { level: 7, die: 12 },
  },
  aliases: { "grand master": ["GM"] },
});

export const ATTRIBUTE_TIERS = ruleTable({
  book: "crafts",
  name: "attribute dice",
  about: "The die of each attribute tier. House, but for T7: they follow the mastery dice.",
  each: "attribute tier",
  columns: { die },
  rows: {
    T1: { die: 2 },
    T2: { die: 3 },
    T3: { die: 4 },
    T4: { die: 6 },
    T5: { die: 8 },
    T6: { die: 10 },
    T7: { die: 12 },
  },
  aliases: tierAliases(),
});

export interface Crafter {
  readonly mastery: Mastery;
  /** The tier of Intelligence, or of a scribe's tradition's attribute. */
  readonly attribute: Tier;
}

export const meets = (mastery: Mastery, required: Mastery): boolean =>
  MASTERIES.indexOf(mastery) >= MASTERIES.indexOf(required);

export const masteryDC = ({ mastery, attribute }: Crafter, rules: HouseRules): number =>
  MASTERY.row(rules, mastery).level + tierNumber(attribute);

export const trialDice = ({ mastery, attribute }: Crafter, rules: HouseRules): [Dice, Dice] => [
  d(1, MASTERY.row(rules, mastery).die),
  d(1, ATTRIBUTE_TIERS.row(rules, attribute).die),
];

/** Refuses a total that these dice cannot show together. No die explodes. */
export function checkTotal(dice: readonly Dice[], roll: number): number {
  const [least, most] = [sum(dice, ({ count }) => count), sum(dice, ({ count, sides }) => count * sides)];
  if (roll >= least && roll <= most) return roll;
  const shown = dice.map(showDice).join(" + ");
  throw new RuleError(`${shown} cannot roll ${roll}. Give a total from ${least} to ${most}.`, "roll");
}

/** `outcome` of the roll or, when there is none, its exact average over all rolls of these dice together. */
export function outcomeOfAll(
  dice: readonly Dice[],
  roll: number | undefined,
  outcome: (total: number) => number,
): number {
  if (roll !== undefined) return outcome(checkTotal(dice, roll));
  if (sum(dice, averageOf) > 500) throw new RuleError("These dice are past the limit: an average total of 500.");
  let chances = new Map([[0, 1]]);
  for (const handful of dice) {
    const next = new Map<number, number>();
    for (const { total, ways } of waysToRoll(handful)) {
      const chance = ways / handful.sides ** handful.count;
      for (const [before, soFar] of chances) next.set(before + total, (next.get(before + total) ?? 0) + soFar * chance);
    }
    chances = next;
  }
  return sum([...chances], ([total, chance]) => chance * outcome(total));
}

/** The chance that the mastery die and the attribute die together meet a DC. */
export function trialOdds(crafter: Crafter, dc: number, rules: HouseRules): number {
  const [first, second] = trialDice(crafter, rules);
  let passes = 0;
  for (let face = 1; face <= first.sides; face++)
    passes += second.sides - Math.min(second.sides, Math.max(0, dc - face - 1));
  return passes / (first.sides * second.sides);
}
