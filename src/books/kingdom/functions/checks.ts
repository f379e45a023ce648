import { field, optional } from "../../../core/fields";
import { Names } from "../../../core/names";
import { tidy } from "../../../core/rounding";
import { capitalised } from "../../../core/words";
import { CHECKS, factions, oddsOf, resultOf } from "../rules/checks";
import { houseRules } from "../../../functions/arguments";
import { spill } from "../../../functions/declare";

const about = { book: "kingdom", topic: "The Kingdom turn" } as const;
const signed = { min: -1e9 };

const check = field.name(
  new Names("check", CHECKS, { aliases: { accounting: ["economy"], loyalty: ["faction"] } }),
  "Stability, accounting or loyalty.",
);

export const KINGDOMCHECK = spill({
  name: "KINGDOMCHECK",
  ...about,
  summary: "What a stability, accounting or loyalty check brings about.",
  args: {
    check,
    total: field.whole("The d20 with its modifiers.", signed),
    unrest: optional(field.whole("Unrest before the check."), 0),
    houseRules,
  },
  examples: [
    {
      args: ["stability", 16, 2],
      gives: [
        ["Result", "Calmer"],
        ["Unrest", 1],
        ["Tax change", 0],
        ["Upkeep rebate", 0],
        ["Disadvantage", false],
      ],
    },
  ],
  run(a) {
    const { name, unrest, taxChange, rebate, hampers } = resultOf(a.check, a.total, a.unrest, a.houseRules);
    return [
      ["Result", capitalised(name)],
      ["Unrest", unrest],
      ["Tax change", taxChange],
      ["Upkeep rebate", rebate],
      ["Disadvantage", hampers],
    ];
  },
});

export const KINGDOMODDS = spill({
  name: "KINGDOMODDS",
  ...about,
  summary: "The chance of each result of a check, as a fraction.",
  args: {
    check,
    bonus: optional(field.whole("All that adds to the d20.", signed), 0),
    disadvantage: field.flag("TRUE to take the lower of two dice."),
    houseRules,
  },
  examples: [
    {
      args: ["stability", 3],
      gives: [
        ["Shaken", 0.3],
        ["Stable", 0.25],
        ["Calmer", 0.25],
        ["Tranquil", 0.2],
      ],
    },
  ],
  run: (a) =>
    [...oddsOf(a.check, a.bonus, a.disadvantage, a.houseRules)].map(([name, odds]) => [capitalised(name), tidy(odds)]),
});

export const KINGDOMFACTIONS = spill({
  name: "KINGDOMFACTIONS",
  ...about,
  summary: "What Loyalty against the control DC does to the loyalty check.",
  args: {
    loyalty: field.whole("The domain's Loyalty modifier.", signed),
    controlDC: field.whole("Its hexes and settlement levels, added up."),
  },
  examples: [
    {
      args: [36, 28],
      gives: [
        ["Bonus", 1],
        ["Disadvantage", false],
      ],
    },
  ],
  run(a) {
    const { bonus, disadvantage } = factions(a.loyalty, a.controlDC);
    return [
      ["Bonus", bonus],
      ["Disadvantage", disadvantage],
    ];
  },
});
