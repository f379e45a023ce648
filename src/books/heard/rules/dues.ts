import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { ruleTable } from "../../../core/tables";

export const DUES = ruleTable({
  book: "heard",
  name: "dues",
  about: "What a ruler owes the liege and the clergy before anything else is paid.",
  each: "due",
  columns: { share: holds.rate("of income") },
  rows: { "salt tax": { share: 0.2 }, tithe: { share: 0.1 } },
});

/** Salt tax falls on everything, what vassals pay included. */
export const saltTax = (gross: Money, fromVassals: Money, rules: HouseRules): Money =>
  portion(gross + fromVassals, DUES.row(rules, "salt tax").share);

/** Vassals have already tithed their own income, so the tithe falls on the ruler's own lands only. */
export const tithe = (gross: Money, rules: HouseRules): Money => portion(gross, DUES.row(rules, "tithe").share);

export const netIncome = (gross: Money, fromVassals: Money, rules: HouseRules): Money =>
  gross + fromVassals - saltTax(gross, fromVassals, rules) - tithe(gross, rules);
