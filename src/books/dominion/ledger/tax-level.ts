import type { FiefBudget, FiefFacts } from "./facts";
import { TAX_LEVELS, type TaxLevel } from "../rules/tax-levels";
import { bookLine } from "../../../ledger/campaign/lines";
import { capitalised } from "../../../core/words";
import type { DomainPage } from "../../../ledger/campaign/domain-page";
import { wordField } from "../../../ledger/page/fields";
import { byWord, type Slot } from "../../../ledger/page/slots";

export const taxLevelOf = (budget: FiefBudget): TaxLevel =>
  budget.handLaid?.taxLevel ?? budget.domain.facts["Tax level"];

/** The cell that holds what the month's tax level multiplies head taxes by. */
export const nativeTaxLevel = (page: DomainPage<FiefFacts>): Slot =>
  page.once(TAX_LEVELS, () => {
    const [levels, { facts }] = [TAX_LEVELS.names(page.budget.rules).all, page.domain];
    const level = page.input(facts.raw, "Tax level", wordField(levels, "medium"), facts["Tax level"]);
    const factor = byWord(level, levels, (word) => page.rate(TAX_LEVELS, word, "factor"));
    return page.working("For the tax level", { native: page.gated(factor) }, "rate");
  });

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
