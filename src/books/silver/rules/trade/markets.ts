import { averageOf, type DiceFormula, outcomeOf, parseDice } from "../../../../core/dice";
import { RuleError } from "../../../../core/errors";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { roundDown, roundUp } from "../../../../core/rounding";
import { ruleFigure, ruleSwitch, ruleTable } from "../../../../core/tables";
import { CITY_CLASSES, classOf } from "./cities";

export const ARRIVALS = ruleTable({
  book: "silver",
  name: "merchant arrivals",
  about: "The share of a market's merchants who come in each of the first two weeks. The rest come one a week.",
  each: "week",
  columns: { share: holds.rate("of the merchants") },
  rows: { "first week": { share: 0.5 }, "second week": { share: 0.25 } },
});

export const WAITING = ruleFigure({
  book: "silver",
  name: "merchant waiting",
  about: "What comes off a fresh roll for merchants, for each week waited after the last one came.",
  holds: holds.whole("merchants a week", { max: 99 }),
  value: 1,
});

export const RESALE = ruleSwitch({
  book: "silver",
  name: "same market resale",
  about: "House: whether goods may be sold where they were bought within a month. The book sets no limit.",
  choices: ["off", "on"],
});

export const BUYERS_LIMIT = ruleSwitch({
  book: "silver",
  name: "buyers limit sales",
  about: "House: whether a market's merchants take only the loads that are rolled for them. The book has no buyers.",
  choices: ["on", "off"],
});

const MOST_MERCHANTS = 1000;

export const merchantDice = (market: string, rules: HouseRules): DiceFormula =>
  parseDice(CITY_CLASSES.row(rules, classOf(market, rules)).merchants);

/** Rolled for each merchant, not for the town. */
export const loadDice = (market: string, rules: HouseRules): DiceFormula =>
  parseDice(CITY_CLASSES.row(rules, classOf(market, rules)).loads);

export function merchantsDue(
  market: string,
  roll: number,
  { brokerPoints, weeksWaited }: { brokerPoints: number; weeksWaited: number },
  rules: HouseRules,
): number {
  const due = roll + merchantDice(market, rules).plus + brokerPoints - weeksWaited * WAITING(rules);
  if (due > MOST_MERCHANTS) throw new RuleError("These house rules go past the limit of 1,000 merchants in a market.");
  return Math.max(0, due);
}

/** How many of the merchants `due` come in each week, from the first. */
export function arrivalsByWeek(due: number, rules: HouseRules): number[] {
  const shares = ARRIVALS.rows(rules);
  const weeks: number[] = [];
  let left = due;
  while (left > 0) {
    const share = shares[weeks.length]?.share;
    const come = share === undefined ? 1 : Math.min(left, roundUp(due * share));
    weeks.push(come);
    left -= come;
  }
  return weeks;
}

/** The loads that the buyers of a market's first week take between them, on average. */
export function usualDemand(market: string, brokerPoints: number, rules: HouseRules): number {
  if (BUYERS_LIMIT(rules) === "off") return Infinity;
  const firstWeek = (roll: number): number =>
    arrivalsByWeek(merchantsDue(market, roll, { brokerPoints, weeksWaited: 0 }, rules), rules)[0] ?? 0;
  const loads = loadDice(market, rules);
  return roundDown(
    outcomeOf(merchantDice(market, rules), undefined, firstWeek) * Math.max(0, averageOf(loads) + loads.plus),
  );
}
