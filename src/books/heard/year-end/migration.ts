import { showNumber } from "../../../core/words";
import { ceilingOf, migration, promotionOf } from "../rules/migration";
import { landOfHex } from "../../dominion/ledger/census";
import { setCell } from "../../../ledger/tables/changes";
import { borrowed, countsHeads, farmersOf, isHeard, spread } from "./people";
import type { YearEnd, YearStep } from "../../../ledger/campaign/year-step";
import type { Place } from "../../../ledger/campaign/people";
import type { FiefBudget, FiefFacts, FiefHex } from "../../dominion/ledger/facts";

const ceilingFor = (budget: FiefBudget, hex: FiefHex): number | undefined =>
  ceilingOf(landOfHex(hex), budget.domain.facts.Folk, budget.domain.book.farmersOn, budget.rules);

function farmedHexes(year: YearEnd<FiefFacts>): FiefHex[] {
  const farmers = farmersOf(year.budget);
  return year.budget.domain.hexes.filter((hex) => farmers(hex, year.people(hex)) > 0);
}

/** Gives how many found a home, which is nobody if there is nowhere to go. */
function settle(year: YearEnd<FiefFacts>, people: number, places: readonly Place[]): number {
  spread(year, people, new Map(places.map((place) => [place, year.people(place)])));
  return places.length > 0 ? people : 0;
}

export const MIGRATION: YearStep<FiefFacts> = {
  id: "migration",
  title: "Migration",
  about: "People move out of forest, mountain and waste that holds more than its borderland figure.",
  applies: (budget) => countsHeads(budget) && budget.domain.hexes.some((hex) => ceilingFor(budget, hex) !== undefined),
  // It sends people abroad, and a GM may have peopled poor land on purpose.
  byDefault: () => false,
  run(year) {
    const { budget } = year;
    const roomy: FiefHex[] = [];
    let excess = 0;
    for (const hex of farmedHexes(year)) {
      const most = (ceilingFor(budget, hex) ?? Infinity) * hex.Count;
      if (most === Infinity) roomy.push(hex);
      if (year.people(hex) <= most) continue;
      excess += year.people(hex) - most;
      year.setPeople(hex, most);
    }
    if (excess === 0) return;
    const { rural, urban } = migration(excess, budget.rules);
    const ruralHexes = roomy.filter((hex) => landOfHex(hex).category === "rural");
    const settlements = budget.domain.settlements.filter((settlement) => year.people(settlement) > 0);
    const toFarms = settle(year, rural, ruralHexes.length > 0 ? ruralHexes : roomy);
    const toTowns = settle(year, urban, settlements);
    const [all, farms, towns, abroad] = [excess, toFarms, toTowns, excess - toFarms - toTowns].map(showNumber);
    const where = `${farms} to farms, ${towns} to settlements and ${abroad} abroad`;
    year.say("Migration", `${all} leave land that is full: ${where}${borrowed(budget)}`);
  },
};

export const PROMOTION: YearStep<FiefFacts> = {
  id: "promotion",
  title: "Promotion of land",
  about: "Land whose people reach the next category's figure rises to it, as far as rural, and is taxed as such.",
  applies: (budget) => countsHeads(budget) && budget.domain.hexes.length > 0,
  byDefault: isHeard,
  run(year) {
    const { budget } = year;
    for (const hex of farmedHexes(year)) {
      const [land, people] = [landOfHex(hex), year.people(hex)];
      const next = promotionOf(
        land,
        people / hex.Count,
        budget.domain.facts.Folk,
        budget.domain.book.farmersOn,
        budget.rules,
      );
      if (!next) continue;
      year.change(setCell(hex, "Category", next));
      year.setPeople(hex, people);
      year.say(`Promotion: hex ${hex.Hex}`, `From ${land.category} to ${next}, with ${showNumber(people)} people`, {
        about: hex,
      });
    }
  },
};
