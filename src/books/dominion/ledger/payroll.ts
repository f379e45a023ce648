import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { showMoney, showNumber } from "../../../core/words";
import { MERCENARIES, mercenaryPay, WAR_PAY } from "../rules/troops";
import type { Force } from "../../../ledger/campaign/campaign";
import { RowError, within } from "../../../ledger/tables/rows";
import { charge } from "../../../ledger/budget/costs";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import type { Fief, FiefBudget, FiefFacts } from "./facts";
import { shownAsOf, ONE_OFF, rowLine } from "../../../ledger/campaign/lines";
import { levyChanges, rollChanges } from "../../../ledger/campaign/people";
import { forcesOf, liegeOf, marching, payWithWar, shareAtWar } from "../../../ledger/campaign/war";
import type { Month } from "../../../core/calendar";

/** A row of Forces with its month's pay. */
export interface Paid<F extends FiefFacts = FiefFacts> {
  readonly force: Force<F>;
  readonly isTroop: boolean;
  /** Its troop type or staff role, where it has one. */
  readonly type?: string;
  readonly pay: Money;
  /** How many of them draw war pay. */
  readonly atWar: number;
}

/** The share of a fief's troops that is at war: by its wars, or all of them while its At war column says so. */
export const fiefAtWar = (domain: Fief, month: Month): number =>
  domain.facts["At war"] ? 1 : shareAtWar(domain, month);

/** Troops who are lent fight in their liege's wars too. */
export function shareAtWarPay({ campaign, domain, month }: FiefBudget, force: Force<FiefFacts>): number {
  const liege = force.Lent ? liegeOf(campaign, domain) : undefined;
  return liege && shareAtWar(liege, month) > 0 ? 1 : fiefAtWar(domain, month);
}

function troopsPay({ domain, rules }: FiefBudget, force: Force<FiefFacts>, type: string, atWar: number): Money {
  if (force.Pay !== undefined) return payWithWar(force.Pay, force.Number, atWar, WAR_PAY(rules));
  const payFor = (Number: number, times: number): Money => {
    const listPay = portion(mercenaryPay(type, force.Race, rules), times);
    const some = Number === force.Number ? force : { ...force, Number };
    return domain.book.troopPay?.(some, listPay, rules) ?? listPay * Number;
  };
  return payFor(force.Number - atWar, 1) + (atWar > 0 ? payFor(atWar, WAR_PAY(rules)) : 0);
}

export const troopTypeOf = ({ Force, Troops, Staff }: Force<FiefFacts>, rules: HouseRules): string | undefined =>
  Staff ? undefined : (Troops ?? MERCENARIES.names(rules).match(Force));

export const roleOf = ({ domain, rules }: FiefBudget, force: Force<FiefFacts>): string | undefined =>
  troopTypeOf(force, rules) ? undefined : (force.Staff ?? domain.book.staffRoles(rules).match(force.Force));

/** A row with neither a type nor a role may be named after one, or else is staff on agreed pay. */
export function payOf<F extends FiefFacts>(budget: FiefBudget, force: Force<F>): Paid<F> {
  const { raw, Troops, Staff, Pay } = force;
  if (Troops && Staff) throw new RowError({ raw, column: "Staff", reason: "a row is troops or staff, not both." });
  const type = troopTypeOf(force, budget.rules);
  if (type) {
    const atWar = marching(force.Number, shareAtWarPay(budget, force));
    return { force, isTroop: true, type, atWar, pay: troopsPay(budget, force, type, atWar) };
  }
  const role = roleOf(budget, force);
  const each = Pay ?? (role === undefined ? undefined : budget.domain.book.salary(budget, force, role));
  if (each !== undefined) return { force, isTroop: false, type: role, atWar: 0, pay: each * force.Number };
  throw new RowError({ raw, column: "Troops", reason: "this is blank. Give a type of troops, a Staff role or a Pay." });
}

/** Everyone who is in service this month. */
export const payrollOf = <F extends FiefFacts>(budget: DomainBudget<F>): Paid<F>[] =>
  forcesOf(budget).map((force) => within(force, undefined, () => payOf(budget, force)));

export const totalPay = (payroll: readonly Paid[]): Money => sum(payroll, ({ pay }) => pay);

export const headsOf = (payroll: readonly Paid[]): number => sum(payroll, ({ force }) => force.Number);

/** The end of a working for troops' pay. */
export function warAside(troops: readonly Paid[]): string {
  const atWar = sum(troops, (paid) => paid.atWar);
  return atWar === 0 ? "" : atWar === headsOf(troops) ? ", at war pay" : `, ${showNumber(atWar)} of them at war pay`;
}

const MOST_NAMED = 8;

/** "40 light footman 80 + 20 archer 100". */
export function itemised(payroll: readonly Paid[]): string {
  const one = ({ force, pay }: Paid): string =>
    `${force.Force} ${force.Number > 1 ? `${showNumber(force.Number)} × ${showNumber(pay / force.Number / 100)}` : showMoney(pay)}`;
  const rest = payroll.slice(MOST_NAMED);
  const more = rest.length > 0 ? [`${showNumber(headsOf(rest))} more ${showMoney(totalPay(rest))}`] : [];
  return [...payroll.slice(0, MOST_NAMED).map(one), ...more].join(" + ");
}

/** Pays the bounty of those who enlist this month, and moves people between the land and the rolls. */
export function postRecruits(budget: FiefBudget): void {
  for (const force of budget.domain.forces) {
    if (force.From !== budget.month) continue;
    const working = (): string => `${showNumber(force.Number)} × ${showMoney(force.Bounty)}`;
    const extra = { share: "military", shownAs: shownAsOf(force), status: ONE_OFF };
    charge(budget, rowLine(force, "force", "bounty"), force.Number * force.Bounty, working, extra);
  }
  budget.changes.push(...levyChanges(budget), ...rollChanges(budget));
}
