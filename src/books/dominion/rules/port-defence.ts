import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../core/tables";
import { PORT_CLASSES, type PortClass } from "./port";
import { warehousesIn, type Works } from "./port-works";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "./dice";

export const PORT_DEFENCE = ruleTable({
  book: "silver",
  name: "port defense",
  about: "What a port's guards and boats cost. Its walls, fort and boom chain are among the port works.",
  each: "defense",
  columns: { cost: holds.coins("SP"), per: holds.text() },
  rows: {
    dockhand: { cost: 5, per: "month" },
    "patrol vessel": { cost: 1, per: "day" },
    fireship: { cost: 200, per: "use, besides the vessel; it deals 4d6" },
  },
  aliases: { dockhand: ["armed dockhand"] },
});

export const WAREHOUSE_RENT = ruleFigure({
  book: "silver",
  name: "warehouse rent",
  about: "What a full warehouse complex earns: 1 SP a day for each 1,000 of its 500,000 coins of space.",
  holds: holds.coins("SP a day"),
  value: 500,
});

export const RAID_SHELTER = ruleFigure({
  book: "silver",
  name: "warehouse shelter",
  about: "How much of the cargo lost to a raid each warehouse complex saves.",
  holds: holds.rate("of the loss"),
  value: 0.25,
});

export const STORES_NEED = ruleFigure({
  book: "silver",
  name: "blockade warehouses",
  about: "How many warehouse complexes let a blockaded port live on its stores for 1d3 months.",
  holds: holds.whole("warehouse complexes"),
  value: 3,
});

export const BLOCKADE_DECAY = ruleFigure({
  book: "silver",
  name: "blockade economics",
  about: "What a blockade takes from Economics in each month after its first.",
  holds: holds.whole("points a month", { max: 6 }),
  value: 1,
});

export const STORES_DICE = diceIn(SILVER_DICE, "blockade stores");

export const dockhandPay = (dockhands: number, rules: HouseRules): Money =>
  money(dockhands * PORT_DEFENCE.row(rules, "dockhand").cost);

export const patrolCost = (vessels: number, days: number, rules: HouseRules): Money =>
  money(vessels * days * PORT_DEFENCE.row(rules, "patrol vessel").cost);

/** @param letShare The share of the space that has a paying customer. */
export const warehouseRent = (works: Works, letShare: number, days: number, rules: HouseRules): Money =>
  money(warehousesIn(works) * WAREHOUSE_RENT(rules) * letShare * days);

/** The share of a raid's cargo loss that the warehouses save. */
export const raidShelter = (works: Works, rules: HouseRules): number =>
  Math.min(1, tidy(warehousesIn(works) * RAID_SHELTER(rules)));

export function guardsMissing(
  of: PortClass,
  has: { dockhands: number; garrison: number },
  rules: HouseRules,
): { dockhands: number; garrison: number } {
  const needs = PORT_CLASSES.row(rules, of);
  return {
    dockhands: Math.max(0, needs.dockhands - has.dockhands),
    garrison: Math.max(0, needs.garrison - has.garrison),
  };
}

/** The book gives no figure for an anchorage, which one armed ship closes. */
export const shipsToBlockade = (of: PortClass, rules: HouseRules): number => PORT_CLASSES.row(rules, of).blockade ?? 1;

export const hasStores = (works: Works, rules: HouseRules): boolean => warehousesIn(works) >= STORES_NEED(rules);

/**
 * The Economics lost by a blockade's `month`, counting from 1. Fees stop at once whatever is in store:
 * stores only put off this loss.
 */
export const economicsLost = (month: number, monthsOfStores: number, rules: HouseRules): number =>
  Math.max(0, month - 1 - monthsOfStores) * BLOCKADE_DECAY(rules);
