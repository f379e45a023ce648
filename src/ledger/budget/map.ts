import type { Money } from "../../core/money";
import { Hex, type Settlement } from "../campaign/campaign";
import { rowNamed } from "../tables/references";
import type { DomainBudget } from "../campaign/domain-budget";
import { peopleIn, type Place } from "../campaign/people";
import { sum } from "../../core/rounding";
import { isFrom } from "../campaign/lines";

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

/** The domain's hexes that have coordinates, with who lives in each and what it brings in, where its book counts those. */
export function mapOf(budget: DomainBudget): MappedHex[] {
  const { domain } = budget;
  const isNumbered = areNumbered(domain.hexes);
  const mapped = new Map<Hex | undefined, MappedHex>();
  const count = (place: Place, onMap: MappedHex): void => {
    onMap.people += domain.book.hexPeople ? peopleIn(place, domain) : 0;
    onMap.income += domain.book.taxOf?.(budget, place) ?? 0;
  };
  for (const hex of domain.hexes) {
    const [column, row] = coordinatesOfHex(hex, isNumbered) ?? [];
    if (column === undefined || row === undefined) continue;
    const onMap = { hex, column, row, settlements: [], people: 0, income: 0 };
    mapped.set(hex, onMap);
    count(hex, onMap);
  }
  for (const settlement of domain.settlements) {
    const onMap = mapped.get(rowNamed(domain.hexes, settlement.Hex));
    onMap?.settlements.push(settlement);
    if (onMap) count(settlement, onMap);
  }
  for (const holding of budget.holdings) {
    const onMap = mapped.get(rowNamed(domain.hexes, holding.Hex));
    if (onMap)
      onMap.income += sum(budget.lines, (line) =>
        line.section === "Income" && isFrom(line, holding) ? line.amount : 0,
      );
  }
  return [...mapped.values()];
}
