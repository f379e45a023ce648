import { sum } from "../../../core/rounding";
import { counted, showNumber } from "../../../core/words";
import { foodBalance, type FoodBalance, HUNGER_CONFIDENCE, HUNGER_COST, hungerCost } from "../rules/food";
import { headsOf, type Paid, payrollOf } from "./payroll";
import type { FiefBudget } from "./facts";
import { type Census, censusOf } from "./census";
import { bookLine } from "../../../ledger/campaign/lines";

const SIZES = ["village", "small town", "large town", "city"] as const;

const afloatIn = ({ fishers }: Census): number => sum(SIZES, (size) => fishers[size]);

export const producersIn = (census: Census): number =>
  census.farmers.suburban + census.farmers.rural + census.farmers.borderland + afloatIn(census);

/** The civilians who grow no food. */
export const mouthsIn = (census: Census): number =>
  sum(SIZES, (size) => census.townsfolk[size]) - afloatIn(census) + census.miners;

/** Heard's food rule, which Silver borrows as a warning. The wilderness feeds only itself. */
export function foodOf(budget: FiefBudget, payroll: readonly Paid[], moreSoldiers = 0): FoodBalance {
  const census = censusOf(budget);
  const soldiers = headsOf(payroll.filter(({ force, isTroop }) => isTroop && !force.Lent)) + moreSoldiers;
  return foodBalance(producersIn(census), mouthsIn(census) + soldiers, budget.rules);
}

/** Hunger costs nothing unless a house rule gives it a price. */
export function postHunger(budget: FiefBudget, payroll: readonly Paid[]): void {
  const { rules } = budget;
  if (HUNGER_COST(rules) === 0 && HUNGER_CONFIDENCE(rules) === 0) return;
  const { short } = foodOf(budget, payroll);
  const working = (): string => `${counted(short, "mouth")} × ${showNumber(HUNGER_COST(rules))} (house rule)`;
  budget.pay("Costs", bookLine("imported food"), hungerCost(short, rules), working);
  if (short > 0) budget.shiftConfidence(0 - HUNGER_CONFIDENCE(rules), bookLine("hunger"));
}

export function warnOfHunger(budget: FiefBudget, aside = ""): void {
  const { fed, mouths, short } = foodOf(budget, payrollOf(budget));
  if (short <= 0) return;
  budget.warn(
    `Hunger: the land feeds ${showNumber(fed)} of ${showNumber(mouths)} other mouths, ${showNumber(short)} short${aside}.`,
  );
}
