import type { Month } from "../../core/calendar";
import { RuleError } from "../../core/errors";
import { inCoins, MAX_COINS, type Money } from "../../core/money";
import { remembered } from "../../core/remembered";
import { budgetOf, type OpenMonth } from "../budget/budget";
import type { Campaign } from "../campaign/campaign";
import type { DomainBudget } from "../campaign/domain-budget";
import { isMoneySection, type Line, lineKey } from "../campaign/lines";
import { populationOf } from "../campaign/people";
import { afterClose, closeMonth } from "../close/close";
import { withChanges } from "../reader/read";
import { messageOf } from "../tables/rows";
import type { Planned } from "./perform";
import { troopsOf } from "../campaign/war";

/** A month further off than this is not run up to, and the open month stands in for it. */
const MOST_MONTHS_AHEAD = 24;

/** What an action does to one domain's month. */
export interface Difference {
  readonly before?: DomainBudget;
  readonly after: DomainBudget;
  /** Each line that changes, with its change as its amount. */
  readonly lines: readonly Line[];
  readonly balance: Money;
  readonly people: number;
  readonly troops: number;
  readonly confidence: number;
}

export interface Preview {
  readonly month: Month;
  /** The acting domain's, then that of each other domain that it touches. */
  readonly differences: readonly [Difference, ...Difference[]];
}

/** A month's budgets, after closing those before it on average dice. It stops at a month that has a problem. */
function monthOf(campaign: Campaign, month: Month): OpenMonth {
  for (let now = campaign; ; now = afterClose(closeMonth(now, { acceptedOnly: true }))) {
    const open = budgetOf(now);
    if (now.month >= month || open.problems.length > 0) return open;
  }
}

const asItIs = remembered((campaign: Campaign) => {
  const months = new Map<Month, OpenMonth>();
  return (month: Month): OpenMonth =>
    months.get(month) ?? (months.set(month, monthOf(campaign, month)).get(month) as OpenMonth);
});

function differenceOf(before: DomainBudget | undefined, after: DomainBudget): Difference {
  const lines = new Map<string, Line>();
  // A row's note and its Confidence have the same identity as its sum.
  const sumsOf = (budget?: DomainBudget): Line[] =>
    budget?.lines.filter(({ section }) => isMoneySection(section)) ?? [];
  for (const line of sumsOf(before)) lines.set(lineKey(line), { ...line, amount: -line.amount, working: () => "" });
  for (const line of sumsOf(after)) {
    lines.set(lineKey(line), { ...line, amount: line.amount + (lines.get(lineKey(line))?.amount ?? 0) });
  }
  const change = (figure: (budget: DomainBudget) => number | undefined): number =>
    (figure(after) ?? 0) - ((before && figure(before)) ?? 0);
  return {
    ...{ before, after, lines: [...lines.values()].filter(({ amount }) => amount !== 0) },
    ...{ balance: change(({ balance }) => balance), people: change(populationOf), troops: change(troopsOf) },
    confidence: change(({ carried }) => carried.confidence),
  };
}

/**
 * Works out the action's month with it and without, so that these figures are the budget's own.
 * It refuses a plan that would give the month a problem.
 */
export function previewOf(campaign: Campaign, domain: string, plan: Planned): Preview {
  const month = plan.month - campaign.month > MOST_MONTHS_AHEAD ? campaign.month : plan.month;
  const [before, after] = [asItIs(campaign)(month), monthOf(withChanges(campaign, plan.changes), month)];
  const [problem] = after.problems;
  if (problem?.raw && problem.raw.source < 0 && before.problems.length === 0)
    throw new RuleError(problem.reason, problem.column);
  if (problem) throw new RuleError(`That would leave a problem. ${messageOf(problem)}`);
  if (after.budgets.some(({ closingTreasury }) => Math.abs(inCoins(closingTreasury)) > MAX_COINS))
    throw new RuleError("That costs more than a ledger can count.");
  const earlier = new Map(before.budgets.map((budget) => [budget.domain.name, budget]));
  const all = after.budgets.map((budget) => differenceOf(earlier.get(budget.domain.name), budget));
  const own = all.find(({ after }) => after.domain.name === domain);
  if (!own) throw new RuleError(`${domain} would not exist then.`);
  const isTouched = ({ lines, people, troops, confidence }: Difference): boolean =>
    [lines.length, people, troops, confidence].some(Boolean);
  return { month, differences: [own, ...all.filter((each) => each !== own && isTouched(each))] };
}
