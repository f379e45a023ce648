import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundDown, sum } from "../../../core/rounding";
import { openTable, ruleFigure, ruleTable } from "../../../core/tables";
import { ADVENTURING_COINS } from "./coins";

export const HIRELINGS = openTable({
  book: "adventuring",
  name: "hirelings",
  about: "A hireling's pay for a day. A sage is paid by the question.",
  each: "hireling",
  columns: { pay: holds.coins("sp a day") },
  newRow: { pay: 0 },
  rows: {
    bard: { pay: 2 },
    prostitute: { pay: 2 },
    dragoman: { pay: 10 },
    courtesan: { pay: 100 },
    farmer: { pay: 1 },
    guard: { pay: 2 },
    sergeant: { pay: 10 },
    lawyer: { pay: 10 },
    mage: { pay: 200 },
    physician: { pay: 10 },
    "wilderness porter": { pay: 5 },
    "road porter": { pay: 1 },
    navigator: { pay: 5 },
    sage: { pay: 200 },
    sailor: { pay: 1 },
    scribe: { pay: 3 },
    artisan: { pay: 5 },
    laborer: { pay: 1 },
    sellsword: { pay: 10 },
    guide: { pay: 10 },
  },
  aliases: {
    bard: ["bard of small repute"],
    prostitute: ["common prostitute"],
    dragoman: ["interpreter", "skilled interpreter", "dragoman or skilled interpreter"],
    courtesan: ["elite courtesan"],
    guard: ["guard, ordinary"],
    sergeant: ["guard, sergeant", "guard, sergeant, for every ten guards"],
    lawyer: ["pleader", "lawyer or pleader"],
    mage: ["mage of minor abilities"],
    physician: ["mundane physician"],
    "wilderness porter": ["porter willing to travel into the wilds"],
    "road porter": ["porter on well traveled paths"],
    sage: ["sage, per question answered"],
    scribe: ["clerk", "scribe or clerk"],
    artisan: ["skilled artisan"],
    laborer: ["labourer", "unskilled laborer"],
    sellsword: ["veteran sellsword"],
    guide: ["wilderness guide"],
  },
  unclear: { porter: ["wilderness porter", "road porter"] },
});

export const LIFESTYLES = ruleTable<string, { cost: number }>({
  book: "adventuring",
  name: "lifestyles",
  about: "One person's food and lodging.",
  each: "lifestyle",
  columns: { cost: holds.coins("sp a week") },
  rows: { impoverished: { cost: 5 }, common: { cost: 20 }, rich: { cost: 200 }, noble: { cost: 1_000 } },
});

export const GUARDS_PER_SERGEANT = ruleFigure({
  book: "adventuring",
  name: "guards per sergeant",
  about: "Each full band of this many guards needs a sergeant.",
  holds: holds.whole("guards", { min: 1 }),
  value: 10,
});

export const HIRELING_SHARE = ruleFigure({
  book: "adventuring",
  name: "hireling share",
  about: "The loot that a hireling who goes on the adventure asks for.",
  holds: holds.number("shares"),
  value: 0.5,
});

export const WEEK = 7;

/** A sage's `count` is of questions, and the days make no difference. */
export const isPaidByTheDay = (hireling: string): boolean => hireling !== "sage";

export const hirelingPay = (hireling: string, count: number, days: number, rules: HouseRules): Money =>
  money(HIRELINGS.row(rules, hireling).pay * count * (isPaidByTheDay(hireling) ? days : 1));

export const keep = (lifestyle: string, people: number, days: number, rules: HouseRules): Money =>
  money((LIFESTYLES.row(rules, lifestyle).cost * people * days) / WEEK);

export const sergeantsFor = (guards: number, rules: HouseRules): number =>
  roundDown(guards / GUARDS_PER_SERGEANT(rules));

/** The sergeants that a band's guards need, beyond those already in it. */
export function sergeantsLacking(band: readonly { hireling: string; count: number }[], rules: HouseRules): number {
  const heads = (kind: string): number => sum(band, ({ hireling, count }) => (hireling === kind ? count : 0));
  return Math.max(0, sergeantsFor(heads("guard"), rules) - heads("sergeant"));
}

/** What `shares` out of `allShares` come to. It is rounded down to the copper, so that the loot always covers it. */
export function lootShare(loot: Money, shares: number, allShares: number, rules: HouseRules): Money {
  const copper = money(ADVENTURING_COINS.row(rules, "cp").worth);
  return allShares ? roundDown((loot * shares) / allShares / copper) * copper : 0;
}
