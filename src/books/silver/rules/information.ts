import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { type Tier, TIER_ALIASES } from "./tiers";

export const HERALD_FEE = ruleFigure({
  book: "silver",
  name: "herald fee",
  about: "What a herald earns for an assignment: the middle of the book's 20 to 50.",
  holds: holds.coins("SP"),
  value: 35,
});

export const SECRECY_CHECK = ruleFigure({
  book: "silver",
  name: "secrecy check",
  about: "A secret society leaves no evidence in a month on a d20 of at most its Secrecy times this.",
  holds: holds.whole("times Secrecy"),
  value: 3,
});

export const EVIDENCE_LIMIT = ruleFigure({
  book: "silver",
  name: "evidence",
  about: "The evidence that exposes a secret society.",
  holds: holds.whole("pieces"),
  value: 3,
});

export const COURIERS = ruleTable({
  book: "silver",
  name: "couriers",
  about: "A courier network's tiers. Moving up a tier costs the difference.",
  each: "tier",
  columns: {
    reach: holds.text(),
    cost: holds.coins("SP"),
    upkeep: holds.coins("SP a month"),
    warning: holds.whole("weeks"),
  },
  rows: {
    I: { reach: "the home domain", cost: 300, upkeep: 50, warning: 1 },
    II: { reach: "neighboring domains", cost: 600, upkeep: 50, warning: 2 },
    III: { reach: "5 to 10 domains", cost: 1_200, upkeep: 50, warning: 3 },
    IV: { reach: "the continent", cost: 2_500, upkeep: 50, warning: 4 },
  },
  aliases: TIER_ALIASES,
});

export const heraldFees = (assignments: number, rules: HouseRules): Money => money(assignments * HERALD_FEE(rules));

export const secrecyTarget = (secrecy: number, rules: HouseRules): number => secrecy * SECRECY_CHECK(rules);

/** To found a network, or to raise it from a lower tier. Nothing is paid back for going down. */
export const courierCost = (tier: Tier, fromTier: Tier | undefined, rules: HouseRules): Money =>
  money(Math.max(0, COURIERS.row(rules, tier).cost - (fromTier ? COURIERS.row(rules, fromTier).cost : 0)));

export const courierUpkeep = (tier: Tier, rules: HouseRules): Money => money(COURIERS.row(rules, tier).upkeep);
