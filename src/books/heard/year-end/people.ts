import { apportion, roundHalfUp, sum } from "../../../core/rounding";
import { minedShares, peopleIn, type Place } from "../../dominion/ledger/census";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { endsYear } from "../../../core/calendar";
import type { Hex } from "../../../ledger/campaign/campaign";
import type { YearEnd } from "../../../ledger/campaign/year-step";

export const isLastMonth = ({ campaign, month }: DomainBudget): boolean => endsYear(campaign.calendar, month);

export const isHeard = ({ domain }: DomainBudget): boolean => domain.book === "heard";

/** Silver has no rules for a year's change, so it borrows Heard's. Kingdom counts no heads. */
export const countsHeads = (budget: DomainBudget): boolean =>
  isLastMonth(budget) && budget.domain.book !== "kingdom" && budget.census.people > 0;

export const borrowed = (budget: DomainBudget): string => (isHeard(budget) ? "" : " (Heard's rule)");

/** A place's people when the year end began. */
export const peopleBefore = ({ domain, levies }: DomainBudget, place: Place): number =>
  peopleIn(place, domain) - (levies.get(place) ?? 0);

/** Counts a hex's farmers, given its people. Miners are left out: the year end leaves them as they are. */
export function farmersOf(budget: DomainBudget): (hex: Hex, people: number) => number {
  const mined = minedShares(budget.domain, budget.holdings);
  return (hex, people) => Math.max(0, people - roundHalfUp(peopleBefore(budget, hex) * (mined.get(hex) ?? 0)));
}

/** Shares a gain or a loss among places by weight. A row that gains nobody keeps its blank People. */
export function spread(year: YearEnd, change: number, weights: ReadonlyMap<Place, number>): void {
  const parts = apportion(change, [...weights.values()]);
  [...weights.keys()].forEach((place, at) => {
    const part = parts[at] ?? 0;
    if (part !== 0) year.setPeople(place, Math.max(0, year.people(place) + part));
  });
}

export const totalOf = (weights: ReadonlyMap<Place, number>): number => sum([...weights.values()], (each) => each);
