import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { rollOrAverage } from "../../../core/dice";
import { money, type Money } from "../../../core/money";
import { ruleTable } from "../../../core/tables";
import { type Tier, TIER_ALIASES, TIER_DIE } from "./tiers";

export const CONFRATERNITIES = ruleTable({
  book: "silver",
  name: "confraternity",
  about: "A confraternity's tiers. Once a year it earns a d6 times its income figure.",
  each: "tier",
  columns: {
    called: holds.text(),
    from: holds.whole("members"),
    income: holds.coins("SP a pip"),
    effect: holds.text(),
  },
  rows: {
    I: { called: "chapel", from: 5, income: 20, effect: "Culture +1 locally" },
    II: { called: "parish", from: 16, income: 50, effect: "Culture +1, reactions +1 from members' classes" },
    III: { called: "town", from: 41, income: 150, effect: "Culture +2, serves as a hospital" },
    IV: { called: "regional", from: 101, income: 400, effect: "Culture +2, Education +1, Governance +1" },
  },
  aliases: TIER_ALIASES,
});

/** For a year, not a month. */
export const confraternityIncome = (tier: Tier, roll: number | undefined, rules: HouseRules): Money =>
  money(rollOrAverage(TIER_DIE(rules), roll) * CONFRATERNITIES.row(rules, tier).income);
