import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { ruleFigure, ruleTable } from "../../../core/tables";

type Size = { called: string; from: number; slots: number; trading: number; developed: number };
const size = (called: string, from: number, slots: number, trading = 4, developed = 8): Size => ({
  called,
  from,
  slots,
  trading,
  developed,
});

export const DEMESNE_SIZES = ruleTable<string, Size>({
  book: "silver",
  name: "demesne size",
  about:
    "A domain's size by its families, its upgrade slots, and two benchmark incomes. House: those of sizes 8 to 10.",
  each: "size",
  columns: {
    called: holds.text(),
    from: holds.whole("families"),
    slots: holds.whole("upgrades"),
    trading: holds.coins("SP a family"),
    developed: holds.coins("SP a family"),
  },
  rows: {
    0: size("Outpost", 10, 3, 5, 10),
    1: size("Hamlet", 51, 4),
    2: size("Village", 151, 5),
    3: size("Small Town", 401, 6),
    4: size("Town", 901, 8),
    5: size("Large Town", 1_801, 10),
    6: size("Small City", 4_001, 12),
    7: size("City", 8_001, 14),
    8: size("Large City", 15_001, 16),
    9: size("Metropolis", 30_001, 18),
    10: size("Regional Power", 80_001, 20),
  },
});

export const BENCHMARK = ruleFigure({
  book: "silver",
  name: "benchmark income",
  about: "The size table's monthly income base. It is a yardstick, and is never added to the income streams.",
  holds: holds.coins("SP a family"),
  value: 5,
});

/** Fewer families than the first row are size 0 too. */
export const demesneSize = (families: number, rules: HouseRules): number =>
  Math.max(
    0,
    DEMESNE_SIZES.rows(rules)
      .map(({ from }) => families >= from)
      .lastIndexOf(true),
  );

export const benchmarkIncome = (families: number, rules: HouseRules): Money => money(families * BENCHMARK(rules));
