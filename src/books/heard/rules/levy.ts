import { outcomeOf, rollOrAverage } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins, type Money, portion } from "../../../core/money";
import { Names } from "../../../core/names";
import { clamp, roundDown, tidy } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";
import { type Soldier, troopPay } from "./troops";
import { diceIn } from "../../../core/dice-tables";
import { HEARD_DICE } from "./dice";

export const LEVY = ruleTable({
  book: "heard",
  name: "levy",
  about: "The share of civilians that can be levied as footmen, and the points that move it.",
  each: "term",
  columns: { rate: holds.rate("points") },
  rows: {
    base: { rate: 0.1 },
    "lowest overhead": { rate: 0.35 },
    "per five points of overhead": { rate: 0.02 },
    "per extra gp": { rate: 0.01 },
    "per point of bonus short": { rate: 0.02 },
    "per tenth of bonus over": { rate: 0.01 },
  },
});

export const FOOTMAN_PAY = ruleFigure({
  book: "heard",
  name: "footman pay",
  about: "The pay up to which troops are as easy to levy as light footmen.",
  holds: holds.coins("gp a month"),
  value: 1,
});

export const LEVY_PAY = ruleSwitch({
  book: "heard",
  name: "levy pay",
  about: "Which pay makes dear troops harder to levy: what they are paid, or the mercenary list price.",
  choices: ["paid", "list price"],
});

export const BONUS_MONTHS = ruleFigure({
  book: "heard",
  name: "recruiting bonus",
  about: "What a recruit expects on joining.",
  holds: holds.number("months of pay"),
  value: 1,
});

/** `bonusChange` is −0.1 for a recruiting bonus a tenth short, and 1 for a doubled one. All terms are points. */
export function levyRate(overheadRate: number, pay: Money, bonusChange: number, rules: HouseRules): number {
  const term = (name: RowName<typeof LEVY>): number => LEVY.row(rules, name).rate;
  const administration =
    (Math.max(0, overheadRate - term("lowest overhead")) / 0.05) * term("per five points of overhead");
  const dearness = Math.max(0, inCoins(pay) - FOOTMAN_PAY(rules)) * term("per extra gp");
  const bonus =
    bonusChange < 0
      ? bonusChange * 100 * term("per point of bonus short")
      : roundDown(bonusChange * 10) * term("per tenth of bonus over");
  return clamp(tidy(term("base") + administration - dearness + bonus), 0, 1);
}

/** The pay by which `levyRate` judges this soldier. */
export const levyPay = (soldier: Soldier, rules: HouseRules): Money =>
  troopPay({ ...soldier, native: LEVY_PAY(rules) === "paid" }, 1, rules);

export interface Levy {
  readonly civilians: number;
  readonly overheadRate: number;
  readonly pay: Money;
  readonly bonusChange: number;
  /** Natives of this type who already serve, and natives of every type. */
  readonly serving: number;
  readonly servingInAll: number;
}

/** The rate is a ceiling, not a monthly draw. House: all types together cannot pass the footmen's ceiling. */
export function canLevy(levy: Levy, rules: HouseRules): number {
  const ceiling = (pay: Money): number =>
    roundDown(levy.civilians * levyRate(levy.overheadRate, pay, levy.bonusChange, rules));
  return Math.max(0, Math.min(ceiling(levy.pay) - levy.serving, ceiling(0) - levy.servingInAll));
}

export type Region = "ordinary" | "threatened" | "comfortable";

export const REGIONS = new Names<Region>("region", ["ordinary", "threatened", "comfortable"], {
  aliases: { ordinary: ["normal"], threatened: ["attacked"], comfortable: ["urban"] },
});

export const REGION_DICE = {
  threatened: diceIn(HEARD_DICE, "threatened region"),
  comfortable: diceIn(HEARD_DICE, "comfortable region"),
};

/** The bonus that recruits on this monthly pay expect: less under threat, more in a comfortable town. */
export function expectedBonus(pay: Money, region: Region, roll: number | undefined, rules: HouseRules): Money {
  const usual = pay * BONUS_MONTHS(rules);
  if (region === "ordinary") {
    if (roll) throw new RuleError("an ordinary region has no roll. Name the region, or leave this blank.", "roll");
    return portion(usual, 1);
  }
  if (region === "comfortable") return portion(usual, 1 + rollOrAverage(REGION_DICE.comfortable(rules), roll) / 100);
  return portion(
    usual,
    outcomeOf(REGION_DICE.threatened(rules), roll, (total) => 1 / (total + 1)),
  );
}
