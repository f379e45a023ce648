import { money, type Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { showMoney, showNumber, showRate } from "../../../core/words";
import { ARCHCLERIST, archcleristsShare } from "../rules/clergy";
import { DUES, saltTax, tithe } from "../rules/dues";
import { isPastLimit, landLimit } from "../rules/land";
import { isMarginal, nextPeak, overheadByBracket, overheadCliff, overheadRate } from "../rules/overhead";
import { payrollExcess, salaryBudget } from "../rules/retainers";
import { suburbanHexes } from "../../dominion/rules/settlements";
import { OTHER_REVENUE, OTHER_REVENUE_ON, otherRevenue, type Place, taxRate } from "../rules/tax";
import { OFFICERS, withOfficers } from "../rules/troops";
import { landOfHex } from "../../dominion/ledger/census";
import { warnOfEngineers } from "../../dominion/ledger/engineers";
import { settleConfidence } from "../../dominion/ledger/confidence";
import { duesOn, type DuesRule, postDues } from "../../../ledger/budget/dues";
import { postEvents } from "../../../ledger/budget/events";
import { itemised, payrollOf, postRecruits, totalPay } from "../../dominion/ledger/payroll";
import { postHoldings } from "../../../ledger/budget/holdings";
import { SECRET } from "../../../ledger/campaign/lines";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { postProjectCosts, postProjectIncome } from "../../../ledger/budget/projects";
import { earn, shownAsOf } from "../../../ledger/budget/streams";
import { postTypedIncome } from "../../../ledger/budget/transfers";
import { rowNamed } from "../../../ledger/tables/references";
import { PEAK_OVERRIDE, type Stream } from "../../../ledger/tables/dated";
import { postHunger } from "../../dominion/ledger/hunger";
import type { Rulebook } from "../../../ledger/campaign/rulebook";

function postHeadTaxes(budget: DomainBudget): Money {
  const { farmers, townsfolk } = budget.census;
  const post = (stream: Stream, name: string, ...payers: [Place, number][]): Money => {
    const rate = (place: Place): number => taxRate(place, budget.rules);
    const working = (): string =>
      payers
        .flatMap(([place, heads]) => (heads > 0 ? `${showNumber(heads)} people × ${showNumber(rate(place))}` : []))
        .join(" + ");
    return earn(budget, stream, name, money(sum(payers, ([place, heads]) => heads * rate(place))), working);
  };
  return (
    post("rural tax", "Suburban tax", ["suburban", farmers.suburban]) +
    post("rural tax", "Rural tax", ["rural", farmers.rural]) +
    post("rural tax", "Borderland tax", ["borderland", farmers.borderland]) +
    post("rural tax", "Wilderness tax", ["wilderness", farmers.wilderness + townsfolk.wilderness]) +
    post("urban tax", "City tax", ["city", townsfolk.city]) +
    post("urban tax", "Town tax", ["large town", townsfolk["large town"]], ["small town", townsfolk["small town"]]) +
    post("urban tax", "Village tax", ["village", townsfolk.village])
  );
}

function postOverhead(budget: DomainBudget, net: Money, netWithoutWindfalls: Money): Money {
  const { domain, rules } = budget;
  const kind = domain.facts.Kind;
  const reset = budget.override(PEAK_OVERRIDE);
  const before = reset
    ? { amount: reset.Amount ?? 0, leanMonths: 0 }
    : { amount: domain.opening.peak, leanMonths: domain.opening.leanMonths };
  if (reset) budget.note(PEAK_OVERRIDE, () => `Reset to ${showMoney(before.amount)}: ${reset.Reason}`);

  // A windfall pays its overhead once, but does not raise the peak; nor does spending more by choice.
  const peak = nextPeak(before, overheadByBracket(netWithoutWindfalls, kind, rules), rules);
  [budget.carried.peak, budget.carried.leanMonths] = [peak.amount, peak.leanMonths];
  const byBracket = overheadByBracket(net, kind, rules);
  const working = (): string => {
    const rate = isMarginal(rules) ? "Marginal rates on" : `${showRate(overheadRate(net, kind, rules))} of`;
    const bracket = `${rate} a net ${showMoney(net)}`;
    return byBracket >= peak.amount ? bracket : `Its earlier peak, since ${bracket} is only ${showMoney(byBracket)}`;
  };
  budget.pay("Costs", "Overhead", Math.max(byBracket, peak.amount), working);
  return budget.assessed("Overhead", Math.max(byBracket, peak.amount));
}

export const HEARD: Rulebook = {
  income(budget) {
    const { rules } = budget;
    const headTaxes = postHeadTaxes(budget);
    const on = OTHER_REVENUE_ON(rules);
    postHoldings(budget, on === "itemised" ? [] : ["tolls", "port", "industries"]);
    postProjectIncome(budget);
    const others = budget.totals.Income - headTaxes;
    const base = on === "everything" ? headTaxes + others : headTaxes;
    const working = (): string => `${showRate(OTHER_REVENUE(rules))} of ${showMoney(base)}, ${on} (ruling)`;
    earn(budget, "other revenue", "Other revenue", otherRevenue(headTaxes, others, rules), working);
    postEvents(budget);
    postTypedIncome(budget);
  },

  settle(budget, payees) {
    const { rules, totals } = budget;
    const payroll = payrollOf(budget);
    const isChurch = budget.domain.facts.Kind === "theocracy";
    const rule: DuesRule = {
      liegeName: "Salt tax",
      liegeRate: DUES.row(rules, "salt tax").share,
      titheRate: isChurch ? ARCHCLERIST(rules) : DUES.row(rules, "tithe").share,
      liegeShare: (gross, fromVassals) => saltTax(gross, fromVassals, rules),
      tithe: (gross) => (isChurch ? archcleristsShare : tithe)(gross, rules),
    };
    const net = Math.max(0, totals.Income + totals.Vassals - postDues(budget, payees, payroll, rule));
    budget.net = net;
    const windfall = budget.windfalls - duesOn(budget, budget.windfalls, rule);
    const overhead = postOverhead(budget, net, Math.max(0, net - windfall));

    const troops = payroll.filter(({ isTroop }) => isTroop);
    const war = budget.domain.facts["At war"] ? ", at war pay" : "";
    const troopWorking = (): string =>
      `${itemised(troops)}${war}, and ${showRate(OFFICERS(rules))} for officers (Silver's prices)`;
    budget.pay("Costs", "Troop pay", withOfficers(totalPay(troops), rules), troopWorking);

    const staff = payroll.filter(({ isTroop }) => !isTroop);
    const covered = (): string =>
      `${itemised(staff)}, of which overhead covers up to ${showMoney(salaryBudget(overhead, rules))}`;
    const excess = budget.pay("Costs", "Staff", payrollExcess(totalPay(staff), overhead, rules), covered);
    const namesSecret = staff.some(({ force }) => shownAsOf(force));
    if (staff.length > 0 && excess === 0) budget.note("Staff", covered, namesSecret ? SECRET : undefined);

    postRecruits(budget);
    postProjectCosts(budget);
    postHunger(budget, payroll);
    settleConfidence(budget);
  },

  warn(budget) {
    const { domain, rules } = budget;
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
  },
};
