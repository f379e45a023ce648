import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { ruleTable } from "../../../core/tables";
import { type Title, TITLE_ALIASES } from "../../dominion/rules/titles";

export const VISITORS = ruleTable<Title, { cost: number }>({
  book: "silver",
  name: "visitor",
  about: "What a noble guest and retinue cost. A prince's figure is added to that of his other title.",
  each: "title",
  columns: { cost: holds.coins("SP a day") },
  rows: {
    baron: { cost: 100 },
    viscount: { cost: 150 },
    count: { cost: 300 },
    marquis: { cost: 400 },
    duke: { cost: 600 },
    archduke: { cost: 700 },
    prince: { cost: 100 },
    king: { cost: 1_000 },
    emperor: { cost: 1_500 },
  },
  aliases: TITLE_ALIASES,
});

/** A prince with no other title ranks as a baron. */
export function visitorCost(title: Title, days: number, otherTitle: Title | undefined, rules: HouseRules): Money {
  const rank = otherTitle && otherTitle !== "prince" ? otherTitle : "baron";
  return money(days * (VISITORS.row(rules, title).cost + (title === "prince" ? VISITORS.row(rules, rank).cost : 0)));
}
