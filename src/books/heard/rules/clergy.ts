import { outcomeOf, parseDice } from "../../../core/dice";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money, portion } from "../../../core/money";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import { tithe } from "./dues";
import { overheadByBracket } from "./overhead";

export const DONATIONS = ruleTable({
  book: "heard",
  name: "donations",
  about: "What a cleric brings a theocracy that gets no tithe, clear of overhead, and what a knight brings an order.",
  each: "member",
  columns: { income: holds.coins("gp a month") },
  rows: { cleric: { income: 0.5 }, knight: { income: 10 } },
});

export const ARCHCLERIST = ruleFigure({
  book: "heard",
  name: "archclerist",
  about: "What a theocracy sends to its highest authority, if that is abroad.",
  holds: holds.rate("of its tithes"),
  value: 0.1,
});

export const donations = (member: RowName<typeof DONATIONS>, count: number, rules: HouseRules): Money =>
  money(count * DONATIONS.row(rules, member).income);

export const archcleristsShare = (tithes: Money, rules: HouseRules): Money => portion(tithes, ARCHCLERIST(rules));

/** Neither a theocracy nor an order pays salt tax. */
export interface ClergyBudget {
  readonly income: Money;
  readonly dues: Money;
  readonly overhead: Money;
  readonly available: Money;
}

function budgetOf(income: Money, dues: Money, overhead: Money): ClergyBudget {
  return { income, dues, overhead, available: income - dues - overhead };
}

/** Its clerics earn their keep only when no tithe comes in. */
export function theocracyBudget(tithes: Money, clerics: number, headAbroad: boolean, rules: HouseRules): ClergyBudget {
  if (tithes === 0) return budgetOf(donations("cleric", clerics, rules), 0, 0);
  const dues = headAbroad ? archcleristsShare(tithes, rules) : 0;
  return budgetOf(tithes, dues, overheadByBracket(tithes - dues, "theocracy", rules));
}

export function orderBudget(knights: number, taxes: Money, rules: HouseRules): ClergyBudget {
  const income = donations("knight", knights, rules) + taxes;
  const dues = tithe(income, rules);
  return budgetOf(income, dues, overheadByBracket(income - dues, "order", rules));
}

export const VOLUNTEERS = ruleTable({
  book: "heard",
  name: "knights joining",
  about: "The knights who join a military order in a year. House: the fair case.",
  each: "situation",
  columns: { dice: holds.dice("knights") },
  rows: { worst: { dice: "1d4-1" }, fair: { dice: "2d6" }, best: { dice: "3d6+2" } },
});

export const FOUNDING_KNIGHTS = ruleFigure({
  book: "heard",
  name: "founding knights",
  about: "The extra knights who join an order as it is founded.",
  holds: holds.whole("for each retainer its leader may have"),
  value: 2,
});

/** `retainers` is the most that the leader's Charisma allows, in the founding year, and otherwise 0. */
export function knightsJoining(
  situation: RowName<typeof VOLUNTEERS>,
  retainers: number,
  roll: number | undefined,
  rules: HouseRules,
): number {
  const dice = parseDice(VOLUNTEERS.row(rules, situation).dice);
  return outcomeOf(dice, roll, (total) => Math.max(0, total + dice.plus)) + retainers * FOUNDING_KNIGHTS(rules);
}
