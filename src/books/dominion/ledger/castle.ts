import { engineersLacking, type Shortfall } from "./engineers";
import { finishingMonth } from "../../../ledger/budget/projects";
import { type Month, writeMonth } from "../../../core/calendar";
import type { Project } from "../../../ledger/campaign/campaign";
import { addRow, type Change } from "../../../ledger/tables/changes";
import { namer } from "../../../core/namer";
import { FORCES } from "../../../ledger/tables/forces";
import { PROJECTS } from "../../../ledger/tables/projects";
import { inCoins, type Money, portion } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { showNumber } from "../../../core/words";
import { settlementSize } from "../rules/settlements";
import { type BuildingPlan, buildingPlan, graftRate, type Workmanship } from "../rules/construction";
import { type Part, partCost } from "../rules/stronghold";
import type { FiefBudget } from "./facts";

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
}

export const hasTown = ({ domain, rules }: FiefBudget): boolean =>
  domain.settlements.some(({ People }) => settlementSize(People, rules) !== "village");

export function estimateOf(budget: FiefBudget, parts: readonly Part[], terms: Terms): Estimate {
  const { rules, domain } = budget;
  const price = sum(parts, (part) => partCost(part, terms.nearTown, rules));
  const work = { ...terms, governance: domain.book.traits?.(budget).governance };
  const plan = buildingPlan(price, work, rules);
  const subsidy = portion(plan.cost, terms.subsidy);
  const graft = portion(price, graftRate(work, rules));
  return {
    ...plan,
    price,
    graft,
    subsidy,
    owed: plan.cost - subsidy,
  };
}

export const lastMonthOf = (budget: FiefBudget, { owed, days }: Estimate, payment: Money): Month | undefined =>
  finishingMonth(
    { Cost: owed, Paid: 0, "Monthly payment": payment, Days: days, From: budget.month } as Project,
    budget.campaign,
  );

/** When the work would be short of engineers at this monthly payment or, with none, at its fastest. */
export const shortfallsOf = (budget: FiefBudget, estimate: Estimate, payment = estimate.owed): Shortfall[] =>
  engineersLacking(budget, estimate.engineers, lastMonthOf(budget, estimate, payment) ?? budget.month);

export interface Start {
  readonly project: string;
  readonly payment: Money;
  readonly hireEngineers: boolean;
}

/** The project's row and, if asked for, one for each span in which it lacks engineers. */
export function startChanges(budget: FiefBudget, parts: readonly Part[], estimate: Estimate, start: Start): Change[] {
  const { domain, campaign } = budget;
  const [Domain, From] = [domain.name, writeMonth(campaign.calendar, budget.month)];
  const project = addRow(PROJECTS, {
    ...{ Project: start.project, Domain, From, Cost: inCoins(estimate.owed), Days: estimate.days },
    "Monthly payment": inCoins(start.payment),
    Components: parts
      .map(({ component, quantity }) => (quantity === 1 ? component : `${component} × ${showNumber(quantity)}`))
      .join(", "),
  });
  const freeName = namer(domain.forces.map(({ Force }) => Force));
  const hires = (start.hireEngineers ? shortfallsOf(budget, estimate, start.payment) : []).map(
    ({ from, until, lacking }) =>
      addRow(FORCES, {
        ...{ Force: freeName(`Engineers for ${start.project}`), Domain, Staff: "engineer", Number: lacking },
        ...{ From: writeMonth(campaign.calendar, from), Until: writeMonth(campaign.calendar, until) },
      }),
  );
  return [project, ...hires];
}
