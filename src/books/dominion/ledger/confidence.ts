import { showSigned } from "../../../core/words";
import { CONFIDENCE_BANDS, confidenceBand, DROP_DIE, mayDrop, nextConfidence, suddenDrop } from "../rules/confidence";
import { bookLine, SECRET } from "../../../ledger/campaign/lines";
import type { Fief, FiefBudget } from "./facts";

/** House: the middle of the "average" band, for a domain whose Confidence was never rolled. */
const PLAIN_CONFIDENCE = 250;

/** House: how near to the edge of a band is near enough to speak up. */
const NEAR_POINTS = 10;

export const openingConfidence = (facts: Fief["facts"], last: { readonly Confidence?: number } | undefined): number =>
  last?.Confidence ?? facts["Opening Confidence"] ?? PLAIN_CONFIDENCE;

/** Adds the band's own drift and any sudden drop to the month's changes, and holds the sum to the monthly cap. */
export function settleConfidence(budget: FiefBudget): void {
  const { confidence, rules } = budget;
  const band = confidenceBand(confidence, rules);
  budget.shiftConfidence(band.drift, bookLine("drift", `The people are ${band.name}`));
  if (mayDrop(confidence, rules)) {
    budget.shiftConfidence(
      suddenDrop(confidence, budget.roll("Sudden drop", DROP_DIE(rules)), rules),
      bookLine("sudden drop", "A sudden loss of faith"),
    );
  }
  const next = nextConfidence(confidence, budget.confidenceChange, rules);
  const held = next - confidence - budget.confidenceChange;
  if (held !== 0) {
    const working = (): string => `${showSigned(held)}, so that it moves ${showSigned(next - confidence)}`;
    budget.enter({ ...bookLine("held to its limits"), section: "Confidence", amount: 0, working, shownAs: SECRET });
  }
  budget.carried.confidence = next;
}

/** Speaks only of the edges across which something changes. */
export function warnOfConfidence(budget: FiefBudget): void {
  const { rules } = budget;
  const score = budget.carried.confidence;
  const effects = (at: number): string => {
    const band = confidenceBand(at, rules);
    const income = budget.domain.book.collected ? [band.bonus, band["head tax"], band["other income"]] : [];
    return [...income, band.drift, band["drop on"]].join();
  };
  for (const { from, name } of CONFIDENCE_BANDS.rows(rules)) {
    if (score < from - NEAR_POINTS || score >= from + NEAR_POINTS || effects(from) === effects(from - 1)) continue;
    const edge =
      score < from
        ? `${from - score} more would make it ${name}`
        : `below ${from} it is ${confidenceBand(from - 1, rules).name}`;
    budget.warn(`Confidence is near the edge of its band, at ${score}: ${edge}.`);
  }
}
