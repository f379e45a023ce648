import { holds } from "../../../core/figures";
import { Names } from "../../../core/names";
import { ruleGrid, ruleTable } from "../../../core/tables";
import { TRAITS } from "../../dominion/rules/traits";
import { TIER_ALIASES } from "./tiers";

const BONUSES = {
  "military order I": { governance: 1 },
  "military order II": { governance: 2 },
  "military order III": { governance: 3, economics: 1 },
  "military order IV": { governance: 4, economics: 2, education: 1 },
  "confraternity I": { culture: 1 },
  "confraternity II": { culture: 1 },
  "confraternity III": { culture: 2 },
  "confraternity IV": { culture: 2, education: 1, governance: 1 },
  "minor relic": { culture: 1 },
  "attributed relic": { culture: 1, education: 1 },
  "authenticated relic": { culture: 2, education: 1 },
  "major relic": { culture: 2, education: 1, governance: 1 },
  "legendary relic": { culture: 3, education: 2, governance: 1 },
  "living relic": { culture: 3, education: 2, governance: 2 },
  "pilgrimage route": { culture: 1 },
  "heralds' college": { governance: 3 },
};

const INSTITUTIONS = new Names("institution", Object.keys(BONUSES));

export const INSTITUTION_TRAITS = ruleGrid({
  book: "silver",
  name: "trait bonus",
  about: "What an institution adds to its domain's traits for as long as it stands.",
  rows: { names: () => INSTITUTIONS },
  columns: TRAITS,
  holds: holds.whole("points", { min: -6, max: 6 }),
  cells: BONUSES,
});

export const ORGANIZATION_TRAITS = ruleTable({
  book: "silver",
  name: "organization bonus",
  about: "How many traits of its holder's choice an organization raises, and by how much.",
  each: "tier",
  columns: { traits: holds.whole("traits", { max: 6 }), points: holds.whole("each", { max: 6 }) },
  rows: {
    I: { traits: 1, points: 1 },
    II: { traits: 2, points: 1 },
    III: { traits: 3, points: 1 },
    IV: { traits: 3, points: 2 },
  },
  aliases: TIER_ALIASES,
});
