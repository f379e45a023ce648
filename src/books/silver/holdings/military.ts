import { CATEGORIES } from "../../../core/land";
import { portion } from "../../../core/money";
import { sum, tidy } from "../../../core/rounding";
import { counted, showMoney, showNumber, showRate } from "../../../core/words";
import { FREE_SERVICE, paidMonths, peasantPay, peasantsMustered } from "../../heard/rules/peasants";
import { PLENTY, supplyOf } from "../../heard/rules/supply";
import { DUES } from "../rules/budget";
import { confidenceBand } from "../../dominion/rules/confidence";
import { CONTRACT_RATE, contractValue } from "../rules/free-company";
import {
  KNIGHT_CONTRACT,
  MILITARY_ORDERS,
  ORDER_SHARE,
  orderContracts,
  orderDonations,
  VOWED_TITHE,
} from "../rules/military-order";
import { commutation, COMMUTATION_RATE, scutage, SCUTAGE_RATE } from "../rules/scutage";
import { TIER_DIE } from "../rules/tiers";
import { charge } from "../../../ledger/budget/costs";
import { owesChurch } from "../../../ledger/budget/dues";
import { field, optional } from "../../../core/fields";
import { CUSTOMER, hasCustomer } from "../../dominion/holdings/customers";
import { holdingKind } from "../../../ledger/campaign/holding-kind";
import { FEES, headCount, KNIGHTS, rating, rolled, SHARE, SOLDIERS, TIER } from "../../dominion/holdings/ratings";

export const FREE_COMPANY = holdingKind({
  name: "free company",
  about: "A mercenary company under contract: the domain's own, or one that it hires.",
  books: ["silver"],
  ratings: {
    Strength: rating("Its training, gear and command"),
    Reputation: rating("Its name among employers"),
    Hired: field.flag("Whether the domain pays for it rather than earns from it."),
    Share: SHARE,
  },
  month({ Holding, Strength, Reputation, Hired, Share = 1 }, { budget, rules, earn }) {
    const value = contractValue(Strength, Reputation, rules);
    const working = (): string =>
      `Strength ${Strength} × Reputation ${Reputation} × ${showNumber(CONTRACT_RATE(rules))}`;
    if (Hired) charge(budget, "military", Holding, value, working);
    else earn(portion(value, Share), () => (Share === 1 ? working() : `${showRate(Share)} of ${working()}`));
  },
});

export const SCUTAGE = holdingKind({
  name: "scutage",
  about:
    "Silver paid in place of knights' service, for each month of a campaign. Take a point off Governance for it yourself.",
  books: ["silver"],
  ratings: { Knights: KNIGHTS },
  month({ Holding, Knights }, { budget, rules }) {
    charge(
      budget,
      "military",
      Holding,
      scutage(Knights, 1, rules),
      () => `${counted(Knights, "knight")} × ${showNumber(SCUTAGE_RATE(rules))}`,
    );
  },
});

export const COMMUTATION = holdingKind({
  name: "commutation",
  aliases: ["lent soldiers"],
  about: "Soldiers lent to a neighbor for silver. The domain still pays their wages.",
  books: ["silver"],
  ratings: { Soldiers: SOLDIERS, Customer: CUSTOMER },
  month({ Soldiers, Customer }, month) {
    if (!hasCustomer(Customer, month)) return;
    month.earn(
      commutation(Soldiers, 1, month.rules),
      () => `${counted(Soldiers, "soldier")} × ${showNumber(COMMUTATION_RATE(month.rules))}`,
    );
  },
});

export const MILITARY_ORDER = holdingKind({
  name: "military order",
  about: "An order of knights, which lives on donations, contracts and its hospital's fees.",
  books: ["silver"],
  ratings: {
    Tier: TIER,
    Knights: optional(KNIGHTS, 0),
    Fees: FEES,
    Tithing: field.flag("Whether it has vowed the greater tithe."),
  },
  month({ Holding, Tier, Knights, Fees, Tithing }, { budget, rules, roll, earn }) {
    const total = roll(TIER_DIE);
    const contracts = (): string =>
      `${showRate(ORDER_SHARE(rules))} of ${counted(Knights, "knight")} × ${showNumber(KNIGHT_CONTRACT(rules))}`;
    const income =
      earn(
        orderDonations(Tier, total, rules),
        () => `${rolled(TIER_DIE, total)} × ${showNumber(MILITARY_ORDERS.row(rules, Tier).donations)} in donations`,
      ) +
      earn(orderContracts(Knights, rules), contracts, "contracts") +
      earn(Fees, () => "as typed", "fees");
    if (!Tithing) return;
    // The vow replaces the tithe. Where the domain pays that on this income anyway, only the rest is due here.
    const usual = owesChurch(budget.domain) ? DUES.row(rules, "tithe").share : 0;
    const withBonus = portion(income, 1 + confidenceBand(budget.confidence, rules).bonus);
    const less = usual ? `, less the ${showRate(usual)} in the domain's tithe` : "";
    const working = (): string => `${showRate(VOWED_TITHE(rules))} of ${showMoney(withBonus)}${less} (ruling)`;
    const due = portion(withBonus, Math.max(0, tidy(VOWED_TITHE(rules) - usual)));
    budget.pay("Dues", `${Holding}: vowed tithe`, due, working);
  },
});

export const OUTPOST = holdingKind({
  name: "outpost",
  about: "Troops posted far from a market, whose food is carted in where hunting and farms fall short.",
  books: ["heard"],
  ratings: {
    Soldiers: SOLDIERS,
    Land: field.name(CATEGORIES, "The category of the land around it."),
    Farmers: optional(headCount("Farmers within two days by ox cart."), 0),
    Wildlife: optional(field.name(PLENTY, "How much game there is. Blank: ample."), "ample"),
    Missiles: optional(field.name(PLENTY, "How many have bows to hunt with. Blank: ample."), "ample"),
  },
  month({ Soldiers, Land, Farmers, Wildlife, Missiles }, { rules, spend }) {
    const { hunted, bought, carted, cost } = supplyOf(
      { troops: Soldiers, category: Land, farmers: Farmers, wildlife: Wildlife, missiles: Missiles },
      rules,
    );
    spend(
      cost,
      () => `food carted for ${showNumber(carted)}; ${showNumber(hunted)} hunt and ${showNumber(bought)} buy`,
      "supply",
    );
  },
});

export const PEASANT_LEVY = holdingKind({
  name: "peasant levy",
  aliases: ["peasants"],
  about: "Peasants mustered in the From month. They serve 40 days for nothing, and are then paid for each month begun.",
  books: ["heard"],
  ratings: { Peasants: headCount("How many are mustered.") },
  month({ Peasants, From }, { budget, rules, spend, note, warn }) {
    const { start, daysInMonth } = budget.campaign.calendar;
    const served = budget.month - (From ?? start);
    const paidAfter = (months: number): number => paidMonths(months * daysInMonth, daysInMonth, rules);
    if (paidAfter(served + 1) > paidAfter(served)) {
      const working = (): string =>
        `${counted(Peasants, "peasant")} × ${showMoney(peasantPay(1, rules))}, if a Charisma check keeps them`;
      spend(peasantPay(Peasants, rules), working, "pay");
    } else note(() => `Within their ${counted(FREE_SERVICE(rules), "day")} of free service`);
    const farmers = sum(Object.values(budget.census.farmers), (people) => people);
    const { most } = peasantsMustered(farmers, rules);
    if (Peasants > most) warn(`${counted(farmers, "farmer")} can muster ${showNumber(most)} at most.`, "Peasants");
  },
});
