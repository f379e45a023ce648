import { rollOrAverage } from "../../../core/dice";
import type { Category } from "../../../core/land";
import { capitalised, showNumber, showRate, showSigned } from "../../../core/words";
import {
  type Catastrophe,
  catastropheDice,
  CATASTROPHES,
  GROWTH,
  type GrowthGroup,
  growthRate,
  isUrban,
  peopleGained,
} from "../rules/growth";
import { settlementSize } from "../../dominion/rules/settlements";
import { EVENTS } from "../../dominion/rules/events";
import { categoryOfHex } from "../../dominion/ledger/census";
import { landName } from "../../../ledger/tables/land";
import { cellOf, type RawRow } from "../../../ledger/tables/rows";
import { eventsOfYear } from "./past-events";
import { borrowed, countsHeads, farmersOf, isHeard, spread, totalOf } from "./people";
import type { YearStep } from "../../../ledger/campaign/year-step";
import { peopleLeft, type Place } from "../../../ledger/campaign/people";
import type { FiefBudget, FiefFacts } from "../../dominion/ledger/facts";
import { attempt } from "../../../core/errors";
import { EVENT_COLUMNS } from "../../dominion/ledger/columns";

/** People who grow as one: all the hexes of a category, or one settlement. */
interface Group {
  readonly name: string;
  readonly kind: GrowthGroup;
  readonly places: ReadonlyMap<Place, number>;
  /** The settlement, where it is one. */
  readonly about?: Place;
}

function groupsOf(budget: FiefBudget): Group[] {
  const { domain, rules } = budget;
  const farmers = farmersOf(budget);
  const land = new Map<Category, Map<Place, number>>();
  for (const hex of domain.hexes) {
    const people = peopleLeft(budget, hex);
    const category = categoryOfHex(hex, people, domain);
    land.set(category, (land.get(category) ?? new Map<Place, number>()).set(hex, farmers(hex, people)));
  }
  const settlements = domain.settlements.map((settlement): Group => {
    const people = peopleLeft(budget, settlement);
    const kind = GROWTH.names(rules).find(settlementSize(people, rules));
    return { name: settlement.Settlement, kind, places: new Map([[settlement, people]]), about: settlement };
  });
  const hexes = [...land].map(([kind, places]): Group => ({ name: landName(kind), kind, places }));
  return [...hexes, ...settlements].filter(({ places }) => totalOf(places) > 0);
}

export const POPULATION_GROWTH: YearStep<FiefFacts> = {
  id: "growth",
  title: "Population growth",
  about: "Farms and settlements grow or shrink with the year's closing Confidence.",
  applies: countsHeads,
  run(year) {
    const { budget } = year;
    const causes = isHeard(budget)
      ? []
      : eventsOfYear(budget, (kind) => EVENTS.names(budget.rules).match(kind) === "population change");
    const isDoubled = causes.length > 0;
    for (const { name, kind, places, about } of groupsOf(budget)) {
      const people = totalOf(places);
      const rate = Math.max(-1, growthRate(kind, budget.carried.confidence, 0, budget.rules) * (isDoubled ? 2 : 1));
      const gained = peopleGained(people, rate);
      spread(year, gained, places);
      const working = `${showSigned(gained)}: ${showRate(rate)} of ${showNumber(people)}`;
      year.say(`Growth: ${name}`, working + (isDoubled ? ", doubled by the year's event" : "") + borrowed(budget), {
        about,
        causes,
      });
    }
  },
};

const eventsOf = (budget: FiefBudget, catastrophe: Catastrophe): RawRow[] =>
  eventsOfYear(budget, (kind) => CATASTROPHES.names(budget.rules).match(kind) === catastrophe);

/** Those whose dead were left for the year end. Any other took its dead in its own month. */
const causesOf = (budget: FiefBudget, catastrophe: Catastrophe): RawRow[] =>
  eventsOf(budget, catastrophe).filter(
    (raw) =>
      attempt(() => EVENT_COLUMNS["Toll at year end"].read(cellOf(raw, "Toll at year end"), budget.domain.reading)) ===
      true,
  );

/** Its dice come off the year's growth rate, so it takes what the lower rate would have cost. */
const catastropheStep = (catastrophe: Catastrophe): YearStep<FiefFacts> => ({
  id: catastrophe,
  title: capitalised(catastrophe),
  about: `Take this only in a year of ${catastrophe}. Its dice come off the growth rates.`,
  applies: (budget) =>
    countsHeads(budget) && (eventsOf(budget, catastrophe).length === 0 || causesOf(budget, catastrophe).length > 0),
  byDefault: (budget) => causesOf(budget, catastrophe).length > 0,
  run(year) {
    const { budget } = year;
    const title = capitalised(catastrophe);
    for (const { name, kind, places, about } of groupsOf(budget)) {
      const dice = catastropheDice(catastrophe, isUrban(kind), budget.rules);
      const roll = year.roll(`${title} in ${isUrban(kind) ? "settlements" : "the country"}`, dice);
      const points = rollOrAverage(dice, roll) + dice.plus;
      const people = totalOf(places);
      const gain = (lost: number): number =>
        peopleGained(people, growthRate(kind, budget.carried.confidence, lost, budget.rules));
      const change = gain(points) - gain(0);
      spread(year, change, places);
      const working = `${showSigned(change)}: ${showNumber(points)} points off the growth of ${showNumber(people)}`;
      year.say(`${title}: ${name}`, working + borrowed(budget), { about, causes: causesOf(budget, catastrophe) });
    }
  },
});

export const PLAGUE = catastropheStep("plague");
export const INVASION = catastropheStep("invasion");
