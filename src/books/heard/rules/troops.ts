import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";

export const TROOP_PAY = ruleTable({
  book: "heard",
  name: "troop pay",
  about: "What a soldier is paid, against a first-level mercenary. The prices themselves are Silver's, read as gp.",
  each: "case",
  columns: { times: holds.number("times") },
  rows: { native: { times: 0.5 }, "level zero": { times: 0.25 }, "per level": { times: 5 } },
});

export const OFFICERS = ruleFigure({
  book: "heard",
  name: "officers",
  about: "What leaders and commanders add to the pay of troops.",
  holds: holds.rate("of troop pay", { max: 10 }),
  value: 0.25,
});

export interface Soldier {
  /** What a first-level mercenary of this type is paid a month in peacetime, from Silver's table. */
  readonly listPay: Money;
  readonly native: boolean;
  /** 0 is an untrained normal man; the usual soldier is 1. */
  readonly level: number;
}

/** Level 0 gets a quarter of a mercenary's pay, native or not. The level formula starts at the second. */
export function payMultiple({ native, level }: Omit<Soldier, "listPay">, rules: HouseRules): number {
  if (level === 0) return TROOP_PAY.row(rules, "level zero").times;
  const forLevel = level === 1 ? 1 : level * TROOP_PAY.row(rules, "per level").times;
  return tidy(forLevel * (native ? TROOP_PAY.row(rules, "native").times : 1));
}

/** A month's pay for `count` such soldiers, without their officers. */
export const troopPay = (soldier: Soldier, count: number, rules: HouseRules): Money =>
  portion(soldier.listPay * count, payMultiple(soldier, rules));

export const officersPay = (pay: Money, rules: HouseRules): Money => portion(pay, OFFICERS(rules));

export const withOfficers = (pay: Money, rules: HouseRules): Money => pay + officersPay(pay, rules);
