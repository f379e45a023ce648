import { field, optional } from "../../../core/fields";
import { FEATURES, landOf, TERRAINS } from "../../../core/land";
import { FISHING, foodBalance, mostFishers } from "../../dominion/rules/food";
import { density, landLimit, provosts } from "../rules/land";
import { isHamlet, settlementSize, suburbanHexes } from "../../dominion/rules/settlements";
import { houseRules, listOf } from "../../../functions/arguments";
import { scalar } from "../../../functions/declare";
import { FOLK } from "../../dominion/rules/kinds";

const heading = { book: "heard", topic: "Land and people" } as const;

export const SETTLEMENTSIZE = scalar({
  ...heading,
  name: "SETTLEMENTSIZE",
  summary: "Whether so many people make a hamlet, village, small town, large town or city.",
  args: { people: field.whole("The settlement's head count."), houseRules },
  examples: [{ args: [2400], gives: "small town" }],
  run: (a) => (isHamlet(a.people, a.houseRules) ? "hamlet" : settlementSize(a.people, a.houseRules)),
});

export const SUBURBHEXES = scalar({
  ...heading,
  name: "SUBURBHEXES",
  summary: "How many hexes a settlement makes suburban, if they can be lived in: none, its own, or six more.",
  args: { people: field.whole("The settlement's head count."), houseRules },
  examples: [{ args: [5000], gives: 1 }],
  run: (a) => suburbanHexes(a.people, a.houseRules),
});

export const LANDLIMIT = scalar({
  ...heading,
  name: "LANDLIMIT",
  summary: "The most settled category that a hex can reach.",
  args: {
    terrain: field.name(TERRAINS, "The hex's terrain."),
    features: listOf(FEATURES, "Its forest, water and roads, as a range or a comma list."),
    folk: optional(field.name(FOLK, "Human (the default), elf or dwarf."), "human"),
    houseRules,
  },
  examples: [
    { args: ["hills", "light forest"], gives: "borderland" },
    { args: ["mountains", null, "dwarves"], gives: "suburban" },
  ],
  run: (a) => landLimit(landOf("wilderness", a.terrain, a.features), a.folk, a.houseRules),
});

export const POPULATIONDENSITY = scalar({
  ...heading,
  name: "POPULATIONDENSITY",
  summary: "People to the square mile.",
  args: { people: field.whole("The head count."), hexes: field.whole("Its 8-mile hexes.", { min: 1 }), houseRules },
  examples: [{ args: [350, 2], gives: 3.125 }],
  run: (a) => density(a.people, a.hexes, a.houseRules),
});

export const PROVOSTS = scalar({
  ...heading,
  name: "PROVOSTS",
  summary: "How many provosts it takes to collect a dominion's taxes.",
  args: { people: field.whole("Its whole population."), houseRules },
  examples: [{ args: [8825], gives: 4 }],
  run: (a) => provosts(a.people, a.houseRules),
});

export const FOODBALANCE = scalar({
  ...heading,
  name: "FOODBALANCE",
  summary: "How many more people the land could feed. Below zero, that many go hungry.",
  args: {
    farmers: field.whole("Farmers and fishers, apart from those in the wilderness."),
    mouths: field.whole("The other townsfolk, the miners and the soldiers."),
    houseRules,
  },
  examples: [{ args: [150, 50], gives: -13 }],
  run(a) {
    const { spare, short } = foodBalance(a.farmers, a.mouths, a.houseRules);
    return spare - short;
  },
});

export const MAXFISHERS = scalar({
  ...heading,
  name: "MAXFISHERS",
  summary: "The most of a port's people who can live by fishing.",
  args: {
    people: field.whole("The port's head count."),
    seafaring: optional(field.name(FISHING, "Land-oriented, average (the default) or sea-oriented."), "average"),
    houseRules,
  },
  examples: [{ args: [2400], gives: 1200 }],
  run: (a) => mostFishers(a.people, a.seafaring, a.houseRules),
});
