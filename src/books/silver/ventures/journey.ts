import { PERCENTILE, checkRoll } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { roundHalfUp, sum, tidy } from "../../../core/rounding";
import { capitalised, counted, showNumber, showRate } from "../../../core/words";
import { type AbilityName, climateCover } from "../rules/trade/abilities";
import { packAnimals, wagonCount, weeksIn } from "../rules/trade/caravan";
import { merchantLevel } from "../rules/trade/merchants";
import { milesSailed, seaResult, SKILL_DIE } from "../rules/trade/sea-skills";
import {
  type Climate,
  CLIMATES,
  type Day,
  type DayRolls,
  GOING,
  type Going,
  type March,
  tornadoLoss,
  travelDay,
} from "../rules/trade/travel";
import { within } from "../../../ledger/tables/rows";
import { splitOf } from "./accounts";
import { mxpOf, type Step, type Venture } from "./book";
import { loseCargo } from "./market";
import { loadingOf } from "./outfit";
import { isUnderWay, type Leg, type Position, positionOf } from "./position";
import { caravanOf, present } from "./roster";

export interface Route {
  readonly to: string;
  readonly miles: number;
  readonly terrain?: Going;
  readonly climate?: Climate;
}

function paceOf(venture: Venture, at: Position, weeks?: number): number {
  const { pace, load, atMost } = loadingOf(venture, at, weeks);
  if (pace > 0) return pace;
  if (atMost === 0) throw new RuleError("Nothing here can carry a load. See to the outfit first.");
  throw new RuleError(
    `${showNumber(load)} hwt of cargo and food is more than the ${showNumber(atMost)} that can move.`,
  );
}

/** Food is packed for as many weeks as the way would take in fair weather. */
export function setOut(venture: Venture, { to, miles, terrain = "trail", climate = "normal" }: Route): Step[] {
  const at = positionOf(venture);
  if (isUnderWay(at)) throw new RuleError(`This venture is already on its way to ${at.leg?.to}.`);
  const byLand = venture.facts.By === "caravan";
  const speed = (byLand && GOING.row(venture.rules, terrain).speed) || 1;
  const weeks = weeksIn(miles / (paceOf(venture, at, 1) * speed));
  paceOf(venture, at, weeks);
  const Note = `Set out for ${to}, ${counted(miles, "mile")} away`;
  return [
    { Step: "set out", City: to, Miles: miles, Number: weeks, Note, ...(byLand && { What: terrain, Detail: climate }) },
  ];
}

function underWay(venture: Venture): { at: Position; leg: Leg } {
  const at = positionOf(venture);
  if (!at.leg || !isUnderWay(at)) throw new RuleError(`This venture is in ${at.city}. Set out first.`);
  return { at, leg: at.leg };
}

/** Resist Climate fails a caravan that is larger than it covers. */
function abilitiesAt(venture: Venture, at: Position, level: number): AbilityName[] {
  const caravan = caravanOf(venture, present(at.roster));
  const cover = climateCover(level, venture.rules);
  const size = sum(packAnimals(caravan), ({ count }) => count) / cover.packAnimals + wagonCount(caravan) / cover.wagons;
  return venture.facts.Abilities.filter((name) => name !== "resist climate" || tidy(size) <= 1);
}

export type Choices = Partial<Pick<March, "terrain" | "pushOn" | "snow">>;

/** Today's march, before its dice. */
export function marchOf(venture: Venture, { terrain, pushOn = false, snow = false }: Choices = {}): March {
  const { rules } = venture;
  const { at, leg } = underWay(venture);
  const level = merchantLevel(mxpOf(venture.book, venture.facts.Merchant), rules);
  return {
    ...{ pushOn, snow, merchantLevel: level, abilities: abilitiesAt(venture, at, level) },
    pace: loadingOf(venture, at).pace,
    terrain: terrain ?? within(leg.entry, "What", () => GOING.names(rules).find(leg.entry.What)),
    climate: within(leg.entry, "Detail", () => CLIMATES.names(rules).find(leg.entry.Detail || "normal")),
    wetness: leg.days.at(-1)?.Wetness ?? 0,
  };
}

export interface RoadRolls extends DayRolls {
  readonly weather: number;
  readonly road: number;
  /** For a tornado: the d% for whether it strikes, and then the d10 for how hard. */
  readonly strike?: number;
  readonly damage?: number;
}

export const isStruck = ({ tornadoChance }: Day, strike: number | undefined): boolean =>
  strike !== undefined && checkRoll(PERCENTILE, strike) <= tidy(tornadoChance * 100);

const made = (miles: number, milesLost: number, leg: Leg): number =>
  Math.min(leg.left, Math.max(0, tidy(miles - milesLost)));

/** @param milesLost What the GM rules that mishaps or anything else cost. */
export function travel(venture: Venture, rolls: RoadRolls, choices: Choices = {}, milesLost = 0): Step[] {
  const { at, leg } = underWay(venture);
  paceOf(venture, at);
  const day = travelDay(marchOf(venture, choices), rolls, venture.rules);
  const struck = isStruck(day, rolls.strike);
  if (day.tornadoChance > 0 && (struck ? rolls.damage : rolls.strike) === undefined) {
    throw new RuleError("Roll for the tornado first.");
  }
  const destroyed = struck ? tornadoLoss(rolls.damage ?? 0, venture.rules) : 0;
  const Note = [
    `${capitalised(day.weather)}; road ${day.road}`,
    day.mishaps && counted(day.mishaps, "mishap"),
    day.mishapsRisked && `up to ${counted(day.mishapsRisked, "mishap")} from the storm`,
    struck && `struck: all save against death, and ${showRate(destroyed)} of wagons, animals and cargo is destroyed`,
  ];
  const dice = [rolls.weather, rolls.road, ...(rolls.volatile ?? []), rolls.strike, rolls.damage];
  return [
    {
      ...{ Step: "day", What: day.weather, Detail: day.road, Number: day.mishaps, Wetness: day.wetness },
      Miles: made(day.miles, milesLost, leg),
      Dice: dice.filter(Boolean).join(", "),
      Note: Note.filter(Boolean).join("; "),
    },
    ...[...at.hold.values()].flatMap(({ goods, loads }) => {
      const lost = roundHalfUp(loads * destroyed);
      return lost ? loseCargo(venture, goods, lost) : [];
    }),
  ];
}

/** A day at sea, with a Navigation check if the venture has a navigator. */
export function sail(venture: Venture, roll: number | undefined, milesLost = 0): Step[] {
  const { rules, facts } = venture;
  const { at, leg } = underWay(venture);
  const pace = paceOf(venture, at);
  if (!facts.Navigation) return [{ Step: "day", Miles: made(pace, milesLost, leg), Note: "At sea" }];
  if (roll === undefined) throw new RuleError("Roll for Navigation first.");
  const miles = milesSailed(pace, facts.Navigation, checkRoll(SKILL_DIE(rules), roll), rules);
  const Note = `Navigation: ${seaResult("navigation", facts.Navigation, roll, rules).toLowerCase().replace(":", ",")}`;
  return [{ Step: "day", Miles: made(miles, milesLost, leg), Dice: roll, Note }];
}

/** Ends a venture that will never arrive. Its cargo is lost, and whatever the accounts then show is split. */
export const writeOff = (venture: Venture): Step[] => [
  ...[...underWay(venture).at.hold.values()].flatMap(({ goods, loads }) => loseCargo(venture, goods, loads)),
  ...splitOf(venture),
];
