import { field, optional } from "../../../core/fields";
import { inCoins, money } from "../../../core/money";
import { TITLES } from "../../dominion/rules/titles";
import { capitalised } from "../../../core/words";
import { budgetShares, DUES, liegeShare, PRIORITIES, tithe } from "../rules/budget";
import { confidenceBand, nextConfidence, startingConfidence, suddenDrop } from "../../dominion/rules/confidence";
import { benchmarkIncome, DEMESNE_SIZES, demesneSize } from "../rules/demesne";
import { EVENT_CHANCE, EVENT_KINDS, eventAmount, eventRolled } from "../../dominion/rules/events";
import { CLASSES, followersOf } from "../rules/followers";
import { hostileChance } from "../rules/nobility";
import { visitorCost } from "../rules/visitors";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";
import { rollOf } from "./shared";
import { TAX_LEVELS } from "../../dominion/rules/tax-levels";

const heading = { book: "silver", topic: "The domain and its ruler" } as const;
const families = field.number("The domain's families: its people divided by 5.");
const confidence = field.whole("The Confidence score at the start of the month.", { min: 1, max: 10_000 });

export const DEMESNESIZE = scalar({
  name: "DEMESNESIZE",
  ...heading,
  summary: "A domain's size, from 0 to 10.",
  args: { families, houseRules },
  examples: [{ args: [1544], gives: 4 }],
  run: (a) => demesneSize(a.families, a.houseRules),
});

export const DEMESNE = spill({
  name: "DEMESNE",
  ...heading,
  summary: "A domain's size, its name and upgrade slots, and the book's benchmark incomes in SP a month.",
  args: { families, houseRules },
  examples: [
    {
      args: [1544],
      gives: [
        ["Size", 4],
        ["Called", "Town"],
        ["Upgrade slots", 8],
        ["Income base", 7720],
        ["With active trade", 6176],
        ["Fully developed", 12352],
      ],
    },
  ],
  run(a) {
    const size = demesneSize(a.families, a.houseRules);
    const row = DEMESNE_SIZES.row(a.houseRules, String(size));
    const whole = Math.floor(a.families);
    return [
      ["Size", size],
      ["Called", row.called],
      ["Upgrade slots", row.slots],
      ["Income base", inCoins(benchmarkIncome(whole, a.houseRules))],
      ["With active trade", inCoins(money(whole * row.trading))],
      ["Fully developed", inCoins(money(whole * row.developed))],
    ];
  },
});

export const STARTINGCONFIDENCE = scalar({
  name: "STARTINGCONFIDENCE",
  ...heading,
  summary: "A new ruler's Confidence score.",
  args: {
    abilityTotal: field.whole("The ruler's six ability scores, added up.", { min: 6, max: 600 }),
    roll: rollOf("d%"),
    houseRules,
  },
  examples: [{ args: [78, 62], gives: 290 }],
  run: (a) => startingConfidence(a.abilityTotal, a.roll, a.houseRules),
});

export const CONFIDENCEBAND = scalar({
  name: "CONFIDENCEBAND",
  ...heading,
  summary: "The name of a Confidence score's band, which players may know.",
  args: { confidence, houseRules },
  examples: [{ args: [290], gives: "steady" }],
  run: (a) => confidenceBand(a.confidence, a.houseRules).name,
});

export const NEXTCONFIDENCE = scalar({
  name: "NEXTCONFIDENCE",
  ...heading,
  summary: "Confidence after a month of events, taxes and unrest, held to the monthly cap.",
  args: {
    confidence,
    change: optional(field.whole("What the month's events add or take away.", { min: -10_000, max: 10_000 }), 0),
    taxLevel: optional(field.name(TAX_LEVELS, "Low, medium (the default) or high."), "medium"),
    roll: field.roll("The d6 for an unsteady domain's sudden drop. Leave it out for no drop."),
    houseRules,
  },
  examples: [
    { args: [290, 10], gives: 300 },
    { args: [215, null, "high", 1], gives: 193, note: "A sudden drop of 21" },
  ],
  run({ confidence: score, houseRules: rules, ...a }) {
    const unrest = confidenceBand(score, rules).drift + suddenDrop(score, a.roll, rules);
    return nextConfidence(score, a.change + TAX_LEVELS.row(rules, a.taxLevel).confidence + unrest, rules);
  },
});

export const RULERREACTION = scalar({
  name: "RULERREACTION",
  ...heading,
  summary: "The chance that a nearby ruler takes against someone who claims a title, as a fraction.",
  args: {
    claimed: field.name(TITLES, "The title claimed."),
    neighbor: optional(field.name(TITLES, "The nearby ruler's title, if any.")),
    houseRules,
  },
  examples: [{ args: ["baron", "count"], gives: 0.6 }],
  run: (a) => hostileChance(a.claimed, a.neighbor, a.houseRules),
});

export const FOLLOWERS = spill({
  name: "FOLLOWERS",
  ...heading,
  summary: "Who comes to a character's first domain, and the most of its building cost that is given or lent.",
  args: {
    characterClass: field.name(CLASSES, "Such as fighter, cleric, thief or dwarf."),
    roll: rollOf("the first group's dice"),
    otherRoll: rollOf("the second group's dice"),
    houseRules,
  },
  examples: [
    {
      args: ["cleric", 4, 2],
      gives: [
        ["Loyal troops, unpaid", 200],
        ["Clerics of levels 1–3", 2],
        ["Building cost given", 0.5],
        ["Building cost lent", 0],
      ],
    },
  ],
  run(a) {
    const { gift, loan } = CLASSES.row(a.houseRules, a.characterClass);
    const groups = followersOf(a.characterClass, a.roll, a.otherRoll, a.houseRules);
    return [
      ...groups.map(({ who, count }) => [capitalised(who), count]),
      ["Building cost given", gift],
      ["Building cost lent", loan],
    ];
  },
});

export const VISITORCOST = scalar({
  name: "VISITORCOST",
  ...heading,
  summary: "What it costs to host a noble and retinue, in SP.",
  args: {
    title: field.name(TITLES, "The guest's title."),
    days: optional(field.number("The length of the stay. Blank is one day.", { max: 1e6 }), 1),
    otherTitle: optional(field.name(TITLES, "A prince's other title. Blank is baron.")),
    houseRules,
  },
  examples: [{ args: ["count", 3], gives: 900 }],
  run: (a) => inCoins(visitorCost(a.title, a.days, a.otherTitle, a.houseRules)),
});

export const BUDGETSHARES = spill({
  name: "BUDGETSHARES",
  ...heading,
  summary: "How the book divides a month's gross income: each share as a fraction and in SP.",
  args: {
    gross: field.money("The month's gross income."),
    priority: optional(field.name(PRIORITIES, "Military priority: low, medium (the default) or high."), "medium"),
    houseRules,
  },
  examples: [
    {
      args: [10000],
      gives: [
        ["Liege share", 0.2, 2000],
        ["Tithe", 0.1, 1000],
        ["Military", 0.34, 3400],
        ["Construction", 0.245, 2450],
        ["Petty cash", 0.09, 900],
        ["Savings", 0.023, 230],
        ["Unassigned", 0.002, 20],
      ],
    },
  ],
  run: ({ gross, priority, houseRules: rules }) => [
    ["Liege share", DUES.row(rules, "liege share").share, inCoins(liegeShare(gross, 0, rules))],
    ["Tithe", DUES.row(rules, "tithe").share, inCoins(tithe(gross, rules))],
    ...budgetShares(gross, priority, rules).map(({ name, share, amount }) => [
      capitalised(name),
      share,
      inCoins(amount),
    ]),
  ],
});

export const DOMAINEVENT = spill({
  name: "DOMAINEVENT",
  ...heading,
  summary: "The event that a d% roll brings, with any loss or cost in SP and any change to Confidence.",
  args: {
    table: field.name(EVENT_KINDS, "Natural or unnatural."),
    roll: field.whole("The d% roll.", { min: 1, max: 100 }),
    costRoll: rollOf("the dice of its loss or cost"),
    houseRules,
  },
  examples: [
    {
      args: ["natural", 63, 4],
      gives: [
        ["Event", "storm"],
        ["Note", "Some income is lost"],
        ["Disaster", false],
        ["Loss or cost", 200],
        ["Confidence", 0],
      ],
    },
  ],
  run(a) {
    const event = eventRolled(a.table, a.roll, a.houseRules);
    return [
      ["Event", event.name],
      ["Note", event.note],
      ["Disaster", event.disaster === "on"],
      ["Loss or cost", inCoins(eventAmount(event, a.costRoll, "costRoll"))],
      ["Confidence", event.confidence],
      ...(EVENT_CHANCE(a.houseRules) === "second roll" ? [["Chance that it happens", event.chance]] : []),
    ];
  },
});
