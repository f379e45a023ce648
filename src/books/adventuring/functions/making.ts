import { field, optional } from "../../../core/fields";
import { buildCost, buildDays, mayBeFlawed } from "../rules/building";
import { DIFFICULTIES, gearDays, gearMaterials, METHODS, piecework, difficultyOf, SIZES } from "../rules/crafting";
import { maintenanceScore, modification, MODIFICATIONS } from "../rules/modifications";
import { inCoins } from "../../../core/money";
import { houseRules, quantity } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const about = { book: "adventuring", topic: "Making and building" } as const;

const size = field.name(SIZES, "Bundled (six an hour), simple (an hour), skilled (a day) or large (a week).");
const assistant = field.flag("TRUE with an assistant of Craft-0 or better.");
const fullTime = field.flag("TRUE if the crafter does nothing else.");
const modifier = { min: -100, max: 100 };
const crew = {
  value: field.money("The structure's full price."),
  skilled: field.whole("Skilled workers."),
  unskilled: optional(field.whole("Unskilled workers."), 0),
};

export const MAKEGEAR = spill({
  name: "MAKEGEAR",
  ...about,
  summary: "The materials, days and check that it takes to make gear. A shorter job is in eighths: 0.125 is an hour.",
  args: {
    price: field.money("The retail price of one."),
    size,
    method: optional(field.name(METHODS, "Ordinary (the default), rushed, botched rush or masterwork."), "ordinary"),
    quantity,
    assistant,
    houseRules,
  },
  examples: [
    {
      args: [3680, "large", "masterwork"],
      gives: [
        ["Materials (sp)", 36800],
        ["Days", 14],
        ["Difficulty", 10],
      ],
    },
  ],
  run: (a) => [
    ["Materials (sp)", inCoins(gearMaterials(a.price * a.quantity, a.method, a.houseRules))],
    ["Days", gearDays(a.size, a.method, a.quantity, a.houseRules)],
    ["Difficulty", difficultyOf(a.method, a.assistant, a.houseRules) ?? "No check"],
  ],
});

export const JURYRIG = spill({
  name: "JURYRIG",
  ...about,
  summary: "The minutes and the check that it takes to jury-rig gear, which lasts a day at most.",
  args: { size, farFetched: field.flag("TRUE if it stretches belief."), houseRules },
  examples: [
    {
      args: ["skilled"],
      gives: [
        ["Minutes", 15],
        ["Difficulty", 7],
      ],
    },
  ],
  run: (a) => [
    ["Minutes", SIZES.row(a.houseRules, a.size)["jury-rig"]],
    [
      "Difficulty",
      DIFFICULTIES.row(a.houseRules, a.farFetched ? "far-fetched jury-rig" : "plausible jury-rig").difficulty,
    ],
  ],
});

export const MODIFICATION = spill({
  name: "MODIFICATION",
  ...about,
  summary: "The Craft level, silver, salvage and days that it takes to fit a modification.",
  args: {
    modification: field.name(MODIFICATIONS, "Such as razor edge or long arm."),
    assistant,
    fullTime,
    masterwork: field.flag("TRUE for a masterwork's first, which costs double and needs no maintenance."),
    houseRules,
  },
  examples: [
    {
      args: ["razor edge", true],
      gives: [
        ["Craft level", 2],
        ["Cost (sp)", 5000],
        ["Salvage", 1],
        ["Days", 7],
      ],
    },
  ],
  run(a) {
    const { craft, cost, salvage, days } = modification(a.modification, a, a.houseRules);
    return [
      ["Craft level", craft],
      ["Cost (sp)", inCoins(cost)],
      ["Salvage", salvage],
      ["Days", days],
    ];
  },
});

export const MAINTENANCESCORE = scalar({
  name: "MAINTENANCESCORE",
  ...about,
  summary: "How many modifications a crafter can keep working.",
  args: {
    intelligence: field.whole("The Intelligence modifier.", modifier),
    constitution: field.whole("The Constitution modifier.", modifier),
    craft: field.whole("The Craft skill level.", { max: 100 }),
    fullTime,
    houseRules,
  },
  examples: [{ args: [1, 0, 0], gives: 1 }],
  run: (a) => maintenanceScore(a.intelligence + a.constitution, a.craft, a.fullTime, a.houseRules),
});

export const BUILDDAYS = scalar({
  name: "BUILDDAYS",
  ...about,
  summary: "The days that a crew takes to build a private structure.",
  args: { ...crew, houseRules },
  examples: [{ args: [10000, 10], gives: 40 }],
  run: (a) => buildDays(a.value, a, a.houseRules),
});

export const BUILDPLAN = spill({
  name: "BUILDPLAN",
  ...about,
  summary: "A private structure's cost and days, and whether its crew has too few skilled workers.",
  args: { ...crew, overseen: field.flag("TRUE if a capable character oversees it."), houseRules },
  examples: [
    {
      args: [10000, 1, 19, true],
      gives: [
        ["Cost (sp)", 9000],
        ["Days", 84],
        ["May be flawed", true],
      ],
    },
  ],
  run: (a) => [
    ["Cost (sp)", inCoins(buildCost(a.value, a.overseen, a.houseRules))],
    ["Days", buildDays(a.value, a, a.houseRules)],
    ["May be flawed", mayBeFlawed(a, a.houseRules)],
  ],
});

export const PIECEWORK = scalar({
  name: "PIECEWORK",
  ...about,
  summary: "What an adventurer earns by plying a trade, in sp.",
  args: {
    skill: field.whole("The skill level.", { max: 100 }),
    days: optional(field.number("Days of work. Blank is 1.", { max: 1e6 }), 1),
    houseRules,
  },
  examples: [{ args: [2, 7], gives: 14 }],
  run: (a) => inCoins(piecework(a.skill, a.days, a.houseRules)),
});
