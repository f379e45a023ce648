import { PERCENTILE, checkRoll, d, type Dice } from "../../../core/dice";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { openTable, type RowName, ruleTable } from "../../../core/tables";
import { diceIn } from "../../../core/dice-tables";
import { HEARD_DICE } from "./dice";
import { clamp } from "../../../core/rounding";

const upTo = holds.whole("d%", { max: 100 });

export const MINERALS = openTable({
  book: "heard",
  name: "minerals",
  about: "What a small mine clears a month, and the highest d% that finds it. Above them all are two mines.",
  each: "mineral",
  columns: { income: holds.coins("gp a month"), "up to": upTo },
  rows: {
    depleted: { income: 0, "up to": 21 },
    salt: { income: 50, "up to": 38 },
    marble: { income: 75, "up to": 53 },
    iron: { income: 100, "up to": 66 },
    "ornamental stones": { income: 150, "up to": 76 },
    copper: { income: 200, "up to": 85 },
    silver: { income: 300, "up to": 92 },
    gold: { income: 400, "up to": 97 },
    gems: { income: 500, "up to": 99 },
  },
  newRow: { income: 0, "up to": 0 },
  aliases: { marble: ["alabaster"], "ornamental stones": ["ornamental"], gems: ["precious stones"] },
});

export const MINE_SIZES = ruleTable({
  book: "heard",
  name: "mine sizes",
  about: "What its size multiplies a mine's income by, and the highest d% that gives that size.",
  each: "mine size",
  columns: { times: holds.number("times"), "up to": upTo },
  rows: {
    small: { times: 1, "up to": 50 },
    average: { times: 2, "up to": 80 },
    large: { times: 3, "up to": 95 },
    major: { times: 4, "up to": 100 },
  },
  aliases: { average: ["medium"] },
});
export type MineSize = RowName<typeof MINE_SIZES>;

/** It stands in for all the tax of the mine's hex, which also grows no food. */
export const mineIncome = (mineral: string, size: MineSize, rules: HouseRules): Money =>
  money(MINERALS.row(rules, mineral).income * MINE_SIZES.row(rules, size).times);

/** Undefined means two mines, each rolled again. */
export function mineralRolled(roll: number, rules: HouseRules): string | undefined {
  checkRoll(PERCENTILE, roll);
  return MINERALS.rows(rules).find((mineral) => roll <= mineral["up to"])?.name;
}

export function mineSizeRolled(roll: number, rules: HouseRules): MineSize {
  checkRoll(PERCENTILE, roll, "sizeRoll");
  return MINE_SIZES.band(rules, (size) => roll <= size["up to"]).name;
}

export interface NewMine {
  readonly mineral: string;
  readonly size: MineSize;
}

/** For each of two mines, 00 is ignored. */
const SECOND_ROLL = d(1, 99);

/** What a deposit turns out to be: no mine if it is spent, or two. Undefined until every die is in. */
export function minesRolled(
  roll: (what: string, dice: Dice) => number | undefined,
  modifier: number,
  rules: HouseRules,
  given?: MineSize,
): NewMine[] | undefined {
  const mineralOf = (what: string, dice: Dice): string | undefined | null => {
    const total = roll(what, dice);
    return total === undefined ? null : mineralRolled(clamp(total + modifier, 1, dice.sides), rules);
  };
  const only = mineralOf("mineral", PERCENTILE);
  const found =
    only === undefined
      ? ["first ", "second "].map((nth) => [nth, mineralOf(`${nth}mineral`, SECOND_ROLL)])
      : [["", only]];
  const mines = found.flatMap(([nth, mineral]) => {
    if (mineral === "depleted" || mineral === undefined) return [];
    const total = given ? undefined : roll(`${nth}size`, PERCENTILE);
    return { mineral, size: given ?? (total && mineSizeRolled(total, rules)) };
  });
  return mines.every(({ mineral, size }) => mineral && size) ? (mines as NewMine[]) : undefined;
}

export const DEPLETION = ruleTable({
  book: "heard",
  name: "depletion",
  about: "The highest d% for each thing that a year can do to a mine.",
  each: "result",
  columns: { "up to": upTo },
  rows: { empties: { "up to": 10 }, shrinks: { "up to": 20 }, holds: { "up to": 99 }, grows: { "up to": 100 } },
});

/** How many months a collapse stops a mine for. */
export const COLLAPSE = diceIn(HEARD_DICE, "mine collapse");

export interface MineYear {
  readonly result: "depleted" | "shrinks" | "holds" | "grows" | "collapses";
  readonly size: MineSize;
}

/** A small mine that would shrink is depleted, and a major one that would grow collapses. */
export function mineAfterYear(size: MineSize, roll: number, rules: HouseRules): MineYear {
  checkRoll(PERCENTILE, roll);
  const sizes = MINE_SIZES.names(rules).all;
  const [smaller, larger] = [sizes[sizes.indexOf(size) - 1], sizes[sizes.indexOf(size) + 1]];
  switch (DEPLETION.band(rules, (result) => roll <= result["up to"]).name) {
    case "empties":
      return { result: "depleted", size };
    case "shrinks":
      return { result: smaller ? "shrinks" : "depleted", size: smaller ?? size };
    case "holds":
      return { result: "holds", size };
    case "grows":
      return { result: larger ? "grows" : "collapses", size: larger ?? size };
  }
}
