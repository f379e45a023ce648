import { apportion, roundHalfUp, sum } from "../../../core/rounding";
import { censusOf, minedShares } from "../../dominion/ledger/census";
import { endsYear } from "../../../core/calendar";
import type { YearEnd } from "../../../ledger/campaign/year-step";
import { peopleLeft, type Place } from "../../../ledger/campaign/people";
import type { FiefBudget, FiefFacts, FiefHex } from "../../dominion/ledger/facts";

export const isLastMonth = ({ campaign, month }: FiefBudget): boolean => endsYear(campaign.calendar, month);

export const isHeard = ({ domain }: FiefBudget): boolean => domain.book.name === "heard";

/** Silver has no rules for a year's change, so it borrows Heard's. */
export const countsHeads = (budget: FiefBudget): boolean => isLastMonth(budget) && censusOf(budget).people > 0;

export const borrowed = (budget: FiefBudget): string => (isHeard(budget) ? "" : " (Heard's rule)");

/** Counts a hex's farmers, given its people. Miners are left out: the year end leaves them as they are. */
export function farmersOf(budget: FiefBudget): (hex: FiefHex, people: number) => number {
  const mined = minedShares(budget);
  return (hex, people) => Math.max(0, people - roundHalfUp(peopleLeft(budget, hex) * (mined.get(hex) ?? 0)));
}

/** Shares a gain or a loss among places by weight. A row that gains nobody keeps its blank People. */
export function spread(year: YearEnd<FiefFacts>, change: number, weights: ReadonlyMap<Place, number>): void {
  const parts = apportion(change, [...weights.values()]);
  [...weights.keys()].forEach((place, at) => {
    const part = parts[at] ?? 0;
    if (part !== 0) year.setPeople(place, Math.max(0, year.people(place) + part));
  });
}

export const totalOf = (weights: ReadonlyMap<Place, number>): number => sum([...weights.values()], (each) => each);
