import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { showMoney, showNumber } from "../../../core/words";
import { rankUplift, retainerPay } from "../../heard/rules/retainers";
import * as heard from "../../heard/rules/troops";
import { staffPay } from "../../silver/rules/staff";
import { MERCENARIES, mercenaryPay, WAR_PAY } from "../rules/troops";
import { type Force, isActive } from "../../../ledger/campaign/campaign";
import { NONE } from "../../../core/fields";
import { setCell } from "../../../ledger/tables/changes";
import { RowError, within } from "../../../ledger/tables/rows";
import { staffRoles } from "../../../ledger/tables/forces";
import { peopleIn } from "./census";
import { charge } from "../../../ledger/budget/costs";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { shownAsOf } from "../../../ledger/budget/streams";

/** A row of Forces with its month's pay. */
export interface Paid {
  readonly force: Force;
  readonly isTroop: boolean;
  /** Its troop type or staff role, where it has one. */
  readonly type?: string;
  readonly pay: Money;
}

function troopsPay({ domain, rules }: DomainBudget, force: Force, type: string): Money {
  const war = domain.facts["At war"] ? WAR_PAY(rules) : 1;
  if (force.Pay !== undefined) return portion(force.Pay * force.Number, war);
  const listPay = portion(mercenaryPay(type, force.Race, rules), war);
  if (domain.book !== "heard") return listPay * force.Number;
  return heard.troopPay({ listPay, native: force.Native, level: force.Level }, force.Number, rules);
}

function salary(budget: DomainBudget, force: Force, job: string): Money {
  const { domain, rules } = budget;
  if (domain.book !== "heard") return staffPay(job, force.Level, budget.demesneSize, rules);
  const scores = { intelligence: force.Intelligence, wisdom: force.Wisdom, charisma: force.Charisma };
  const retainer = { job, level: force.Level, skill: force.Skill, characterClass: force.Class, ...scores };
  return retainerPay(retainer, rankUplift(domain.facts.Title, budget.census.people, rules), rules);
}

export const troopTypeOf = ({ Force, Troops, Staff }: Force, rules: HouseRules): string | undefined =>
  Staff ? undefined : (Troops ?? MERCENARIES.names(rules).match(Force));

export const roleOf = ({ domain, rules }: DomainBudget, force: Force): string | undefined =>
  troopTypeOf(force, rules) ? undefined : (force.Staff ?? staffRoles(domain.book, rules).match(force.Force));

/** A row with neither a type nor a role may be named after one, or else is staff on agreed pay. */
function payOf(budget: DomainBudget, force: Force): Paid {
  const { raw, Troops, Staff, Pay } = force;
  if (Troops && Staff) throw new RowError({ raw, column: "Staff", reason: "a row is troops or staff, not both." });
  const type = troopTypeOf(force, budget.rules);
  if (type) return { force, isTroop: true, type, pay: troopsPay(budget, force, type) };
  const role = roleOf(budget, force);
  const each = Pay ?? (role === undefined ? undefined : salary(budget, force, role));
  if (each !== undefined) return { force, isTroop: false, type: role, pay: each * force.Number };
  throw new RowError({ raw, column: "Troops", reason: "this is blank. Give a type of troops, a Staff role or a Pay." });
}

/** Everyone who is in service this month. */
export const payrollOf = (budget: DomainBudget): Paid[] =>
  budget.domain.forces
    .filter((force) => isActive(force, budget.month))
    .map((force) => within(force, undefined, () => payOf(budget, force)));

export const totalPay = (payroll: readonly Paid[]): Money => sum(payroll, ({ pay }) => pay);

export const headsOf = (payroll: readonly Paid[]): number => sum(payroll, ({ force }) => force.Number);

const MOST_NAMED = 8;

/** "40 light footman 80 + 20 archer 100". */
export function itemised(payroll: readonly Paid[]): string {
  const one = ({ force, pay }: Paid): string =>
    `${force.Force} ${force.Number > 1 ? `${showNumber(force.Number)} × ${showNumber(pay / force.Number / 100)}` : showMoney(pay)}`;
  const rest = payroll.slice(MOST_NAMED);
  const more = rest.length > 0 ? [`${showNumber(headsOf(rest))} more ${showMoney(totalPay(rest))}`] : [];
  return [...payroll.slice(0, MOST_NAMED).map(one), ...more].join(" + ");
}

/** Pays the bounty of those who enlist this month, and takes them from the places that raised them. */
export function postRecruits(budget: DomainBudget): void {
  for (const force of budget.domain.forces) {
    if (force.From !== budget.month) continue;
    const working = (): string => `${showNumber(force.Number)} × ${showMoney(force.Bounty)}`;
    charge(budget, "military", `${force.Force}: bounty`, force.Number * force.Bounty, working, shownAsOf(force));
  }
  for (const [place, levied] of budget.levies) {
    const left = peopleIn(place, budget.domain) - levied;
    budget.changes.push(setCell(place, "People", left || NONE));
    if ("Settlement" in place && place.Fishers > left) budget.changes.push(setCell(place, "Fishers", left));
  }
}
