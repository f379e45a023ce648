import { field } from "../../../../core/fields";
import { tally } from "../../ventures/fields";
import { inCoins } from "../../../../core/money";
import { Names } from "../../../../core/names";
import { capitalised, listed } from "../../../../core/words";
import { ABILITIES, abilityEffect, abilityLasts, climateCover, trainingWeeks } from "../../rules/trade/abilities";
import { brokerPointsOf } from "../../rules/trade/broker-points";
import {
  admissionChance,
  applicantLacks,
  magicSkillToCast,
  MERITS,
  PRINCE_LEVELS,
  princeLevel,
  princeTraining,
  SPELL_LEVELS,
} from "../../rules/trade/merchant-prince";
import { ABILITY_LEVELS, guildDues, guildFee, merchantLevel, merchantRank } from "../../rules/trade/merchants";
import { houseRules, listOf } from "../../../../functions/arguments";
import { scalar, spill } from "../../../../functions/declare";

const merchants = { book: "silver", topic: "Merchants" } as const;

const mxp = field.number("Merchant experience: 1 for each SP of profit so far.");
const score = (name: string): ReturnType<typeof field.whole> => field.whole(`${name}.`, { min: 1, max: 99 });

export const BROKERPOINTS = scalar({
  ...merchants,
  name: "BROKERPOINTS",
  summary: "The Broker Points that a trader's milestones have earned, up to 5.",
  args: {
    merchantLevel: field.whole("Merchant level.", { max: 9999 }),
    characterLevel: tally("Character level, in any class.", 999),
    yearsTrading: tally("Full years of active trading.", 9999),
    bothSkills: field.flag("Whether Appraisal and Bargaining are both raised above their base."),
    minrothad: field.flag("Whether the trader is a Minrothad Guild Agent or Merchant-Prince."),
    guildHall: field.flag("Whether the home port has a Merchant Guild Hall."),
    houseRules,
  },
  examples: [{ args: [4, 6, 5], gives: 2 }],
  run: (a) => brokerPointsOf(a, a.houseRules),
});

export const MERCHANTLEVEL = scalar({
  ...merchants,
  name: "MERCHANTLEVEL",
  summary: "The merchant level that so much MXP reaches.",
  args: { mxp, houseRules },
  examples: [{ args: [6586], gives: 2 }],
  run: (a) => merchantLevel(a.mxp, a.houseRules),
});

export const MERCHANTRANK = spill({
  ...merchants,
  name: "MERCHANTRANK",
  summary: "A merchant's level, title, ability slots and the MXP still needed for the next level.",
  args: { mxp, houseRules },
  examples: [
    {
      args: [25000],
      gives: [
        ["Level", 4],
        ["Title", "Bargainer"],
        ["MXP to next level", 15000],
        ["1st-level abilities", 2],
        ["2nd-level abilities", 1],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const level = merchantLevel(a.mxp, rules);
    const { title, slots } = merchantRank(level, rules);
    return [
      ["Level", level],
      ["Title", title],
      ["MXP to next level", merchantRank(level + 1, rules).mxp - a.mxp],
      ...slots.flatMap((count, at) => (count ? [[`${ABILITY_LEVELS[at]}-level abilities`, count]] : [])),
    ];
  },
});

export const MERCHANTABILITY = spill({
  ...merchants,
  name: "MERCHANTABILITY",
  summary: "A merchant's special ability: its training, uses and duration, and its effect at a merchant level.",
  args: {
    ability: field.name(ABILITIES, "An ability, such as Quicken Pace."),
    level: field.whole("The merchant's level.", { min: 1, max: 9999 }),
    houseRules,
  },
  examples: [
    {
      args: ["Quicken Pace", 8],
      gives: [
        ["Ability level", 2],
        ["Weeks to learn", 2],
        ["Uses a day", 1],
        ["Lasts (hours)", 12],
        ["Miles added to the day", 16],
      ],
    },
  ],
  run({ houseRules: rules, ability, level }) {
    const row = ABILITIES.row(rules, ability);
    const lasts = abilityLasts(ability, level, rules);
    const cover = climateCover(level, rules);
    const covered = [
      ["Pack animals covered", cover.packAnimals],
      ["Or wagons covered", cover.wagons],
    ];
    return [
      ["Ability level", row.level],
      ["Weeks to learn", trainingWeeks(ability, rules)],
      [`Uses a ${row.per}`, row.uses],
      ...(lasts ? [[`Lasts (${lasts[1]})`, lasts[0]]] : []),
      ...(row.effect ? [[capitalised(row.effect), abilityEffect(ability, level, rules)]] : []),
      ...(ability === "resist climate" ? covered : []),
    ];
  },
});

export const GUILDFEE = scalar({
  ...merchants,
  name: "GUILDFEE",
  summary: "What a member owes the Merchant Guild, in SP: 0.5% of all dealings, and yearly dues if asked for.",
  args: {
    turnover: field.money("Purchases and sales together."),
    years: tally("Years of dues to add.", 1000),
    foreign: field.flag("Whether the member is a foreigner, who pays double dues."),
    houseRules,
  },
  examples: [
    { args: [12550.5], gives: 62.75 },
    { args: [10000, 1, true], gives: 2050 },
  ],
  run: ({ houseRules: rules, ...a }) =>
    inCoins(guildFee(a.turnover, rules) + guildDues(a.foreign ? "foreign" : "native", a.years, rules)),
});

export const PRINCEADMISSION = spill({
  ...merchants,
  name: "PRINCEADMISSION",
  summary: "The chance that Minrothad trains a human or elf as a Merchant-Prince, and for how long.",
  args: {
    intelligence: score("Intelligence"),
    dexterity: score("Dexterity"),
    charisma: score("Charisma"),
    income: field.money("Personal trading income a year."),
    years: field.whole("How many years running it has been earned.", { max: 9999 }),
    merits: listOf(new Names("merit", MERITS), "Any of: craft master, ship, sea magic, second mastery."),
    roll: field.roll("The d4 for years of training. Leave it out for the average."),
    houseRules,
  },
  examples: [
    {
      args: [13, 10, 16, 35000, 4, "ship", 1],
      gives: [
        ["Chance of admission", 0.65],
        ["Years of training", 4],
        ["Years in Minrothad", 3],
        ["Magic skill to cast", 15],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const lacks = applicantLacks(a, rules);
    const training = princeTraining(a.roll, rules);
    return [
      ["Chance of admission", admissionChance(a, rules)],
      ["Years of training", training.years],
      ["Years in Minrothad", training.inMinrothad],
      ["Magic skill to cast", magicSkillToCast(rules)],
      ...(lacks.length ? [["Still needs", listed(lacks)]] : []),
    ];
  },
});

export const PRINCESPELLS = spill({
  ...merchants,
  name: "PRINCESPELLS",
  summary: "A Minrothad Merchant-Prince's level and spells.",
  args: { xp: field.number("XP as a Merchant-Prince."), houseRules },
  examples: [
    {
      args: [7000],
      gives: [
        ["Level", 3],
        ["1st-level spells", 2],
        ["2nd-level spells", 1],
      ],
    },
  ],
  run(a) {
    const level = princeLevel(a.xp, a.houseRules);
    const row = PRINCE_LEVELS.row(a.houseRules, String(level));
    return [
      ["Level", level],
      ...SPELL_LEVELS.flatMap((each) => (row[each] ? [[`${each}-level spells`, row[each]]] : [])),
    ];
  },
});
