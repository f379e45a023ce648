import { inCoins, type Money, portion } from "../../core/money";
import { roundUp } from "../../core/rounding";
import { showMoney } from "../../core/words";
import { type Month, writeMonth } from "../../core/calendar";
import type { Campaign, Project } from "../campaign/campaign";
import { setCell } from "../tables/changes";
import { RowError } from "../tables/rows";
import { charge, CONSTRUCTION } from "./costs";
import { isStanding } from "../campaign/estate";
import type { DomainBudget } from "../campaign/domain-budget";
import { earn } from "./streams";
import { ONE_OFF, rowLine } from "../campaign/lines";
import { damageOf } from "./strikes";

/** Work with no From has been going on from the start, unless nothing has been paid for it yet. */
const begunIn = ({ From, Paid }: Project, { calendar, month }: Campaign): Month =>
  From ?? (Paid > 0 ? calendar.start : month);

/** The first month by whose end a project's days have been worked. */
const workedBy = (project: Project, campaign: Campaign): Month =>
  begunIn(project, campaign) + roundUp(project.Days / campaign.calendar.daysInMonth) - 1;

/** The month in which a project finishes at its present rate, or undefined if nothing is being paid into it. */
export function finishingMonth(project: Project, campaign: Campaign): Month | undefined {
  if (project.Finished !== undefined) return project.Finished;
  const left = Math.max(0, project.Cost - project.Paid);
  if (left > 0 && project["Monthly payment"] === 0) return undefined;
  const payments = left === 0 ? 1 : roundUp(left / project["Monthly payment"]);
  return Math.max(Math.max(campaign.month, project.From ?? -Infinity) + payments - 1, workedBy(project, campaign));
}

export const isUnderWay = ({ Finished, From }: Project, month: Month): boolean =>
  Finished === undefined && (From ?? month) <= month;

/** The projects that builders work on this month, which leaves out those that wait for money. */
export const projectsInHand = ({ domain, campaign, month }: DomainBudget): Project[] =>
  domain.projects.filter((project) => isUnderWay(project, month) && finishingMonth(project, campaign) !== undefined);

export function postProjectIncome(budget: DomainBudget): void {
  for (const project of budget.domain.projects) {
    if (isStanding(project, budget.month))
      earn(budget, "holdings", rowLine(project, "project", "income"), project.Income, () => "as typed");
  }
}

/** A damaged building is unfinished again, by that share of its cost. Its repair waits until the ruler pays for it. */
function postDamage(budget: DomainBudget, project: Project, share: number): void {
  const isBuilt = project.Finished !== undefined;
  const lost = portion(isBuilt ? project.Cost : project.Paid, share);
  if (lost === 0) return;
  const after = isBuilt ? ", and is of no use from next month until that is paid" : "";
  budget.note(rowLine(project, "project", "damage"), () => `It needs ${showMoney(lost)} of repairs${after}`);
  if (!isBuilt) return;
  budget.changes.push(setCell(project, "Paid", inCoins(project.Cost - lost) || ""));
  budget.changes.push(setCell(project, "Finished", ""), setCell(project, "Monthly payment", ""));
  if (share === 1) budget.changes.push(setCell(project, "From", ""));
}

/** Pays for the work in hand, out of `purse` where there is one, and for the upkeep of what is finished. */
export function postProjectCosts(budget: DomainBudget, purse: Money = Infinity): void {
  const { campaign, month } = budget;
  const damage = damageOf(budget);
  for (const project of budget.domain.projects) {
    const { Cost } = project;
    const Paid = project.Paid - portion(project.Paid, damage.get(project) ?? 0);
    if (damage.has(project)) postDamage(budget, project, damage.get(project) ?? 0);
    if (isStanding(project, month))
      charge(budget, rowLine(project, "project", "upkeep"), project.Upkeep, () => "as typed", CONSTRUCTION);
    if (!isUnderWay(project, month)) {
      if (project.Finished === undefined && Paid !== project.Paid)
        budget.changes.push(setCell(project, "Paid", inCoins(Paid)));
      continue;
    }

    const due = Math.max(0, Math.min(project["Monthly payment"], Cost - Paid, purse));
    purse -= due;
    const heading = rowLine(project, "project");
    const status = Paid + due >= Cost ? ONE_OFF : undefined;
    charge(budget, heading, due, () => `${showMoney(Paid + due)} of ${showMoney(Cost)} paid`, {
      status,
      ...CONSTRUCTION,
    });
    // Builders who are left unpaid have still done the work, and are owed for it as arrears.
    const paid = Math.min(Paid + budget.assessed(heading, due), Math.max(Cost, Paid));
    const override = budget.override(heading);
    if (override && budget.assessed(heading, due) > paid - Paid) {
      const reason = `only ${showMoney(paid - Paid)} is left to pay. Raise the project's Cost, if it has come to more.`;
      throw new RowError({ raw: override.raw, column: override["Owed in all"] ? "Owed in all" : "Amount", reason });
    }
    if (paid !== project.Paid) budget.changes.push(setCell(project, "Paid", inCoins(paid)));
    // Once something is paid, only From can say when its days began.
    if (project.From === undefined && project.Days > 0 && Paid === 0 && (paid > 0 || Cost === 0)) {
      budget.changes.push(setCell(project, "From", writeMonth(campaign.calendar, month)));
    }
    if (paid < Cost || month < workedBy(project, campaign)) continue;
    budget.changes.push(setCell(project, "Finished", writeMonth(campaign.calendar, month)));
    budget.note(rowLine(project, "project", "finished"), () => "Its effects and upkeep start next month");
  }
}
