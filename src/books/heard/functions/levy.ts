import { field, type Field, optional } from "../../../core/fields";
import { RuleError } from "../../../core/errors";
import { inCoins } from "../../../core/money";
import { canLevy, expectedBonus, levyRate, REGIONS } from "../rules/levy";
import { paidMonths, peasantPay, peasantsMustered, pressGang } from "../rules/peasants";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const anyRate = field.rate("The share of net income spent on overhead: 55% or 55.", { min: -Infinity, max: Infinity });

/** No bracket is as low as 1%, so a bare figure above 1 can only be in points. */
const overheadRate: Field<number> = {
  ...anyRate,
  read(cell, reading) {
    const typed = anyRate.read(cell, reading);
    const rate = typed > 1 && !String(cell).includes("%") ? typed / 100 : typed;
    if (rate >= 0 && rate <= 1) return rate;
    throw new RuleError(`${String(cell)} is out of range. Give a share of at most 100%, such as 55% or 55.`);
  },
};

const heading = { book: "heard", topic: "Troops and levies" } as const;

const civilians = field.whole("The dominion's civilians.");
const pay = optional(field.money("One soldier's monthly pay. Blank is a light footman's 1 gp."), 0);
const bonusChange = optional(
  field.rate("-10% for a recruiting bonus a tenth short, 100% for a doubled one.", { min: -1, max: 10 }),
  0,
);

export const LEVYRATE = scalar({
  ...heading,
  name: "LEVYRATE",
  summary: "The share of civilians that can be levied as one type of troops, as a fraction: 0.18 is 18%.",
  args: { overheadRate, pay, bonusChange, houseRules },
  examples: [
    { args: [0.55], gives: 0.18 },
    { args: [0.6, 20], gives: 0.01, note: "Heavy cavalry at 20 gp" },
    { args: [55, null, 1], gives: 0.28, note: "A doubled bonus" },
  ],
  run: (a) => levyRate(a.overheadRate, a.pay, a.bonusChange, a.houseRules),
});

export const LEVYSIZE = scalar({
  ...heading,
  name: "LEVYSIZE",
  summary: "How many more troops of one type can be levied.",
  args: {
    civilians,
    overheadRate,
    pay,
    bonusChange,
    serving: optional(field.whole("Natives already serving as this type."), 0),
    servingOthers: optional(field.whole("Natives already serving as any other type."), 0),
    houseRules,
  },
  examples: [{ args: [8825, 0.5, 10], gives: 617 }],
  run: (a) => canLevy({ ...a, servingInAll: a.serving + a.servingOthers }, a.houseRules),
});

export const RECRUITBONUS = scalar({
  ...heading,
  name: "RECRUITBONUS",
  summary: "The bonus that recruits expect on joining, in gp.",
  args: {
    pay: field.money("Their monthly pay."),
    region: optional(field.name(REGIONS, "Ordinary (the default), threatened or comfortable."), "ordinary"),
    roll: field.roll("A d4 where threatened, or d% where comfortable."),
    houseRules,
  },
  examples: [{ args: [20, "threatened", 3], gives: 5 }],
  run: (a) => inCoins(expectedBonus(a.pay, a.region, a.roll, a.houseRules)),
});

export const PEASANTLEVY = spill({
  ...heading,
  name: "PEASANTLEVY",
  summary: "How many peasants can be mustered, and what keeping them past their 40 free days costs in gp.",
  args: {
    peasants: field.whole("The dominion's peasants."),
    days: optional(field.whole("How long they are kept.", { max: 100_000 }), 0),
    daysInMonth: optional(field.whole("Blank is 28.", { max: 1000 }), 28),
    houseRules,
  },
  examples: [
    {
      args: [4600, 60],
      gives: [
        ["", "Least", "Most"],
        ["Peasants", 460, 920],
        ["Pay", 92, 184],
        ["Charisma checks", 1, 1],
      ],
    },
  ],
  run(a) {
    const { least, most } = peasantsMustered(a.peasants, a.houseRules);
    const months = paidMonths(a.days, a.daysInMonth, a.houseRules);
    const cost = (count: number): number => inCoins(peasantPay(count, a.houseRules) * months);
    return [
      ["", "Least", "Most"],
      ["Peasants", least, most],
      ["Pay", cost(least), cost(most)],
      ["Charisma checks", months, months],
    ];
  },
});

export const PRESSGANG = scalar({
  ...heading,
  name: "PRESSGANG",
  summary: "The most untrained spearmen, rowers or sailors that press gangs take in a month.",
  args: { civilians, houseRules },
  examples: [{ args: [8825], gives: 88 }],
  run: (a) => pressGang(a.civilians, a.houseRules),
});
