import type { FiefBudget } from "./facts";
import { TAX_LEVELS, type TaxLevel } from "../rules/tax-levels";
import { bookLine } from "../../../ledger/campaign/lines";
import { capitalised } from "../../../core/words";

export const taxLevelOf = (budget: FiefBudget): TaxLevel =>
  budget.handLaid?.taxLevel ?? budget.domain.facts["Tax level"];

export const atLevel = (budget: FiefBudget): string =>
  taxLevelOf(budget) === "medium" ? "" : `, at ${taxLevelOf(budget)} tax`;

/** What the month's tax level does to Confidence. */
export function feelTaxLevel(budget: FiefBudget): void {
  const level = taxLevelOf(budget);
  budget.shiftConfidence(
    TAX_LEVELS.row(budget.rules, level).confidence,
    bookLine("tax level", `${capitalised(level)} taxes`),
  );
}
