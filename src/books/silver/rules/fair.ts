import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { rollOrAverage } from "../../../core/dice";
import { money, type Money } from "../../../core/money";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "../../dominion/rules/dice";

const days = holds.whole("days");

export const FAIRS = ruleTable({
  book: "silver",
  name: "fair",
  about: "The kinds of fair, how long each lasts, and what it multiplies the takings by.",
  each: "type of fair",
  columns: { shortest: days, longest: days, multiplier: holds.number("") },
  rows: {
    "local market": { shortest: 3, longest: 7, multiplier: 1 },
    "regional trade": { shortest: 7, longest: 14, multiplier: 2 },
    "great annual": { shortest: 14, longest: 21, multiplier: 4 },
    "charter fair": { shortest: 21, longest: 21, multiplier: 8 },
  },
  aliases: {
    "local market": ["local"],
    "regional trade": ["regional", "regional trade fair"],
    "great annual": ["annual", "great annual fair"],
    "charter fair": ["charter"],
  },
});

export const FAIR_FEES = ruleTable({
  book: "silver",
  name: "fair fee",
  about: "The floor's takings for each pip of 3d6 and point of demesne size, and the fee for a stall for a day.",
  each: "fee",
  columns: { fee: holds.coins("SP") },
  rows: { floor: { fee: 10 }, stall: { fee: 1 } },
});

export const FAIRGROUNDS = ruleFigure({
  book: "silver",
  name: "fairgrounds",
  about: "What built fairgrounds add.",
  holds: holds.rate("of a fair's income", { max: 10 }),
  value: 0.5,
});

export const FAIR_SIZE = ruleFigure({
  book: "silver",
  name: "fair size",
  about: "The smallest domain that can hold a fair. A smaller one draws a warning.",
  holds: holds.whole("demesne size"),
  value: 3,
});

export const FAIR_DICE = diceIn(SILVER_DICE, "fair");

export interface Fair {
  readonly type: RowName<typeof FAIRS>;
  readonly demesneSize: number;
  readonly stalls: number;
  /** The type's shortest, if not given. */
  readonly days?: number;
  readonly fairgrounds: boolean;
}

export const fairDays = (fair: Fair, rules: HouseRules): number => fair.days ?? FAIRS.row(rules, fair.type).shortest;

/** For the whole fair. */
export function fairIncome(fair: Fair, roll: number | undefined, rules: HouseRules): Money {
  const floor =
    rollOrAverage(FAIR_DICE(rules), roll) *
    fair.demesneSize *
    FAIRS.row(rules, fair.type).multiplier *
    FAIR_FEES.row(rules, "floor").fee;
  const stalls = fair.stalls * fairDays(fair, rules) * FAIR_FEES.row(rules, "stall").fee;
  return money((floor + stalls) * (1 + (fair.fairgrounds ? FAIRGROUNDS(rules) : 0)));
}
