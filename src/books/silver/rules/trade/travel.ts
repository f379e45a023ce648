import { PERCENTILE, checkRoll } from "../../../../core/dice";
import { RuleError } from "../../../../core/errors";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { sum, tidy } from "../../../../core/rounding";
import { type Named, type RowName, ruleFigure, ruleTable } from "../../../../core/tables";
import { abilityEffect, type AbilityName } from "./abilities";
import { diceIn } from "../../../../core/dice-tables";
import { SILVER_DICE } from "../../../dominion/rules/dice";

export const GOING = ruleTable({
  book: "silver",
  name: "caravan terrain",
  about: "What the ground does to a caravan's miles a day, before weather and the state of the road.",
  each: "terrain",
  columns: { speed: holds.number("times", { max: 100 }) },
  rows: {
    "good road": { speed: 1.5 },
    trail: { speed: 1 },
    clear: { speed: 1 },
    grass: { speed: 1 },
    "city streets": { speed: 1 },
    forest: { speed: 0.75 },
    hills: { speed: 0.75 },
    desert: { speed: 0.75 },
    broken: { speed: 0.75 },
    mountain: { speed: 0.5 },
    jungle: { speed: 0.5 },
    swamp: { speed: 0.5 },
  },
  aliases: { "good road": ["road"], clear: ["plains"], grass: ["grassland"], broken: ["broken land", "badlands"] },
});
export type Going = RowName<typeof GOING>;

export const CLIMATES = ruleTable({
  book: "silver",
  name: "climate",
  about: "What a dry or wet land or season adds to the weather roll.",
  each: "climate",
  columns: { roll: holds.whole("added to d%", { min: -100, max: 100 }) },
  rows: { normal: { roll: 0 }, dry: { roll: -15 }, wet: { roll: 15 } },
});
export type Climate = RowName<typeof CLIMATES>;

type Weather = Record<"up to" | "waiting" | "pushing" | "mishaps" | "wetness" | "snow", number>;

const DRYING = -3;
const ALL_DAY = 999;

const weather = (top: number, waiting: number, more: Partial<Weather> = {}): Weather => ({
  ...{ "up to": top, waiting, pushing: waiting, mishaps: 0, wetness: DRYING, snow: 1 },
  ...more,
});

export const WEATHER = ruleTable({
  book: "silver",
  name: "weather",
  about: "A day's weather on d%: the miles lost by waiting it out or pushing on, and what it does to later road rolls.",
  each: "weather",
  columns: {
    "up to": holds.whole("on d%"),
    waiting: holds.number("miles lost"),
    pushing: holds.number("miles lost"),
    mishaps: holds.whole("risked by pushing on"),
    wetness: holds.whole("added to later road rolls", { min: -100 }),
    snow: holds.number("times the miles lost, as sleet or snow", { max: 100 }),
  },
  rows: {
    clear: weather(30, 0),
    "partly cloudy": weather(40, 0),
    overcast: weather(45, 0),
    "unseasonably hot": weather(50, 2),
    "unseasonably cold": weather(55, 2),
    windy: weather(60, 1),
    volatile: weather(65, 0),
    storm: weather(70, 5, { pushing: 3, mishaps: 1, wetness: 5 }),
    thunderstorm: weather(73, 10, { pushing: 7, mishaps: 3, wetness: 10 }),
    "severe thunderstorm": weather(74, ALL_DAY, { wetness: 20 }),
    tornado: weather(75, 10, { pushing: 0 }),
    drizzle: weather(85, 2, { wetness: 2, snow: 2 }),
    "light rain": weather(95, 3, { wetness: 5, snow: 2 }),
    "heavy rain": weather(100, 5, { wetness: 10, snow: 2 }),
  },
});
type Sky = Named<RowName<typeof WEATHER>, Weather>;

export const VOLATILE_ROLLS = ruleFigure({
  book: "silver",
  name: "volatile rolls",
  about: "The further weather rolls whose effects a volatile day averages.",
  holds: holds.whole("rolls", { min: 1, max: 20 }),
  value: 4,
});

export const ROADS = ruleTable({
  book: "silver",
  name: "road conditions",
  about: "The state of the road on d%, after adding the wetness that earlier days have left.",
  each: "road condition",
  columns: { "up to": holds.whole("on d%"), miles: holds.number("lost"), mishaps: holds.whole("a day") },
  rows: {
    clear: { "up to": 65, miles: 0, mishaps: 0 },
    rough: { "up to": 75, miles: 2, mishaps: 0 },
    muddy: { "up to": 90, miles: 5, mishaps: 1 },
    mired: { "up to": 100, miles: 10, mishaps: 2 },
  },
});

export const TORNADO = ruleTable({
  book: "silver",
  name: "tornado",
  about: "The chance that a tornado strikes a caravan that takes cover or pushes on.",
  each: "choice",
  columns: { strikes: holds.rate("chance") },
  rows: { waiting: { strikes: 0.05 }, pushing: { strikes: 0.2 } },
});

export const TORNADO_LOSS = ruleFigure({
  book: "silver",
  name: "tornado loss",
  about: "What a tornado's strike destroys of wagons, cargo and animals, before its die.",
  holds: holds.rate("of the caravan"),
  value: 0.5,
});

export const TORNADO_POINT = ruleFigure({
  book: "silver",
  name: "tornado point",
  about: "What each point on a tornado's die adds to its loss.",
  holds: holds.rate("of the caravan"),
  value: 0.05,
});

export const TORNADO_DIE = diceIn(SILVER_DICE, "tornado");

export const tornadoLoss = (roll: number, rules: HouseRules): number =>
  Math.min(1, tidy(TORNADO_LOSS(rules) + TORNADO_POINT(rules) * checkRoll(TORNADO_DIE(rules), roll)));

/** All that a day's travel depends on, but for the dice. */
export interface March {
  /** Miles a day on a plain trail, with this load. */
  readonly pace: number;
  readonly terrain: Going;
  readonly climate: Climate;
  /** What earlier days' rain adds to the road roll. */
  readonly wetness: number;
  readonly pushOn: boolean;
  /** Any rain falls as sleet or snow. */
  readonly snow: boolean;
  readonly merchantLevel: number;
  readonly abilities: readonly AbilityName[];
}

export interface DayRolls {
  readonly weather?: number;
  readonly road?: number;
  /** The further rolls of a volatile day. */
  readonly volatile?: readonly number[];
}

export interface Day {
  readonly weather: string;
  readonly road: string;
  readonly miles: number;
  /** Those that the road brings for certain. The book has no table of what they are. */
  readonly mishaps: number;
  /** The most that pushing through a storm may add. */
  readonly mishapsRisked: number;
  readonly tornadoChance: number;
  /** For tomorrow: one running score, which never falls below 0. */
  readonly wetness: number;
}

const EVERY_ROLL = Array.from({ length: 100 }, (_, at) => at + 1);

const meanOf = <T>(items: readonly T[], figure: (item: T) => number): number => sum(items, figure) / items.length;

export function weatherRolled(roll: number, climate: Climate, rules: HouseRules, argument = "weatherRoll"): Sky {
  const modified = checkRoll(PERCENTILE, roll, argument) + CLIMATES.row(rules, climate).roll;
  return WEATHER.band(rules, (row) => modified <= row["up to"]);
}

/** The weathers whose effects a day averages: one, a volatile day's four, or with no dice all that could come. */
function skiesOf({ weather: roll, volatile = [] }: DayRolls, climate: Climate, rules: HouseRules): Sky[] {
  const first = roll === undefined ? undefined : weatherRolled(roll, climate, rules);
  if (first && first.name !== "volatile") return [first];
  if (!first || volatile.length === 0) {
    return EVERY_ROLL.map((each) => weatherRolled(each, climate, rules)).filter(({ name }) => name !== "volatile");
  }
  const skies = volatile.map((each) => weatherRolled(each, climate, rules, "volatile"));
  const settled = skies.filter(({ name }) => name !== "volatile").slice(0, VOLATILE_ROLLS(rules));
  if (settled.length === VOLATILE_ROLLS(rules)) return settled;
  throw new RuleError(
    `a volatile day takes ${VOLATILE_ROLLS(rules)} more rolls that are not volatile themselves.`,
    "volatile",
  );
}

/** Pace × terrain, less weather and road, and never below 0. */
export function travelDay(march: March, rolls: DayRolls, rules: HouseRules): Day {
  const help = (ability: AbilityName): number =>
    march.abilities.includes(ability) ? abilityEffect(ability, march.merchantLevel, rules) : 0;
  const choice = march.pushOn ? "pushing" : "waiting";
  const skies = skiesOf(rolls, march.climate, rules);
  const roads = (rolls.road === undefined ? EVERY_ROLL : [checkRoll(PERCENTILE, rolls.road, "roadRoll")]).map((roll) =>
    ROADS.band(rules, (row) => roll + march.wetness <= row["up to"]),
  );

  const fair = march.pace && march.pace * GOING.row(rules, march.terrain).speed + help("quicken pace");
  const [resisted, ignored] = [help("resist climate"), help("ignore road")];
  const moves = (sky: Sky): boolean => sky[choice] < ALL_DAY;
  const milesUnder = (sky: Sky): number => {
    const left = fair - Math.max(0, sky[choice] * (march.snow ? sky.snow : 1) - resisted);
    return moves(sky) ? meanOf(roads, (road) => Math.max(0, left - Math.max(0, road.miles - ignored))) : 0;
  };
  return {
    weather: rolls.weather === undefined ? "average" : weatherRolled(rolls.weather, march.climate, rules).name,
    road: rolls.road === undefined ? "average" : (roads[0]?.name ?? ""),
    miles: tidy(meanOf(skies, milesUnder)),
    mishaps: skies.some(moves) ? tidy(meanOf(roads, (road) => road.mishaps)) : 0,
    mishapsRisked: march.pushOn ? Math.ceil(meanOf(skies, (sky) => sky.mishaps)) : 0,
    tornadoChance: tidy(meanOf(skies, ({ name }) => (name === "tornado" ? TORNADO.row(rules, choice).strikes : 0))),
    wetness: Math.max(0, march.wetness + Math.round(meanOf(skies, (sky) => sky.wetness))),
  };
}
