import { capitalised } from "../../../core/words";
import type { InWords } from "../../../ledger/campaign/rulebook";
import type { SilverBudget } from "./columns";
import { traitsOf } from "./events";
import { slotsOf } from "./institutions";

/** The upgrade slots, and each trait that stands otherwise this month than Domains has it. */
export function standingInWords(budget: SilverBudget): InWords {
  if (budget.problems.length > 0) return {};
  const [{ used, slots }, typed] = [slotsOf(budget), new Map(Object.entries(budget.domain.facts))];
  const moved = Object.entries(traitsOf(budget))
    .map(([trait, rating]) => [capitalised(trait), rating] as const)
    .filter(([header, rating]) => rating !== typed.get(header))
    .map(([header, rating]) => [header, `${rating}, from a base of ${String(typed.get(header))}`]);
  return { "Upgrade slots": `${used} of ${slots} used`, ...Object.fromEntries(moved) };
}
