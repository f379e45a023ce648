import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { RuleError } from "../../../core/errors";
import { money, type Money } from "../../../core/money";
import { roundUp } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

type Relic = { sanctity: number | null; effect: string };

/** The book's two tables in one: a minor shrine matches rating 1, and a significant relic rating 3. */
export const RELICS = ruleTable<string, Relic>({
  book: "silver",
  name: "relic",
  about: "What pilgrims come to see, from Sanctity Rating 1 to 6. A living relic's sanctity is the GM's to set.",
  each: "relic",
  columns: { sanctity: holds.number("times the income"), effect: holds.text() },
  rows: {
    minor: { sanctity: 1, effect: "Culture +1 locally" },
    attributed: { sanctity: 1.5, effect: "Culture +1, Education +1" },
    authenticated: { sanctity: 2, effect: "Culture +2, Education +1" },
    major: { sanctity: 4, effect: "Culture +2, Education +1, Governance +1" },
    legendary: { sanctity: 8, effect: "Culture +3, Education +2, Governance +1" },
    living: { sanctity: null, effect: "Culture +3, Education +2, Governance +2, Prayer Points monthly" },
  },
  aliases: {
    minor: ["1", "minor shrine", "shrine", "minor sacred object"],
    attributed: ["2", "attributed relic"],
    authenticated: ["3", "authenticated relic", "significant", "significant relic"],
    major: ["4", "major relic", "major relic with documented miracles"],
    legendary: ["5", "legendary relic"],
    living: ["6", "living relic"],
  },
});

export const PILGRIM_SEASONS = ruleTable({
  book: "silver",
  name: "pilgrim season",
  about: "Pilgrims by season. High runs from spring to early autumn, and a holy year replaces the season.",
  each: "pilgrim season",
  columns: { factor: holds.number("times the income") },
  rows: { high: { factor: 1.5 }, low: { factor: 0.5 }, "holy year": { factor: 3 } },
  aliases: { high: ["spring", "summer", "early autumn"], low: ["late autumn", "winter"], "holy year": ["jubilee"] },
  unclear: { autumn: ["high", "low"] },
});

export const PILGRIM_RATES = ruleTable({
  book: "silver",
  name: "pilgrimage",
  about: "What a pilgrimage route earns for each hex of its length, and for each waystation.",
  each: "part",
  columns: { income: holds.coins("SP a month") },
  rows: { hex: { income: 20 }, waystation: { income: 10 } },
});

export const WAYSTATION_GAP = ruleFigure({
  book: "silver",
  name: "hexes per waystation",
  about: "The length of route that one inn or hospice serves. Fewer draw a warning.",
  holds: holds.number("hexes", { min: 1 }),
  value: 2,
});

export interface Pilgrimage {
  readonly hexes: number;
  readonly relic: string;
  readonly waystations: number;
  /** In place of the relic's. */
  readonly sanctity?: number;
}

export function sanctityOf({ relic, sanctity }: Pilgrimage, rules: HouseRules, argument = "sanctity"): number {
  const factor = sanctity ?? RELICS.row(rules, relic).sanctity;
  if (factor === null) throw new RuleError("the book gives a living relic no figure. Give one, such as 16.", argument);
  return factor;
}

export function pilgrimageIncome(
  route: Pilgrimage,
  season: RowName<typeof PILGRIM_SEASONS> | undefined,
  rules: HouseRules,
): Money {
  const pilgrims = route.hexes * sanctityOf(route, rules) * (season ? PILGRIM_SEASONS.row(rules, season).factor : 1);
  return money(
    pilgrims * PILGRIM_RATES.row(rules, "hex").income +
      route.waystations * PILGRIM_RATES.row(rules, "waystation").income,
  );
}

export const waystationsNeeded = (hexes: number, rules: HouseRules): number => roundUp(hexes / WAYSTATION_GAP(rules));
