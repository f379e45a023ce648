import type { DomainEvent } from "../../../ledger/campaign/campaign";
import type { FiefBudget, FiefFacts } from "./facts";
import type { EventTerms } from "../../../ledger/budget/events";
import { confidenceLimit } from "../rules/confidence";

/** What an event does under both books: it moves Confidence by the points typed. */
export function typedTerms(budget: FiefBudget, event: DomainEvent<FiefFacts>): EventTerms {
  const usual = confidenceLimit("event", budget.rules);
  if (event.Month === budget.month && Math.abs(event.Confidence ?? 0) > usual) {
    budget.warn(`one event seldom moves Confidence by more than ${usual}.`, event, "Confidence");
  }
  return { confidence: event.Confidence };
}
