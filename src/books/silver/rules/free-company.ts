import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { apportion } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

export const CONTRACT_RATE = ruleFigure({
  book: "silver",
  name: "free company",
  about: "A free company's monthly contract is its Strength times its Reputation times this.",
  holds: holds.coins("SP"),
  value: 100,
});

export const COMPANY_RANKS = ruleTable({
  book: "silver",
  name: "free company shares",
  about: "How a free company divides its takings.",
  each: "rank",
  columns: { shares: holds.number("each") },
  rows: {
    "captain-general": { shares: 10 },
    "senior officer": { shares: 6 },
    sergeant: { shares: 4 },
    veteran: { shares: 3 },
    soldier: { shares: 2 },
    support: { shares: 1 },
  },
  aliases: {
    "captain-general": ["captain"],
    "senior officer": ["officer"],
    soldier: ["common soldier"],
    support: ["support staff"],
  },
});

export const contractValue = (strength: number, reputation: number, rules: HouseRules): Money =>
  money(strength * reputation * CONTRACT_RATE(rules));

/** What each line of the roll gets in all. The parts add up to the takings exactly. */
export const companyShares = (
  takings: Money,
  members: readonly { rank: RowName<typeof COMPANY_RANKS>; count: number }[],
  rules: HouseRules,
): Money[] =>
  apportion(
    takings,
    members.map(({ rank, count }) => count * COMPANY_RANKS.row(rules, rank).shares),
  );

export const ADVANCE = ruleFigure({
  book: "silver",
  name: "free company advance",
  about: "The part of a contract that is paid in advance. The rest is paid on completion.",
  holds: holds.rate("of the contract"),
  value: 0.5,
});

export const FIRST_DISCIPLINE = ruleFigure({
  book: "silver",
  name: "starting discipline",
  about: "A new free company's Discipline.",
  holds: holds.whole("points", { min: 1, max: 5 }),
  value: 2,
});

export const SEASON = ruleFigure({
  book: "silver",
  name: "season of service",
  about:
    "The time in garrison that costs a free company a point of Discipline, and the commutation that earns prestige.",
  holds: holds.whole("months", { min: 1 }),
  value: 3,
});
