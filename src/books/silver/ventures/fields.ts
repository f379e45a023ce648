import { RuleError } from "../../../core/errors";
import type { Money } from "../../../core/money";
import { readNumber } from "../../../core/numbers";
import { MOST_BROKER_POINTS } from "../rules/trade/broker-points";
import { MARKETS } from "../rules/trade/cities";
import { type Field, field, itemsOf, optional } from "../../../core/fields";

export const city = field.name(MARKETS, "A city, or a class letter from A to F.");

const points = optional(field.whole("The trader's Broker Points, up to 5.", { max: 99 }), 0);

export const brokerPoints: Field<number> = {
  ...points,
  read(cell, reading) {
    const [typed, most] = [points.read(cell, reading), MOST_BROKER_POINTS(reading.rules)];
    if (typed > most) throw new RuleError(`${typed} is out of range. It must be from 0 to ${most}.`);
    return typed;
  },
};

/** A count that is usually small, and 0 when left out. */
export const tally = (help: string, max = 1e6): Field<number> => optional(field.whole(help, { max }), 0);

/** A sum that is 0 when left out. */
export const amount = (help: string): Field<Money> => optional(field.money(help), 0);

/** Several rolls in one cell, with commas or spaces between them. */
export const rollList = (help: string): Field<readonly number[]> => ({
  help,
  form: "text",
  optional: true,
  read: (cell) =>
    itemsOf(cell)
      .flatMap((item) => item.split(" "))
      .map((roll) => readNumber(roll, { whole: true, min: 1, max: 100 })),
});

/** What the trade finder asks, as a function and in the pane. */
export const FINDER_FIELDS = {
  city,
  purse: field.money("What there is to spend on cargo.", { min: 0.01 }),
  capacity: field.number("Room for cargo, in hwt. Livestock walks, and needs none.", { max: 1e6 }),
  brokerPoints,
  destination: optional(field.name(MARKETS, "Sell only here. Blank: any other city.")),
  edge: optional(field.whole("Your Bargaining less the NPCs'.", { min: -99, max: 99 }), 0),
  guild: field.flag("Whether you pay the guild's fee."),
  costs: amount("What the trip costs, whatever is carried."),
  weeks: tally("Weeks of fodder, for livestock. Blank: the days on the way.", 520),
  mostLoads: optional(field.whole("The most loads on offer. Blank: all that one merchant can bring.", { max: 10_000 })),
};
