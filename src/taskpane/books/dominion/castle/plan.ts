import { headsOf, payrollOf } from "../../../../books/dominion/ledger/payroll";
import type { DomainBudget } from "../../../../ledger/campaign/domain-budget";
import { finishingMonth } from "../../../../ledger/budget/projects";
import { type Month, writeMonth } from "../../../../core/calendar";
import type { Project } from "../../../../ledger/campaign/campaign";
import { addRow, type Change } from "../../../../ledger/tables/changes";
import { namer } from "../../../../core/namer";
import { FORCES } from "../../../../ledger/tables/forces";
import { PROJECTS } from "../../../../ledger/tables/projects";
import { inCoins, type Money, portion } from "../../../../core/money";
import { sum } from "../../../../core/rounding";
import { showNumber } from "../../../../core/words";
import { settlementSize } from "../../../../books/dominion/rules/settlements";
import {
  type BuildingPlan,
  buildingPlan,
  graftRate,
  type Workmanship,
} from "../../../../books/dominion/rules/construction";
import { type Part, partCost } from "../../../../books/dominion/rules/stronghold";

export interface Terms extends Omit<Workmanship, "governance"> {
  readonly nearTown: boolean;
  /** The part of the cost that an order or cloister gives. */
  readonly subsidy: number;
}

export interface Estimate extends BuildingPlan {
  readonly price: Money;
  readonly graft: Money;
  readonly subsidy: Money;
  /** What is left for the domain to pay. */
  readonly owed: Money;
  readonly engineersLacking: number;
}

export const hasTown = ({ domain, rules }: DomainBudget): boolean =>
  domain.settlements.some(({ People }) => settlementSize(People, rules) !== "village");

export function estimateOf(budget: DomainBudget, parts: readonly Part[], terms: Terms): Estimate {
  const { rules, domain } = budget;
  const price = sum(parts, (part) => partCost(part, terms.nearTown, rules));
  const work = { ...terms, governance: domain.book === "silver" ? budget.traits.governance : undefined };
  const plan = buildingPlan(price, work, rules);
  const subsidy = portion(plan.cost, terms.subsidy);
  const hired = headsOf(payrollOf(budget).filter(({ type }) => type === "engineer"));
  const graft = portion(price, graftRate(work, rules));
  return {
    ...plan,
    price,
    graft,
    subsidy,
    owed: plan.cost - subsidy,
    engineersLacking: Math.max(0, plan.engineers - hired),
  };
}

export const lastMonthOf = (budget: DomainBudget, { owed, days }: Estimate, payment: Money): Month | undefined =>
  finishingMonth(
    { Cost: owed, Paid: 0, "Monthly payment": payment, Days: days, From: budget.month } as Project,
    budget.campaign,
  );

export interface Start {
  readonly project: string;
  readonly payment: Money;
  readonly hireEngineers: boolean;
}

/** The project's row and, if asked for, one for the engineers that it lacks, who stay until it is due to finish. */
export function startChanges(budget: DomainBudget, parts: readonly Part[], estimate: Estimate, start: Start): Change[] {
  const { domain, campaign } = budget;
  const [Domain, From] = [domain.name, writeMonth(campaign.calendar, budget.month)];
  const project = addRow(PROJECTS, {
    ...{ Project: start.project, Domain, From, Cost: inCoins(estimate.owed), Days: estimate.days },
    "Monthly payment": inCoins(start.payment),
    Components: parts
      .map(({ component, quantity }) => (quantity === 1 ? component : `${component} × ${showNumber(quantity)}`))
      .join(", "),
  });
  if (!start.hireEngineers || estimate.engineersLacking === 0) return [project];
  const last = lastMonthOf(budget, estimate, start.payment);
  const engineers = addRow(FORCES, {
    Force: namer(domain.forces.map(({ Force }) => Force))(`Engineers for ${start.project}`),
    ...{ Domain, From, Staff: "engineer", Number: estimate.engineersLacking },
    ...(last !== undefined && { Until: writeMonth(campaign.calendar, last) }),
  });
  return [project, engineers];
}
