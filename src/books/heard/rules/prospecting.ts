import { checkRoll, d, rollOrAverage } from "../../../core/dice";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { Terrain } from "../../../core/land";
import { money, type Money } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { counted } from "../../../core/words";
import { diceIn } from "../../../core/dice-tables";
import { HEARD_DICE } from "./dice";

const FLAT = { chance: 0.001, dwarf: 0 };

export const MINE_CHANCE = ruleTable<Terrain, typeof FLAT>({
  book: "heard",
  name: "mine chance",
  about: "The chance of a mine in one hex, and what a dwarf prospector adds.",
  each: "terrain",
  columns: { chance: holds.rate("a hex"), dwarf: holds.rate("a hex") },
  rows: {
    mountains: { chance: 0.01, dwarf: 0.005 },
    hills: { chance: 0.005, dwarf: 0.005 },
    "broken land": { chance: 0.005, dwarf: 0 },
    plains: FLAT,
    badlands: FLAT,
    steppe: FLAT,
    desert: FLAT,
    swamp: { chance: 0, dwarf: 0 },
  },
});

/** 1.2 is one mine for certain and a 20% chance of another. */
export function mineChance(terrain: Terrain, hexes: number, dwarf: boolean, rules: HouseRules): number {
  const row = MINE_CHANCE.row(rules, terrain);
  return tidy(hexes * (row.chance + (dwarf ? row.dwarf : 0)));
}

const DIRECTIONS = ["north", "northeast", "southeast", "south", "southwest", "northwest"];

/** Where a mine lies, from the middle of the largest stretch of its terrain. */
export function mineSite(directionRoll: number, distanceRoll: number): string {
  const direction = DIRECTIONS[checkRoll(d(1, 6), directionRoll, "directionRoll") - 1];
  return distanceRoll === 1 ? "the middle hex" : `${counted(distanceRoll - 1, "hex", "hexes")} ${direction}`;
}

export const SEARCH_PACE = ruleFigure({
  book: "heard",
  name: "prospecting pace",
  about: "How much land one prospector searches.",
  holds: holds.number("hexes a week", { min: 0.01 }),
  value: 1,
});

export const MINE_OUTLAY = ruleTable({
  book: "heard",
  name: "new mine",
  about: "The prospector's reward for a deposit, and what opening it costs for each point on 4d6.",
  each: "cost",
  columns: { cost: holds.coins("gp") },
  rows: { reward: { cost: 500 }, "start-up": { cost: 100 } },
});

export const depositReward = (rules: HouseRules): Money => money(MINE_OUTLAY.row(rules, "reward").cost);

export const USUAL_GEOLOGY = ruleFigure({
  book: "heard",
  name: "usual geology",
  about: "House: the skill of a prospector for whom none is given. The check is a d20 of at most this.",
  holds: holds.whole("points", { min: 1, max: 30 }),
  value: 12,
});

export const GEOLOGY_DIE = diceIn(HEARD_DICE, "geology check");
export const START_UP = diceIn(HEARD_DICE, "mine start-up");
export const TROUBLE = diceIn(HEARD_DICE, "prospecting trouble");

export const startUpCost = (roll: number | undefined, rules: HouseRules): Money =>
  money(rollOrAverage(START_UP(rules), roll) * MINE_OUTLAY.row(rules, "start-up").cost);

/** A d10 sets each month's percentage chance of monsters, bandits, disease or accident. */
export const troubleChance = (roll: number | undefined, rules: HouseRules): number =>
  rollOrAverage(TROUBLE(rules), roll, "troubleRoll") / 100;

export const ROGUES = ruleTable({
  book: "heard",
  name: "rogue prospector",
  about: "The chance that a prospector keeps a find, what a dwarf adds, and the part of it left under escort.",
  each: "case",
  columns: { chance: holds.rate("chance") },
  rows: {
    silver: { chance: 0.06 },
    gold: { chance: 0.12 },
    gems: { chance: 0.24 },
    dwarf: { chance: 0.12 },
    escort: { chance: 0.5 },
  },
});

/** The dwarf's points are added before an escort halves the total. */
export function rogueChance(mineral: string, dwarf: boolean, escorted: boolean, rules: HouseRules): number {
  const tempting = mineral === "silver" || mineral === "gold" || mineral === "gems";
  const chance = (tempting ? ROGUES.row(rules, mineral).chance : 0) + (dwarf ? ROGUES.row(rules, "dwarf").chance : 0);
  return Math.min(1, tidy(chance * (escorted ? ROGUES.row(rules, "escort").chance : 1)));
}
