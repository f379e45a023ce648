import { foodOf } from "../../dominion/ledger/hunger";
import { budgetOf } from "../../../ledger/budget/budget";
import { payrollOf, totalPay } from "../../dominion/ledger/payroll";
import { writeMonth } from "../../../core/calendar";
import { addRow, type Change } from "../../../ledger/tables/changes";
import { withChanges } from "../../../ledger/reader/read";
import { namer } from "../../../core/namer";
import { nameOf } from "../../../ledger/tables/rows";
import { FORCES } from "../../../ledger/tables/forces";
import { RuleError } from "../../../core/errors";
import { inCoins, type Money } from "../../../core/money";
import { capitalised, showNumber } from "../../../core/words";
import type { FoodBalance } from "../../dominion/rules/food";
import { expectedBonus, type Region } from "../rules/levy";
import { withOfficers } from "../rules/troops";
import type { Race } from "../../dominion/rules/troops";
import { levyOf } from "./levies";
import type { Place } from "../../../ledger/campaign/people";
import type { FiefBudget } from "../../dominion/ledger/facts";

export interface Order {
  readonly type: string;
  readonly race: Race;
  readonly number: number;
  /** Absent for mercenaries, who are always to be had and take no bonus. */
  readonly levy?: {
    readonly home?: Place;
    readonly region: Region;
    readonly roll?: number;
    /** For each recruit. Absent: what they expect. */
    readonly bonus?: Money;
  };
}

/** What an order would do to the open month. */
export interface Recruitment {
  readonly change: Change;
  readonly bonusEach: Money;
  readonly expectedEach: Money;
  /** Each month, officers included. */
  readonly pay: Money;
  /** What else the month gains or loses, chiefly the tax that the recruits paid. */
  readonly other: Money;
  readonly total: Money;
  readonly treasury: Money;
  readonly food: FoodBalance;
}

function bonusFor(budget: FiefBudget, { type, race, number, levy }: Order): { bonusEach: Money; expectedEach: Money } {
  if (!levy) return { bonusEach: 0, expectedEach: 0 };
  const expectedEach = expectedBonus(levyOf(budget, type, race).pay, levy.region, levy.roll, budget.rules);
  const bonusEach = levy.bonus ?? expectedEach;
  const { available } = levyOf(budget, type, race, expectedEach > 0 ? bonusEach / expectedEach - 1 : 0);
  if (number <= available) return { bonusEach, expectedEach };
  const most = available > 0 ? `only ${showNumber(available)}` : "none";
  throw new RuleError(`${most} can be levied. Offer a larger bonus, or hire mercenaries.`, "number");
}

function wages(budget: FiefBudget): Money {
  const pay = totalPay(payrollOf(budget).filter(({ isTroop }) => isTroop));
  return budget.domain.book.name === "heard" ? withOfficers(pay, budget.rules) : pay;
}

/** Works the month out again with the recruits in it, so that these figures are the budget's own. */
export function recruitment(budget: FiefBudget, order: Order): Recruitment {
  const { campaign, domain } = budget;
  const { type, race, number, levy } = order;
  const bonus = bonusFor(budget, order);
  const change = addRow(FORCES, {
    Force: namer(domain.forces.map(({ Force }) => Force))(`${capitalised(type)} ${levy ? "levy" : "company"}`),
    ...{ Domain: domain.name, Troops: type, Number: number, From: writeMonth(campaign.calendar, budget.month) },
    ...(race !== "human" && { Race: race }),
    ...(levy && { Native: "yes", Bounty: inCoins(bonus.bonusEach) }),
    ...(levy?.home && { "Raised from": nameOf(levy.home.raw) }),
  });
  const after = budgetOf(withChanges(campaign, [change])).budgets.find(
    (each) => each.domain.name === domain.name,
  ) as FiefBudget;
  const [problem] = after.problems;
  if (problem) throw new RuleError(problem.reason, problem.column === "Raised from" ? "home" : undefined);
  const pay = wages(after) - wages(budget);
  const total = after.balance - budget.balance;
  const other = total + pay + bonus.bonusEach * number;
  return {
    change,
    ...bonus,
    pay,
    other,
    total,
    treasury: after.closingTreasury,
    food: foodOf(after, payrollOf(after)),
  };
}
