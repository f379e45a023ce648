import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { SettlementSize } from "../../../core/land";
import { money, type Money } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { type RowName, ruleSwitch, ruleTable } from "../../../core/tables";
import { FAMILY_SIZE } from "./people";
import { TAX_LEVELS, type TaxLevel } from "../../dominion/rules/tax-levels";

export const TAX = ruleTable({
  book: "silver",
  name: "tax",
  about: "A month's head tax at medium taxation. Rural covers settled, borderland and wilderness hexes alike.",
  each: "kind of taxpayer",
  columns: { rate: holds.coins("SP a head") },
  rows: {
    rural: { rate: 1 },
    village: { rate: 0.1 },
    "small town": { rate: 0.3 },
    "large town": { rate: 0.4 },
    city: { rate: 0.5 },
    suburban: { rate: 0.3 },
  },
  aliases: { rural: ["settled", "farmers"], suburban: ["suburb"] },
});
export type Taxpayer = RowName<typeof TAX>;

export const RURAL_TAX_UNIT = ruleSwitch({
  book: "silver",
  name: "rural tax unit",
  about: "Whether each person or each family pays the rural tax. The book says both.",
  choices: ["person", "family"],
});

export const URBAN_RATES = ruleSwitch({
  book: "silver",
  name: "urban rates",
  about: "Whether townsfolk pay the printed rates, which are less than a farmer's, or ten times as much.",
  choices: ["as printed", "x10"],
});

export const urbanTimes = (rules: HouseRules): number => (URBAN_RATES(rules) === "x10" ? 10 : 1);

/** What one head pays in a month, in SP. */
export function taxRate(payer: Taxpayer, level: TaxLevel, rules: HouseRules): number {
  const rural = RURAL_TAX_UNIT(rules) === "family" ? 1 / FAMILY_SIZE(rules) : 1;
  const urban = urbanTimes(rules);
  return tidy(TAX.row(rules, payer).rate * TAX_LEVELS.row(rules, level).factor * (payer === "rural" ? rural : urban));
}

export const ruralTax = (people: number, level: TaxLevel, rules: HouseRules): Money =>
  money(people * taxRate("rural", level, rules));

/** `people` leaves out fishers, who pay their own stream instead. A suburban hex pays here, and no rural tax. */
export const urbanTax = (
  people: number,
  place: SettlementSize | "suburban",
  level: TaxLevel,
  rules: HouseRules,
): Money => money(people * taxRate(place, level, rules));
