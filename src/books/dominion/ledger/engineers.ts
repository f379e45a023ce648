import type { Month } from "../../../core/calendar";
import { sum } from "../../../core/rounding";
import { counted } from "../../../core/words";
import { projectsInHand } from "../../../ledger/budget/projects";
import { type Force, isActive } from "../../../ledger/campaign/campaign";
import { engineersNeeded } from "../rules/building";
import { roleOf } from "./payroll";
import type { FiefBudget } from "./facts";
import { strengthOf } from "../../../ledger/campaign/war";

const engineersOf = (budget: FiefBudget): Force[] =>
  budget.domain.forces.filter((force) => roleOf(budget, force) === "engineer");

const servingIn = ({ campaign, domain }: FiefBudget, engineers: readonly Force[], month: Month): number =>
  sum(engineers, (force) => (isActive(force, month) ? strengthOf(campaign, domain, force, month) : 0));

export interface Shortfall {
  readonly from: Month;
  readonly until: Month;
  readonly lacking: number;
}

/** The spans, from the open month to `last`, in which fewer engineers than `needed` will be in service. */
export function engineersLacking(budget: FiefBudget, needed: number, last: Month): Shortfall[] {
  const engineers = engineersOf(budget);
  const turns = engineers.flatMap(({ From = -Infinity, Until = Infinity }) => [From, Until + 1]);
  turns.push(...budget.domain.events.flatMap((event) => (event["Force affected"] ? event.Month : [])));
  const starts = [budget.month, ...turns.filter((month) => month > budget.month && month <= last).sort((a, b) => a - b)]
    .map((from) => ({ from, lacking: Math.max(0, needed - servingIn(budget, engineers, from)) }))
    .filter(({ lacking }, at, all) => lacking !== all[at - 1]?.lacking);
  return starts
    .map((span, at) => ({ ...span, until: (starts[at + 1]?.from ?? last + 1) - 1 }))
    .filter(({ lacking }) => lacking > 0);
}

export function warnOfEngineers(budget: FiefBudget): void {
  const serving = servingIn(budget, engineersOf(budget), budget.month);
  for (const project of projectsInHand(budget)) {
    const needed = engineersNeeded(project.Cost, budget.rules);
    const reason = `work of this cost needs ${counted(needed, "engineer")}, and Forces has ${serving || "none"}.`;
    if (serving < needed) budget.warn(reason, project, "Cost");
  }
}
