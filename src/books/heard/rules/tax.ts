import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import type { Category, SettlementSize } from "../../../core/land";
import { money, type Money } from "../../../core/money";
import { ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";

export type Place = Category | SettlementSize;

export const TAX = ruleTable<Place, { rate: number }>({
  book: "heard",
  name: "tax",
  about: "What one inhabitant pays each month, by where they live.",
  each: "kind of place",
  columns: { rate: holds.coins("gp a head") },
  rows: {
    city: { rate: 0.5 },
    "large town": { rate: 0.3 },
    "small town": { rate: 0.3 },
    suburban: { rate: 0.3 },
    village: { rate: 0.1 },
    rural: { rate: 0.1 },
    borderland: { rate: 0.05 },
    wilderness: { rate: 0 },
  },
  aliases: { suburban: ["suburb"], rural: ["settled"] },
  unclear: { town: ["small town", "large town"] },
});

export const OTHER_REVENUE = ruleFigure({
  book: "heard",
  name: "other revenue",
  about: "Tolls, port duties, fines and the like, as a flat addition.",
  holds: holds.rate("of head taxes", { max: 10 }),
  value: 0.3,
});

export const CONFIDENCE_LOSSES = ruleSwitch({
  book: "heard",
  name: "confidence losses",
  about: "Whether a domain loses income in the low bands of Confidence, as under Silver. It never gets Silver's bonus.",
  choices: ["on", "off"],
});

export const OTHER_REVENUE_ON = ruleSwitch({
  book: "heard",
  name: "other revenue on",
  about: "What the flat addition falls on. Itemised drops it, and counts each toll and port that you list.",
  choices: ["head taxes", "everything", "itemised"],
});

/** In gp, not in hundredths: a house rate may be a fraction of a copper. */
export const taxRate = (place: Place, rules: HouseRules): number => TAX.row(rules, place).rate;

export const headTax = (place: Place, people: number, rules: HouseRules): Money =>
  money(people * taxRate(place, rules));

/** A settlement pays by its size wherever it stands, but no collector reaches a village in the wilderness. */
export const taxedAs = (size: SettlementSize, hex: Category | undefined): Place =>
  size === "village" && hex === "wilderness" ? "wilderness" : size;
