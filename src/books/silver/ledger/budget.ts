import { money, portion } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { capitalised, counted, showMoney, showNumber, showRate } from "../../../core/words";
import { budgetShares, DUES, liegeShare, STRAIN_MONTHS, tithe } from "../rules/budget";
import { warnOfEngineers } from "../../dominion/ledger/engineers";
import { confidenceBand } from "../../dominion/rules/confidence";
import { catchFactor, FISHER_RATE, fishersIncome } from "../rules/fishing";
import { MINES_PER_MINERAL } from "../rules/mines";
import { ruralTax, TAX_LEVELS, type TaxLevel, type Taxpayer, taxRate } from "../rules/tax";
import { armorersNeeded, smithsNeeded } from "../../dominion/rules/troops";
import { settleConfidence } from "../../dominion/ledger/confidence";
import { charge, isQuick } from "../../../ledger/budget/costs";
import { postDues } from "../../../ledger/budget/dues";
import { postEvents } from "../../../ledger/budget/events";
import { headsOf, itemised, type Paid, payrollOf, postRecruits, totalPay } from "../../dominion/ledger/payroll";
import { postHoldings } from "../../../ledger/budget/holdings";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { postProjectCosts, postProjectIncome } from "../../../ledger/budget/projects";
import { earn } from "../../../ledger/budget/streams";
import { postTypedIncome } from "../../../ledger/budget/transfers";
import type { HoldingOf } from "../../../ledger/campaign/holding-kind";
import type { MINE } from "../../dominion/holdings/commerce";
import { postHunger } from "../../dominion/ledger/hunger";
import type { Rulebook } from "../../../ledger/campaign/rulebook";

const taxLevelOf = (budget: DomainBudget): TaxLevel => budget.handLaid?.taxLevel ?? budget.domain.facts["Tax level"];

function postTaxes(budget: DomainBudget): void {
  const { rules, season } = budget;
  const { farmers, townsfolk, fishers } = budget.census;
  const level = taxLevelOf(budget);
  const at = level === "medium" ? "" : `, at ${level} tax`;
  const rate = (payer: Taxpayer): number => taxRate(payer, level, rules);

  const rural = farmers.rural + farmers.borderland + farmers.wilderness;
  const ruralWorking = (): string => `${showNumber(rural)} people × ${showNumber(rate("rural"))} (ruling)${at}`;
  earn(budget, "rural tax", "Rural tax", ruralTax(rural, level, rules), ruralWorking);

  const sizes = ["city", "large town", "small town", "village"] as const;
  const urban: [Taxpayer, number][] = sizes.map((size) => [size, townsfolk[size] - fishers[size]]);
  urban.push(["suburban", farmers.suburban]);
  const parts = (): string[] =>
    urban
      .filter(([, heads]) => heads > 0)
      .map(([payer, heads]) => `${showNumber(heads)} ${payer} × ${showNumber(rate(payer))}`);
  const urbanTax = money(sum(urban, ([payer, heads]) => heads * rate(payer)));
  earn(budget, "urban tax", "Urban tax", urbanTax, () => parts().join(" + ") + at);

  const afloat = sum(sizes, (size) => fishers[size]);
  const catchOf = (): string => (season ? ` × ${showNumber(catchFactor("coastal", season, rules))} for ${season}` : "");
  const working = (): string => `${counted(afloat, "fisher")} × ${showNumber(FISHER_RATE(rules))}${catchOf()}`;
  earn(budget, "fishers", "Fishers", fishersIncome(afloat, season, rules), working);
}

const isArmoury = ({ type }: Paid): boolean => type === "armorer" || type === "smith";

function postPay(budget: DomainBudget, payroll: readonly Paid[]): void {
  const post = (share: "military" | "staff", name: string, paid: Paid[], aside = ""): void =>
    void charge(budget, share, name, totalPay(paid), () => itemised(paid) + aside);
  const staff = payroll.filter(({ isTroop }) => !isTroop);
  post(
    "military",
    "Troop pay",
    payroll.filter(({ isTroop }) => isTroop),
    budget.domain.facts["At war"] ? ", at war pay" : "",
  );
  post("military", "Armorers and smiths", staff.filter(isArmoury));
  post(
    "staff",
    "Staff",
    staff.filter((paid) => !isArmoury(paid)),
  );
}

export const SILVER: Rulebook = {
  income(budget) {
    postTaxes(budget);
    postHoldings(budget);
    postProjectIncome(budget);
    const streams = budget.totals.Income;
    const band = confidenceBand(budget.confidence, budget.rules);
    const working = (): string => `${showRate(band.bonus)} of ${showMoney(streams)} while Confidence is ${band.name}`;
    budget.take("Income", "Confidence bonus", portion(Math.max(0, streams), band.bonus), working);
    postEvents(budget);
    postTypedIncome(budget);
  },

  settle(budget, payees) {
    const { rules, domain } = budget;
    const payroll = payrollOf(budget);
    postDues(budget, payees, payroll, {
      liegeName: "Liege's share",
      liegeRate: DUES.row(rules, "liege share").share,
      titheRate: DUES.row(rules, "tithe").share,
      liegeShare: (gross, fromVassals) => liegeShare(gross, fromVassals, rules),
      tithe: (gross) => tithe(gross, rules),
    });

    const gross = Math.max(0, budget.totals.Income + budget.totals.Vassals);
    const shares = budgetShares(gross, domain.facts["Military priority"], rules);
    const quick = isQuick(budget);
    for (const { name, share, amount, spent } of quick ? shares : []) {
      if (spent)
        budget.pay("Costs", `${capitalised(name)} share`, amount, () => `${showRate(share)} of ${showMoney(gross)}`);
    }
    postPay(budget, payroll);
    postRecruits(budget);
    postProjectCosts(budget, quick ? shares.find(({ name }) => name === "construction")?.amount : undefined);
    postHunger(budget, payroll);
    for (const { name, share, amount, spent } of quick ? [] : shares) {
      const real = spent ? 0 - sum(budget.lines, (line) => (line.share === name ? line.amount : 0)) : undefined;
      budget.targets.push({ name: capitalised(name), share, amount, spent: real });
    }

    const level = taxLevelOf(budget);
    budget.shiftConfidence(TAX_LEVELS.row(rules, level).confidence, `${capitalised(level)} taxes`);
    settleConfidence(budget);
    budget.carried.monthsOnHigh = domain.facts["Military priority"] === "high" ? domain.opening.monthsOnHigh + 1 : 0;
  },

  warn(budget) {
    const payroll = payrollOf(budget);
    const troops = headsOf(payroll.filter(({ isTroop }) => isTroop));
    for (const [role, needed] of Object.entries({ armorer: armorersNeeded, smith: smithsNeeded })) {
      const [have, need] = [headsOf(payroll.filter(({ type }) => type === role)), needed(troops, budget.rules)];
      if (have < need)
        budget.warn(`Too few ${role}s: ${counted(troops, "soldier")} need ${need}, and ${have} are hired.`);
    }
    warnOfEngineers(budget);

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
  },
};
