import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { ruleTable } from "../../../core/tables";
import { type Crafter, MASTERIES, type Mastery, meets, type Tier, tierAliases, trialOdds } from "./mastery";

export const SOCIAL_CLASSES = ["serf", "peasant", "knight", "burgher", "magnate", "noble", "royal"];

export const ITEM_TIERS = ruleTable<Tier, { dc: number; mastery: Mastery }>({
  book: "crafts",
  name: "item use",
  about: "The mastery that uses an item of each tier without a roll, and the DC for anyone else.",
  each: "tier",
  columns: { dc: holds.whole("to use off-label"), mastery: holds.choice(MASTERIES) },
  rows: {
    T1: { dc: 3, mastery: "unskilled" },
    T2: { dc: 4, mastery: "untrained" },
    T3: { dc: 8, mastery: "basic" },
    T4: { dc: 10, mastery: "skilled" },
    T5: { dc: 14, mastery: "expert" },
    T6: { dc: 18, mastery: "master" },
    T7: { dc: 21, mastery: "grand master" },
  },
  aliases: tierAliases(SOCIAL_CLASSES),
});

export const isAutomatic = (tier: Tier, mastery: Mastery, rules: HouseRules): boolean =>
  meets(mastery, ITEM_TIERS.row(rules, tier).mastery);

/** The chance to use an item. A thief with a scroll, or a reader from another tradition, always rolls. */
export const oddsOfUsing = (tier: Tier, user: Crafter, alwaysRolls: boolean, rules: HouseRules): number =>
  !alwaysRolls && isAutomatic(tier, user.mastery, rules) ? 1 : trialOdds(user, ITEM_TIERS.row(rules, tier).dc, rules);

/** The book covers only work at or below one's tier, so work above it is refused. */
export function checkCanCraft(tier: Tier, mastery: Mastery, rules: HouseRules): void {
  if (isAutomatic(tier, mastery, rules)) return;
  throw new RuleError(`a ${tier} item needs ${ITEM_TIERS.row(rules, tier).mastery} mastery or better.`, "mastery");
}
