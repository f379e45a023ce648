import { NONE } from "../../core/fields";
import type { Domain, Facts, Hex, Settlement } from "./campaign";
import { SETTLEMENTS } from "../tables/land";
import { remembered } from "../../core/remembered";
import type { DomainBudget } from "./domain-budget";
import { showNumber } from "../../core/words";
import { RowError } from "../tables/rows";
import { sum } from "../../core/rounding";
import { type Change, setCell } from "../tables/changes";
import { homecomingsOf, survivorsOf } from "./war";
import { writeMonth } from "../../core/calendar";
import { Upheaval } from "./upheavals";
import { placeNamed } from "../tables/references";

export type Place<F extends Facts = Facts> = Hex<F> | Settlement<F>;

export const isSettlement = <F extends Facts>(place: Place<F>): place is Settlement<F> =>
  place.raw.spec === SETTLEMENTS;

/** The people that a row gives, typed or from its terrain. */
export function peopleIn(place: Place, domain: Domain): number {
  if (isSettlement(place)) return place.People;
  return place.People ?? place.Count * (domain.book.hexPeople?.(place, domain) ?? 0);
}

function leviesIn(budget: DomainBudget): ReadonlyMap<Place, number> {
  const { domain, month } = budget;
  const levies = new Map<Place, number>();
  for (const force of domain.forces) {
    const name = force.From === month ? force["Raised from"] : undefined;
    const place = placeNamed(domain, name);
    if (!place) continue;
    const levied = (levies.get(place) ?? 0) + force.Number;
    if (levied > peopleIn(place, domain)) {
      const reason = `it has only ${showNumber(peopleIn(place, domain))} people, and ${showNumber(levied)} are raised there.`;
      throw new RowError({ raw: force.raw, column: "Raised from", reason });
    }
    levies.set(place, levied);
  }
  for (const [place, number] of homecomingsOf(budget)) levies.set(place, (levies.get(place) ?? 0) - number);
  return levies;
}

/** How many each place gives up to the forces raised this month, less those who come home to it. */
export const leviesOf = (budget: DomainBudget): ReadonlyMap<Place, number> => budget.once(leviesIn);

const afterLevies = (budget: DomainBudget, place: Place): number =>
  peopleIn(place, budget.domain) - (leviesOf(budget).get(place) ?? 0);

const upheavalIn = (budget: DomainBudget): Upheaval => Upheaval.of(budget, afterLevies);

export const upheavalOf = (budget: DomainBudget): Upheaval => budget.once(upheavalIn);

function shiftsIn(budget: DomainBudget): ReadonlyMap<Place, number> {
  const shifts = new Map(upheavalOf(budget).shifts);
  for (const [place, levied] of leviesOf(budget)) shifts.set(place, (shifts.get(place) ?? 0) - levied);
  return shifts;
}

/** How many each place gains or loses this month, by levies and events. */
export const shiftsOf = (budget: DomainBudget): ReadonlyMap<Place, number> => budget.whole.once(shiftsIn);

/** A place's people once the month's levies have left and its events have struck. */
export const peopleLeft = (budget: DomainBudget, place: Place): number =>
  peopleIn(place, budget.domain) + (shiftsOf(budget).get(place) ?? 0);

const peopleAmong = remembered((places: readonly Place[], domain: Domain) =>
  sum(places, (place) => peopleIn(place, domain)),
);

/** Everyone who lives in the domain this month, or undefined under a book that counts no heads. */
export function populationOf(budget: DomainBudget): number | undefined {
  const { book, hexes, settlements } = budget.domain;
  if (!book.hexPeople) return undefined;
  if (shiftsOf(budget).size > 0) return sum([...hexes, ...settlements], (place) => peopleLeft(budget, place));
  return peopleAmong(hexes, budget.domain) + peopleAmong(settlements, budget.domain);
}

export const settingPeople = (place: Place, people: number, { book }: Domain): Change[] => [
  setCell(place, "People", people || NONE),
  ...((isSettlement(place) && book.repeopled?.(place, people)) || []),
];

/** Writes down the people of each place that levies or events have changed. */
export const levyChanges = (budget: DomainBudget): Change[] =>
  [...shiftsOf(budget).keys()].flatMap((place) => settingPeople(place, peopleLeft(budget, place), budget.domain));

/** Takes the fallen and the disbanded off the rolls. A force of which none are left ends. */
export const rollChanges = (budget: DomainBudget): Change[] =>
  [...survivorsOf(budget)].flatMap(([force, left]) => [
    setCell(force, "Number", left || NONE),
    ...(left === 0 ? [setCell(force, "Until", writeMonth(budget.campaign.calendar, budget.month))] : []),
  ]);
