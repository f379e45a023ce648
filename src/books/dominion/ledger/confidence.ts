import { showSigned } from "../../../core/words";
import { CONFIDENCE_BANDS, confidenceBand, DROP_DIE, mayDrop, nextConfidence, suddenDrop } from "../rules/confidence";
import { isHeadTax } from "../../../ledger/budget/streams";
import type { Stream } from "../../../ledger/tables/dated";
import { bookLine, type Factor, SECRET } from "../../../ledger/campaign/lines";
import type { Fief, FiefBudget } from "./facts";

/** House: the middle of the "average" band, for a domain whose Confidence was never rolled. */
const PLAIN_CONFIDENCE = 250;

/** House: how near to the edge of a band is near enough to speak up. */
const NEAR_POINTS = 10;

export const openingConfidence = (facts: Fief["facts"], last: { readonly Confidence?: number } | undefined): number =>
  last?.Confidence ?? facts["Opening Confidence"] ?? PLAIN_CONFIDENCE;

/** The share of a stream that is collected in the month's band. */
export function collectedIn({ confidence, rules }: FiefBudget, stream: Stream): Factor | undefined {
  const band = confidenceBand(confidence, rules);
  const times = band[isHeadTax(stream) ? "head tax" : "other income"];
  return times === 1 ? undefined : { times, why: `${band.name} people` };
}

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
    const { book } = budget.domain;
    const then = Object.create(budget, { confidence: { value: at } }) as FiefBudget;
    const income = [book.collected?.(then, "rural tax")?.times, book.temper?.(then)?.times];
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
