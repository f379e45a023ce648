import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { type RowName, ruleFigure, ruleTable } from "../../../../core/tables";
import { counted } from "../../../../core/words";
import { diceIn } from "../../../../core/dice-tables";
import { SILVER_DICE } from "../../../dominion/rules/dice";

type Skill = { ability: string; untrained: number | null; "untrained most": number | null };

const skill = (ability: string, untrained: number | null = null, most: number | null = null): Skill => ({
  ...{ ability, untrained },
  "untrained most": most,
});

export const SEA_SKILLS = ruleTable({
  book: "silver",
  name: "sea skills",
  about: "Each maritime skill's ability, and the penalty for trying it untrained. With no figure, it cannot be tried.",
  each: "maritime skill",
  columns: {
    ability: holds.text(),
    untrained: holds.whole("added to the score", { min: -20, max: 20 }),
    "untrained most": holds.whole("on d20", { max: 20 }),
  },
  rows: {
    artillery: skill("Intelligence", -4),
    "boat sailing": skill("Intelligence"),
    "long-sight": skill("Intelligence"),
    // Untrained, it is Ship Sailing that takes the penalty.
    navigation: skill("Intelligence", -10),
    rigging: skill("Intelligence", -5),
    "rigging combat": skill("Dexterity"),
    "ship carpentry": skill("Intelligence", -4),
    // Only a boat sailor may try.
    "ship sailing": skill("Intelligence", 0, 3),
    swimming: skill("Constitution", 0),
    "vessel identification": skill("Intelligence"),
  },
});
export type SeaSkill = RowName<typeof SEA_SKILLS>;

export const SEA_CIRCUMSTANCES = ruleTable({
  book: "silver",
  name: "sea modifiers",
  about: "What circumstances add to a maritime skill.",
  each: "circumstance",
  columns: { modifier: holds.whole("added to the score", { min: -20, max: 20 }) },
  rows: {
    "swimming in a storm": { modifier: 4 },
    "long-sight first": { modifier: 2 },
    "water elf sense": { modifier: 1 },
    "breaking a boom chain": { modifier: -4 },
  },
});

export const NPC_ARTILLERY = ruleTable({
  book: "silver",
  name: "sea artillery",
  about: "The Artillery skill of NPC crews.",
  each: "crew",
  columns: { skill: holds.whole("on d20") },
  rows: {
    "Minrothad privateers": { skill: 16 },
    "Ierendi navy": { skill: 17 },
    "Thyatian navy": { skill: 15 },
    pirates: { skill: 15 },
    "other navies": { skill: 14 },
    merchants: { skill: 10 },
    "harbor fort": { skill: 14 },
  },
});

export const CRITICAL = ruleFigure({
  book: "silver",
  name: "sea artillery critical",
  about: "How far under the Artillery skill a roll must be to do triple damage.",
  holds: holds.whole("points", { max: 99 }),
  value: 10,
});

export const SKILL_DIE = diceIn(SILVER_DICE, "sea skill");

/** The highest roll that succeeds. */
export function seaTarget(name: SeaSkill, score: number, trained: boolean, rules: HouseRules): number {
  if (trained) return score;
  const { untrained, "untrained most": most } = SEA_SKILLS.row(rules, name);
  return untrained === null ? 0 : Math.min(score + untrained, most ?? Infinity);
}

export function seaResult(name: SeaSkill, target: number, roll: number, rules: HouseRules): string {
  if (roll <= target) {
    return name === "artillery" && target - roll >= CRITICAL(rules) ? "Critical: triple damage" : "Success";
  }
  const consequences: Partial<Record<SeaSkill, string>> = {
    navigation: `${counted(roll - target, "hex", "hexes")} off course`,
    "rigging combat": "−3 to all attacks",
    swimming: "lose 1d6 hit points",
    "vessel identification": "one detail is wrong",
  };
  return consequences[name] ? `Failure: ${consequences[name]}` : "Failure";
}

export const SEA_HEX = ruleFigure({
  book: "silver",
  name: "sea hex",
  about:
    "House: the sailing that it takes to make good each hex that a failed Navigation check leaves a ship off course.",
  holds: holds.number("miles", { max: 1000 }),
  value: 8,
});

/** The book gives ships no speed and the sea no weather, so a day at sea is its typed miles less any straying. */
export const milesSailed = (pace: number, navigation: number, roll: number, rules: HouseRules): number =>
  Math.max(0, pace - Math.max(0, roll - navigation) * SEA_HEX(rules));
