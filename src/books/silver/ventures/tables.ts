import { Names } from "../../../core/names";
import { ABILITIES } from "../rules/trade/abilities";
import { MARKETS } from "../rules/trade/cities";
import { TRADE_TYPES } from "../rules/trade/shares";
import { asTyped, field, optional, orNone } from "../../../core/fields";
import { onDemand, table } from "../../../ledger/tables/spec";
import { amount, brokerPoints, rollList, tally } from "./fields";

const note = optional(field.text("How the figures were reached."));

export const VENTURES = table({
  name: "Ventures",
  about: "One row for each trading venture. What happens on it is in the Venture log. Run them from Tools, Trade.",
  columns: {
    Venture: field.text("Its name, such as Silk to Darokin."),
    Merchant: field.text("Who leads it, and earns its MXP."),
    "Starts in": field.name(MARKETS, "A city, or a class letter for any other town."),
    By: optional(field.name(new Names("way to travel", ["caravan", "ship"]), "Blank: caravan."), "caravan"),
    Purse: asTyped(optional(orNone(field.money("The money at the start, or none. Blank: no limit.")))),
    "Broker Points": brokerPoints,
    Bargaining: tally("The merchant's score. Blank: unskilled.", 99),
    Appraisal: tally("The merchant's score. Blank: takes the market price as fair.", 99),
    Guild: field.flag("Whether the merchant pays the Merchant Guild's fee on every deal."),
    Abilities: field.list(ABILITIES, "Special abilities. Those for travel work at the level that MXP gives."),
    Charisma: tally("For the house rule on unskilled bargaining.", 99),
    Shares: asTyped(
      optional(
        orNone(field.number("The merchant's own shares, or none. Blank: 1, or a captain's at sea.", { max: 1e6 })),
      ),
    ),
    "Trade type": optional(field.name(TRADE_TYPES, "At sea: sets the guild's cut. Blank: speculative."), "speculative"),
    Navigation: tally("At sea: the navigator's score. Blank: no checks.", 99),
    "Logged as": onDemand(optional(field.text("Its name in the Venture log, which stays if you rename it here."))),
  },
});

// prettier-ignore
const STEPS = [
  "market", "offer", "buyer", "price", "buy", "sell", "lost",
  "animals", "wagon", "ship", "crew", "partner",
  "set out", "day", "in town",
  "cost", "income", "running cost", "guild cut", "crew share", "share", "posted",
] as const;
export type StepName = (typeof STEPS)[number];

/** A venture is all in its log: nothing else is stored, so each step is one write and can be undone. */
export const VENTURE_LOG = table({
  name: "Venture log",
  about: "Every step of every venture, as it was rolled. Money in is positive, and a settled venture adds up to 0.",
  columns: {
    Entry: field.whole("The order of a venture's steps. Rows that were written together share a number.", { min: 1 }),
    Venture: field.text("The venture that it belongs to."),
    Step: field.name(new Names("step", STEPS), "What happened."),
    What: optional(field.text("The goods, animal, person, terrain or weather."), ""),
    Number: optional(
      field.number("Loads, heads, shares, days, mishaps or weeks of food. Negative for those who leave.", {
        min: -1e6,
        max: 1e6,
      }),
      0,
    ),
    Price: amount("For one load. On a price row, the base price."),
    Amount: optional(field.signedMoney("Money in or out."), 0),
    City: optional(field.text("Where, or for setting out, where to.")),
    Detail: optional(field.text("Fittings, packs, the climate or the state of the road."), ""),
    Hwt: optional(field.number("The weight of one load, or a ship's hold.", { max: 1e6 }), 0),
    Miles: optional(field.number("Miles to go, or made in a day.", { max: 1e6 }), 0),
    Wetness: tally("What is added to the next day's road roll."),
    Dice: rollList("The rolls, before modifiers."),
    Note: note,
  },
});

export const MERCHANT_XP = table({
  name: "Merchant XP",
  about: "MXP by merchant and venture. Add a row, with no venture, for MXP that was earned before this ledger.",
  columns: {
    Merchant: field.text("Who earned it."),
    Venture: optional(field.text("Where it was earned."), ""),
    MXP: field.whole("1 for each SP of profit."),
    Note: note,
  },
});
