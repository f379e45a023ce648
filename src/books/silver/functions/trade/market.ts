import { field, optional } from "../../../../core/fields";
import { outcomeOf, rollOrAverage, showDice } from "../../../../core/dice";
import { RuleError } from "../../../../core/errors";
import { inCoins } from "../../../../core/money";
import { roundHalfUp } from "../../../../core/rounding";
import { APPRAISAL_DIE, appraised, bargain, bargainingScore } from "../../rules/trade/bargaining";
import { cargoRolled } from "../../rules/trade/cargo";
import { basePriceOf, GOODS, monsterPrice } from "../../rules/trade/goods";
import { arrivalsByWeek, loadDice, merchantDice, merchantsDue } from "../../rules/trade/markets";
import { marketPrice, priceModifier, SIDES } from "../../rules/trade/prices";
import { houseRules } from "../../../../functions/arguments";
import { scalar } from "../../../../functions/declare";
import { brokerPoints, city, tally } from "../../ventures/fields";

const markets = { book: "silver", topic: "Markets" } as const;

export const TRADEPRICE = scalar({
  ...markets,
  name: "TRADEPRICE",
  summary: "The market price of one load of goods in a city, in SP, before any bargaining.",
  args: {
    goods: field.name(GOODS, "A trade good, such as silk, grain or horses."),
    city,
    roll: field.roll("The total on 3d6, before modifiers. Leave it out for the average price."),
    side: optional(field.name(SIDES, "Buy or sell. Needed only with Broker Points.")),
    brokerPoints,
    basePrice: optional(field.money("The base price of a load, for goods whose price varies.")),
    houseRules,
  },
  examples: [
    { args: ["silk", "Darokin", 10, "sell", 2], gives: 1800 },
    { args: ["weapons", "C", 12, null, null, 500], gives: 600, note: "Any class C town, at your own base price" },
  ],
  run(a) {
    if (a.brokerPoints && !a.side) throw new RuleError("Broker Points need a side. Use buy or sell.", "side");
    const modifier = priceModifier({ ...a, market: a.city, side: a.side ?? "buy" }, a.houseRules);
    return inCoins(marketPrice(basePriceOf(a.goods, a.basePrice, a.houseRules), modifier, a.roll, a.houseRules));
  },
});

export const MARKETMERCHANTS = scalar({
  ...markets,
  name: "MARKETMERCHANTS",
  summary: "How many merchants a city's market has, in all or arriving in one week. Buyers are found like sellers.",
  args: {
    city,
    roll: field.roll("The d6, before modifiers. Leave it out for the average."),
    brokerPoints,
    week: tally("Count only those who arrive in this week, from 1.", 520),
    weeksWaited: tally("For a fresh roll: weeks waited since the last merchant came.", 520),
    houseRules,
  },
  examples: [
    { args: ["Akorros", 3], gives: 4 },
    { args: ["Akorros", 3, null, 1], gives: 2, note: "Half come in the first week" },
  ],
  run: ({ houseRules: rules, ...a }) =>
    outcomeOf(merchantDice(a.city, rules), a.roll, (roll) => {
      const due = merchantsDue(a.city, roll, a, rules);
      return a.week ? (arrivalsByWeek(due, rules)[a.week - 1] ?? 0) : due;
    }),
});

export const MARKETLOADS = scalar({
  ...markets,
  name: "MARKETLOADS",
  summary: "How many loads one merchant in a city deals in.",
  args: { city, roll: field.roll("The total on the class's dice. Leave it out for the average."), houseRules },
  examples: [{ args: ["Darokin"], gives: 13.5, note: "The average of 3d8" }],
  run(a) {
    const dice = loadDice(a.city, a.houseRules);
    return Math.max(0, rollOrAverage(dice, a.roll) + dice.plus);
  },
});

export const CARGOTYPE = scalar({
  ...markets,
  name: "CARGOTYPE",
  summary: "The goods that a merchant offers. Where the table calls for another roll, it names the dice.",
  args: {
    roll: field.whole("The d% for the standard table.", { min: 1, max: 100 }),
    secondRoll: field.roll("The next roll, if one is called for."),
    thirdRoll: field.roll("The d3 for which mounts."),
    houseRules,
  },
  examples: [
    { args: [90, 70], gives: "silk" },
    { args: [41], gives: "animals: roll 1d8" },
  ],
  run(a) {
    const names = ["roll", "secondRoll", "thirdRoll"];
    const { goods, next } = cargoRolled([a.roll, a.secondRoll, a.thirdRoll], a.houseRules, names);
    return next ? `${goods}: roll ${showDice(next)}` : goods;
  },
});

export const MONSTERPRICE = scalar({
  ...markets,
  name: "MONSTERPRICE",
  summary: "The base price of a live monster, in SP, to give TRADEPRICE.",
  args: {
    hitDice: field.number("Its Hit Dice.", { min: 0.1, max: 1000 }),
    asterisks: tally("Its asterisks for special abilities.", 6),
    houseRules,
  },
  examples: [{ args: [4, 2], gives: 40000 }],
  run: (a) => inCoins(monsterPrice(a.hitDice, a.asterisks, a.houseRules)),
});

const price = field.money("The market price, as TRADEPRICE gives it.");

export const APPRAISE = scalar({
  ...markets,
  name: "APPRAISE",
  summary:
    "What an appraiser takes a price to be, in SP. A miss is 5% out a point: low on an odd die, high on an even.",
  args: {
    price,
    skill: field.whole("The Appraisal score, or Intelligence.", { min: 1, max: 99 }),
    roll: field.roll("The d20. Leave it out for the average."),
    houseRules,
  },
  examples: [{ args: [700, 12, 15], gives: 595 }],
  run: (a) =>
    inCoins(
      roundHalfUp(
        outcomeOf(APPRAISAL_DIE(a.houseRules), a.roll, (roll) => appraised(a.price, a.skill, roll, a.houseRules)),
      ),
    ),
});

export const BARGAIN = scalar({
  ...markets,
  name: "BARGAIN",
  summary: "The price after bargaining, in SP: 5% for each point between the skills. An NPC gives way by 25% at most.",
  args: {
    price,
    side: field.name(SIDES, "Whether you buy or sell."),
    ownSkill: field.whole("Your Bargaining score. Blank: unskilled.", { max: 99 }),
    npcSkill: field.whole("The NPC's Bargaining score. Blank: unskilled.", { max: 99 }),
    carriedAway: field.flag("Whether the NPC failed a Wisdom check, and so goes past the limit."),
    ownAppraisal: optional(field.money("What you take the price to be, if you misjudged it.")),
    npcAppraisal: optional(field.money("What the NPC takes it to be, if they misjudged it.")),
    ownCharisma: tally("Yours, for the house rule on unskilled bargaining.", 99),
    npcCharisma: tally("The NPC's, for the same house rule.", 99),
    houseRules,
  },
  examples: [
    { args: [700, "buy", 14, 12], gives: 630 },
    { args: [1000, "sell", 16, 6], gives: 1250, note: "The NPC stops at 25%" },
  ],
  run({ houseRules: rules, ...a }) {
    const edge = bargainingScore(a.ownSkill, a.ownCharisma, rules) - bargainingScore(a.npcSkill, a.npcCharisma, rules);
    return inCoins(bargain(a.price, { ...a, edge }, rules).price);
  },
});
