import type { Money } from "../../core/money";
import { sum } from "../../core/rounding";
import { owedOn } from "../budget/loans";
import { shownAsOf } from "../budget/streams";
import type { Domain } from "../campaign/campaign";
import type { DomainBudget } from "../campaign/domain-budget";
import { RowReader } from "../campaign/row-reader";
import { populationOf } from "../campaign/people";
import { forcesOf, liegeOf } from "../campaign/war";
import { ARREARS } from "../tables/dated";
import { MONTHS } from "../tables/history";

/** What players may know of a domain at the start of the open month. */
export interface RealmRow {
  readonly domain: Domain;
  /** How many of its lieges are listed above it. */
  readonly depth: number;
  readonly people?: number;
  /** The change in its treasury in its last closed month. */
  readonly result?: Money;
  readonly band?: string;
  readonly troops?: number;
  /** Loans and arrears. */
  readonly debts: Money;
}

export const REALM_HEADERS = [
  "Domain",
  "Ruler",
  "People",
  "Treasury",
  "Last month",
  "Debts",
  "Coin",
  "Troops",
  "Confidence",
];

/** Undefined under a book that keeps no troops. */
export function publicTroops(budget: DomainBudget): number | undefined {
  const { book, rules } = budget.domain;
  return (
    book.isTroop &&
    sum(forcesOf(budget), (force) => (book.isTroop?.(force, rules) && !shownAsOf(force) ? force.Number : 0))
  );
}

function rowOf(budget: DomainBudget, depth: number): RealmRow {
  const { domain, month, rules } = budget;
  const last = domain.lastMonth && new RowReader(domain.reading).readWhole(MONTHS, domain.lastMonth, () => undefined);
  const arrears = domain.payments.filter((payment) => payment["Made for"] === ARREARS && payment.Month === month);
  const isSound = budget.problems.length === 0;
  return {
    ...{ domain, depth, result: last && last.Treasury - last.Opening },
    ...(isSound && { people: populationOf(budget), troops: publicTroops(budget) }),
    band: domain.book.band?.(budget.confidence, rules),
    debts:
      sum(domain.loans, (loan) => (shownAsOf(loan) ? 0 : owedOn(loan, month))) +
      sum(arrears, (payment) => (shownAsOf(payment) ? 0 : payment.Amount)),
  };
}

/** Some domains, each below its liege where that is among them. */
export function realmOf(budgets: readonly DomainBudget[]): RealmRow[] {
  const rows = new Map<DomainBudget, RealmRow>();
  const lieges = new Map(budgets.map((budget) => [budget, liegeOf(budget.campaign, budget.domain)]));
  const visit = (budget: DomainBudget, depth: number): void => {
    if (rows.has(budget)) return;
    rows.set(budget, rowOf(budget, depth));
    for (const vassal of budgets) if (lieges.get(vassal) === budget.domain) visit(vassal, depth + 1);
  };
  const heads = budgets.filter((budget) => !budgets.some(({ domain }) => domain === lieges.get(budget)));
  // Domains that answer to each other in a loop have no head.
  for (const budget of [...heads, ...budgets]) visit(budget, 0);
  return [...rows.values()];
}
