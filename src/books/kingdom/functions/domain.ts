import { field, optional, orNone } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { resultOf } from "../rules/checks";
import { HOLIDAYS, PUBLICITY, TAXATION, upkeep } from "../rules/edicts";
import { claimCost, TRIBUTE, tribute } from "../rules/expansion";
import { levelNames, promotion, rankOf, SETTLEMENT_LEVELS } from "../rules/levels";
import { scoresOf } from "../rules/scores";
import { taxes } from "../rules/taxes";
import { houseRules, listOf, tableOf } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const about = { book: "kingdom", topic: "The Kingdom turn" } as const;

const level = field.name({ names: levelNames }, "A hex or settlement level, such as settled or small town.");
const holidays = optional(field.name(HOLIDAYS, "Holidays a year: 1, 6, 12 or 24. Blank is none."), "none");
const publicity = optional(
  field.name(PUBLICITY, "Token, standard, aggressive or expansionist. Blank is none."),
  "none",
);

export const KINGDOMSCORES = spill({
  name: "KINGDOMSCORES",
  ...about,
  summary: "A domain's Economy, Loyalty, Stability and control DC, from its lands and edicts.",
  args: {
    lands: tableOf(
      "Two columns: each hex or settlement Level, and its Count (blank is 1).",
      { Level: level, Count: optional(orNone(field.whole("How many.", { max: 1e6 })), 1) },
      { aliases: { Level: ["Kingdom level"] } },
    ),
    holidays,
    publicity,
    taxation: optional(field.name(TAXATION, "Light, normal, heavy or overwhelming. Blank is none."), "none"),
    houseRules,
  },
  examples: [
    {
      args: [
        [
          ["settled", 6],
          ["small town", 1],
        ],
        6,
        "standard",
        "normal",
      ],
      gives: [
        ["Economy", 24],
        ["Loyalty", 22],
        ["Stability", 24],
        ["Control DC", 12],
      ],
    },
  ],
  run(a) {
    const lands = a.lands.map((row) => ({ level: row.Level, count: row.Count }));
    const { economy, loyalty, stability, controlDC } = scoresOf(lands, a, a.houseRules);
    return [
      ["Economy", economy],
      ["Loyalty", loyalty],
      ["Stability", stability],
      ["Control DC", controlDC],
    ];
  },
});

export const KINGDOMUPKEEP = scalar({
  name: "KINGDOMUPKEEP",
  ...about,
  summary: "A turn's upkeep in Build Points: what the edicts consume, and any overhead.",
  args: {
    holidays,
    publicity,
    overhead: optional(field.money("Further BP a turn. The book gives no figure."), 0),
    rebate: optional(field.rate("The share that generous citizens pay: 20%."), 0),
    houseRules,
  },
  examples: [
    { args: [6, "standard"], gives: 4 },
    { args: [6, "standard", null, 0.2], gives: 3, note: "To the nearest BP" },
  ],
  run: (a) => inCoins(upkeep(a, a.overhead, a.rebate, a.houseRules)),
});

export const KINGDOMTAX = scalar({
  name: "KINGDOMTAX",
  ...about,
  summary: "A turn's taxes in Build Points.",
  args: {
    economy: field.number("The domain's Economy modifier."),
    check: optional(
      orNone(field.whole("The accounting check's total; none for 0. Blank collects the right amount.", { min: -1e6 })),
    ),
    houseRules,
  },
  examples: [
    { args: [200], gives: 40 },
    { args: [38, 17], gives: 8, note: "Closed loopholes add 10%" },
  ],
  run(a) {
    const change = a.check === undefined ? 0 : resultOf("accounting", a.check, 0, a.houseRules).taxChange;
    return inCoins(taxes(a.economy, change, a.houseRules));
  },
});

export const KINGDOMTRIBUTE = scalar({
  name: "KINGDOMTRIBUTE",
  ...about,
  summary: "The Build Points that a vassal pays its liege in a turn.",
  args: { taxes: field.money("The vassal's taxes that turn."), houseRules },
  examples: [{ args: [38], gives: 3 }],
  run: (a) => inCoins(tribute(a.taxes, TRIBUTE(a.houseRules))),
});

export const KINGDOMCLAIM = scalar({
  name: "KINGDOMCLAIM",
  ...about,
  summary: "The Build Points that bring a turn's new hexes and settlements into the domain.",
  args: {
    explored: field.whole("Explored hexes to claim."),
    conquered: optional(field.whole("Conquered hexes to annex."), 0),
    settlements: listOf(SETTLEMENT_LEVELS, "The level of each settlement to annex, as a range or comma list."),
    houseRules,
  },
  examples: [
    { args: [3], gives: 1 },
    { args: [0, 25, "village, small town"], gives: 13 },
  ],
  run({ explored, conquered, settlements, houseRules: rules }) {
    const levels = sum(settlements, (name) => rankOf(name, rules));
    const hexes = claimCost("explored hexes", explored, rules) + claimCost("conquered hexes", conquered, rules);
    return inCoins(hexes + claimCost("settlement levels", levels, rules));
  },
});

export const KINGDOMPROMOTION = spill({
  name: "KINGDOMPROMOTION",
  ...about,
  summary: "The Build Points and turns that it takes to promote a hex or a settlement.",
  args: { level, to: optional({ ...level, help: "The level to reach. Blank is the next." }), houseRules },
  examples: [
    {
      args: ["small town"],
      gives: [
        ["To", "town"],
        ["Cost (BP)", 75],
        ["Turns", 2],
      ],
    },
  ],
  run(a) {
    const { to, cost, turns } = promotion(a.level, a.to, a.houseRules);
    return [
      ["To", to],
      ["Cost (BP)", inCoins(cost)],
      ["Turns", turns],
    ];
  },
});
