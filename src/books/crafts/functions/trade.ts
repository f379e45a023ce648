import { field, optional, orNone } from "../../../core/fields";
import { gearMaterials, METHODS } from "../../adventuring/rules/crafting";
import { RuleError } from "../../../core/errors";
import { inCoins } from "../../../core/money";
import { Names } from "../../../core/names";
import { tidy } from "../../../core/rounding";
import { masteryDC, trialOdds } from "../rules/mastery";
import { craftDays, materials, productionRate, repair } from "../rules/production";
import { checkCanCraft, ITEM_TIERS, oddsOfUsing } from "../rules/use";
import { MARKETS, PAY_PERIODS, wage, wageClass } from "../rules/wages";
import { houseRules, quantity, rulebook } from "../../../functions/arguments";
import { scalar } from "../../../functions/declare";
import { anyAttribute, attribute, mastery, productionRoll } from "./arguments";

const about = { book: "crafts", topic: "Trades" } as const;

const value = field.money("The item's value in sp, or with its coin: 46 gn.");
const tier = field.name(ITEM_TIERS, "The item's tier, 1 to 7, or its class, such as knight.");
const market = field.name(new Names("market", MARKETS), "Poor, standard or good.");
const workshop = field.flag("TRUE with a workspace of one's own.");

export const MASTERYDC = scalar({
  name: "MASTERYDC",
  ...about,
  summary: "A character's Trade Mastery DC.",
  args: { mastery, attribute, houseRules },
  examples: [{ args: ["expert", 4], gives: 9 }],
  run: (a) => masteryDC(a, a.houseRules),
});

export const CRAFTRATE = scalar({
  name: "CRAFTRATE",
  ...about,
  summary: "The value that a crafter makes in a day, in sp.",
  args: { mastery, roll: productionRoll, attribute: anyAttribute, houseRules },
  examples: [{ args: ["grand master", 13], gives: 120 }],
  run: (a) => productionRate(a, a.roll, a.houseRules),
});

export const CRAFTDAYS = scalar({
  name: "CRAFTDAYS",
  ...about,
  summary: "The days that it takes to craft an item, rounded up. A shorter job is in eighths: 0.125 is an hour.",
  args: {
    value,
    mastery,
    roll: productionRoll,
    quantity,
    tier: optional({ ...tier, help: "The item's tier, if it has one. Work above the crafter's is refused." }),
    attribute: anyAttribute,
    houseRules,
  },
  examples: [
    { args: [3680, "grand master", 13], gives: 31 },
    { args: ["46 gn", "expert"], gives: 184, note: "The floor rate" },
  ],
  run(a) {
    if (a.tier) checkCanCraft(a.tier, a.mastery, a.houseRules);
    return craftDays(a.value, a.quantity, productionRate(a, a.roll, a.houseRules), a.houseRules);
  },
});

export const CRAFTMATERIALS = scalar({
  name: "CRAFTMATERIALS",
  topic: about.topic,
  summary: "What an item's materials cost, in that book's sp.",
  args: {
    rulebook: rulebook("crafts", "adventuring"),
    value: field.money("The item's value or retail price."),
    method: optional(field.name(METHODS, "Under Adventuring: rushed, botched rush or masterwork."), "ordinary"),
    houseRules,
  },
  examples: [
    { args: ["crafts", 3680], gives: 1840 },
    { args: ["adventuring", 3680, "masterwork"], gives: 36800 },
  ],
  run(a) {
    if (a.rulebook === "adventuring") return inCoins(gearMaterials(a.value, a.method, a.houseRules));
    if (a.method !== "ordinary") throw new RuleError(`only Adventuring has ${a.method} work.`, "method");
    return inCoins(materials(a.value, a.houseRules));
  },
});

export const USEODDS = scalar({
  name: "USEODDS",
  ...about,
  summary: "The chance to use an item, as a fraction: 1 with enough mastery, and otherwise the off-label roll's.",
  args: { tier, mastery, attribute, alwaysRolls: field.flag("TRUE to roll whatever the mastery."), houseRules },
  examples: [
    { args: ["knight", "skilled", 1], gives: 1 },
    { args: [3, "unskilled", 4], gives: 1 / 12, note: "d2 + d6 against 8" },
  ],
  run: (a) => oddsOfUsing(a.tier, a, a.alwaysRolls, a.houseRules),
});

export const TRIALODDS = scalar({
  name: "TRIALODDS",
  ...about,
  summary: "The chance that the mastery and attribute dice meet a DC, as when identifying a concoction.",
  args: {
    dc: field.whole("The DC to meet."),
    mastery,
    attribute,
    bonus: optional(field.whole("Anything added to the dice.", { min: -1000 }), 0),
    houseRules,
  },
  examples: [{ args: [7, "skilled", 4], gives: 21 / 36 }],
  run: (a) => trialOdds(a, a.dc - a.bonus, a.houseRules),
});

export const WAGECLASS = scalar({
  name: "WAGECLASS",
  ...about,
  summary: "The social class whose wage a tradesperson earns.",
  args: { mastery, attribute, market, workshop, houseRules },
  examples: [{ args: ["expert", 5, "standard", true], gives: "expert x2" }],
  run: (a) => wageClass(a, a.market, a.workshop, a.houseRules),
});

export const CRAFTWAGE = scalar({
  name: "CRAFTWAGE",
  ...about,
  summary: "What living by a trade earns, in sp.",
  args: {
    mastery,
    attribute,
    market,
    workshop,
    period: optional(field.name(PAY_PERIODS, "Day (the default), week or year."), "day"),
    daysWorked: optional(orNone(field.number("Days worked in that period. Blank earns its ceiling.")), Infinity),
    houseRules,
  },
  examples: [{ args: ["expert", 5, "standard", true, "week"], gives: 120 }],
  run: (a) => inCoins(wage(wageClass(a, a.market, a.workshop, a.houseRules), a.period, a.daysWorked, a.houseRules)),
});

export const REPAIRKIT = scalar({
  name: "REPAIRKIT",
  ...about,
  summary: "The durability that a blacksmith restores with one repair kit.",
  args: {
    mastery,
    attribute,
    roll: field.roll("The two dice together. Blank is the average."),
    missing: optional(orNone(field.number("The durability lost, which it cannot exceed.")), Infinity),
    houseRules,
  },
  examples: [{ args: ["expert", 5, 9], gives: 36 }],
  run: (a) => tidy(repair(a, a.roll, a.missing, a.houseRules)),
});
