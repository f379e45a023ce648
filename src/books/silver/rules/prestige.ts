import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { type RowName, ruleTable } from "../../../core/tables";
import { Names } from "../../../core/names";

export const PRESTIGE = ruleTable({
  book: "silver",
  name: "prestige",
  about: "The kinds of Prestige Point, whose they are, and what they are for.",
  each: "kind of points",
  columns: { class: holds.text(), use: holds.text() },
  rows: {
    dominion: { class: "fighter", use: "land, military honors, titles" },
    prayer: { class: "cleric", use: "divine powers, church rank, relics" },
    arcane: { class: "magic-user", use: "research, the school's rank" },
    attainment: { class: "mystic", use: "the path, the cloister" },
    broker: { class: "merchant", use: "trade rolls, guild access; never spent" },
    shadow: { class: "thief", use: "the underworld, guild rank" },
    covenant: { class: "druid", use: "the grove, wild territory" },
    lineage: { class: "demi-human", use: "clan rank, inheritance" },
  },
});

/** Broker Points are never spent, and a merchant's career decides them. */
export const SPENT_PRESTIGE = new Names("kind of points", [
  "dominion",
  "prayer",
  "arcane",
  "attainment",
  "shadow",
  "covenant",
  "lineage",
] as const);
export type SpentPrestige = (typeof SPENT_PRESTIGE.all)[number];

export type Prestige = Readonly<Partial<Record<SpentPrestige, number>>>;

export const PRESTIGE_SOURCES = ruleTable({
  book: "silver",
  name: "prestige source",
  about: "The Prestige Points that come by rule. The hospitality vow's is the average of a monthly 1d4.",
  each: "source of prestige",
  columns: { points: holds.number("a year"), kind: holds.text(), per: holds.text() },
  rows: {
    church: { points: 1, kind: "prayer", per: "tier" },
    "wizard school": { points: 1, kind: "arcane", per: "tier" },
    confraternity: { points: 1, kind: "prayer", per: "tier" },
    "pilgrimage route": { points: 1, kind: "prayer", per: "route" },
    "hospitality vow": { points: 30, kind: "prayer", per: "order" },
    commutation: { points: 1, kind: "dominion", per: "season of service" },
  },
  aliases: { church: ["temple"], "pilgrimage route": ["pilgrimage"], "hospitality vow": ["hospitality"] },
});

/** `count` is of whatever the source is reckoned per. */
export const yearlyPrestige = (source: RowName<typeof PRESTIGE_SOURCES>, count: number, rules: HouseRules): number =>
  count * PRESTIGE_SOURCES.row(rules, source).points;
