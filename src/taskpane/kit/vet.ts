import { budgetOf } from "../../ledger/budget/budget";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Change } from "../../ledger/tables/changes";
import { withChanges } from "../../ledger/reader/read";
import { messageOf, nameOf, type Problem, type RawRow } from "../../ledger/tables/rows";
import { RuleError } from "../../core/errors";

/** A problem apart from its row's number, which moves when rows come and go. */
const gistOf = ({ raw, column, reason }: Problem): string =>
  [raw?.spec.name, raw && nameOf(raw), column, reason.replace(/\brow \d+|[\d,]+\w\w row\b/g, "")].join("\n");

const isIn = (raw: RawRow, change: Change): boolean =>
  change.kind === "add"
    ? raw.spec === change.table && raw.source < 0
    : raw.spec === change.row.spec && raw.source === change.row.source && raw.index === change.row.index;

/**
 * Tries changes out on the campaign, and refuses them if they bring a new problem.
 * One in a changed row blames its column, so that a form shows it at that input.
 */
export function vetted(campaign: Campaign, changes: readonly Change[]): readonly Change[] {
  const { problems } = budgetOf(withChanges(campaign, changes));
  if (problems.length === 0) return changes;
  const before = budgetOf(campaign).problems;
  const known = new Set(before.map(gistOf));
  const fresh = problems.filter((problem) => !known.has(gistOf(problem)));
  const own = fresh.find(({ raw }) => raw && changes.some((change) => isIn(raw, change)));
  if (own) throw new RuleError(own.reason, own.column ?? own.raw?.spec.key);
  // Mending one problem can uncover another that was there all along.
  if (fresh[0] && before.length === 0) throw new RuleError(`That would cause a problem. ${messageOf(fresh[0])}`);
  return changes;
}
