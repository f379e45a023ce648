import { sum } from "../../../core/rounding";
import { fiefAtWar, troopTypeOf } from "../../dominion/ledger/payroll";
import type { Money } from "../../../core/money";
import { rowNamed } from "../../../ledger/tables/references";
import { canLevy, levyPay, levyRate } from "../rules/levy";
import { overheadRate } from "../rules/overhead";
import { type Soldier, troopPay } from "../rules/troops";
import { MERCENARIES, troopPay as mercenariesPay, type Race } from "../../dominion/rules/troops";
import type { FiefBudget } from "../../dominion/ledger/facts";
import { censusOf } from "../../dominion/ledger/census";
import type { Force } from "../../../ledger/campaign/campaign";
import { strengthOf } from "../../../ledger/campaign/war";

/** The share of net income that goes on administration: the bracket's, unless the ruler has chosen another sum. */
export function administration({ net, domain, overrides, rules }: FiefBudget): number {
  const chosen = rowNamed(overrides, "Overhead")?.Amount;
  return chosen !== undefined && net > 0 ? Math.min(1, chosen / net) : overheadRate(net, domain.facts.Kind, rules);
}

/** What the domain can raise of one type of native troops. */
export interface Levy {
  readonly type: string;
  /** One soldier's, for a month. */
  readonly pay: Money;
  readonly rate: number;
  readonly available: number;
}

/** @param month When they would enlist. Natives who serve then or later count against the levy. */
export function levyOf(budget: FiefBudget, type: string, race: Race, bonusChange = 0, month = budget.month): Levy {
  const [{ domain, rules }, census] = [budget, censusOf(budget)];
  const listPay = mercenariesPay(type, race, 1, fiefAtWar(domain, month) === 1, rules);
  const soldier: Soldier = { listPay, native: true, level: 1 };
  const natives = domain.forces.filter(
    (force) => "Native" in force && force.Native && troopTypeOf(force, rules) && (force.Until ?? Infinity) >= month,
  );
  const strength = (force: Force): number => strengthOf(budget.campaign, domain, force, month);
  const serving = sum(natives, (force) => (troopTypeOf(force, rules) === type ? strength(force) : 0));
  const terms = { overheadRate: administration(budget), pay: levyPay(soldier, rules), bonusChange };
  return {
    type,
    pay: troopPay(soldier, 1, rules),
    rate: levyRate(terms.overheadRate, terms.pay, bonusChange, rules),
    available: canLevy({ ...terms, civilians: census.people, serving, servingInAll: sum(natives, strength) }, rules),
  };
}

/** The types that a race can field, cheapest first. */
export const typesOf = ({ rules }: FiefBudget, race: Race): string[] =>
  MERCENARIES.rows(rules)
    .filter((row) => row[race] !== null)
    .sort((a, b) => Number(a[race]) - Number(b[race]))
    .map(({ name }) => name);
