import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { ruleFigure } from "../../../core/tables";

export const SCUTAGE_RATE = ruleFigure({
  book: "silver",
  name: "scutage",
  about: "What a vassal pays in place of a knight's service.",
  holds: holds.coins("SP a knight a month"),
  value: 20,
});

export const COMMUTATION_RATE = ruleFigure({
  book: "silver",
  name: "commutation",
  about: "What a neighbor pays for soldiers lent.",
  holds: holds.coins("SP a soldier a month"),
  value: 15,
});

export const scutage = (knights: number, months: number, rules: HouseRules): Money =>
  money(knights * months * SCUTAGE_RATE(rules));

export const commutation = (soldiers: number, months: number, rules: HouseRules): Money =>
  money(soldiers * months * COMMUTATION_RATE(rules));
