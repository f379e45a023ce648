import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { roundDown, roundUp } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";

const soldiers = holds.whole("soldiers", { min: 1 });

export const UNITS = ruleTable({
  book: "heard",
  name: "units",
  about: "The sizes of an army's units. Banners form lines, and lines form battalions.",
  each: "unit",
  columns: { smallest: soldiers, largest: soldiers },
  rows: {
    banners: { smallest: 25, largest: 50 },
    lances: { smallest: 5, largest: 10 },
    glaives: { smallest: 2, largest: 4 },
  },
});

export const RANKS = ruleTable({
  book: "heard",
  name: "army shares",
  about: "Who marches with an army. All but the camp followers are within its numbers and its pay.",
  each: "part",
  columns: { least: holds.rate("of troops"), most: holds.rate("of troops") },
  rows: {
    commanders: { least: 0.01, most: 0.01 },
    leaders: { least: 0.1, most: 0.1 },
    auxiliaries: { least: 0.1, most: 0.1 },
    "camp followers": { least: 0, most: 0.2 },
  },
});

export function armyParts(troops: number, rules: HouseRules): { name: string; fewest: number; most: number }[] {
  const units = UNITS.rows(rules).map(({ name, smallest, largest }) => {
    const fewest = roundUp(troops / largest);
    return { name, fewest, most: Math.max(fewest, roundDown(troops / smallest)) };
  });
  const people = RANKS.rows(rules).map(({ name, least, most }) => ({
    name,
    fewest: roundDown(troops * least),
    most: roundDown(troops * most),
  }));
  return [...units, ...people];
}

export const CALL_TO_ARMS = ruleFigure({
  book: "heard",
  name: "call to arms",
  about: "The most that vassals, theocracies, orders and town militias bring to a war.",
  holds: holds.rate("of their troops"),
  value: 0.8,
});

export const warMuster = (standingArmy: number, called: number, rules: HouseRules): number =>
  standingArmy + roundDown(called * CALL_TO_ARMS(rules));
