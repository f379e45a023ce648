import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { roundDown, roundUp } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";

export const CLAIMS = ruleTable({
  book: "kingdom",
  name: "claims",
  about: "How much new land 1 BP brings into the domain.",
  each: "kind of claim",
  columns: { lot: holds.number("for 1 BP", { min: 0.001 }) },
  rows: { "explored hexes": { lot: 10 }, "conquered hexes": { lot: 20 }, "settlement levels": { lot: 1 } },
});

export const TRIBUTE = ruleFigure({
  book: "kingdom",
  name: "tribute",
  about: "The part of its taxes that a vassal pays its liege.",
  holds: holds.rate("of the vassal's taxes"),
  value: 0.1,
});

/** A part-lot costs a whole BP, once for all of a turn's claims of that kind. */
export const claimCost = (kind: RowName<typeof CLAIMS>, count: number, rules: HouseRules): Money =>
  money(roundUp(count / CLAIMS.row(rules, kind).lot));

export const tribute = (taxes: Money, rate: number): Money => money(roundDown((Math.max(0, taxes) / 100) * rate));
