import { field, type Field, optional } from "../../../core/fields";
import { landOf, TERRAINS } from "../../../core/land";
import { inCoins } from "../../../core/money";
import { clamp, roundUp } from "../../../core/rounding";
import { MINE_SIZES, mineAfterYear, mineralRolled, MINERALS, mineSizeRolled } from "../rules/mines";
import {
  depositReward,
  mineChance,
  mineSite,
  rogueChance,
  SEARCH_PACE,
  startUpCost,
  troubleChance,
} from "../rules/prospecting";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const heading = { book: "heard", topic: "Mines" } as const;

const terrain = field.name(TERRAINS, "The terrain.");
const hexes = field.whole("How many hexes of it.");
const dwarf = field.flag("Whether the prospector is a dwarf.");
const percentile = (help: string): Field<number> => field.whole(help, { min: 1, max: 100 });

export const MINECHANCE = scalar({
  ...heading,
  name: "MINECHANCE",
  summary: "The chance of a mine in so many hexes. 1.2 is one for certain and a 20% chance of another.",
  args: { terrain, hexes, dwarf, houseRules },
  examples: [{ args: ["mountains", 120], gives: 1.2 }],
  run: (a) => mineChance(landOf("wilderness", a.terrain, []).terrain, a.hexes, a.dwarf, a.houseRules),
});

export const MINESITE = scalar({
  ...heading,
  name: "MINESITE",
  summary: "Where a mine lies, from the middle of the largest stretch of its terrain.",
  args: {
    directionRoll: field.whole("The d6: 1 is north, then clockwise.", { min: 1 }),
    distanceRoll: field.whole("A die about as large as the hexes from the middle to the edge.", { min: 1, max: 100 }),
  },
  examples: [{ args: [2, 4], gives: "3 hexes northeast" }],
  run: (a) => mineSite(a.directionRoll, a.distanceRoll),
});

export const MINEFOUND = scalar({
  ...heading,
  name: "MINEFOUND",
  summary: "The size and mineral of a new mine.",
  args: {
    roll: percentile("The d% for its mineral."),
    sizeRoll: percentile("The d% for its size."),
    modifier: optional(
      field.whole("Points added to the first roll, as for Silver's resource levels.", { min: -99 }),
      0,
    ),
    houseRules,
  },
  examples: [{ args: [60, 70], gives: "average iron" }],
  run(a) {
    const mineral = mineralRolled(clamp(a.roll + a.modifier, 1, 100), a.houseRules);
    if (!mineral) return "two mines: roll for each, ignoring 100";
    return mineral === "depleted" ? mineral : `${mineSizeRolled(a.sizeRoll, a.houseRules)} ${mineral}`;
  },
});

export const MINEDEPLETION = scalar({
  ...heading,
  name: "MINEDEPLETION",
  summary: "A mine's size after its yearly roll, or that it is depleted, or collapsed for 1d12 months.",
  args: { size: field.name(MINE_SIZES, "Small, average, large or major."), roll: percentile("The d%."), houseRules },
  examples: [{ args: ["average", 15], gives: "small" }],
  run(a) {
    const { result, size } = mineAfterYear(a.size, a.roll, a.houseRules);
    return result === "depleted" ? result : result === "collapses" ? "collapsed" : size;
  },
});

export const PROSPECTING = spill({
  ...heading,
  name: "PROSPECTING",
  summary: "The time, odds and costs in gp of a search for minerals, if the prospector passes the skill check.",
  args: {
    terrain,
    hexes,
    dwarf,
    roll: field.roll("The 4d6 for opening the mine."),
    troubleRoll: field.roll("This month's d10 for trouble."),
    houseRules,
  },
  examples: [
    {
      args: ["mountains", 20, true],
      gives: [
        ["Weeks", 20],
        ["Chance of a deposit", 0.3],
        ["Chance of trouble a month", 0.055],
        ["Reward for a deposit", 500],
        ["Cost of opening it", 1400],
      ],
    },
  ],
  run: (a) => [
    ["Weeks", roundUp(a.hexes / SEARCH_PACE(a.houseRules))],
    ["Chance of a deposit", mineChance(landOf("wilderness", a.terrain, []).terrain, a.hexes, a.dwarf, a.houseRules)],
    ["Chance of trouble a month", troubleChance(a.troubleRoll, a.houseRules)],
    ["Reward for a deposit", inCoins(depositReward(a.houseRules))],
    ["Cost of opening it", inCoins(startUpCost(a.roll, a.houseRules))],
  ],
});

export const ROGUECHANCE = scalar({
  ...heading,
  name: "ROGUECHANCE",
  summary: "The chance that a prospector keeps a find secret, as a fraction.",
  args: {
    mineral: field.name(MINERALS, "What was found."),
    dwarf,
    escorted: field.flag("Whether the ruler's guards went along."),
    houseRules,
  },
  examples: [{ args: ["gold", true, true], gives: 0.12 }],
  run: (a) => rogueChance(a.mineral, a.dwarf, a.escorted, a.houseRules),
});
