import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { Category, Cover, Feature, Land, Terrain } from "../../../core/land";
import { roundDown, roundUp, sum } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";
import type { Folk } from "../../dominion/rules/kinds";

export const BASIC_POPULATION = ruleTable<Category, { people: number }>({
  book: "heard",
  name: "basic population",
  about: "People in an 8-mile hex before its terrain multiplies them.",
  each: "category",
  columns: { people: holds.number("a hex") },
  rows: { suburban: { people: 300 }, rural: { people: 100 }, borderland: { people: 50 }, wilderness: { people: 5 } },
});

export const TERRAIN = ruleTable<Terrain, { modifier: number }>({
  book: "heard",
  name: "terrain",
  about: "What each terrain multiplies the basic population by.",
  each: "terrain",
  columns: { modifier: holds.number("times") },
  rows: {
    plains: { modifier: 5 },
    hills: { modifier: 4 },
    mountains: { modifier: 3 },
    swamp: { modifier: 2 },
    badlands: { modifier: 2 },
    "broken land": { modifier: 2 },
    steppe: { modifier: 2 },
    desert: { modifier: 1 },
  },
});

export const FEATURE = ruleTable<Feature, { modifier: number }>({
  book: "heard",
  name: "features",
  about: "What each feature adds to the terrain's multiplier.",
  each: "feature",
  columns: { modifier: holds.number("points", { min: -100 }) },
  rows: {
    jungle: { modifier: -3 },
    "heavy forest": { modifier: -2 },
    "light forest": { modifier: -1 },
    volcano: { modifier: 1 },
    trail: { modifier: 1 },
    road: { modifier: 2 },
    river: { modifier: 2 },
    oasis: { modifier: 2 },
    lake: { modifier: 2 },
    coast: { modifier: 2 },
  },
});

export const HEX_AREA = ruleFigure({
  book: "heard",
  name: "hex area",
  about: "The area of an 8-mile hex.",
  holds: holds.number("square miles", { min: 1 }),
  value: 56,
});

export const PROVOST_ROUND = ruleFigure({
  book: "heard",
  name: "people per provost",
  about: "How many people one provost collects from in a month.",
  holds: holds.whole("people", { min: 1 }),
  value: 2_800,
});

/** The densest vegetation on a hex. Wooded hills are always heavy forest. */
export function coverOf({ terrain, features }: Land): Cover | undefined {
  const cover = (["jungle", "heavy forest", "light forest"] as const).find((each) => features.includes(each));
  return cover === "light forest" && terrain === "hills" ? "heavy forest" : cover;
}

/** Only the first of each group counts. A river and a shore are in different groups, so they add up. */
export const ONE_OF: readonly (readonly Feature[])[] = [
  ["road", "trail"],
  ["river", "oasis"],
  ["coast", "lake"],
  ["volcano"],
];

export function terrainModifier(land: Land, rules: HouseRules): number {
  const counted = [coverOf(land), ...ONE_OF.map((group) => group.find((each) => land.features.includes(each)))];
  const added = sum(counted, (feature) => (feature ? FEATURE.row(rules, feature).modifier : 0));
  return TERRAIN.row(rules, land.terrain).modifier + added;
}

export const basicPopulation = (category: Category, rules: HouseRules): number =>
  BASIC_POPULATION.row(rules, category).people;

/** The people of one hex, apart from any settlement in it. */
export function hexPeople(land: Land, rules: HouseRules): number {
  const modifier = terrainModifier(land, rules);
  return modifier > 0 ? roundDown(basicPopulation(land.category, rules) * modifier) : 1;
}

/** Land too poor for more than one inhabitant is wilderness, whatever the map calls it. */
export const categoryOf = (land: Land, rules: HouseRules): Category =>
  terrainModifier(land, rules) > 0 ? land.category : "wilderness";

/** The most settled that this land can become. Elves are at home in forests, and dwarves in mountains. */
export function landLimit(land: Land, folk: Folk, rules: HouseRules): Category {
  if (terrainModifier(land, rules) <= 0) return "wilderness";
  const cover = folk === "elf" ? undefined : coverOf(land);
  const open = ["plains", "hills", ...(folk === "dwarf" ? ["mountains"] : [])].includes(land.terrain);
  if (!open || (cover && cover !== "light forest")) return "borderland";
  return cover ? "rural" : "suburban";
}

/** From the wildest to the most settled. */
export const SETTLING: readonly Category[] = ["wilderness", "borderland", "rural", "suburban"];

export const isPastLimit = (land: Land, folk: Folk, rules: HouseRules): boolean =>
  SETTLING.indexOf(land.category) > SETTLING.indexOf(landLimit(land, folk, rules));

export const density = (people: number, hexes: number, rules: HouseRules): number => people / (hexes * HEX_AREA(rules));

/** Everyone counts, taxed or not. Overhead pays them. */
export const provosts = (people: number, rules: HouseRules): number => roundUp(people / PROVOST_ROUND(rules));
