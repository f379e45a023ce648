import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { Names } from "../../../core/names";
import { sum } from "../../../core/rounding";
import { type Named, ruleFigure, ruleSwitch, ruleTable } from "../../../core/tables";

/** The cost and turns are for leaving a level. The three modifiers are its totals, not steps. */
interface LevelRow {
  readonly cost: number | null;
  readonly turns: number | null;
  readonly economy: number;
  readonly loyalty: number;
  readonly stability: number;
}
export type Level = Named<string, LevelRow>;

const level = (cost: number | null, turns: number | null, modifier: number): LevelRow => ({
  cost,
  turns,
  economy: modifier,
  loyalty: modifier,
  stability: modifier,
});

const columns = {
  cost: holds.whole("BP to promote"),
  turns: holds.whole("to promote", { min: 1, max: 1000 }),
  economy: holds.whole("modifier"),
  loyalty: holds.whole("modifier"),
  stability: holds.whole("modifier"),
};

const aliases = {
  wilderness: ["wild"],
  "partially settled": ["partly settled"],
  site: ["none", "unfounded"],
  thorp: ["thorpe"],
};

export const HEX_LEVELS = ruleTable<string, LevelRow>({
  book: "kingdom",
  name: "hex levels",
  about: "What a hex adds to the domain, and the price of promoting it to the next level.",
  each: "hex level",
  columns,
  aliases,
  rows: {
    wilderness: level(15, 1, 0),
    "partially settled": level(15, 1, 1),
    settled: level(15, 1, 2),
    "fully settled": level(null, null, 3),
  },
});

export const SETTLEMENT_LEVELS = ruleTable<string, LevelRow>({
  book: "kingdom",
  name: "settlement levels",
  about: "What a settlement adds to the domain, and the price of promoting it. House: founding one on an empty site.",
  each: "settlement level",
  columns,
  aliases,
  rows: {
    site: level(15, 1, 0),
    roadhouse: level(15, 1, 1),
    homestead: level(15, 1, 2),
    thorp: level(15, 1, 3),
    hamlet: level(15, 1, 4),
    village: level(75, 1, 5),
    "small town": level(75, 2, 10),
    town: level(150, 6, 15),
    city: level(300, 12, 25),
    metropolis: level(null, null, 50),
  },
});

export const HEX_PROMOTION = ruleSwitch({
  book: "kingdom",
  name: "hex promotion",
  about: "Whether promoting a hex costs what the table says (15 BP) or what the text above it says (5 BP).",
  choices: ["table", "5 BP"],
});

export const PRICE_IN_TEXT = ruleFigure({
  book: "kingdom",
  name: "hex promotion in text",
  about: "The text's price for promoting a hex. It counts only where hex promotion is set to 5 BP.",
  holds: holds.whole("BP"),
  value: 5,
});

export const levelNames = (rules: HouseRules): Names =>
  rules.once(levelNames, () => {
    const all = [...HEX_LEVELS.names(rules).all, ...SETTLEMENT_LEVELS.names(rules).all];
    return new Names("hex or settlement level", all, { aliases });
  });

export const isHexLevel = (name: string, rules: HouseRules): boolean => HEX_LEVELS.names(rules).all.includes(name);

const ladderOf = (name: string, rules: HouseRules): readonly Level[] =>
  (isHexLevel(name, rules) ? HEX_LEVELS : SETTLEMENT_LEVELS).rows(rules);

export const levelOf = (name: string, rules: HouseRules): Level =>
  (isHexLevel(name, rules) ? HEX_LEVELS : SETTLEMENT_LEVELS).row(rules, name);

/** A level's place on its ladder: a roadhouse is 1 and a metropolis 9. */
export const rankOf = (name: string, rules: HouseRules): number => ladderOf(name, rules).indexOf(levelOf(name, rules));

export interface Promotion {
  readonly to: string;
  readonly cost: Money;
  readonly turns: number;
}

/** The promotion from one level to the next, or through every step up to `to`. */
export function promotion(from: string, to: string | undefined, rules: HouseRules): Promotion {
  const ladder = ladderOf(from, rules);
  const start = rankOf(from, rules);
  const next = ladder[start + 1];
  if (!next) throw new RuleError(`${from} is the top level, and cannot be promoted.`);
  const end = ladder.findIndex(({ name }) => name === (to ?? next.name));
  if (end <= start) throw new RuleError(`${to} is not a level above ${from}. The next is ${next.name}.`, "to");
  const steps = ladder.slice(start, end);
  const byText = isHexLevel(from, rules) && HEX_PROMOTION(rules) === "5 BP";
  return {
    to: to ?? next.name,
    cost: money(sum(steps, ({ cost }) => (byText ? PRICE_IN_TEXT(rules) : (cost ?? 0)))),
    turns: sum(steps, ({ turns }) => turns ?? 1),
  };
}

/** House: the book counts no heads, so these only suggest a level for a settlement that comes with a head count. */
const FEWEST_PEOPLE = {
  metropolis: 100_000,
  city: 15_000,
  town: 5_000,
  "small town": 1_000,
  village: 200,
  hamlet: 60,
  thorp: 20,
};

export const levelForPeople = (people: number): string =>
  Object.entries(FEWEST_PEOPLE).find(([, fewest]) => people >= fewest)?.[0] ?? "homestead";
