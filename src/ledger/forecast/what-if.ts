import { RuleError } from "../../core/errors";
import { planOf, type Request, sceneOf } from "../actions/perform";
import type { Campaign } from "../campaign/campaign";
import { withChanges } from "../reader/read";
import type { Change } from "../tables/changes";

/** An action that is only supposed. It is worked out afresh against the campaign, which may have been edited since. */
export interface Supposition extends Request {
  readonly words: string;
}

/** The changes that make suppositions real. Each sees the rows that those before it add, so limits hold for them all. */
export function changesFor(campaign: Campaign, domain: string, requests: readonly Request[]): Change[] {
  const changes: Change[] = [];
  for (const request of requests) {
    const added = changes.filter(({ kind }) => kind === "add");
    const own = planOf(request, sceneOf(withChanges(campaign, added), domain)).changes;
    if (own.some((change) => change.kind !== "add" && change.row.source < 0)) {
      throw new RuleError("That is already supposed. Drop the earlier change first.");
    }
    changes.push(...own);
  }
  return changes;
}
