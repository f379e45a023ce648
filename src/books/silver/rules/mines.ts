import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { clamp, roundDown } from "../../../core/rounding";
import { openTable, type RowName, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";

const income = holds.coins("SP a month");

export const MINES = openTable({
  book: "silver",
  name: "mine",
  about: "A mine's income when the ruler runs it, and the miners that a small one needs.",
  each: "mineral",
  columns: { small: income, average: income, large: income, major: income, miners: holds.whole("people") },
  rows: {
    salt: { small: 300, average: 600, large: 1_000, major: 2_000, miners: 20 },
    marble: { small: 450, average: 900, large: 1_500, major: 3_000, miners: 20 },
    iron: { small: 600, average: 1_200, large: 2_000, major: 4_000, miners: 30 },
    "ornamental stones": { small: 900, average: 1_800, large: 3_000, major: 6_000, miners: 30 },
    copper: { small: 1_200, average: 2_400, large: 4_000, major: 8_000, miners: 40 },
    silver: { small: 1_800, average: 3_600, large: 6_000, major: 12_000, miners: 40 },
    gold: { small: 2_400, average: 4_800, large: 8_000, major: 16_000, miners: 50 },
    gems: { small: 3_000, average: 6_000, large: 10_000, major: 20_000, miners: 50 },
  },
  newRow: { small: 0, average: 0, large: 0, major: 0, miners: 0 },
  aliases: { marble: ["alabaster"], "ornamental stones": ["ornamental"], gems: ["gemstones", "precious stones"] },
});
export const MINE_SIZES = ruleTable({
  book: "silver",
  name: "mine size",
  about: "The miners that each size needs. The book gives a range, which is spread evenly over the sizes.",
  each: "mine size",
  columns: { miners: holds.number("times a small mine's") },
  rows: { small: { miners: 1 }, average: { miners: 2 }, large: { miners: 3 }, major: { miners: 4 } },
  aliases: { average: ["medium"] },
});
export type MineSize = RowName<typeof MINE_SIZES>;

export const RESOURCES = ruleTable({
  book: "silver",
  name: "resource",
  about: "What an animal farm or a plantation earns against a mine, and its usual goods by resource level.",
  each: "kind of resource",
  columns: {
    share: holds.rate("of a mine's income", { max: 10 }),
    poor: holds.text("levels 0–1"),
    fair: holds.text("levels 2–3"),
    rich: holds.text("level 4"),
  },
  rows: {
    mine: { share: 1, poor: "salt, marble", fair: "copper, silver", rich: "gold, gems" },
    farm: { share: 2 / 3, poor: "fat, oil, cheese", fair: "furs, horses", rich: "silk, elephants" },
    plantation: { share: 1 / 3, poor: "wood, beer", fair: "wine, cloth, tobacco", rich: "spices, spirits" },
  },
  aliases: { mine: ["mineral"], farm: ["animal", "animal farm"], plantation: ["vegetable", "vegetable plantation"] },
});
export type Resource = RowName<typeof RESOURCES>;

export const LEASE_SHARE = ruleFigure({
  book: "silver",
  name: "lease share",
  about: "The ruler's part of a mine that others run. The book gives 20% to 30%.",
  holds: holds.rate("of its output"),
  value: 0.25,
});

export const MINES_PER_MINERAL = ruleFigure({
  book: "silver",
  name: "mines per mineral",
  about: "How many mines of one mineral the book expects at most. More only draw a warning.",
  holds: holds.whole("mines"),
  value: 5,
});

export const MINE_DEPLETION = ruleSwitch({
  book: "silver",
  name: "mine depletion",
  about: "Whether mines run out by Heard's yearly roll. Silver has no such rule.",
  choices: ["off", "on"],
});

export const RESOURCE_LEVELS = ruleTable<string, { modifier: number }>({
  book: "silver",
  name: "resource level",
  about: "What a region's count of resources adds to Heard's d% roll for a new mine's mineral.",
  each: "resource level",
  columns: { modifier: holds.whole("points", { min: -100, max: 100 }) },
  rows: { 0: { modifier: -50 }, 1: { modifier: -25 }, 2: { modifier: -10 }, 3: { modifier: 10 }, 4: { modifier: 25 } },
});

export const ARTISAN_SHARE = ruleFigure({
  book: "silver",
  name: "artisans",
  about: "The townsfolk who make armor, glass and other fine goods. The book gives them no income.",
  holds: holds.rate("of townsfolk"),
  value: 0.025,
});

/** A farm or plantation earns a share of the mine that the GM likens it to. */
export const resourceIncome = (
  resource: Resource,
  mineral: string,
  size: MineSize,
  leased: boolean,
  rules: HouseRules,
): Money =>
  money(MINES.row(rules, mineral)[size] * RESOURCES.row(rules, resource).share * (leased ? LEASE_SHARE(rules) : 1));

export const mineIncome = (mineral: string, size: MineSize, leased: boolean, rules: HouseRules): Money =>
  resourceIncome("mine", mineral, size, leased, rules);

export const miners = (mineral: string, size: MineSize, rules: HouseRules): number =>
  roundDown(MINES.row(rules, mineral).miners * MINE_SIZES.row(rules, size).miners);

export const mineralRoll = (roll: number, resourceLevel: number, rules: HouseRules): number =>
  clamp(roll + RESOURCE_LEVELS.row(rules, String(resourceLevel)).modifier, 1, 100);

export const artisans = (townsfolk: number, rules: HouseRules): number => roundDown(townsfolk * ARTISAN_SHARE(rules));
