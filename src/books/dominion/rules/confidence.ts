import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { checkRoll, rollOrAverage } from "../../../core/dice";
import { inCoins, type Money } from "../../../core/money";
import { clamp, roundDown } from "../../../core/rounding";
import { type Named, ruleFigure, ruleTable } from "../../../core/tables";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "./dice";

type Band = {
  from: number;
  "head tax": number;
  "other income": number;
  bonus: number;
  drift: number;
  "drop on": number;
  "disasters averted": number;
  effects: string;
};
const CALM = {
  "head tax": 1,
  "other income": 1,
  bonus: 0,
  drift: 0,
  "drop on": 0,
  "disasters averted": 0,
  effects: "",
};
const CONTENT = { ...CALM, bonus: 0.1 };
/** Penalties carry downward, so a worse band never pays more than a better one. */
const RESTIVE = { ...CALM, "head tax": 0, "other income": 0.5, drift: -5 };

export const CONFIDENCE_BANDS = ruleTable<string, Band>({
  book: "silver",
  name: "confidence",
  about: "What Confidence at the start of a month does to its income, and to Confidence itself.",
  each: "band",
  columns: {
    from: holds.whole("Confidence"),
    "head tax": holds.rate("collected"),
    "other income": holds.rate("collected"),
    bonus: holds.rate("of all streams"),
    drift: holds.whole("a month", { min: -500, max: 500 }),
    "drop on": holds.whole("or less on a d6", { max: 6 }),
    "disasters averted": holds.rate("chance"),
    effects: holds.text(),
  },
  rows: {
    ideal: { ...CONTENT, from: 450, "disasters averted": 0.25, effects: "Spies are likely to be exposed" },
    thriving: { ...CONTENT, from: 400, effects: "Fewer disasters; some spies are exposed" },
    prosperous: { ...CONTENT, from: 350, effects: "Somewhat fewer disasters" },
    healthy: { ...CONTENT, from: 300 },
    steady: { ...CALM, from: 270 },
    average: { ...CALM, from: 230 },
    unsteady: { ...CALM, from: 200, "drop on": 1 },
    defiant: { ...RESTIVE, from: 150, effects: "Half the peasants arm as a militia" },
    rebellious: { ...RESTIVE, from: 100, effects: "The militia takes the field" },
    belligerent: { ...RESTIVE, from: 50, drift: -10, effects: "No road is safe; demi-human clans turn hostile" },
    turbulent: { ...RESTIVE, from: 1, "other income": 0, drift: -10, effects: "Revolution: 95% of peasants rise" },
  },
});

export const CONFIDENCE_LIMITS = ruleTable({
  book: "silver",
  name: "confidence limit",
  about:
    "The score's bounds, its base, the most it moves in a month, and the change for one event that draws a warning.",
  each: "limit",
  columns: { points: holds.whole("points") },
  rows: {
    least: { points: 1 },
    most: { points: 500 },
    base: { points: 150 },
    month: { points: 50 },
    event: { points: 10 },
  },
});

export const SUDDEN_DROP = ruleFigure({
  book: "silver",
  name: "sudden drop",
  about: "What an unsteady domain may lose in a month.",
  holds: holds.rate("of Confidence"),
  value: 0.1,
});

export const confidenceLimit = (limit: "least" | "most" | "base" | "month" | "event", rules: HouseRules): number =>
  CONFIDENCE_LIMITS.row(rules, limit).points;

const held = (score: number, rules: HouseRules): number =>
  clamp(score, confidenceLimit("least", rules), confidenceLimit("most", rules));

export const confidenceBand = (score: number, rules: HouseRules): Named<string, Band> =>
  CONFIDENCE_BANDS.band(rules, ({ from }) => score >= from);

const STARTING_DICE = diceIn(SILVER_DICE, "starting confidence");

/** Rolled once, and carried from then on. */
export const startingConfidence = (abilityTotal: number, roll: number | undefined, rules: HouseRules): number =>
  held(rollOrAverage(STARTING_DICE(rules), roll) + confidenceLimit("base", rules) + abilityTotal, rules);

export const DROP_DIE = diceIn(SILVER_DICE, "sudden drop");

export const mayDrop = (score: number, rules: HouseRules): boolean => confidenceBand(score, rules)["drop on"] > 0;

/** The points lost to a sudden drop, as a negative change. Nothing is lost until the die is rolled. */
export const suddenDrop = (score: number, roll: number | undefined, rules: HouseRules): number =>
  roll !== undefined && checkRoll(DROP_DIE(rules), roll) <= confidenceBand(score, rules)["drop on"]
    ? 0 - roundDown(score * SUDDEN_DROP(rules))
    : 0;

/** `change` is the month's total, drift, tax and drop included, which the monthly cap holds. */
export function nextConfidence(score: number, change: number, rules: HouseRules): number {
  const cap = confidenceLimit("month", rules);
  return held(score + clamp(change, -cap, cap), rules);
}

export const FESTIVAL_COST = ruleFigure({
  book: "silver",
  name: "festival cost",
  about: "House: what a festival spends for each point of Confidence that it gains. At 0 the GM says each time.",
  holds: holds.number("coins a point"),
  value: 0,
});

/** The whole points of Confidence that a sum buys, where the GM has set their price. */
export const festivalGain = (cost: Money, rules: HouseRules): number | undefined =>
  FESTIVAL_COST(rules) > 0 ? roundDown(inCoins(cost) / FESTIVAL_COST(rules)) : undefined;
