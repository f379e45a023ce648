import { type DiceFormula, outcomeOf, parseDice } from "../../../core/dice";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { clamp, tidy } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { diceIn } from "../../../core/dice-tables";
import { HEARD_DICE } from "./dice";

export const EARTHQUAKE = ruleTable({
  book: "heard",
  name: "earthquake",
  about: "What an earthquake or eruption destroys in each ring of hexes, counted from its edge inward.",
  each: "ring",
  columns: { people: holds.dice("per cent"), buildings: holds.rate("damage") },
  rows: {
    1: { people: "2d6+1", buildings: 0 },
    2: { people: "4d6+2", buildings: 0 },
    3: { people: "8d6+3", buildings: 0.5 },
    4: { people: "16d6+4", buildings: 1 },
  } as Record<string, { people: string; buildings: number }>,
});

export const REBUILDING = ruleFigure({
  book: "heard",
  name: "rebuilding",
  about: "House: how long a holding that a quake has damaged earns less, by the share of its damage.",
  holds: holds.whole("months", { min: 1, max: 1200 }),
  value: 6,
});

/** How many rings it reaches, the epicentre being the first. */
export const EXTENT = diceIn(HEARD_DICE, "earthquake");

export interface QuakeRing {
  /** In hexes from the epicentre. */
  readonly distance: number;
  readonly hexes: number;
  readonly dice: DiceFormula;
  readonly buildings: number;
}

export const quakeRings = (extent: number, rules: HouseRules): QuakeRing[] =>
  Array.from({ length: extent }, (_, distance) => {
    const { people, buildings } = EARTHQUAKE.row(
      rules,
      String(Math.min(extent - distance, EARTHQUAKE.rows(rules).length)),
    );
    return { distance, hexes: 6 * distance || 1, dice: parseDice(people), buildings };
  });

/** The share of a ring's people who are lost. */
export const quakeLoss = ({ dice }: QuakeRing, roll: number | undefined): number =>
  tidy(outcomeOf(dice, roll, (total) => clamp(total + dice.plus, 0, 100)) / 100);
