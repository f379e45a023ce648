import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { Category } from "../../../core/land";
import { money, type Money } from "../../../core/money";
import { Names } from "../../../core/names";
import { roundDown, roundUp, tidy } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import { foodBalance } from "../../dominion/rules/food";

export const HUNTING = ruleTable({
  book: "heard",
  name: "hunting",
  about: "The share of troops that hunting feeds at best and at least, and the points that each hindrance costs.",
  each: "term",
  columns: { rate: holds.rate("points") },
  rows: {
    best: { rate: 0.8 },
    least: { rate: 0.1 },
    "extra party": { rate: 0.1 },
    borderland: { rate: 0.2 },
    rural: { rate: 0.4 },
    moderate: { rate: 0.3 },
    little: { rate: 0.6 },
  },
});

export const PARTIES = ruleTable({
  book: "heard",
  name: "hunting parties",
  about: "How many troops hunt at the best rate, and how many more make each extra party.",
  each: "party",
  columns: { troops: holds.whole("troops", { min: 1 }) },
  rows: { first: { troops: 100 }, extra: { troops: 50 } },
});

export const CARTAGE = ruleFigure({
  book: "heard",
  name: "cartage",
  about: "What it costs to bring food to a soldier whom the land cannot feed.",
  holds: holds.coins("gp a month"),
  value: 0.1,
});

/** How much game there is, or how many missile weapons: under one to ten soldiers is moderate, and none is little. */
export type Plenty = "ample" | "moderate" | "little";

export const PLENTY = new Names<Plenty>("amount", ["ample", "moderate", "little"], {
  aliases: { ample: ["enough"], moderate: ["few"], little: ["none"] },
});

export interface Garrison {
  readonly troops: number;
  readonly category: Category;
  readonly wildlife: Plenty;
  readonly missiles: Plenty;
  /** Within two days' ride by ox cart. */
  readonly farmers: number;
}

/** Part of a party counts as one. Poor game and few bows do not add up: the worse counts. */
export function huntingRate({ troops, category, wildlife, missiles }: Garrison, rules: HouseRules): number {
  if (category === "suburban") return 0;
  const points = (term: RowName<typeof HUNTING> | "ample" | "wilderness"): number =>
    term === "ample" || term === "wilderness" ? 0 : HUNTING.row(rules, term).rate;
  const extra = Math.max(0, troops - PARTIES.row(rules, "first").troops) / PARTIES.row(rules, "extra").troops;
  const lost = roundUp(extra) * points("extra party") + points(category) + Math.max(points(wildlife), points(missiles));
  return Math.max(points("least"), tidy(points("best") - lost));
}

export const cartageCost = (troops: number, rules: HouseRules): Money => money(troops * CARTAGE(rules));

export interface Supply {
  readonly huntingRate: number;
  readonly hunted: number;
  readonly bought: number;
  readonly carted: number;
  readonly cost: Money;
}

/** Troops in a suburb buy their food as townsfolk do. Wilderness farmers have none to sell. */
export function supplyOf(garrison: Garrison, rules: HouseRules): Supply {
  const { troops, category, farmers } = garrison;
  const rate = huntingRate(garrison, rules);
  const hunted = roundDown(troops * rate);
  const sellers = category === "wilderness" ? 0 : farmers;
  const carted = category === "suburban" ? 0 : foodBalance(sellers, troops - hunted, rules).short;
  return { huntingRate: rate, hunted, bought: troops - hunted - carted, carted, cost: cartageCost(carted, rules) };
}
