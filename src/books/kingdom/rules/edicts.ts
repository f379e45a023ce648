import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundHalfUp } from "../../../core/rounding";
import { ruleTable } from "../../../core/tables";

const modifier = holds.whole("modifier", { min: -1000, max: 1000 });
const perTurn = holds.whole("BP a turn");

export const HOLIDAYS = ruleTable({
  book: "kingdom",
  name: "holidays",
  about: "The holiday edict: holidays a year buy Loyalty.",
  each: "number of holidays",
  columns: { loyalty: modifier, consumption: perTurn },
  rows: {
    none: { loyalty: -1, consumption: 0 },
    "1 a year": { loyalty: 1, consumption: 1 },
    "6 a year": { loyalty: 2, consumption: 2 },
    "12 a year": { loyalty: 3, consumption: 4 },
    "24 a year": { loyalty: 4, consumption: 8 },
  } as Record<string, { loyalty: number; consumption: number }>,
  aliases: { "1 a year": ["1", "one"], "6 a year": ["6", "six"], "12 a year": ["12", "twelve"], "24 a year": ["24"] },
});

/** The book calls this edict "promotion", which is also its word for raising a hex. */
export const PUBLICITY = ruleTable<string, { stability: number; consumption: number }>({
  book: "kingdom",
  name: "publicity",
  about: "The promotion edict: publicity buys Stability.",
  each: "level of publicity",
  columns: { stability: modifier, consumption: perTurn },
  rows: {
    none: { stability: -1, consumption: 0 },
    token: { stability: 1, consumption: 1 },
    standard: { stability: 2, consumption: 2 },
    aggressive: { stability: 3, consumption: 4 },
    expansionist: { stability: 4, consumption: 8 },
  },
});

export const TAXATION = ruleTable<string, { economy: number; loyalty: number }>({
  book: "kingdom",
  name: "taxation",
  about: "The taxation edict: Economy at the price of Loyalty.",
  each: "level of taxation",
  columns: { economy: modifier, loyalty: modifier },
  rows: {
    none: { economy: 0, loyalty: 1 },
    light: { economy: 1, loyalty: -1 },
    normal: { economy: 2, loyalty: -2 },
    heavy: { economy: 3, loyalty: -4 },
    overwhelming: { economy: 4, loyalty: -8 },
  },
});

export interface Edicts {
  readonly holidays: string;
  readonly publicity: string;
  readonly taxation: string;
}

type CostlyEdicts = Omit<Edicts, "taxation">;

export const consumption = ({ holidays, publicity }: CostlyEdicts, rules: HouseRules): Money =>
  money(HOLIDAYS.row(rules, holidays).consumption + PUBLICITY.row(rules, publicity).consumption);

/** The book demands overhead and gives no figure, so the GM types one. A rebate leaves whole BP. */
export const upkeep = (edicts: CostlyEdicts, overhead: Money, rebate: number, rules: HouseRules): Money =>
  money(roundHalfUp(((consumption(edicts, rules) + overhead) / 100) * (1 - rebate)));
