import { inCoins, type Money, money } from "../../../core/money";
import { showMoney, showNumber, showRate } from "../../../core/words";
import { isPastLimit, landLimit } from "../rules/land";
import { isMarginal, nextPeak, overheadByBracket, overheadCliff, overheadRate, type Peak } from "../rules/overhead";
import { payrollExcess, salaryBudget } from "../rules/retainers";
import { suburbanHexes } from "../../dominion/rules/settlements";
import { OTHER_REVENUE_ON } from "../rules/tax";
import { OFFICERS, withOfficers } from "../rules/troops";
import { landOfHex } from "../../dominion/ledger/census";
import { settleConfidence, warnOfConfidence } from "../../dominion/ledger/confidence";
import { postEvents } from "../../../ledger/budget/events";
import { itemised, payrollOf, postRecruits, totalPay, warAside } from "../../dominion/ledger/payroll";
import { postHoldings } from "../../../ledger/budget/holdings";
import { shownAsOf, bookLine, SECRET } from "../../../ledger/campaign/lines";
import { GROSS_WITH_VASSALS } from "../../../ledger/budget/measures";
import { postProjectCosts, postProjectIncome } from "../../../ledger/budget/projects";
import { earnRated } from "../../../ledger/budget/streams";
import { postTypedIncome } from "../../../ledger/budget/transfers";
import { rowNamed } from "../../../ledger/tables/references";
import type { Reset } from "../../../ledger/campaign/domain-budget";
import { postHunger, warnOfHunger } from "../../dominion/ledger/hunger";
import { postDues } from "../../dominion/ledger/dues";
import type { HeardBudget, HeardFacts } from "./columns";
import { HEARD_DUES, HEARD_TAXES, OTHER_REVENUE_LINE } from "./lines";
import { typedTerms } from "../../dominion/ledger/events";
import { mostFishers } from "../../dominion/rules/food";
import { warnOfEngineers } from "../../dominion/ledger/engineers";
import type { Payees } from "../../../ledger/campaign/rulebook";
import { feelTaxLevel } from "../../dominion/ledger/tax-level";

export const OVERHEAD = bookLine("overhead");
export const PEAK: Reset<HeardFacts> = { ...bookLine("overhead peak"), of: ({ peak }) => peak, isPublic: true };
export const LEAN_MONTHS: Reset<HeardFacts> = {
  ...bookLine("lean months"),
  of: ({ leanMonths }) => money(leanMonths),
  goesWith: PEAK,
};
export const STAFF = bookLine("staff");

/** The peak that a month opens with, given what overrides set it and its lean months to. */
export const peakBefore = ({ opening }: HeardBudget["domain"], reset?: Money, lean?: number): Peak => ({
  amount: reset ?? opening.peak,
  leanMonths: lean !== undefined ? inCoins(lean) : reset === undefined ? opening.leanMonths : 0,
});

function postOverhead(budget: HeardBudget, net: Money, netWithoutWindfalls: Money): Money {
  const { domain, rules } = budget;
  const kind = domain.facts.Kind;
  const before = peakBefore(domain, budget.reset(PEAK), budget.reset(LEAN_MONTHS));

  // A windfall, or a vassal's, pays its overhead once, but does not raise the peak; nor does spending more by choice.
  const peak = nextPeak(before, overheadByBracket(netWithoutWindfalls, kind, rules), rules);
  [budget.carried.peak, budget.carried.leanMonths] = [peak.amount, peak.leanMonths];
  budget.monthCells["Overhead peak"] = inCoins(peak.amount);
  if (peak.leanMonths > 0) budget.monthCells["Lean months"] = peak.leanMonths;
  const byBracket = overheadByBracket(net, kind, rules);
  const working = (): string => {
    const rate = isMarginal(rules) ? "Marginal rates on" : `${showRate(overheadRate(net, kind, rules))} of`;
    const bracket = `${rate} a net ${showMoney(net)}`;
    return byBracket >= peak.amount ? bracket : `Its earlier peak, since ${bracket} is only ${showMoney(byBracket)}`;
  };
  budget.pay("Costs", OVERHEAD, Math.max(byBracket, peak.amount), working);
  return budget.assessed(OVERHEAD, Math.max(byBracket, peak.amount));
}

export function income(budget: HeardBudget): void {
  earnRated(budget, HEARD_TAXES);
  postHoldings(budget, OTHER_REVENUE_ON(budget.rules) === "itemised" ? [] : ["tolls", "port", "industries"]);
  postProjectIncome(budget);
  earnRated(budget, [OTHER_REVENUE_LINE]);
  postEvents(budget, (event) => ({
    ...typedTerms(budget, event),
    cost: () =>
      void (event.Visitor && budget.warn("only Silver prices a visit. Type what this one costs.", event, "Cost")),
  }));
  postTypedIncome(budget);
}

export function settle(budget: HeardBudget, payees: Payees): void {
  const { rules } = budget;
  const payroll = payrollOf(budget);
  // A liege takes no mercenaries in place of salt tax.
  postDues(
    budget,
    payees,
    HEARD_DUES,
    payroll.filter(({ force, isTroop }) => isTroop && force.Lent && force.Native),
  );
  const once = (GROSS_WITH_VASSALS.once?.(budget) ?? 0) - budget.duesOnOneOffs;
  const overhead = postOverhead(budget, budget.net, Math.max(0, budget.net - Math.max(0, once)));

  const troops = payroll.filter(({ isTroop }) => isTroop);
  const troopWorking = (): string =>
    `${itemised(troops)}${warAside(troops)}, and ${showRate(OFFICERS(rules))} for officers (Silver's prices)`;
  budget.pay("Costs", bookLine("troop pay"), withOfficers(totalPay(troops), rules), troopWorking);

  const staff = payroll.filter(({ isTroop }) => !isTroop);
  const covered = (): string =>
    `${itemised(staff)}, of which overhead covers up to ${showMoney(salaryBudget(overhead, rules))}`;
  const excess = budget.pay("Costs", STAFF, payrollExcess(totalPay(staff), overhead, rules), covered);
  const namesSecret = staff.some(({ force }) => shownAsOf(force));
  if (staff.length > 0 && excess === 0) budget.note(STAFF, covered, namesSecret ? SECRET : undefined);

  postRecruits(budget);
  postProjectCosts(budget);
  postHunger(budget, payroll);
  feelTaxLevel(budget);
  settleConfidence(budget);
}

export function warn(budget: HeardBudget): void {
  const { domain, rules } = budget;
  warnOfConfidence(budget);
  warnOfHunger(budget);
  for (const settlement of domain.settlements) {
    const most = mostFishers(settlement.People, domain.facts.Seafaring, rules);
    if (settlement.Fishers > most)
      budget.warn(`the waters support only ${showNumber(most)} here.`, settlement, "Fishers");
  }
  const cliff = overheadCliff(budget.net, domain.facts.Kind, rules);
  if (cliff) {
    const [edge, loss] = [cliff.edge, cliff.loss].map((amount) => showMoney(amount, domain.coin));
    budget.warn(`Net income is just past an overhead cliff: at ${edge} the domain would keep ${loss} more.`);
  }
  warnOfEngineers(budget);
  for (const hex of domain.hexes) {
    const [land, folk] = [landOfHex(hex), domain.facts.Folk];
    if (isPastLimit(land, folk, rules))
      budget.warn(`such land is ${landLimit(land, folk, rules)} at best.`, hex, "Category");
  }
  for (const { Settlement, People, Hex } of domain.settlements) {
    const hex = suburbanHexes(People, rules) > 0 ? rowNamed(domain.hexes, Hex) : undefined;
    if (hex && hex.Category !== "suburban" && landLimit(landOfHex(hex), domain.facts.Folk, rules) === "suburban")
      budget.warn(`${Settlement} is large enough to make its hex suburban.`, hex, "Category");
  }
  for (const { force, isTroop } of payrollOf(budget)) {
    if (isTroop && force.Lent && !force.Native)
      budget.warn("a liege takes only native troops as salt tax.", force, "Lent");
  }
}
