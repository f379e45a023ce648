import { RuleError } from "../../../core/errors";
import { field, optional } from "../../../core/fields";
import { CATEGORIES } from "../../../core/land";
import { inCoins } from "../../../core/money";
import type { RowName } from "../../../core/tables";
import { counted, showMoney, showNumber, showRate } from "../../../core/words";
import { sumOf } from "../../../ledger/actions/money";
import { oneOf } from "../../../ledger/actions/questions";
import { during, monthsLong } from "../../../ledger/actions/war";
import type { Doing, Scene } from "../../../ledger/campaign/action";
import { type Force, isActive } from "../../../ledger/campaign/campaign";
import { strengthOf, warsOf } from "../../../ledger/campaign/war";
import { PAYMENTS } from "../../../ledger/tables/dated";
import { sum } from "../../../core/rounding";
import { fiefAction } from "../../dominion/actions/recruit";
import { standingTroops } from "../../dominion/actions/service";
import { censusOf } from "../../dominion/ledger/census";
import type { FiefBudget, FiefFacts } from "../../dominion/ledger/facts";
import { OUTPOST } from "../holdings";
import { type BULK_PRICES, equipmentCost } from "../rules/equipment";
import { cartageCost, supplyOf } from "../rules/supply";
import { shownAsOf } from "../../../ledger/campaign/lines";
import { secrecyOf } from "../../../ledger/tables/changes";

export const isNative = (force: Force): boolean => "Native" in force && force.Native === true;

const nativesOf = (scene: Scene<FiefFacts>): Force[] =>
  standingTroops(scene).filter((force) => isNative(force) || force["Raised from"] !== undefined);

/** What a dominion buys equipment as: one with a city, or else by where most of its farmers live. */
function marketOf(budget: FiefBudget): RowName<typeof BULK_PRICES> {
  const { farmers, townsfolk } = censusOf(budget);
  if (townsfolk.city > 0) return "city";
  const rural = farmers.rural + farmers.suburban;
  if (rural >= Math.max(farmers.borderland, farmers.wilderness)) return "rural";
  return farmers.borderland >= farmers.wilderness ? "borderland" : "wilderness";
}

export const EQUIP = fiefAction({
  ...{ name: "equip", aliases: ["equip natives", "arm"], title: "Equip natives", topic: "Troops", dated: true },
  about: "Buy arms, armor and mounts for your own people. A large order is cheaper.",
  order: { What: "Force", Number: "Number", Amount: "List price" },
  prices: () => [
    { given: ["Number"], once: [{ cell: "Number" }, { cell: "Amount" }], note: "A large order costs less." },
  ],
  lacks: (scene) => nativesOf(scene).length === 0 && "It has no native troops. Mercenaries bring their own gear.",
  fields: (scene) => ({
    Force: oneOf("force of natives", nativesOf(scene), "Who gets it."),
    "List price": sumOf("What an adventurer would pay for one soldier's gear."),
    Number: optional(field.whole("How many sets. Blank: one for each of them.", { max: 1e7 })),
  }),
  plan({ Force: force, "List price": price, Number }, { campaign, domain, budget, month, add }) {
    const sets = Number ?? strengthOf(campaign, domain, force, month);
    const cost = equipmentCost(price, sets, marketOf(budget), domain.rules);
    const bulk = cost < price * sets ? `, at ${showRate(cost / (price * sets))} in bulk` : "";
    const Note = `${showNumber(sets)} × ${showMoney(price)}${bulk}`;
    const cells = { Kind: "cost", Amount: inCoins(cost), Note, ...secrecyOf(shownAsOf(force) !== undefined) };
    return {
      words: `Equip ${showNumber(sets)} of ${force.Force} for ${showMoney(cost, domain.coin)}`,
      changes: [add(PAYMENTS, `Equipment for ${force.Force}`, cells)],
    };
  },
});

function mouthsOf(typed: number | undefined, doing: Doing<FiefFacts>, question: string): number {
  const { campaign, domain, month } = doing;
  const troops = standingTroops(doing).filter((force) => isActive(force, month) && !force.Lent);
  const mouths = typed ?? sum(troops, (force) => strengthOf(campaign, domain, force, month));
  if (mouths === 0) throw new RuleError(`${domain.name} has no troops then. Say how many must be fed.`, question);
  return mouths;
}

const MOUTHS = optional(field.whole("How many must be fed. Blank: all troops that are not lent.", { max: 1e7 }));
const { Farmers, Wildlife, Missiles } = OUTPOST.ratings;

export const SUPPLY_SIEGE = fiefAction({
  ...{ name: "supply a siege", aliases: ["besiege", "siege"], title: "Supply a siege", topic: "War", dated: true },
  about: "Cart food to an army in the field, where hunting and farms fall short.",
  order: { What: "Siege of", Number: "Soldiers" },
  prices: ({ domain }) => [
    {
      ...{ given: ["Number"], monthly: [{ cell: "Number" }, { blank: inCoins(cartageCost(100, domain.rules)) / 100 }] },
      note: "That is the most: what they hunt comes off it.",
    },
  ],
  more: ["Wildlife", "Missiles"],
  fields: () => ({
    "Siege of": field.text("The place that they besiege or hold."),
    Soldiers: MOUTHS,
    Months: monthsLong("Blank: as long as the war, or else one month."),
    Land: optional(field.name(CATEGORIES, "The land around the camp. Blank: rural."), "rural"),
    ...{ Farmers, Wildlife, Missiles },
  }),
  plan(answers, doing) {
    const { domain, month, add } = doing;
    const { "Siege of": place, Land: category, Farmers: farmers, Wildlife: wildlife, Missiles: missiles } = answers;
    const troops = mouthsOf(answers.Soldiers, doing, "Soldiers");
    const { hunted, bought, carted, cost } = supplyOf({ troops, category, farmers, wildlife, missiles }, domain.rules);
    if (cost === 0) throw new RuleError("They can hunt or buy all their food there, so there is nothing to pay.");
    const [span, lasting] = during(warsOf(domain, month)[0], answers.Months, doing);
    const Note = `food carted for ${showNumber(carted)}; ${showNumber(hunted)} hunt and ${showNumber(bought)} buy`;
    return {
      words: `Feed ${counted(troops, "soldier")} at ${place} for ${showMoney(cost, domain.coin)} a month, ${lasting}`,
      changes: [add(PAYMENTS, `Siege of ${place}`, { Kind: "cost", Amount: inCoins(cost), Note, ...span })],
    };
  },
});

export const LAY_IN_STORES = fiefAction({
  ...{ name: "lay in stores", aliases: ["stock up"], title: "Stock up for a siege", topic: "War", dated: true },
  about: "Cart in food for a garrison that may be cut off.",
  order: { Number: "Mouths", "Order option": "Months" },
  prices: ({ domain }) => [
    {
      given: ["Number"],
      once: [{ cell: "Number" }, { cell: "Order option" }, { blank: inCoins(cartageCost(100, domain.rules)) / 100 }],
    },
  ],
  fields: () => ({ Mouths: MOUTHS, Months: field.whole("How long it must last.", { min: 1, max: 120 }) }),
  plan({ Mouths, Months }, doing) {
    const { domain, add } = doing;
    const mouths = mouthsOf(Mouths, doing, "Mouths");
    const cost = cartageCost(mouths * Months, domain.rules);
    const Note = `food for ${showNumber(mouths)} for ${counted(Months, "month")}`;
    return {
      words: `Lay in ${Note}, for ${showMoney(cost, domain.coin)}`,
      changes: [add(PAYMENTS, "Stores for a siege", { Kind: "cost", Amount: inCoins(cost), Note })],
    };
  },
});
