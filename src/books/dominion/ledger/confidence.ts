import { showSigned } from "../../../core/words";
import { confidenceBand, DROP_DIE, mayDrop, nextConfidence, suddenDrop } from "../rules/confidence";
import { SECRET } from "../../../ledger/campaign/lines";
import type { Page } from "../../../ledger/campaign/domain-budget";

/** Adds the band's own drift and any sudden drop to the month's changes, and holds the sum to the monthly cap. */
export function settleConfidence(page: Page): void {
  const { confidence, rules } = page;
  const band = confidenceBand(confidence, rules);
  page.shiftConfidence(band.drift, `The people are ${band.name}`);
  if (mayDrop(confidence, rules)) {
    page.shiftConfidence(suddenDrop(confidence, page.roll("Sudden drop", DROP_DIE), rules), "A sudden loss of faith");
  }
  const next = nextConfidence(confidence, page.confidenceChange, rules);
  const held = next - confidence - page.confidenceChange;
  if (held !== 0) {
    const working = (): string => `${showSigned(held)}, so that it moves ${showSigned(next - confidence)}`;
    page.enter({ section: "Confidence", name: "Held to its limits", amount: 0, working, shownAs: SECRET });
  }
  page.carried.confidence = next;
}
