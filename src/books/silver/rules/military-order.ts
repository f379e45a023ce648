import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { rollOrAverage } from "../../../core/dice";
import { money, type Money, portion } from "../../../core/money";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { type Tier, TIER_ALIASES, TIER_DIE } from "./tiers";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "../../dominion/rules/dice";

export const MILITARY_ORDERS = ruleTable({
  book: "silver",
  name: "military order",
  about: "A military order's tiers. Each month's donations are a d6 times its figure.",
  each: "tier",
  columns: {
    called: holds.text(),
    from: holds.whole("knights"),
    donations: holds.coins("SP a pip"),
    effect: holds.text(),
  },
  rows: {
    I: { called: "chapter house", from: 6, donations: 50, effect: "Governance +1" },
    II: { called: "commandery", from: 13, donations: 100, effect: "Governance +2" },
    III: { called: "priory", from: 31, donations: 150, effect: "Governance +3, Economics +1" },
    IV: { called: "grand master", from: 61, donations: 200, effect: "Governance +4, Economics +2, Education +1" },
  },
  aliases: TIER_ALIASES,
});

export const VOWS = ruleTable({
  book: "silver",
  name: "vow",
  about: "An order takes one vow of each kind. Three unconfessed breaches forfeit every benefit.",
  each: "vow",
  columns: { kind: holds.text(), benefit: holds.text(), duty: holds.text() },
  rows: {
    "perpetual war": { kind: "martial", benefit: "+1 to hit one enemy", duty: "seek that enemy out" },
    "defense of the weak": {
      kind: "martial",
      benefit: "never denied an audience",
      duty: "take up pleas for protection",
    },
    crusade: { kind: "martial", benefit: "double Dominion Points in one land", duty: "expand that way" },
    poverty: { kind: "personal", benefit: "no escheat", duty: "own nothing" },
    celibacy: { kind: "personal", benefit: "proof against romantic charms", duty: "stay celibate" },
    obedience: { kind: "personal", benefit: "+2 morale", duty: "admit no one Chaotic" },
    hospitality: { kind: "institutional", benefit: "1d4 Prayer Points a month", duty: "keep a hospital or hospice" },
    tithing: { kind: "institutional", benefit: "healing and shelter anywhere", duty: "pay the greater tithe" },
    "non-aggression": {
      kind: "institutional",
      benefit: "safe passage under truce",
      duty: "never attack the Lawful first",
    },
  },
});

export const VOWED_TITHE = ruleFigure({
  book: "silver",
  name: "vowed tithe",
  about: "What an order under the vow of tithing gives its church, in place of the usual tithe.",
  holds: holds.rate("of its income"),
  value: 0.3,
});

export const KNIGHT_CONTRACT = ruleFigure({
  book: "silver",
  name: "knight contract",
  about: "What an order is paid for a knight under contract.",
  holds: holds.coins("SP a month"),
  value: 10,
});

export const ORDER_SHARE = ruleFigure({
  book: "silver",
  name: "order share",
  about: "What the order keeps. Its knights share the rest.",
  holds: holds.rate("of a contract"),
  value: 0.5,
});

export const orderDonations = (tier: Tier, roll: number | undefined, rules: HouseRules): Money =>
  money(rollOrAverage(TIER_DIE(rules), roll) * MILITARY_ORDERS.row(rules, tier).donations);

export const orderContracts = (knights: number, rules: HouseRules): Money =>
  portion(money(knights * KNIGHT_CONTRACT(rules)), ORDER_SHARE(rules));

export const VOWS_BROKEN = ruleFigure({
  book: "silver",
  name: "broken vows",
  about: "The unconfessed breaches at which an order loses the benefit of its vows.",
  holds: holds.whole("breaches", { min: 1 }),
  value: 3,
});

export const HOSPITALITY_DIE = diceIn(SILVER_DICE, "hospitality");
