import type { Money } from "../../core/money";
import type { Hex, Settlement } from "../campaign/campaign";
import { rowNamed } from "../tables/references";
import type { DomainBudget } from "../campaign/domain-budget";
import { peopleIn } from "../campaign/people";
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

/** How many steps it is from one hex to another, where even columns lie half a hex lower. */
export function hexesApart(a: readonly [number, number], b: readonly [number, number]): number {
  const slanted = ([column, row]: readonly [number, number]): number => row - Math.ceil(column / 2);
  const [across, down] = [a[0] - b[0], slanted(a) - slanted(b)];
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

/** The hexes that have coordinates, each with its settlements, before anything is counted in them. */
export function placed(land: {
  readonly hexes: readonly Hex[];
  readonly settlements: readonly Settlement[];
}): MappedHex[] {
  const isNumbered = areNumbered(land.hexes);
  const mapped = new Map<Hex | undefined, MappedHex>();
  for (const hex of land.hexes) {
    const [column, row] = coordinatesOfHex(hex, isNumbered) ?? [];
    if (column !== undefined && row !== undefined)
      mapped.set(hex, { hex, column, row, settlements: [], people: 0, income: 0 });
  }
  for (const settlement of land.settlements)
    mapped.get(rowNamed(land.hexes, settlement.Hex))?.settlements.push(settlement);
  return [...mapped.values()];
}

/** The domain's hexes that have coordinates, with who lives in each and what it brings in, where its book counts those. */
export function mapOf(budget: DomainBudget): MappedHex[] {
  const { domain } = budget;
  const mapped = new Map<Hex | undefined, MappedHex>(placed(domain).map((onMap) => [onMap.hex, onMap]));
  for (const onMap of mapped.values()) {
    for (const place of [onMap.hex, ...onMap.settlements]) {
      onMap.people += domain.book.hexPeople ? peopleIn(place, domain) : 0;
      onMap.income += domain.book.taxOf?.(budget, place) ?? 0;
    }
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
