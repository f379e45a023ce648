import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { parseDice, rollOrAverage } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { type RowName, ruleTable } from "../../../core/tables";

type Calling = {
  level: number;
  seat: string;
  followers: string | null;
  dice: string | null;
  times: number;
  others: string | null;
  "other dice": string | null;
  "other times": number;
  gift: number;
  loan: number;
};
type Group = readonly [who: string | null, dice: string | null, times: number];
const NOBODY: Group = [null, null, 0];
const calling = (
  seat: string,
  [followers, dice, times] = NOBODY,
  [others, otherDice, otherTimes] = NOBODY,
  more: Partial<Calling> = {},
): Calling => ({
  level: 9,
  seat,
  followers,
  dice,
  times,
  others,
  "other dice": otherDice,
  "other times": otherTimes,
  gift: 0,
  loan: 0,
  ...more,
});
const clan = { loan: 0.5 };

export const CLASSES = ruleTable({
  book: "silver",
  name: "followers",
  about: "Who comes to each class's first domain: the dice times a number, or with no dice at most that number.",
  each: "class",
  columns: {
    level: holds.whole("Name Level"),
    seat: holds.text(),
    followers: holds.text(),
    dice: holds.dice(""),
    times: holds.whole(""),
    others: holds.text(),
    "other dice": holds.dice(""),
    "other times": holds.whole(""),
    gift: holds.rate("most of building cost"),
    loan: holds.rate("most of building cost"),
  },
  rows: {
    fighter: calling("stronghold", ["men-at-arms, who must be paid", null, 50]),
    cleric: calling("temple", ["loyal troops, unpaid", "1d6", 50], ["clerics of levels 1–3", "1d6", 1], { gift: 0.5 }),
    "magic-user": calling("tower", ["magic-users of levels 1–3", null, 6], ["would-be students", null, 12]),
    thief: calling("hideout or guild chapter", ["apprentices, one a spy", "2d6", 1]),
    merchant: calling("counting house"),
    druid: calling("grove"),
    mystic: calling("cloister", ["first-level mystics", "1d2", 10], ["would-be mystics", "1d6", 30], { gift: 1 }),
    dwarf: calling("clan stronghold", ["clan members", "1d6", 30], NOBODY, clan),
    elf: calling("elven stronghold", NOBODY, NOBODY, clan),
    halfling: calling("shire", NOBODY, NOBODY, { ...clan, level: 8 }),
  },
  aliases: { thief: ["guildsman", "thieves"], "magic-user": ["mage", "wizard"], dwarf: ["dwarves"], elf: ["elves"] },
});

export interface Following {
  readonly who: string;
  readonly count: number;
}

export function followersOf(
  name: RowName<typeof CLASSES>,
  roll: number | undefined,
  otherRoll: number | undefined,
  rules: HouseRules,
): Following[] {
  const group = ([who, written, times]: Group, total: number | undefined, argument: string): Following[] => {
    const dice = written === null ? undefined : parseDice(written);
    if (!dice && total !== undefined) throw new RuleError(`a ${name} makes no such roll. Leave it out.`, argument);
    return times
      ? [{ who: who ?? "followers", count: times * (dice ? rollOrAverage(dice, total, argument) + dice.plus : 1) }]
      : [];
  };
  const row = CLASSES.row(rules, name);
  return [
    ...group([row.followers, row.dice, row.times], roll, "roll"),
    ...group([row.others, row["other dice"], row["other times"]], otherRoll, "otherRoll"),
  ];
}
