import { valueOf } from "../../core/cell";
import { field } from "../../core/fields";
import { oddsOfAtLeast } from "../../core/dice";
import { keyOf } from "../../core/names";
import { seededRoller } from "../../core/random";
import { type RepeatingArgument, scalar } from "../../functions/declare";

const dice = field.dice("Dice such as 3d6, d% or 1d6+2.");

const key: RepeatingArgument<string[]> = {
  help: "What the roll is for, such as a name and a month. Change any part of it for a new roll.",
  form: "ranges",
  optional: true,
  read: (grids) => grids.flat(2).map((cell) => keyOf(String(valueOf(cell) ?? 0))),
};

export const ROLL = scalar({
  name: "ROLL",
  topic: "Dice",
  summary: "Rolls dice that hold still: the same key gives the same total on every machine and at every recalculation.",
  args: { dice, key },
  examples: [{ args: ["3d1+2", "Gullhaven", 10], gives: 5, note: "One-sided dice can show only one total" }],
  run: (a) => seededRoller(a.key)(a.dice) + a.dice.plus,
});

export const DICEODDS = scalar({
  name: "DICEODDS",
  topic: "Dice",
  summary: "The exact chance that dice reach a total, as a fraction.",
  args: { dice, atLeast: field.number("The total to meet or beat, modifier included.", { min: -1e9 }) },
  examples: [{ args: ["2d6", 7], gives: 21 / 36 }],
  run: (a) => oddsOfAtLeast(a.dice, a.atLeast),
});
