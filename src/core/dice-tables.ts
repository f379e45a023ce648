import { type Dice, parseDice } from "./dice";
import { RuleError } from "./errors";
import { type FigureKind, holds } from "./figures";
import type { HouseRules } from "./house-rules";
import type { RuleTable } from "./tables";
import { quoted } from "./words";

/** Exact averages go through every total, some of them for two rolls at once. */
const HIGHEST_TOTAL = 100;

/** The dice of a procedure. Its modifiers have keys of their own. */
export const PLAIN_DICE: FigureKind = {
  unit: "",
  read(typed, book) {
    const { count, sides, plus } = parseDice(String(typed));
    if (plus === 0 && count * sides <= HIGHEST_TOTAL) return holds.dice("").read(typed, book);
    throw new RuleError(
      `${quoted(typed)} will not do here. Give dice with no modifier that total at most ${HIGHEST_TOTAL}.`,
    );
  },
};

type RuleDice = (rules: HouseRules) => Dice;

/** One row of a book's table of dice. Call the result with the house rules. */
export const diceIn = <Name extends string>(
  table: RuleTable<Name, { dice: string }>,
  name: NoInfer<Name>,
): RuleDice => {
  const read: RuleDice = (rules) => {
    const { count, sides } = parseDice(table.row(rules, name).dice);
    return { count, sides };
  };
  return (rules) => rules.once(read, read);
};
