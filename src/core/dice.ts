import { RuleError } from "./errors";
import { quoted, showNumber } from "./words";

export const MAX_DICE = 1000;
export const MAX_SIDES = 1000;

/** `count` dice of `sides` sides. A roll is always their total, before any modifier. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
}

/** Dice with a modifier, as a GM writes them: 2d6+1. */
export interface DiceFormula extends Dice {
  readonly plus: number;
}

export const d = (count: number, sides: number): Dice => ({ count, sides });

export const PERCENTILE = d(1, 100);

export const showDice = ({ count, sides }: Dice): string => `${count}d${sides}`;

export function parseDice(text: string): DiceFormula {
  const found = /^(\d*)d(\d+|%)([+-]\d{1,9})?$/.exec(text.toLowerCase().replace(/\s/g, "").replace(/[−–]/, "-"));
  if (!found) throw new RuleError(`${quoted(text)} is not a roll of dice. Write one such as 3d6, d% or 1d6+2.`);
  const count = Number(found[1] || 1);
  const sides = found[2] === "%" ? 100 : Number(found[2]);
  if (count < 1 || count > MAX_DICE || sides < 1 || sides > MAX_SIDES) {
    const limits = `1 to ${showNumber(MAX_DICE)} dice of 1 to ${showNumber(MAX_SIDES)} sides`;
    throw new RuleError(`${quoted(text)} is past the limit of ${limits}.`);
  }
  return { count, sides, plus: Number(found[3] ?? 0) };
}

export const averageOf = ({ count, sides }: Dice): number => (count * (sides + 1)) / 2;

export const highestOf = ({ count, sides }: Dice): number => count * sides;

/** Refuses a total that the dice cannot show. */
export function checkRoll(dice: Dice, roll: number, argument = "roll"): number {
  const most = highestOf(dice);
  if (Number.isInteger(roll) && roll >= dice.count && roll <= most) return roll;
  throw new RuleError(`${showDice(dice)} cannot roll ${roll}. Give a total from ${dice.count} to ${most}.`, argument);
}

/** The roll, or the dice's average when there is none. Exact only where the result grows evenly with the roll. */
export const rollOrAverage = (dice: Dice, roll: number | undefined, argument?: string): number =>
  roll === undefined ? averageOf(dice) : checkRoll(dice, roll, argument);

/** Each total of a handful of dice, with the number of ways to roll it. */
export function waysToRoll({ count, sides }: Dice): { total: number; ways: number }[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0;
    ways = Array.from({ length: before.length + sides - 1 }, (_, at) => {
      window += (before[at] ?? 0) - (before[at - sides] ?? 0);
      return window;
    });
  }
  return ways.map((each, at) => ({ total: count + at, ways: each }));
}

/** `outcome` of the roll or, when there is none, its exact average over all rolls. */
export function outcomeOf(
  dice: Dice,
  roll: number | undefined,
  outcome: (total: number) => number,
  argument?: string,
): number {
  if (roll !== undefined) return outcome(checkRoll(dice, roll, argument));
  let weighted = 0;
  for (const { total, ways } of waysToRoll(dice)) weighted += ways * outcome(total);
  return weighted / dice.sides ** dice.count;
}

/** The exact chance that the dice, with their modifier, reach `atLeast`. */
export function oddsOfAtLeast({ count, sides, plus }: DiceFormula, atLeast: number): number {
  // Counts the rolls that fall short by inclusion and exclusion, in integers: floats would cancel to noise.
  const spare = Math.min(Math.ceil(atLeast) - plus - 1, count * sides) - count;
  if (spare < 0) return 1;
  let short = 0n;
  let picks = 1n;
  for (let over = 0; over * sides <= spare; over++) {
    short += (over % 2 ? -picks : picks) * choose(spare - over * sides + count, count);
    picks = (picks * BigInt(count - over)) / BigInt(over + 1);
  }
  const all = BigInt(sides) ** BigInt(count);
  const excess = BigInt(Math.max(0, all.toString(2).length - 1000));
  return Number((all - short) >> excess) / Number(all >> excess);
}

function choose(from: number, take: number): bigint {
  let result = 1n;
  for (let i = 1; i <= take; i++) result = (result * BigInt(from - take + i)) / BigInt(i);
  return result;
}
