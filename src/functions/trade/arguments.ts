import { type Field, field, optional } from "../../campaign/cells/fields";
import { RuleError } from "../../rules/common/errors";
import { MOST_BROKER_POINTS } from "../../rules/silver/trade/broker-points";
import { MARKETS } from "../../rules/silver/trade/cities";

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
