import { money } from "../../../core/money";
import { counted, showNumber } from "../../../core/words";
import { contractIncome, ORGANIZATIONS, researchIncome, specialRate, tierIncome } from "../rules/organizations";
import { type Tier, TIER, TIER_DIE, tierNumber } from "../rules/tiers";
import { GUILD_DUES } from "../rules/trade/merchants";
import { field, optional } from "../../../core/fields";
import { notePrestige } from "./prestige";
import { rolled, SOLDIERS } from "../../dominion/holdings/ratings";
import { fiefKind, type FiefMonth } from "../../dominion/ledger/facts";
import { CHOSEN_BONUS } from "./bonus";

function earnByTier(tier: Tier, { rules, roll, earn }: FiefMonth): void {
  const total = roll(TIER_DIE(rules));
  earn(
    tierIncome(tier, total, rules),
    () => `${rolled(TIER_DIE(rules), total)} × ${showNumber(ORGANIZATIONS.row(rules, tier).income)} at tier ${tier}`,
  );
}

export const ORGANIZATION = fiefKind({
  name: "organization",
  aliases: ["organisation", "merchant guild", "thieves' guild", "merchant house"],
  about: "A merchant guild, a thieves' guild or a like body, which earns by its tier.",
  ratings: { Tier: TIER, ...CHOSEN_BONUS },
  month: ({ Tier }, month) => earnByTier(Tier, month),
});

export const TEMPLE = fiefKind({
  name: "temple",
  aliases: ["church"],
  about: "A church or temple, which earns by its tier and gathers Prayer Points.",
  ratings: { Tier: TIER, ...CHOSEN_BONUS },
  month({ Tier }, month) {
    earnByTier(Tier, month);
    notePrestige("church", tierNumber(Tier), month);
  },
});

export const FIGHTING_GUILD = fiefKind({
  name: "fighting guild",
  about: "A fighting guild, which earns by its tier and from tier II hires out soldiers.",
  ratings: { Tier: TIER, Soldiers: optional(SOLDIERS, 0), ...CHOSEN_BONUS },
  month({ Tier, Soldiers }, month) {
    const { rules, earn, warn } = month;
    const rate = specialRate("contract", "fighting guild", Tier, rules);
    earnByTier(Tier, month);
    earn(
      contractIncome("fighting guild", Tier, Soldiers, rules),
      () => `${counted(Soldiers, "soldier")} × ${showNumber(rate)}`,
      "contracts",
    );
    if (Soldiers > 0 && rate === 0) warn(`a guild of tier ${Tier} gets no contracts.`, "Soldiers");
  },
});

export const WIZARD_SCHOOL = fiefKind({
  name: "wizard school",
  about: "A wizard school, which earns by its tier, from tier II sells research, and gathers Arcane Points.",
  ratings: { Tier: TIER, ...CHOSEN_BONUS },
  month({ Tier }, month) {
    const { rules, roll, earn } = month;
    const rate = specialRate("research", "wizard school", Tier, rules);
    earnByTier(Tier, month);
    const total = rate > 0 ? roll(TIER_DIE(rules), "research") : undefined;
    earn(
      researchIncome("wizard school", Tier, total, rules),
      () => `${rolled(TIER_DIE(rules), total)} × ${showNumber(rate)}`,
      "research",
    );
    notePrestige("wizard school", tierNumber(Tier), month);
  },
});

export const GUILD_MEMBERSHIP = fiefKind({
  name: "guild membership",
  about: "A seat in Darokin's Merchant Guild, whose dues fall once a year.",
  ratings: { Member: optional(field.name(GUILD_DUES, "Native or foreign. Blank: native."), "native") },
  year: ({ Member }, { rules }) => ({
    amount: 0 - money(GUILD_DUES.row(rules, Member).dues),
    working: `a ${Member} member's dues`,
  }),
});
