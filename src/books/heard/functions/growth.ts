import { field, optional } from "../../../core/fields";
import { checkRoll, outcomeOf } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins } from "../../../core/money";
import { roundHalfUp, tidy } from "../../../core/rounding";
import { EXTENT, quakeLoss, quakeRings } from "../rules/earthquake";
import {
  type Catastrophe,
  catastropheDice,
  CATASTROPHES,
  GROWTH,
  type GrowthGroup,
  growthRate,
  isUrban,
  peopleGained,
} from "../rules/growth";
import { hexesLogged, LOGGING } from "../rules/logging";
import {
  grantsFor,
  migration,
  settlerLossDice,
  SETTLERS,
  settlersLost,
  settlersMoving,
  UPTAKE,
} from "../rules/migration";
import { FOUNDERS, type Founding, newVillages, YEARLY_LIMIT } from "../rules/villages";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const heading = { book: "heard", topic: "Growth" } as const;

const category = field.name(GROWTH, "A category of land or a size of settlement.");
const confidence = field.whole("The dominion's Confidence.", { min: 1, max: 500 });
const catastrophe = optional(field.name(CATASTROPHES, "Plague or invasion, if the year had one."));
const roll = field.roll("The catastrophe's 3d6 or 6d6.");

interface Year {
  readonly category: GrowthGroup;
  readonly confidence: number;
  readonly catastrophe?: Catastrophe;
  readonly roll?: number;
  readonly houseRules: HouseRules;
}

/** What follows from the year's rate, averaged over a catastrophe's dice if they were not rolled. */
function overYear(year: Year, outcome: (rate: number) => number): number {
  const after = (lost: number): number => outcome(growthRate(year.category, year.confidence, lost, year.houseRules));
  if (!year.catastrophe) {
    if (year.roll) throw new RuleError("only a catastrophe is rolled for. Name it, or leave this blank.", "roll");
    return after(0);
  }
  const dice = catastropheDice(year.catastrophe, isUrban(year.category), year.houseRules);
  return tidy(outcomeOf(dice, year.roll, (total) => after(total + dice.plus)));
}

export const GROWTHRATE = scalar({
  ...heading,
  name: "GROWTHRATE",
  summary: "A year's change in population, as a fraction: 0.08 is 8%.",
  args: { category, confidence, catastrophe, roll, houseRules },
  examples: [
    { args: ["borderland", 300], gives: 0.08 },
    { args: ["city", 400, "plague", 20], gives: -0.15 },
  ],
  run: (a) => overYear(a, (rate) => rate),
});

export const POPULATIONGROWTH = scalar({
  ...heading,
  name: "POPULATIONGROWTH",
  summary: "The people gained in a year, or lost if below zero.",
  args: { category, people: field.whole("Its civilians."), confidence, catastrophe, roll, houseRules },
  examples: [{ args: ["borderland", 300, 250], gives: 24 }],
  run: (a) => overYear(a, (rate) => peopleGained(a.people, rate)),
});

export const QUAKELOSS = scalar({
  ...heading,
  name: "QUAKELOSS",
  summary: "The share of a hex's people that an earthquake or eruption kills, as a fraction.",
  args: {
    extent: field.whole("The d4 for how far it reaches: 1, 7, 19 or 37 hexes.", { min: 1 }),
    distance: optional(field.whole("Hexes from the epicentre."), 0),
    roll: field.roll("2d6 in the outer ring, then 4d6, 8d6 and 16d6 going inward."),
    houseRules,
  },
  examples: [{ args: [3, 1, 14], gives: 0.16 }],
  run(a) {
    const ring = quakeRings(checkRoll(EXTENT(a.houseRules), a.extent, "extent"), a.houseRules)[a.distance];
    return ring ? quakeLoss(ring, a.roll) : 0;
  },
});

export const MIGRATION = spill({
  ...heading,
  name: "MIGRATION",
  summary: "Where the people go whom their land cannot hold.",
  args: { excess: field.whole("The people above the land's borderland figure."), houseRules },
  examples: [
    {
      args: [100],
      gives: [
        ["To rural land", 33],
        ["To settlements", 33],
        ["Leave the dominion", 34],
      ],
    },
  ],
  run(a) {
    const { rural, urban, leave } = migration(a.excess, a.houseRules);
    return [
      ["To rural land", rural],
      ["To settlements", urban],
      ["Leave the dominion", leave],
    ];
  },
});

export const RESETTLEMENT = spill({
  ...heading,
  name: "RESETTLEMENT",
  summary: "Who takes a grant to settle the wilderness, what that costs in gp, and who is left a year on.",
  args: {
    origin: field.name(SETTLERS, "Where most come from: urban, suburban, rural or borderland."),
    people: field.whole("Those offered the grant."),
    confidence,
    roll: field.roll("The d20 for who accepts."),
    lossRoll: field.roll("The d10, d8, d6 or d4 for who is lost, by origin."),
    houseRules,
  },
  examples: [
    {
      args: ["rural", 4600, 300, 10, 3],
      gives: [
        ["Settlers", 460],
        ["Grants", 2300],
        ["Left after a year", 322],
      ],
    },
  ],
  run(a) {
    const dice = settlerLossDice(a.origin, a.houseRules);
    const over = (outcome: (settlers: number) => number): number =>
      outcomeOf(UPTAKE(a.houseRules), a.roll, (total) => outcome(settlersMoving(a.people, total)));
    const left = (settlers: number): number =>
      outcomeOf(dice, a.lossRoll, (total) => settlers - settlersLost(settlers, total + dice.plus), "lossRoll");
    return [
      ["Settlers", over((settlers) => settlers)],
      ["Grants", inCoins(roundHalfUp(over((settlers) => grantsFor(settlers, a.confidence, a.houseRules))))],
      ["Left after a year", over(left)],
    ];
  },
});

export const NEWVILLAGES = spill({
  ...heading,
  name: "NEWVILLAGES",
  summary: "How many of the year's new farmers want a village, and how many villages they found.",
  args: {
    newFarmers: field.whole("The year's growth among farmers."),
    farmers: field.whole("All the farmers, after that growth."),
    villages: optional(field.whole("The villages that already stand."), 0),
    roll: field.roll("The 2d20 for who wants one."),
    limitRoll: field.roll("The d6 for the year's limit."),
    houseRules,
  },
  examples: [
    {
      args: [250, 5000, 0, 20, 1],
      gives: [
        ["Want a village", 50],
        ["Villages founded", 1],
        ["Villagers", 50],
      ],
    },
  ],
  run(a) {
    const over = (figure: keyof Founding): number =>
      outcomeOf(FOUNDERS(a.houseRules), a.roll, (total) =>
        outcomeOf(
          YEARLY_LIMIT(a.houseRules),
          a.limitRoll,
          (d6) => newVillages(a, total, d6, a.houseRules)[figure],
          "limitRoll",
        ),
      );
    return [
      ["Want a village", over("wanting")],
      ["Villages founded", over("villages")],
      ["Villagers", over("settlers")],
    ];
  },
});

export const DEFORESTATION = scalar({
  ...heading,
  name: "DEFORESTATION",
  summary: "How many hexes of heavy forest a year's logging thins, or of light forest it clears.",
  args: {
    forest: field.name(LOGGING, "Heavy or light: the ruler picks one."),
    people: field.whole("All who live in the dominion's forests."),
    hexes: optional(field.whole("How many such hexes there are. Blank is no limit."), Infinity),
    houseRules,
  },
  examples: [{ args: ["heavy", 605], gives: 4 }],
  run: (a) => hexesLogged(a.people, a.forest, a.hexes, a.houseRules),
});
