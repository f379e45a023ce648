import { field, optional } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { type ClergyBudget, knightsJoining, orderBudget, theocracyBudget, VOLUNTEERS } from "../rules/clergy";
import { saltTax } from "../rules/dues";
import { houseRules } from "../../../functions/arguments";
import { scalar, type Spill, spill } from "../../../functions/declare";

const heading = { book: "heard", topic: "Dues and overhead" } as const;

export const SALTTAX = scalar({
  ...heading,
  name: "SALTTAX",
  summary: "The coin that a vassal owes its liege for a month, in gp.",
  args: {
    gross: field.money("The month's gross income from the ruler's own lands."),
    fromVassals: optional(field.money("Salt tax received from vassals, in coin or goods."), 0),
    troopsSent: optional(field.money("The pay of native troops sent in place of coin."), 0),
    houseRules,
  },
  examples: [
    { args: [6000, 1126.7], gives: 1425.34 },
    { args: [10000, null, 1500], gives: 500, note: "Mostly paid in troops" },
  ],
  run: (a) => inCoins(Math.max(0, saltTax(a.gross, a.fromVassals, a.houseRules) - a.troopsSent)),
});

const rowsOf = ({ income, dues, overhead, available }: ClergyBudget): Spill => [
  ["Income", inCoins(income)],
  ["Dues", inCoins(dues)],
  ["Overhead", inCoins(overhead)],
  ["Available", inCoins(available)],
];

export const THEOCRACYBUDGET = spill({
  ...heading,
  name: "THEOCRACYBUDGET",
  summary: "A theocracy's month in gp: from its tithes or, if it gets none, from its clerics.",
  args: {
    tithes: field.money("The tithes it receives."),
    clerics: optional(field.whole("Its ordained clerics and mystics."), 0),
    headAbroad: field.flag("Whether it sends a share to an archclerist abroad."),
    houseRules,
  },
  examples: [
    {
      args: [2000, null, true],
      gives: [
        ["Income", 2000],
        ["Dues", 200],
        ["Overhead", 1170],
        ["Available", 630],
      ],
    },
  ],
  run: (a) => rowsOf(theocracyBudget(a.tithes, a.clerics, a.headAbroad, a.houseRules)),
});

export const MILITARYORDERBUDGET = spill({
  ...heading,
  name: "MILITARYORDERBUDGET",
  summary: "A military order's month in gp under Heard. It pays the tithe but no salt tax.",
  args: {
    knights: field.whole("Its knights."),
    taxes: optional(field.money("The gross income of any land it holds."), 0),
    houseRules,
  },
  examples: [
    {
      args: [40, 600],
      gives: [
        ["Income", 1000],
        ["Dues", 100],
        ["Overhead", 405],
        ["Available", 495],
      ],
    },
  ],
  run: (a) => rowsOf(orderBudget(a.knights, a.taxes, a.houseRules)),
});

export const KNIGHTSJOINING = scalar({
  book: "heard",
  topic: "Troops and levies",
  name: "KNIGHTSJOINING",
  summary: "How many knights join a military order in a year.",
  args: {
    situation: field.name(VOLUNTEERS, "How the order stands: worst, fair or best."),
    roll: field.roll("1d4 at worst, 2d6 if fair, 3d6 at best."),
    retainers: optional(field.whole("In its founding year, the most retainers that its leader may have."), 0),
    houseRules,
  },
  examples: [{ args: ["best", 10, 5], gives: 22 }],
  run: (a) => knightsJoining(a.situation, a.retainers, a.roll, a.houseRules),
});
