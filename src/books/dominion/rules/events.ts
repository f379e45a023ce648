import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import {
  PERCENTILE,
  checkRoll,
  d,
  type Dice,
  type DiceFormula,
  highestOf,
  parseDice,
  rollOrAverage,
} from "../../../core/dice";
import { money, type Money } from "../../../core/money";
import { Names } from "../../../core/names";
import { type Named, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";
import { confidenceBand } from "./confidence";
import { type EventRow, NATURAL_EVENTS, UNNATURAL_EVENTS } from "./event-tables";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "./dice";

export type DomainEvent = Named<string, EventRow>;
export type EventKind = "natural" | "unnatural";

export const EVENT_KINDS = new Names<EventKind>("event table", ["natural", "unnatural"]);
const TABLES = { natural: NATURAL_EVENTS, unnatural: UNNATURAL_EVENTS };

export const EVENT_CHANCE = ruleSwitch({
  book: "silver",
  name: "event chance",
  about: "Whether every event rolled happens, or must also pass the Chance column on a second d%.",
  choices: ["ignored", "second roll"],
});

export const YEARLY = ruleTable({
  book: "silver",
  name: "yearly",
  about: "How many events a year brings. House: each is as likely to come from one table as from the other.",
  each: "roll",
  columns: { dice: holds.dice("") },
  rows: { events: { dice: "1d4" } },
});

export const eventCountDice = (rules: HouseRules): DiceFormula => parseDice(YEARLY.row(rules, "events").dice);

const allEvents = (rules: HouseRules): DomainEvent[] => [
  ...NATURAL_EVENTS.rows(rules),
  ...UNNATURAL_EVENTS.rows(rules),
];

/** The events of both tables, by name. */
export const EVENTS = {
  names: (rules: HouseRules): Names =>
    rules.once(
      EVENTS,
      () =>
        new Names(
          "event",
          allEvents(rules).map(({ name }) => name),
          {
            aliases: { hurricane: ["severe storm"], "spy ring": ["spies"], "minor rebellion": ["rebellion"] },
            unclear: { fire: ["minor fire", "major fire"] },
          },
        ),
    ),
};

/** The event that `typed` names, if it is one of the book's. */
export function eventNamed(typed: string, rules: HouseRules): DomainEvent | undefined {
  const name = EVENTS.names(rules).match(typed);
  return allEvents(rules).find((event) => event.name === name);
}

export function eventRolled(kind: EventKind, roll: number, rules: HouseRules): DomainEvent {
  checkRoll(PERCENTILE, roll);
  return TABLES[kind].band(rules, (event) => roll <= event["up to"]);
}

/** The dice of an event's loss or cost, if the book prints one. */
export function eventDice({ loss, cost }: DomainEvent): DiceFormula | undefined {
  const dice = loss ?? cost;
  return dice === null ? undefined : parseDice(dice);
}

/** What the event loses or costs, as a positive sum. */
export function eventAmount(event: DomainEvent, roll: number | undefined, argument?: string): Money {
  const dice = eventDice(event);
  return dice ? money(Math.max(0, rollOrAverage(dice, roll, argument) + dice.plus) * event.times) : 0;
}

export interface EventSetting {
  readonly sea: boolean;
  readonly volcano: boolean;
  readonly confidence: number;
  readonly monthsInYear: number;
}

export interface DrawnEvent {
  readonly event: DomainEvent;
  readonly kind: EventKind;
  readonly roll: number;
  /** From 1. */
  readonly month: number;
}

export const canHappen = ({ needs }: DomainEvent, place: Pick<EventSetting, "sea" | "volcano">): boolean =>
  (needs !== "sea" || place.sea) && (needs !== "volcano" || place.volcano);

/** House rules could make a whole table impossible, so rerolls stop somewhere. */
const MOST_REROLLS = 100;
const MOST_EVENTS = 100;

const TABLE_DICE = diceIn(SILVER_DICE, "event table");

export const NATURAL_SHARE = ruleFigure({
  book: "silver",
  name: "natural share",
  about: "House: the part of the event table's dice, from the bottom, that gives a natural event.",
  holds: holds.rate("of the highest total"),
  value: 0.5,
});

/** Throws dice for a named purpose, so that each roll can be stored. */
type Roller = (dice: Dice, label: string) => number;

/** One event, or none if it fails its chance or is averted. Its rolls are labelled with `name`. */
export function drawEvent(roller: Roller, name: string, setting: EventSetting, rules: HouseRules): DrawnEvent[] {
  const passes = (chance: number, label: string): boolean => roller(PERCENTILE, `${name}: ${label}`) / 100 <= chance;
  const kind =
    roller(TABLE_DICE(rules), `${name}: table`) <= highestOf(TABLE_DICE(rules)) * NATURAL_SHARE(rules)
      ? "natural"
      : "unnatural";
  for (let tries = 0; tries < MOST_REROLLS; tries++) {
    const roll = roller(PERCENTILE, tries ? `${name}: reroll ${tries}` : name);
    const event = eventRolled(kind, roll, rules);
    if (!canHappen(event, setting)) continue;
    if (EVENT_CHANCE(rules) === "second roll" && !passes(event.chance, "chance")) return [];
    const averted = event.disaster === "on" ? confidenceBand(setting.confidence, rules)["disasters averted"] : 0;
    if (averted > 0 && passes(averted, "averted")) return [];
    return [{ event, kind, roll, month: roller(d(1, setting.monthsInYear), `${name}: month`) }];
  }
  return [];
}

/** A year's events in order of month. What cannot happen here is rolled again. */
export function drawEvents(roller: Roller, setting: EventSetting, rules: HouseRules): DrawnEvent[] {
  const dice = eventCountDice(rules);
  const count = Math.min(MOST_EVENTS, Math.max(0, roller(dice, "Events next year") + dice.plus));
  return Array.from({ length: count }, (_, at) => drawEvent(roller, `Event ${at + 1}`, setting, rules))
    .flat()
    .sort((a, b) => a.month - b.month);
}
