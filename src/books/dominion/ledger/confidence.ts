import { showSigned } from "../../../core/words";
import { confidenceBand, DROP_DIE, mayDrop, nextConfidence, suddenDrop } from "../rules/confidence";
import { SECRET } from "../../../ledger/campaign/lines";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";

/** Adds the band's own drift and any sudden drop to the month's changes, and holds the sum to the monthly cap. */
export function settleConfidence(budget: DomainBudget): void {
  const { confidence, rules } = budget;
  const band = confidenceBand(confidence, rules);
  budget.shiftConfidence(band.drift, `The people are ${band.name}`);
  if (mayDrop(confidence, rules)) {
    budget.shiftConfidence(
      suddenDrop(confidence, budget.roll("Sudden drop", DROP_DIE), rules),
      "A sudden loss of faith",
    );
  }
  const next = nextConfidence(confidence, budget.confidenceChange, rules);
  const held = next - confidence - budget.confidenceChange;
  if (held !== 0) {
    const working = (): string => `${showSigned(held)}, so that it moves ${showSigned(next - confidence)}`;
    budget.enter({ section: "Confidence", name: "Held to its limits", amount: 0, working, shownAs: SECRET });
  }
  budget.carried.confidence = next;
}
