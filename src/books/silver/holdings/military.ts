import { portion } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { counted, showMoney, showNumber, showRate } from "../../../core/words";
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
import { TIER, TIER_DIE } from "../rules/tiers";
import { charge } from "../../../ledger/budget/costs";
import { field, optional } from "../../../core/fields";
import { CUSTOMER, hasCustomer } from "../../dominion/holdings/customers";
import { FEES, KNIGHTS, rating, rolled, SHARE, SOLDIERS } from "../../dominion/holdings/ratings";
import { owesChurch } from "../../dominion/ledger/dues";
import { fiefKind } from "../../dominion/ledger/facts";

const MILITARY = { share: "military" };

export const FREE_COMPANY = fiefKind({
  name: "free company",
  about: "A mercenary company under contract: the domain's own, or one that it hires.",
  ratings: {
    Strength: rating("Its training, gear and command"),
    Reputation: rating("Its name among employers"),
    Hired: field.flag("Whether the domain pays for it rather than earns from it."),
    Share: SHARE,
  },
  month({ Strength, Reputation, Hired, Share = 1 }, { budget, line, rules, earn }) {
    const value = contractValue(Strength, Reputation, rules);
    const working = (): string =>
      `Strength ${Strength} × Reputation ${Reputation} × ${showNumber(CONTRACT_RATE(rules))}`;
    if (Hired) charge(budget, line(), value, working, MILITARY);
    else earn(value * Share, () => (Share === 1 ? working() : `${showRate(Share)} of ${working()}`));
  },
});

export const SCUTAGE = fiefKind({
  name: "scutage",
  about:
    "Silver paid in place of knights' service, for each month of a campaign. Take a point off Governance for it yourself.",
  ratings: { Knights: KNIGHTS },
  month({ Knights }, { budget, line, rules }) {
    charge(
      budget,
      line(),
      scutage(Knights, 1, rules),
      () => `${counted(Knights, "knight")} × ${showNumber(SCUTAGE_RATE(rules))}`,
      MILITARY,
    );
  },
});

export const COMMUTATION = fiefKind({
  name: "commutation",
  aliases: ["lent soldiers"],
  about: "Soldiers lent to a neighbor for silver. The domain still pays their wages.",
  ratings: { Soldiers: SOLDIERS, Customer: CUSTOMER },
  month({ Soldiers, Customer }, month) {
    if (!hasCustomer(Customer, month)) return;
    month.earn(
      commutation(Soldiers, 1, month.rules),
      () => `${counted(Soldiers, "soldier")} × ${showNumber(COMMUTATION_RATE(month.rules))}`,
    );
  },
});

export const MILITARY_ORDER = fiefKind({
  name: "military order",
  about: "An order of knights, which lives on donations, contracts and its hospital's fees.",
  ratings: {
    Tier: TIER,
    Knights: optional(KNIGHTS, 0),
    Fees: FEES,
    Tithing: field.flag("Whether it has vowed the greater tithe."),
  },
  month({ Tier, Knights, Fees, Tithing }, { budget, line, rules, roll, earn }) {
    const total = roll(TIER_DIE(rules));
    const contracts = (): string =>
      `${showRate(ORDER_SHARE(rules))} of ${counted(Knights, "knight")} × ${showNumber(KNIGHT_CONTRACT(rules))}`;
    const income =
      earn(
        orderDonations(Tier, total, rules),
        () =>
          `${rolled(TIER_DIE(rules), total)} × ${showNumber(MILITARY_ORDERS.row(rules, Tier).donations)} in donations`,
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
    budget.pay("Dues", line("vowed tithe"), due, working);
  },
});
