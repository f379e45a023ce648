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

export const SCUTAGE_GOVERNANCE = ruleFigure({
  book: "silver",
  name: "scutage governance",
  about: "The Governance that a vassal loses with each payment of scutage.",
  holds: holds.whole("points", { max: 6 }),
  value: 1,
});

export const SCUTAGE_RECOVERY = ruleFigure({
  book: "silver",
  name: "scutage recovery",
  about: "The time without scutage that wins back a point of Governance.",
  holds: holds.whole("months", { min: 1 }),
  value: 12,
});

export const SCUTAGE_RENEWAL = ruleFigure({
  book: "silver",
  name: "scutage renewal",
  about: "The payments in a row after which a liege demands that service be renewed.",
  holds: holds.whole("payments", { min: 1 }),
  value: 3,
});
