import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundDown, roundUp } from "../../../core/rounding";
import { openTable, ruleFigure, ruleTable } from "../../../core/tables";

export const MODIFICATIONS = openTable({
  book: "adventuring",
  name: "modifications",
  about: "The Craft level, silver and salvage that each modification needs.",
  each: "modification",
  columns: { craft: holds.whole("level"), cost: holds.coins("sp"), salvage: holds.whole("units") },
  newRow: { craft: 1, cost: 0, salvage: 0 },
  rows: {
    "arrow storm": { craft: 2, cost: 5_000, salvage: 1 },
    "assassin's trinket": { craft: 2, cost: 1_000, salvage: 1 },
    "augmented gear": { craft: 1, cost: 5_000, salvage: 1 },
    "automatic reload": { craft: 2, cost: 10_000, salvage: 2 },
    customized: { craft: 1, cost: 1_000, salvage: 0 },
    "flying razor": { craft: 1, cost: 5_000, salvage: 1 },
    "harmonized aegis": { craft: 3, cost: 10_000, salvage: 1 },
    "long arm": { craft: 2, cost: 5_000, salvage: 1 },
    "manifold mail": { craft: 2, cost: 5_000, salvage: 1 },
    "omened aim": { craft: 2, cost: 4_000, salvage: 0 },
    "preserving grace": { craft: 1, cost: 5_000, salvage: 1 },
    "razor edge": { craft: 2, cost: 5_000, salvage: 1 },
    "tailored harness": { craft: 2, cost: 5_000, salvage: 0 },
    "thirsting blade": { craft: 3, cost: 10_000, salvage: 2 },
  },
  aliases: { customized: ["customised"], "harmonized aegis": ["harmonised aegis"] },
});

export const FITTING_DAYS = ruleFigure({
  book: "adventuring",
  name: "fitting days",
  about: "The time that a modification takes to fit.",
  holds: holds.number("days for each of its Craft levels"),
  value: 7,
});

export const FACTORS = ruleTable({
  book: "adventuring",
  name: "modifying",
  about: "What multiplies a fitting's time, the price of a masterwork's first modification, and a maintenance score.",
  each: "case",
  columns: { times: holds.number("as much") },
  rows: {
    "time with an assistant": { times: 0.5 },
    "time doing nothing else": { times: 0.5 },
    "price on a masterwork": { times: 2 },
    "maintenance for each craft level": { times: 3 },
    "maintenance doing nothing else": { times: 2 },
  },
});

export interface Fitting {
  readonly assistant: boolean;
  readonly fullTime: boolean;
  /** The first modification of a masterwork made for it, which needs no maintenance. */
  readonly masterwork: boolean;
}

/** The time goes by the modification's level, not the crafter's. The book prints the assistant twice; one counts. */
export function modification(
  name: string,
  { assistant, fullTime, masterwork }: Fitting,
  rules: HouseRules,
): { craft: number; cost: Money; salvage: number; days: number } {
  const { craft, cost, salvage } = MODIFICATIONS.row(rules, name);
  const price = masterwork ? FACTORS.row(rules, "price on a masterwork").times : 1;
  const helped = assistant ? FACTORS.row(rules, "time with an assistant").times : 1;
  const devoted = fullTime ? FACTORS.row(rules, "time doing nothing else").times : 1;
  const days = roundUp(craft * FITTING_DAYS(rules) * helped * devoted);
  return { craft, cost: money(cost * price), salvage: roundUp(salvage * price), days };
}

/** How many modifications a crafter can keep working. `modifiers` is Intelligence's and Constitution's together. */
export function maintenanceScore(modifiers: number, craft: number, fullTime: boolean, rules: HouseRules): number {
  const score = Math.max(0, modifiers + craft * FACTORS.row(rules, "maintenance for each craft level").times);
  return roundDown(score * (fullTime ? FACTORS.row(rules, "maintenance doing nothing else").times : 1));
}
