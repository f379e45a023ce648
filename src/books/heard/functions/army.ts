import { field, optional } from "../../../core/fields";
import { CATEGORIES } from "../../../core/land";
import { inCoins } from "../../../core/money";
import { capitalised } from "../../../core/words";
import { armyParts, warMuster } from "../rules/army";
import { BULK_PRICES, equipmentCost } from "../rules/equipment";
import { PLENTY, supplyOf } from "../rules/supply";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const heading = { book: "heard", topic: "Troops and levies" } as const;

const troops = field.whole("How many soldiers.");

export const EQUIPMENTCOST = scalar({
  ...heading,
  name: "EQUIPMENTCOST",
  summary: "What an order of arms, armor or mounts costs in gp, at the bulk price if it is large enough.",
  args: {
    listPrice: field.money("What an adventurer pays for one."),
    items: field.whole("How many."),
    dominion: field.name(BULK_PRICES, "City if it has one, or else where most live: rural, borderland or wilderness."),
    houseRules,
  },
  examples: [{ args: [10, 100, "rural"], gives: 500 }],
  run: (a) => inCoins(equipmentCost(a.listPrice, a.items, a.dominion, a.houseRules)),
});

export const ARMYUNITS = spill({
  ...heading,
  name: "ARMYUNITS",
  summary: "The units that an army divides into, and who marches with it.",
  args: { troops, houseRules },
  examples: [
    {
      args: [1000],
      gives: [
        ["", "Fewest", "Most"],
        ["Banners", 20, 40],
        ["Lances", 100, 200],
        ["Glaives", 250, 500],
        ["Commanders", 10, 10],
        ["Leaders", 100, 100],
        ["Auxiliaries", 100, 100],
        ["Camp followers", 0, 200],
      ],
    },
  ],
  run: (a) => [
    ["", "Fewest", "Most"],
    ...armyParts(a.troops, a.houseRules).map(({ name, fewest, most }) => [capitalised(name), fewest, most]),
  ],
});

export const ARMYSUPPLY = spill({
  ...heading,
  name: "ARMYSUPPLY",
  summary: "How a garrison is fed, and what carting in the rest costs a month in gp.",
  args: {
    troops,
    category: field.name(CATEGORIES, "The land it stands in. A town counts as suburban."),
    farmers: optional(field.whole("The farmers within two days by ox cart."), 0),
    wildlife: optional(field.name(PLENTY, "Ample (the default), moderate or little."), "ample"),
    missiles: optional(field.name(PLENTY, "Missile weapons: enough (the default), few (under 10%) or none."), "ample"),
    houseRules,
  },
  examples: [
    {
      args: [100, "wilderness"],
      gives: [
        ["Hunting rate", 0.8],
        ["Fed by hunting", 80],
        ["Fed locally", 0],
        ["Fed by cart", 20],
        ["Cost", 2],
      ],
    },
  ],
  run(a) {
    const { huntingRate, hunted, bought, carted, cost } = supplyOf(a, a.houseRules);
    return [
      ["Hunting rate", huntingRate],
      ["Fed by hunting", hunted],
      ["Fed locally", bought],
      ["Fed by cart", carted],
      ["Cost", inCoins(cost)],
    ];
  },
});

export const WARMUSTER = scalar({
  ...heading,
  name: "WARMUSTER",
  summary: "The most troops that a monarch can bring to a war, before peasants and mercenaries.",
  args: {
    standingArmy: field.whole("Household troops and those that vassals send as salt tax."),
    called: field.whole("The troops kept by vassals, theocracies, orders and free towns."),
    houseRules,
  },
  examples: [{ args: [500, 1000], gives: 1300 }],
  run: (a) => warMuster(a.standingArmy, a.called, a.houseRules),
});
