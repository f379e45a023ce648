import { headsOf, payrollOf } from "../../dominion/ledger/payroll";
import type { Money } from "../../../core/money";
import { rowNamed } from "../../../ledger/tables/references";
import { canLevy, levyPay, levyRate } from "../rules/levy";
import { overheadRate } from "../rules/overhead";
import { type Soldier, troopPay } from "../rules/troops";
import { MERCENARIES, troopPay as mercenariesPay, type Race } from "../../dominion/rules/troops";
import type { FiefBudget } from "../../dominion/ledger/facts";
import { censusOf } from "../../dominion/ledger/census";
import { leviesOf, peopleIn, type Place } from "../../../ledger/campaign/people";

/** The share of net income that goes on administration: the bracket's, unless the ruler has chosen another sum. */
export function administration({ net, domain, overrides, rules }: FiefBudget): number {
  const chosen = rowNamed(overrides, "Overhead")?.Amount;
  return chosen !== undefined && net > 0 ? Math.min(1, chosen / net) : overheadRate(net, domain.facts.Kind, rules);
}

/** What the domain can raise of one type of native troops. */
export interface Levy {
  readonly type: string;
  /** One soldier's, for a month. */
  readonly pay: Money;
  readonly rate: number;
  readonly available: number;
}

export function levyOf(budget: FiefBudget, type: string, race: Race, bonusChange = 0): Levy {
  const [{ domain, rules }, census] = [budget, censusOf(budget)];
  const listPay = mercenariesPay(type, race, 1, domain.facts["At war"], rules);
  const soldier: Soldier = { listPay, native: true, level: 1 };
  const natives = payrollOf(budget).filter(({ force, isTroop }) => isTroop && "Native" in force && force.Native);
  const serving = headsOf(natives.filter((paid) => paid.type === type));
  const terms = { overheadRate: administration(budget), pay: levyPay(soldier, rules), bonusChange };
  return {
    type,
    pay: troopPay(soldier, 1, rules),
    rate: levyRate(terms.overheadRate, terms.pay, bonusChange, rules),
    available: canLevy({ ...terms, civilians: census.people, serving, servingInAll: headsOf(natives) }, rules),
  };
}

/** The types that a race can field, cheapest first. */
export const typesOf = ({ rules }: FiefBudget, race: Race): string[] =>
  MERCENARIES.rows(rules)
    .filter((row) => row[race] !== null)
    .sort((a, b) => Number(a[race]) - Number(b[race]))
    .map(({ name }) => name);

/** A drop-down holds only so many. */
const MOST_PLACES = 200;

/** The places to raise troops from, by label: the most peopled first, and hexes before settlements. */
export function homesOf(budget: FiefBudget): Map<string, Place> {
  const [{ domain }, levies] = [budget, leviesOf(budget)];
  const people = (place: Place): number => peopleIn(place, domain) - (levies.get(place) ?? 0);
  const largest = (places: readonly Place[]): Place[] =>
    places
      .filter((place) => people(place) > 0)
      .sort((a, b) => people(b) - people(a))
      .slice(0, MOST_PLACES);
  const places = [...largest(domain.hexes), ...largest(domain.settlements)];
  return new Map(places.map((place) => ["Settlement" in place ? place.Settlement : `Hex ${place.Hex}`, place]));
}
