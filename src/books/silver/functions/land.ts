import { field, optional } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { SEASONS } from "../../../core/seasons";
import { chanceOver } from "../rules/checks";
import { fairIncome, FAIRS } from "../rules/fair";
import { FISHERIES, fisheryIncome } from "../rules/fishing";
import { forestIncome, forestUpkeep, poachingTarget } from "../rules/forest";
import { manorIncome } from "../rules/manor";
import { artisans, MINE_SIZES, mineralRoll, miners, MINES, resourceIncome, RESOURCES } from "../rules/mines";
import { GUILD_STANCES, mostNodes, puttingOutIncome } from "../rules/putting-out";
import { tollIncome, TOLLS } from "../../dominion/rules/tolls";
import { houseRules } from "../../../functions/arguments";
import { scalar } from "../../../functions/declare";
import { governance, headCount, rating, rollOf } from "./shared";

const heading = { book: "silver", topic: "Income from the land" } as const;
const mineral = field.name(MINES, "Such as salt, iron or gold. A farm or plantation is likened to one.");
const size = field.name(MINE_SIZES, "Small, average, large or major.");

export const RESOURCEINCOME = scalar({
  name: "RESOURCEINCOME",
  ...heading,
  summary: "A month's income from an animal farm, a plantation or a mine, in SP.",
  args: {
    resource: field.name(RESOURCES, "Farm, plantation or mine."),
    mineral,
    size,
    leased: field.flag("Whether others run it and pay the ruler a share."),
    houseRules,
  },
  examples: [{ args: ["farm", "iron", "average"], gives: 800 }],
  run: (a) => inCoins(resourceIncome(a.resource, a.mineral, a.size, a.leased, a.houseRules)),
});

export const MINERS = scalar({
  name: "MINERS",
  ...heading,
  summary: "The miners that a mine needs.",
  args: { mineral, size, houseRules },
  examples: [{ args: ["iron", "major"], gives: 120 }],
  run: (a) => miners(a.mineral, a.size, a.houseRules),
});

export const MINERALROLL = scalar({
  name: "MINERALROLL",
  ...heading,
  summary: "The d% for a new mine's mineral, shifted by the region's resources. Pass it to MINEFOUND.",
  args: {
    roll: field.whole("The d% roll.", { min: 1, max: 100 }),
    resourceLevel: field.whole("The region's resources, from 0 to 4.", { max: 4 }),
    houseRules,
  },
  examples: [{ args: [60, 4], gives: 85 }],
  run: (a) => mineralRoll(a.roll, a.resourceLevel, a.houseRules),
});

export const ARTISANS = scalar({
  name: "ARTISANS",
  ...heading,
  summary: "How many townsfolk make armor, glass and other fine goods.",
  args: { townsfolk: headCount("The urban population."), houseRules },
  examples: [{ args: [1000], gives: 25 }],
  run: (a) => artisans(a.townsfolk, a.houseRules),
});

export const TOLLINCOME = scalar({
  name: "TOLLINCOME",
  ...heading,
  summary: "A month's tolls from one road with a toll station, in SP: the middle of the book's range.",
  args: {
    links: field.name(
      TOLLS,
      "Village trail, town trail, small town road, large town road, city road or border crossing.",
    ),
    houseRules,
  },
  examples: [{ args: ["large town road"], gives: 350 }],
  run: (a) => inCoins(tollIncome(a.links, a.houseRules)),
});

export const FAIRINCOME = scalar({
  name: "FAIRINCOME",
  ...heading,
  summary: "What one whole fair earns, in SP.",
  args: {
    fairType: field.name(FAIRS, "Local market, regional trade, great annual or charter fair."),
    demesneSize: field.whole("The domain's size. The book asks for 3 or more.", { min: 1, max: 10 }),
    roll: rollOf("3d6"),
    stalls: optional(headCount("Stalls that pay a daily fee."), 0),
    days: optional(field.whole("Its length. Blank is the type's shortest.", { max: 366 })),
    fairgrounds: field.flag("Whether fairgrounds have been built."),
    houseRules,
  },
  examples: [{ args: ["regional trade", 4, 10], gives: 800 }],
  run: (a) => inCoins(fairIncome({ ...a, type: a.fairType }, a.roll, a.houseRules)),
});

export const MANORINCOME = scalar({
  name: "MANORINCOME",
  ...heading,
  summary: "A manor's monthly income, in SP.",
  args: {
    yield: rating("Yield"),
    tenure: rating("Tenure"),
    monopoly: rating("Monopoly"),
    terrainFactor: optional(field.number("A multiplier for its land. Blank is 1.", { max: 100 }), 1),
    houseRules,
  },
  examples: [{ args: [3, 2, 4], gives: 90 }],
  run: (a) => inCoins(manorIncome(a, a.houseRules)),
});

export const FORESTINCOME = scalar({
  name: "FORESTINCOME",
  ...heading,
  summary: "A forest reserve's monthly income after its warden and patrols, in SP. It can be a loss.",
  args: { yield: rating("Yield"), wardenship: rating("Wardenship"), houseRules },
  examples: [{ args: [4, 3], gives: 140 }],
  run: (a) => inCoins(forestIncome(a.yield, a.wardenship, a.houseRules) - forestUpkeep(a.wardenship, a.houseRules)),
});

export const POACHINGCHANCE = scalar({
  name: "POACHINGCHANCE",
  ...heading,
  summary: "The monthly chance of poaching in a forest reserve, as a fraction.",
  args: { governance, tension: rating("Tension"), houseRules },
  examples: [{ args: [4, 3], gives: 0.5 }],
  run: (a) => chanceOver(poachingTarget(a.governance, a.tension, a.houseRules), a.houseRules),
});

export const FISHERYINCOME = scalar({
  name: "FISHERYINCOME",
  ...heading,
  summary: "A month's income from fishing rights, in SP.",
  args: {
    water: field.name(FISHERIES, "River, coastal, lake or deep sea."),
    yield: rating("Yield"),
    season: optional(field.name(SEASONS, "Spring, summer, autumn or winter. Blank is the baseline.")),
    houseRules,
  },
  examples: [{ args: ["coastal", 3, "autumn"], gives: 108 }],
  run: (a) => inCoins(fisheryIncome(a.water, a.yield, a.season, a.houseRules)),
});

export const PUTTINGOUTINCOME = scalar({
  name: "PUTTINGOUTINCOME",
  ...heading,
  summary: "A month's income from cottage workers, in SP. One roll stands for all the nodes.",
  args: {
    nodes: field.whole("Hexes of cottage workers.", { max: 1e6 }),
    guild: optional(field.name(GUILD_STANCES, "Absent, tolerant (the default), pressuring or contesting."), "tolerant"),
    roll: rollOf("1d6"),
    guildRoll: rollOf("the d6 for an absent or contesting guild"),
    houseRules,
  },
  examples: [{ args: [3, "absent", 4, 2], gives: 180 }],
  run: (a) => inCoins(puttingOutIncome(a.nodes, a.guild, a.roll, a.guildRoll, a.houseRules)),
});

export const PUTTINGOUTNODES = scalar({
  name: "PUTTINGOUTNODES",
  ...heading,
  summary: "The most hexes of cottage workers that a merchant can run.",
  args: { brokerPoints: field.whole("The merchant's Broker Points.", { max: 100 }), houseRules },
  examples: [{ args: [2], gives: 5 }],
  run: (a) => mostNodes(a.brokerPoints, a.houseRules),
});
