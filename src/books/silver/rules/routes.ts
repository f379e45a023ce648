import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { roundUp } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";
import { governanceModifier } from "../../dominion/rules/traits";

export const PROTECTION = ruleTable({
  book: "silver",
  name: "protection",
  about: "A route's Protection Rating, by who stands behind it.",
  each: "protection rating",
  columns: { rating: holds.number("times its stops' value") },
  rows: {
    unprotected: { rating: 1 },
    "guild backed": { rating: 1.2 },
    "locally protected": { rating: 1.4 },
    "regionally protected": { rating: 1.6 },
    "institutionally dominant": { rating: 1.8 },
    "nationally recognized": { rating: 2 },
    "monopoly route": { rating: 2.4 },
    "political authority": { rating: 2.8 },
  },
  aliases: {
    unprotected: ["1", "1.0", "none"],
    "guild backed": ["1.2"],
    "locally protected": ["1.4"],
    "regionally protected": ["1.6"],
    "institutionally dominant": ["1.8"],
    "nationally recognized": ["2", "2.0", "nationally recognised"],
    "monopoly route": ["2.4", "monopoly"],
    "political authority": ["2.8"],
  },
});

export const SALE_VALUE = ruleSwitch({
  book: "silver",
  name: "sale value",
  about:
    "Whether a route's Sale Value, a year's takings, is the price of the route or, as printed, its monthly income.",
  choices: ["price", "monthly income"],
});

export const SALE_MONTHS = ruleFigure({
  book: "silver",
  name: "sale months",
  about: "The takings that make up a route's Sale Value.",
  holds: holds.number("months"),
  value: 12,
});

export const CONTROL = ruleTable({
  book: "silver",
  name: "supply control",
  about: "A commissary's power, by its share of a market: it can shut rivals out, and then set prices.",
  each: "power",
  columns: { from: holds.rate("of supply") },
  rows: { monopoly: { from: 0.75 }, "denial authority": { from: 0.5 }, none: { from: 0 } },
});

export const DENIABILITY = ruleTable({
  book: "silver",
  name: "deniability",
  about: "What each of these is multiplied by in the target of a shadow commissary's monthly d20.",
  each: "rating",
  columns: { times: holds.number("") },
  rows: { predation: { times: 10 }, criminal: { times: 2 } },
});

export interface Route {
  /** The monthly value of all its stops. */
  readonly value: Money;
  readonly protection: RowName<typeof PROTECTION>;
  readonly supplyControl: number;
}

export const commissaryPower = (supplyControl: number, rules: HouseRules): RowName<typeof CONTROL> =>
  CONTROL.band(rules, ({ from }) => supplyControl >= from).name;

/** A monopoly's routes are at least monopoly routes. */
export function protectionRating({ protection, supplyControl }: Route, rules: HouseRules): number {
  const monopoly = commissaryPower(supplyControl, rules) === "monopoly";
  return Math.max(
    PROTECTION.row(rules, protection).rating,
    monopoly ? PROTECTION.row(rules, "monopoly route").rating : 0,
  );
}

export const saleValue = (route: Route, rules: HouseRules): Money =>
  portion(route.value, SALE_MONTHS(rules) * protectionRating(route, rules));

/** How many months' takings a route pays each month. */
export const monthsPaid = (rules: HouseRules): number => (SALE_VALUE(rules) === "price" ? 1 : SALE_MONTHS(rules));

export const routeIncome = (route: Route, rules: HouseRules): Money =>
  portion(route.value, monthsPaid(rules) * protectionRating(route, rules));

/** The least that the d20 must show for a shadow commissary to go untraced. A tie succeeds. */
export function deniabilityTarget(predation: number, criminal: number, governance: number, rules: HouseRules): number {
  const target =
    predation * DENIABILITY.row(rules, "predation").times + criminal * DENIABILITY.row(rules, "criminal").times;
  return roundUp(target - governanceModifier(governance, rules));
}
