import { field, optional } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { chanceOver } from "../rules/checks";
import { commendaOutcome } from "../rules/commenda";
import { commissaryPower, deniabilityTarget, PROTECTION, routeIncome, saleValue } from "../rules/routes";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";
import { governance, rollOf } from "./shared";

const heading = { book: "silver", topic: "Routes and partnerships" } as const;
const supplyControl = field.rate("The share of the market's supply that the commissary controls.");
const route = {
  value: field.money("The monthly value of all the route's stops."),
  protection: optional(
    field.name(PROTECTION, "Its Protection Rating, by name or figure. Blank is unprotected."),
    "unprotected",
  ),
  supplyControl: optional(supplyControl, 0),
  houseRules,
};

export const COMMENDA = spill({
  name: "COMMENDA",
  ...heading,
  summary: "What a commenda pays its investor, stake included, and its active partner, in SP.",
  args: {
    stake: field.money("The investor's capital."),
    modifier: optional(
      field.whole("Broker Points, +1 each for Appraisal and a regional skill, less Vulnerability.", {
        min: -20,
        max: 20,
      }),
      0,
    ),
    roll: rollOf("3d6"),
    rangeRoll: rollOf("a d% that places the return within its range"),
    insured: field.flag("Whether it is registered at an insurance market."),
    houseRules,
  },
  examples: [
    {
      args: [1000, 2, 11],
      gives: [
        ["Result", "normal"],
        ["Investor gets back", 1300],
        ["Partner earns", 100],
      ],
    },
  ],
  run(a) {
    const { result = "average", investor, partner } = commendaOutcome(a, a.roll, a.rangeRoll, a.houseRules);
    return [
      ["Result", result],
      ["Investor gets back", inCoins(investor)],
      ["Partner earns", inCoins(partner)],
    ];
  },
});

export const ROUTEINCOME = scalar({
  name: "ROUTEINCOME",
  ...heading,
  summary: "A supply route's monthly income, in SP.",
  args: route,
  examples: [{ args: [100, "locally protected"], gives: 140 }],
  run: (a) => inCoins(routeIncome(a, a.houseRules)),
});

export const ROUTESALEVALUE = scalar({
  name: "ROUTESALEVALUE",
  ...heading,
  summary: "What a supply route sells for, in SP: a year's takings.",
  args: route,
  examples: [{ args: [100, 1.4], gives: 1680 }],
  run: (a) => inCoins(saleValue(a, a.houseRules)),
});

export const COMMISSARYPOWER = scalar({
  name: "COMMISSARYPOWER",
  ...heading,
  summary: "A commissary's hold on a market: none, denial authority or monopoly.",
  args: { supplyControl, houseRules },
  examples: [{ args: [0.6], gives: "denial authority" }],
  run: (a) => commissaryPower(a.supplyControl, a.houseRules),
});

export const DENIABILITY = scalar({
  name: "DENIABILITY",
  ...heading,
  summary: "The monthly chance that a shadow commissary goes untraced, as a fraction.",
  args: {
    predation: field.rate("Its Predation Index, from 0 to 1."),
    criminal: field.whole("The domain's Criminal trait, from 0 to 6.", { max: 6 }),
    governance,
    houseRules,
  },
  examples: [{ args: [0.5, 2, 4], gives: 0.65 }],
  run: (a) => chanceOver(deniabilityTarget(a.predation, a.criminal, a.governance, a.houseRules) - 1, a.houseRules),
});
