import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { ruleTable } from "../../../core/tables";
import { type Title, TITLE_ALIASES } from "../../dominion/rules/titles";

type Rank = { domain: string; "earned by": string; address: string };
const rank = (domain: string, earnedBy: string, address = "Your Lordship or Ladyship"): Rank => ({
  domain,
  "earned by": earnedBy,
  address,
});

export const NOBILITY = ruleTable<Title, Rank>({
  book: "silver",
  name: "title",
  about: "The titles of nobility. A ruler keeps a title after losing the domain.",
  each: "title",
  columns: { domain: holds.text(), "earned by": holds.text(), address: holds.text() },
  rows: {
    baron: rank("barony", "holding a stronghold and its people"),
    viscount: rank("greater domain", "ruling several baronies through a baron"),
    count: rank("county", "a viscount's conquest"),
    marquis: rank("march", "a count's conquest"),
    duke: rank("duchy", "a marquis gaining another domain", "Your Grace"),
    archduke: rank("grand duchy", "a duke's royal kinship or favor", "Your Grace"),
    prince: rank("principality", "birth to a king or emperor", "Your Highness"),
    king: rank("kingdom", "holding wide lands, with vassals to govern them", "Your Majesty"),
    emperor: rank("empire", "ruling several kingdoms", "Your Imperial Majesty"),
  },
  aliases: TITLE_ALIASES,
});

const chance = holds.rate("chance");

export const REACTIONS = ruleTable({
  book: "silver",
  name: "ruler reaction",
  about:
    "The chance that a neighbor resents a newly claimed title. Rows are the title claimed, columns the neighbor's.",
  each: "title claimed",
  columns: { baron: chance, viscount: chance, count: chance, marquis: chance, duke: chance, other: chance },
  rows: {
    baron: { baron: 1, viscount: 0.8, count: 0.6, marquis: 0.4, duke: 0.2, other: 0.1 },
    viscount: { baron: 1, viscount: 0.9, count: 0.7, marquis: 0.6, duke: 0.3, other: 0.2 },
    count: { baron: 1, viscount: 0.9, count: 0.8, marquis: 0.7, duke: 0.4, other: 0.2 },
    marquis: { baron: 1, viscount: 0.9, count: 0.8, marquis: 0.8, duke: 0.5, other: 0.3 },
    duke: { baron: 1, viscount: 1, count: 0.9, marquis: 0.9, duke: 0.8, other: 0.5 },
  },
});

/** A claim above duke uses the duke's row, and a neighbor above duke, or with no title, the last column. */
export function hostileChance(claimed: Title, neighbor: Title | undefined, rules: HouseRules): number {
  const titles = REACTIONS.names(rules);
  return REACTIONS.row(rules, titles.match(claimed) ?? "duke")[titles.match(neighbor ?? "") ?? "other"];
}
