import { money, type Money } from "../../core/money";
import { settlementSize } from "../../books/dominion/rules/settlements";
import * as heard from "../../books/heard/rules/tax";
import { fishersIncome } from "../../books/silver/rules/fishing";
import * as silver from "../../books/silver/rules/tax";
import type { Hex, Settlement } from "../campaign/campaign";
import { rowNamed } from "../tables/references";
import { categoryOfHex, minedShares, peopleIn } from "../../books/dominion/ledger/census";
import type { DomainBudget } from "../campaign/domain-budget";

/** A row of Hexes that has a place on the map. */
export interface MappedHex {
  readonly hex: Hex;
  readonly column: number;
  readonly row: number;
  readonly settlements: Settlement[];
  /** Its settlements' people included. */
  people: number;
  /** Its head taxes before events and Confidence, and what the holdings in it earn this month. */
  income: Money;
}

/** "0304", "003004", "03.04" or "3,4". A sheet may have dropped the first zero of a code, unless hexes are just numbered. */
function coordinatesOf(code: string, isNumbered: boolean): [number, number] | undefined {
  const padded = /^(\d{3}|\d{5})$/.test(code) && !isNumbered ? `0${code}` : code;
  const found =
    /^(\d\d)(\d\d)$/.exec(padded) ?? /^(\d{3})(\d{3})$/.exec(padded) ?? /^(\d{1,3})[.,] ?(\d{1,3})$/.exec(padded);
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}

export const coordinatesOfHex = (hex: Hex, isNumbered: boolean): [number, number] | undefined =>
  hex.Map ? coordinatesOf(hex.Map, false) : coordinatesOf(hex.Hex, isNumbered);

/** Whether the hexes are just counted off, so that a short number is no code. */
export const areNumbered = (hexes: readonly Hex[]): boolean => hexes.some(({ Hex }) => /^\d\d?$/.test(Hex));

function hexTax({ domain, rules }: DomainBudget, hex: Hex, people: number, minedShare: number): Money {
  const category = categoryOfHex(hex, people, domain);
  if (domain.book === "heard") return heard.headTax(category, people * (1 - minedShare), rules);
  return money(people * silver.taxRate(category === "suburban" ? category : "rural", domain.facts["Tax level"], rules));
}

function townTax({ domain, rules, season }: DomainBudget, { People, Fishers }: Settlement, hex: Hex): Money {
  const size = settlementSize(People, rules);
  if (domain.book === "heard") return heard.headTax(heard.taxedAs(size, hex.Category), People, rules);
  return (
    silver.urbanTax(People - Fishers, size, domain.facts["Tax level"], rules) + fishersIncome(Fishers, season, rules)
  );
}

/** The domain's hexes that have coordinates, with who lives in each and what it brings in. Kingdom counts neither. */
export function mapOf(budget: DomainBudget): MappedHex[] {
  const { domain } = budget;
  const isTaxed = domain.book !== "kingdom";
  const isNumbered = areNumbered(domain.hexes);
  const mined = minedShares(domain, budget.holdings);
  const mapped = new Map<Hex | undefined, MappedHex>();
  for (const hex of domain.hexes) {
    const [column, row] = coordinatesOfHex(hex, isNumbered) ?? [];
    if (column === undefined || row === undefined) continue;
    const people = isTaxed ? peopleIn(hex, domain) : 0;
    mapped.set(hex, {
      hex,
      column,
      row,
      settlements: [],
      people,
      income: hexTax(budget, hex, people, mined.get(hex) ?? 0),
    });
  }
  for (const settlement of domain.settlements) {
    const place = mapped.get(rowNamed(domain.hexes, settlement.Hex));
    place?.settlements.push(settlement);
    if (!place || !isTaxed) continue;
    place.people += settlement.People;
    place.income += townTax(budget, settlement, place.hex);
  }
  for (const { Holding, Hex } of budget.holdings) {
    const place = mapped.get(rowNamed(domain.hexes, Hex));
    for (const { section, name, amount } of place ? budget.lines : []) {
      if (place && section === "Income" && (name === Holding || name.startsWith(`${Holding}: `)))
        place.income += amount;
    }
  }
  return [...mapped.values()];
}
