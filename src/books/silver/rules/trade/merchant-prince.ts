import { parseDice, rollOrAverage } from "../../../../core/dice";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { inCoins, type Money } from "../../../../core/money";
import { roundDown, sum, tidy } from "../../../../core/rounding";
import { ruleTable } from "../../../../core/tables";
import { showNumber } from "../../../../core/words";

export const NEEDS = ruleTable({
  book: "silver",
  name: "merchant prince needs",
  about: "The least that a human or elf needs to apply to the Tutorial Guild, and to cast once trained.",
  each: "need",
  columns: { least: holds.number("") },
  rows: {
    intelligence: { least: 12 },
    dexterity: { least: 9 },
    "yearly income": { least: 20_000 },
    "years of that income": { least: 4 },
    "magic skill": { least: 15 },
  },
});

export const ADMISSION = ruleTable({
  book: "silver",
  name: "merchant prince admission",
  about: "What adds to the chance that the Tutorial Guild takes an applicant. The total stops at 100%.",
  each: "merit",
  columns: { chance: holds.rate("of admission"), step: holds.number("the score passed, or the SP a step", { min: 1 }) },
  rows: {
    base: { chance: 0.4, step: null },
    charisma: { chance: 0.05, step: 14 },
    income: { chance: 0.05, step: 10_000 },
    "craft master": { chance: 0.1, step: null },
    ship: { chance: 0.1, step: null },
    "sea magic": { chance: 0.15, step: null },
    "second mastery": { chance: 0.2, step: null },
  } as Record<string, { chance: number; step: number | null }>,
});

export const MERITS = ["craft master", "ship", "sea magic", "second mastery"] as const;

export const TRAINING = ruleTable({
  book: "silver",
  name: "merchant prince training",
  about: "How long a Merchant-Prince trains, and how much of that is spent in Minrothad.",
  each: "course",
  columns: { years: holds.dice("years"), "in minrothad": holds.rate("of the time") },
  rows: { "tutorial guild": { years: "1d4+3", "in minrothad": 0.75 } },
});

export const SPELL_LEVELS = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th"] as const;

type Level = Record<"xp" | (typeof SPELL_LEVELS)[number], number>;

const bySpellLevel = <T>(each: (at: number) => T): Record<(typeof SPELL_LEVELS)[number], T> =>
  Object.fromEntries(SPELL_LEVELS.map((name, at) => [name, each(at)])) as Record<(typeof SPELL_LEVELS)[number], T>;

const level = (xp: number, ...spells: number[]): Level => ({ xp, ...bySpellLevel((at) => spells[at] ?? 0) });

export const PRINCE_LEVELS = ruleTable<string, Level>({
  book: "silver",
  name: "merchant prince levels",
  about: "The XP that each level of Minrothad Merchant-Prince takes, and its spells of each level.",
  each: "level",
  columns: { xp: holds.whole("XP"), ...bySpellLevel(() => holds.whole("spells")) },
  rows: {
    1: level(0, 1),
    2: level(3_500, 2),
    3: level(7_000, 2, 1),
    4: level(15_000, 2, 2),
    5: level(30_000, 2, 2, 1),
    6: level(60_000, 3, 2, 2),
    7: level(120_000, 3, 2, 2, 1),
    8: level(225_000, 4, 3, 2, 2),
    9: level(350_000, 4, 4, 3, 2, 1),
    10: level(550_000, 5, 4, 3, 2, 2),
    11: level(750_000, 6, 5, 4, 3, 2, 1),
    12: level(900_000, 6, 5, 4, 3, 2, 2),
    13: level(1_200_000, 7, 6, 5, 4, 3, 2, 1),
    14: level(1_400_000, 7, 6, 5, 4, 3, 2, 2),
    15: level(1_600_000, 8, 7, 6, 5, 4, 3, 2),
  },
});

export const princeLevel = (xp: number, rules: HouseRules): number =>
  Number(
    PRINCE_LEVELS.rows(rules)
      .filter((row) => xp >= row.xp)
      .at(-1)?.name ?? 1,
  );

export interface Applicant {
  readonly intelligence: number;
  readonly dexterity: number;
  readonly charisma: number;
  /** A year's personal trading income. */
  readonly income: Money;
  /** How many years running it has been earned. */
  readonly years: number;
  readonly merits: readonly string[];
}

/** The figures that an applicant falls short of. Race and skills are the GM's to check. */
export function applicantLacks(applicant: Applicant, rules: HouseRules): string[] {
  const short = (has: number, need: Parameters<typeof NEEDS.row>[1], words: string): string[] => {
    const { least } = NEEDS.row(rules, need);
    return has < least ? [words.replace("#", showNumber(least))] : [];
  };
  return [
    ...short(applicant.intelligence, "intelligence", "Intelligence #"),
    ...short(applicant.dexterity, "dexterity", "Dexterity #"),
    ...short(inCoins(applicant.income), "yearly income", "# SP a year"),
    ...short(applicant.years, "years of that income", "# years of that income"),
  ];
}

export function admissionChance(applicant: Applicant, rules: HouseRules): number {
  if (applicantLacks(applicant, rules).length) return 0;
  const step = (merit: string): number => ADMISSION.row(rules, merit).step ?? 1;
  const times: [string, number][] = [
    ["base", 1],
    ["charisma", Math.max(0, applicant.charisma - step("charisma"))],
    ["income", roundDown((inCoins(applicant.income) - NEEDS.row(rules, "yearly income").least) / step("income"))],
    ...[...new Set(applicant.merits)].map((merit): [string, number] => [merit, 1]),
  ];
  return Math.min(1, tidy(sum(times, ([merit, count]) => ADMISSION.row(rules, merit).chance * count)));
}

export function princeTraining(roll: number | undefined, rules: HouseRules): { years: number; inMinrothad: number } {
  const course = TRAINING.row(rules, "tutorial guild");
  const dice = parseDice(course.years);
  const years = rollOrAverage(dice, roll) + dice.plus;
  return { years, inMinrothad: tidy(years * course["in minrothad"]) };
}

export const magicSkillToCast = (rules: HouseRules): number => NEEDS.row(rules, "magic skill").least;
