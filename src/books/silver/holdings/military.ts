import { portion } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { counted, showMoney, showNumber, showRate } from "../../../core/words";
import { DUES } from "../rules/budget";
import { confidenceBand } from "../../dominion/rules/confidence";
import { SEASON } from "../rules/free-company";
import {
  HOSPITALITY_DIE,
  KNIGHT_CONTRACT,
  MILITARY_ORDERS,
  ORDER_SHARE,
  orderContracts,
  orderDonations,
  VOWED_TITHE,
  VOWS_BROKEN,
} from "../rules/military-order";
import { commutation, COMMUTATION_RATE, scutage, SCUTAGE_RATE } from "../../dominion/rules/scutage";
import { TIER, TIER_DIE } from "../rules/tiers";
import { charge } from "../../../ledger/budget/costs";
import { field, optional } from "../../../core/fields";
import { CUSTOMER, hasCustomer } from "../../dominion/holdings/customers";
import { FEES, KNIGHTS, rolled, SOLDIERS } from "../../dominion/holdings/ratings";
import { owesChurch } from "../../dominion/ledger/dues";
import { fiefKind } from "../../dominion/ledger/facts";
import { rollOrAverage } from "../../../core/dice";
import { yearlyPrestige } from "../rules/prestige";
import { paysScutage } from "../standing/scutage";
import { BONUS } from "./bonus";
import { earnPrestige } from "./prestige";

export const SCUTAGE = fiefKind({
  name: "scutage",
  about:
    "Silver paid each month in place of knights' service. The action Pay scutage also pays the liege, and counts Governance.",
  ratings: { Knights: KNIGHTS },
  month({ Knights }, { budget, line, rules }) {
    charge(
      budget,
      line(),
      scutage(Knights, 1, rules),
      () => `${counted(Knights, "knight")} × ${showNumber(SCUTAGE_RATE(rules))}`,
      { share: "military" },
    );
  },
});

export const COMMUTATION = fiefKind({
  name: "commutation",
  aliases: ["lent soldiers"],
  about: "Soldiers lent to a neighbor for silver. The domain still pays their wages.",
  ratings: { Soldiers: SOLDIERS, Customer: CUSTOMER },
  month({ Soldiers, Customer, From }, month) {
    const { budget, rules } = month;
    if (!hasCustomer(Customer, month)) return;
    month.earn(
      commutation(Soldiers, 1, rules),
      () => `${counted(Soldiers, "soldier")} × ${showNumber(COMMUTATION_RATE(rules))}`,
    );
    const served = budget.month - (From ?? budget.campaign.calendar.start) + 1;
    if (Soldiers > 0 && served % SEASON(rules) === 0 && !paysScutage(budget))
      earnPrestige("commutation", yearlyPrestige("commutation", 1, rules), "for the season", month);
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
    "Vow of hospitality": field.flag("Whether it keeps a hospice, which earns Prayer Points each month."),
    "Vows broken": optional(
      field.whole("Breaches not yet confessed. At three, its vows bring no benefit.", { max: 100 }),
      0,
    ),
    "Last intake": optional(field.month("When it last took in knights. That action fills this in.")),
    ...BONUS,
  },
  month(order, month) {
    const [{ Tier, Knights, Fees, Tithing }, { budget, line, rules, roll, earn, warn }] = [order, month];
    if (order["Vows broken"] >= VOWS_BROKEN(rules))
      warn("its vows bring no benefit until it does penance.", "Vows broken");
    else if (order["Vow of hospitality"]) {
      const prayers = roll(HOSPITALITY_DIE(rules), "hospitality");
      earnPrestige("hospitality vow", rollOrAverage(HOSPITALITY_DIE(rules), prayers), "for its hospice", month);
    }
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
