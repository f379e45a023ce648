import { sum } from "../../../core/rounding";
import { capitalised, counted, showMoney, showRate } from "../../../core/words";
import { budgetShares, isQuickMode, STRAIN_MONTHS } from "../rules/budget";
import { MINES_PER_MINERAL } from "../rules/mines";
import { armorersNeeded, smithsNeeded } from "../../dominion/rules/troops";
import { settleConfidence, warnOfConfidence } from "../../dominion/ledger/confidence";
import { charge } from "../../../ledger/budget/costs";
import {
  headsOf,
  itemised,
  type Paid,
  payrollOf,
  postRecruits,
  totalPay,
  warAside,
} from "../../dominion/ledger/payroll";
import { postHoldings } from "../../../ledger/budget/holdings";
import { postProjectCosts, postProjectIncome } from "../../../ledger/budget/projects";
import { postTypedIncome } from "../../../ledger/budget/transfers";
import type { HoldingOf } from "../../../ledger/campaign/holding-kind";
import type { MINE } from "../holdings/land";
import { postHunger, warnOfHunger } from "../../dominion/ledger/hunger";
import { postDues } from "../../dominion/ledger/dues";
import type { SilverBudget } from "./columns";
import { bookLine } from "../../../ledger/campaign/lines";
import { earnRated } from "../../../ledger/budget/streams";
import { CONFIDENCE_BONUS, SILVER_DUES, SILVER_TAXES } from "./lines";
import { postSilverEvents } from "./events";
import { warnOfEngineers } from "../../dominion/ledger/engineers";
import type { Payees } from "../../../ledger/campaign/rulebook";
import { feelTaxLevel } from "../../dominion/ledger/tax-level";
import { settlePrestige } from "../standing/prestige";
import { settleScutage } from "../standing/scutage";
import { institutionBonuses, warnOfInstitutions } from "./institutions";

export const isArmoury = ({ type }: Pick<Paid, "type">): boolean => type === "armorer" || type === "smith";

function postPay(budget: SilverBudget, payroll: readonly Paid[]): void {
  const post = (share: "military" | "staff", rule: string, paid: Paid[]): void =>
    void charge(budget, bookLine(rule), totalPay(paid), () => itemised(paid) + warAside(paid), { share });
  const staff = payroll.filter(({ isTroop }) => !isTroop);
  post(
    "military",
    "troop pay",
    payroll.filter(({ isTroop }) => isTroop),
  );
  post("military", "armorers and smiths", staff.filter(isArmoury));
  post(
    "staff",
    "staff",
    staff.filter((paid) => !isArmoury(paid)),
  );
}

export function income(budget: SilverBudget): void {
  earnRated(budget, SILVER_TAXES);
  postHoldings(budget);
  postProjectIncome(budget);
  earnRated(budget, [CONFIDENCE_BONUS]);
  postSilverEvents(budget);
  postTypedIncome(budget);
}

export function settle(budget: SilverBudget, payees: Payees): void {
  const { rules, domain } = budget;
  const payroll = payrollOf(budget);
  postDues(
    budget,
    payees,
    SILVER_DUES,
    payroll.filter(({ force, isTroop }) => isTroop && force.Lent),
  );

  const gross = Math.max(0, budget.totals.Income + budget.totals.Vassals);
  const shares = budgetShares(gross, domain.facts["Military priority"], rules);
  const quick = isQuickMode(rules);
  for (const { name, share, amount, spent } of quick ? shares : []) {
    if (spent)
      budget.pay("Costs", bookLine(`${name} share`), amount, () => `${showRate(share)} of ${showMoney(gross)}`);
  }
  postPay(budget, payroll);
  postRecruits(budget);
  postProjectCosts(budget, quick ? shares.find(({ name }) => name === "construction")?.amount : undefined);
  postHunger(budget, payroll);
  for (const { name, share, amount, spent } of quick ? [] : shares) {
    const real = spent ? 0 - sum(budget.lines, (line) => (line.share === name ? line.amount : 0)) : undefined;
    budget.targets.push({ name: capitalised(name), share, amount, spent: real });
  }

  // A bonus that is wrong is refused even in a month when nothing rolls a trait.
  institutionBonuses(budget);
  settleScutage(budget);
  settlePrestige(budget);
  feelTaxLevel(budget);
  settleConfidence(budget);
  budget.carried.monthsOnHigh = domain.facts["Military priority"] === "high" ? domain.opening.monthsOnHigh + 1 : 0;
  if (budget.carried.monthsOnHigh > 0) budget.monthCells["Months on high"] = budget.carried.monthsOnHigh;
}

export function warn(budget: SilverBudget): void {
  warnOfConfidence(budget);
  warnOfHunger(budget, ", by Heard's food rule");
  const payroll = payrollOf(budget);
  const troops = headsOf(payroll.filter(({ isTroop }) => isTroop));
  for (const [role, needed] of Object.entries({ armorer: armorersNeeded, smith: smithsNeeded })) {
    const [have, need] = [headsOf(payroll.filter(({ type }) => type === role)), needed(troops, budget.rules)];
    if (have < need)
      budget.warn(`Too few ${role}s: ${counted(troops, "soldier")} need ${need}, and ${have} are hired.`);
  }
  warnOfEngineers(budget);
  warnOfInstitutions(budget);

  const { monthsOnHigh } = budget.carried;
  if (monthsOnHigh > STRAIN_MONTHS(budget.rules)) {
    budget.warn(`Military priority has been high for ${monthsOnHigh} months, which strains the economy.`);
  }

  const mines = budget.holdings.filter(({ Kind }) => Kind === "mine") as HoldingOf<typeof MINE.ratings>[];
  for (const mineral of new Set(mines.map(({ Mineral }) => Mineral))) {
    const count = mines.filter(({ Mineral }) => Mineral === mineral).length;
    if (count > MINES_PER_MINERAL(budget.rules))
      budget.warn(`${count} ${mineral} mines are more than the book allows for.`);
  }
}
