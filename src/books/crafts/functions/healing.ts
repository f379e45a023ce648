import { field, optional, orNone } from "../../../core/fields";
import { inCoins, money } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { healing, SUPPLIES, treatInjuries, treatmentBonus, treatTrauma, triage } from "../rules/healing";
import { trialOdds } from "../rules/mastery";
import { ITEM_TIERS } from "../rules/use";
import { houseRules, quantity } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";
import { attribute, mastery } from "./arguments";

const about = { book: "crafts", topic: "Healing" } as const;

const supplies = field.name(SUPPLIES, "The healing supplies' tier, 1 to 7, or their class, such as knight.");
const missing = optional(orNone(field.number("The health lost, which it cannot exceed.")), Infinity);

export const HEALINGCOST = scalar({
  name: "HEALINGCOST",
  ...about,
  summary: "The price of healing supplies, in sp.",
  args: { supplies, quantity, houseRules },
  examples: [{ args: ["knight", 3], gives: 180 }],
  run: (a) => inCoins(money(SUPPLIES.row(a.houseRules, a.supplies).cost * a.quantity)),
});

export const HEALING = scalar({
  name: "HEALING",
  ...about,
  summary: "The health that a healer restores in an exploration round, with one unit of supplies.",
  args: {
    supplies,
    mastery,
    attribute,
    roll: field.roll("The supply, mastery and Intelligence dice together. Blank is the average."),
    missing,
    houseRules,
  },
  examples: [{ args: [3, "skilled", 4], gives: 12, note: "2d4 + d6 + d6" }],
  run: (a) => tidy(healing(a.supplies, a, a.roll, a.missing, a.houseRules)),
});

export const TRIAGE = scalar({
  name: "TRIAGE",
  ...about,
  summary: "The health that triage restores in combat.",
  args: { supplies, missing },
  examples: [{ args: ["burgher"], gives: 4 }],
  run: (a) => triage(a.supplies, a.missing),
});

export const TREATCONDITION = spill({
  name: "TREATCONDITION",
  ...about,
  summary: "The bonus and the chance to treat Tainted or Infected.",
  args: {
    supplies,
    mastery,
    attribute,
    dc: field.whole("The DC of the condition's source."),
    tiers: optional(field.whole("Tiers of the condition to lift: 1 (the default) to 3."), 1),
    houseRules,
  },
  examples: [
    {
      args: [4, "skilled", 4, 8, 2],
      gives: [
        ["Bonus", 1],
        ["Chance", 21 / 36],
      ],
    },
  ],
  run(a) {
    const bonus = treatmentBonus(a.supplies, a.tiers, a.houseRules);
    return [
      ["Bonus", bonus],
      ["Chance", trialOdds(a, a.dc - bonus, a.houseRules)],
    ];
  },
});

export const TREATINJURIES = spill({
  name: "TREATINJURIES",
  ...about,
  summary: "The Injuries that one unit of supplies clears, and the health that its spare tiers restore.",
  args: {
    supplies,
    injuries: field.whole("The patient's Injuries."),
    roll: field.roll("The spare tiers' supply dice. Blank is the average."),
    houseRules,
  },
  examples: [
    {
      args: [5, 2],
      gives: [
        ["Cleared", 2],
        ["Health", 5],
        ["Uses the encounter's healing", true],
      ],
    },
  ],
  run(a) {
    const { cleared, health, usesHealing } = treatInjuries(a.supplies, a.injuries, a.roll, a.houseRules);
    return [
      ["Cleared", cleared],
      ["Health", tidy(health)],
      ["Uses the encounter's healing", usesHealing],
    ];
  },
});

export const TREATTRAUMA = spill({
  name: "TREATTRAUMA",
  ...about,
  summary: "The chance that a trauma treatment works or sets a bone badly, and the supplies that it uses on average.",
  args: {
    supplies,
    mastery,
    attribute,
    tier: field.name(ITEM_TIERS, "The treatment's tier: 2 or 3."),
    successes: optional(field.whole("The successes that it needs. Blank is 1."), 1),
    houseRules,
  },
  examples: [
    {
      args: [3, "untrained", 3, 3],
      gives: [
        ["Chance", 0.25],
        ["Badly set", 0],
        ["Supplies", 4],
      ],
    },
  ],
  run(a) {
    const { success, badlySet } = treatTrauma(a.tier, a.supplies, a, a.houseRules);
    const used = success ? tidy(a.successes / success) : "It cannot succeed";
    return [
      ["Chance", success],
      ["Badly set", tidy(badlySet)],
      ["Supplies", used],
    ];
  },
});
