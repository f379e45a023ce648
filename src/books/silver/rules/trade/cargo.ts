import { checkRoll, d, type Dice } from "../../../../core/dice";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { type RuleTable, ruleTable } from "../../../../core/tables";

type CargoTable = RuleTable<string, { "up to": number }>;

/** A table that a roll picks a row from. Each row is given its highest roll. */
const rolledTable = (name: string, about: string, tops: Record<string, number>): CargoTable =>
  ruleTable({
    ...{ book: "silver", name, about, each: "cargo" },
    columns: { "up to": holds.whole("on the dice", { max: 100 }) },
    rows: Object.fromEntries(Object.entries(tops).map(([row, top]) => [row, { "up to": top }])),
  });

export const STANDARD = rolledTable("standard cargo", "What a merchant offers, on d%.", {
  "common wood": 4,
  oil: 8,
  textiles: 12,
  salt: 16,
  beer: 20,
  grain: 26,
  fish: 30,
  hides: 35,
  "tea, coffee or tobacco": 39,
  animals: 43,
  pottery: 47,
  wine: 51,
  meat: 54,
  "common metals": 60,
  dyes: 63,
  cloth: 68,
  weapons: 71,
  monsters: 74,
  glassware: 78,
  "semiprecious stones": 82,
  "precious merchandise": 100,
});

export const PRECIOUS = rolledTable("precious cargo", "Which precious merchandise is offered, on d%.", {
  mounts: 10,
  "precious wood": 21,
  porcelain: 33,
  "rare books": 41,
  armor: 53,
  ivory: 61,
  spices: 67,
  silk: 75,
  "rare furs": 85,
  "precious metals": 94,
  gems: 100,
});

export const ANIMALS = rolledTable("animal cargo", "Which animals are offered, on d8.", {
  rabbits: 1,
  goats: 2,
  pigs: 3,
  cows: 4,
  horses: 5,
  bulls: 6,
  warhorses: 7,
  elephants: 8,
});

export const MOUNTS = rolledTable("mount cargo", "House: which mounts are offered, on d3, since no one rides a hen.", {
  horses: 1,
  warhorses: 2,
  elephants: 3,
});

export const LEAVES = rolledTable("tea cargo", "House: whether it is tea, coffee or tobacco, on d3.", {
  tea: 1,
  coffee: 2,
  tobacco: 3,
});

const ANY_CARGO = "cargo";

/** The results that call for another roll. */
const ROLL_AGAIN = new Map<string, [CargoTable, Dice]>([
  [ANY_CARGO, [STANDARD, d(1, 100)]],
  ["precious merchandise", [PRECIOUS, d(1, 100)]],
  ["animals", [ANIMALS, d(1, 8)]],
  ["mounts", [MOUNTS, d(1, 3)]],
  ["tea, coffee or tobacco", [LEAVES, d(1, 3)]],
]);

/** What these rolls, taken in order, have settled. `next` is the dice still to throw before it is one good. */
export function cargoRolled(
  rolls: readonly (number | undefined)[],
  rules: HouseRules,
  argumentNames: readonly string[] = [],
): { goods: string; next?: Dice } {
  let goods = ANY_CARGO;
  for (let at = 0; ; at++) {
    const [table, dice] = ROLL_AGAIN.get(goods) ?? [];
    const roll = rolls[at];
    if (!table || !dice || roll === undefined) return { goods, next: dice };
    checkRoll(dice, roll, argumentNames[at]);
    goods = table.band(rules, (row) => roll <= row["up to"]).name;
  }
}
