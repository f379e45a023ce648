import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundDown, roundUp } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";

export const PEASANT_LEVY = ruleTable({
  book: "heard",
  name: "peasant levy",
  about: "The share of peasants that can be mustered. They never fight abroad.",
  each: "bound",
  columns: { share: holds.rate("of peasants") },
  rows: { least: { share: 0.1 }, most: { share: 0.2 } },
});

export const FREE_SERVICE = ruleFigure({
  book: "heard",
  name: "free service",
  about: "How long mustered peasants serve for nothing.",
  holds: holds.whole("days"),
  value: 40,
});

export const PEASANT_PAY = ruleFigure({
  book: "heard",
  name: "peasant pay",
  about: "What a peasant is offered to stay on. Each month the leader must also pass a Charisma check.",
  holds: holds.coins("gp a month"),
  value: 0.2,
});

export function peasantsMustered(peasants: number, rules: HouseRules): { least: number; most: number } {
  const share = (bound: "least" | "most"): number => roundDown(peasants * PEASANT_LEVY.row(rules, bound).share);
  return { least: share("least"), most: share("most") };
}

export const peasantPay = (count: number, rules: HouseRules): Money => money(count * PEASANT_PAY(rules));

/** The months, whole or begun, that a campaign of `days` runs past the peasants' free service. */
export const paidMonths = (days: number, daysInMonth: number, rules: HouseRules): number =>
  roundUp(Math.max(0, days - FREE_SERVICE(rules)) / daysInMonth);

export const PRESS_SHARE = ruleFigure({
  book: "heard",
  name: "press gang share",
  about: "What press gangs take in a month.",
  holds: holds.rate("of civilians"),
  value: 0.01,
});

export const PRESS_PEOPLE = ruleFigure({
  book: "heard",
  name: "press gang people",
  about: "What press gangs may take in a month in place of their share.",
  holds: holds.whole("people"),
  value: 20,
});

/** The ruler picks the share or the head count. It needs no bonus, but calls for a Confidence check. */
export const pressGang = (civilians: number, rules: HouseRules): number =>
  Math.min(civilians, Math.max(roundDown(civilians * PRESS_SHARE(rules)), PRESS_PEOPLE(rules)));

export const HARSH_MEASURES = ruleTable({
  book: "heard",
  name: "harsh measures",
  about:
    "House: what a month's Confidence check costs unless you say otherwise. The book calls for it, but gives no figure.",
  each: "measure",
  columns: { confidence: holds.whole("points", { max: 500 }) },
  rows: { "press gang": { confidence: 5 }, plunder: { confidence: 10 } },
});
