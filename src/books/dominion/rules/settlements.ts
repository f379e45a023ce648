import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { SettlementSize } from "../../../core/land";
import { ruleFigure, ruleTable } from "../../../core/tables";

export const SETTLEMENTS = ruleTable<SettlementSize, { from: number }>({
  book: "heard",
  name: "settlements",
  about: "The head count at which a settlement reaches each size. Silver uses the same bands.",
  each: "settlement size",
  columns: { from: holds.whole("people", { min: 1 }) },
  rows: { city: { from: 15_000 }, "large town": { from: 5_000 }, "small town": { from: 1_000 }, village: { from: 50 } },
});

export const GREAT_CITY = ruleFigure({
  book: "heard",
  name: "great city",
  about: "A city this large makes suburbs of the six hexes around it.",
  holds: holds.whole("people"),
  value: 100_000,
});

/** A hamlet has no row of its own in any table, so it counts as a village. */
export const settlementSize = (people: number, rules: HouseRules): SettlementSize =>
  SETTLEMENTS.band(rules, ({ from }) => people >= from).name;

export const smallestVillage = (rules: HouseRules): number => SETTLEMENTS.row(rules, "village").from;

export const isHamlet = (people: number, rules: HouseRules): boolean => people < smallestVillage(rules);

/** How many hexes a settlement makes suburban, where they can be lived in. */
export function suburbanHexes(people: number, rules: HouseRules): number {
  if (people >= GREAT_CITY(rules)) return 7;
  return people >= SETTLEMENTS.row(rules, "large town").from ? 1 : 0;
}
