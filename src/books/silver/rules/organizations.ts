import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { rollOrAverage } from "../../../core/dice";
import { money, type Money } from "../../../core/money";
import { type RowName, ruleTable } from "../../../core/tables";
import { type Tier, TIER_ALIASES, TIER_DIE, tierNumber } from "./tiers";

export const ORGANIZATIONS = ruleTable({
  book: "silver",
  name: "organization",
  about: "An organization's tiers. Each month it earns a d6 times its income figure.",
  each: "tier",
  columns: {
    called: holds.text(),
    from: holds.whole("members"),
    income: holds.coins("SP a pip"),
    effect: holds.text(),
  },
  rows: {
    I: { called: "local chapter", from: 10, income: 50, effect: "+1 to one trait" },
    II: { called: "regional branch", from: 31, income: 200, effect: "+1 to two traits" },
    III: { called: "provincial organization", from: 101, income: 800, effect: "+1 to three traits" },
    IV: { called: "national institution", from: 501, income: 3_000, effect: "+2 to three traits" },
  },
  aliases: TIER_ALIASES,
});

export const ORGANIZATION_TYPES = ruleTable({
  book: "silver",
  name: "organization type",
  about: "What each type adds to its tier's income once it is large enough, for each tier that it has.",
  each: "type of organization",
  columns: {
    "from tier": holds.whole(""),
    contract: holds.coins("SP a soldier"),
    research: holds.coins("SP a pip of a d6"),
  },
  rows: {
    "merchant guild": { "from tier": 2, contract: 0, research: 0 },
    "thieves' guild": { "from tier": 2, contract: 0, research: 0 },
    church: { "from tier": 2, contract: 0, research: 0 },
    "fighting guild": { "from tier": 2, contract: 5, research: 0 },
    "wizard school": { "from tier": 2, contract: 0, research: 200 },
  },
  aliases: { church: ["temple"], "merchant guild": ["merchant house"] },
});
export type OrganizationType = RowName<typeof ORGANIZATION_TYPES>;

export const tierIncome = (tier: Tier, roll: number | undefined, rules: HouseRules): Money =>
  money(rollOrAverage(TIER_DIE(rules), roll) * ORGANIZATIONS.row(rules, tier).income);

/** SP for each soldier under contract or each pip of research: 0 where this type or tier has no such trade. */
export function specialRate(
  trade: "contract" | "research",
  type: OrganizationType,
  tier: Tier,
  rules: HouseRules,
): number {
  const row = ORGANIZATION_TYPES.row(rules, type);
  return tierNumber(tier) >= row["from tier"] ? row[trade] * tierNumber(tier) : 0;
}

export const contractIncome = (type: OrganizationType, tier: Tier, soldiers: number, rules: HouseRules): Money =>
  money(soldiers * specialRate("contract", type, tier, rules));

export const researchIncome = (
  type: OrganizationType,
  tier: Tier,
  roll: number | undefined,
  rules: HouseRules,
): Money => money(rollOrAverage(TIER_DIE(rules), roll, "researchRoll") * specialRate("research", type, tier, rules));
