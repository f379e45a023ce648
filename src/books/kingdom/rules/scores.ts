import type { HouseRules } from "../../../core/house-rules";
import { sum } from "../../../core/rounding";
import { type Edicts, HOLIDAYS, PUBLICITY, TAXATION } from "./edicts";
import { isHexLevel, levelOf, rankOf } from "./levels";

/** So many hexes or settlements of one level. */
export interface Land {
  readonly level: string;
  readonly count: number;
}

export interface Scores {
  readonly economy: number;
  readonly loyalty: number;
  readonly stability: number;
  readonly controlDC: number;
}

export function scoresOf(lands: readonly Land[], edicts: Edicts, rules: HouseRules): Scores {
  const total = (score: "economy" | "loyalty" | "stability"): number =>
    sum(lands, ({ level, count }) => count * levelOf(level, rules)[score]);
  const taxation = TAXATION.row(rules, edicts.taxation);
  return {
    economy: total("economy") + taxation.economy,
    loyalty: total("loyalty") + taxation.loyalty + HOLIDAYS.row(rules, edicts.holidays).loyalty,
    stability: total("stability") + PUBLICITY.row(rules, edicts.publicity).stability,
    // "Settlement levels" are ranks, not modifiers: a small town counts 6.
    controlDC: sum(lands, ({ level, count }) => count * (isHexLevel(level, rules) ? 1 : rankOf(level, rules))),
  };
}
