import { outcomeOf } from "../../../../core/dice";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { type Money, portion } from "../../../../core/money";
import { Names } from "../../../../core/names";
import { clamp, roundHalfUp } from "../../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../../core/tables";
import { CITY_CLASSES, classOf, demandFor } from "./cities";
import { diceIn } from "../../../../core/dice-tables";
import { SILVER_DICE } from "../../../dominion/rules/dice";

const STEPS = [0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2, 3, 4];
const [LOWEST, HIGHEST] = [3, 20];

export const PRICE_ADJUSTMENT = ruleTable({
  book: "silver",
  name: "price adjustment",
  about:
    "The share of its base price that a load fetches, by the modified roll. Rolls past either end count as that end.",
  each: "roll",
  columns: { price: holds.rate("of base price", { max: 100 }) },
  rows: Object.fromEntries(STEPS.map((price, at) => [LOWEST + at, { price }])),
});

export const MODIFIER_CAP = ruleFigure({
  book: "silver",
  name: "price modifier cap",
  about: "House: the most that demand, city class and Broker Points together move a price roll. The book has no cap.",
  holds: holds.whole("points either way", { max: 99 }),
  value: 99,
});

export const PRICE_DICE = diceIn(SILVER_DICE, "price");

/** The party's side of a deal. */
export type Side = "buy" | "sell";
export const SIDES = new Names<Side>("side", ["buy", "sell"], {
  aliases: { buy: ["buying", "buyer", "purchase"], sell: ["selling", "seller", "sale"] },
});

export interface Quote {
  readonly goods: string;
  readonly market: string;
  readonly side: Side;
  readonly brokerPoints: number;
}

/** A big city's +1 raises the price for buyer and seller alike. Only Broker Points take a side. */
export function priceModifier({ goods, market, side, brokerPoints }: Quote, rules: HouseRules): number {
  const size = CITY_CLASSES.row(rules, classOf(market, rules)).price;
  const net = demandFor(goods, market, rules) + size + (side === "sell" ? brokerPoints : -brokerPoints);
  return clamp(net, -MODIFIER_CAP(rules), MODIFIER_CAP(rules)) + 0;
}

export const priceShare = (modifiedRoll: number, rules: HouseRules): number =>
  PRICE_ADJUSTMENT.row(rules, String(clamp(modifiedRoll, LOWEST, HIGHEST))).price;

/** One load's price before bargaining or, with no roll, its average over all rolls. */
export const marketPrice = (base: Money, modifier: number, roll: number | undefined, rules: HouseRules): Money =>
  roundHalfUp(outcomeOf(PRICE_DICE(rules), roll, (total) => portion(base, priceShare(total + modifier, rules))));
