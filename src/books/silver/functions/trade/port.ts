import { field } from "../../../../core/fields";
import { inCoins } from "../../../../core/money";
import { capitalised } from "../../../../core/words";
import {
  largestShip,
  MOST_THROUGHPUT,
  nextClass,
  PORT_CLASSES,
  portFee,
  throughputOf,
  worksMissing,
  worksNeeded,
} from "../../../dominion/rules/port";
import {
  dockhandPay,
  economicsLost,
  guardsMissing,
  raidShelter,
  shipsToBlockade,
} from "../../../dominion/rules/port-defence";
import { ANY_SHIP, navigationHelp, PORT_WORKS, worksCost, worksUpkeep } from "../../../dominion/rules/port-works";
import { houseRules, listOf } from "../../../../functions/arguments";
import { scalar, spill } from "../../../../functions/declare";
import { tally } from "../../ventures/fields";

const ports = { book: "silver", topic: "Ports" } as const;

const portClass = field.name(PORT_CLASSES, "The port's class, from A to F.");
const works = listOf(PORT_WORKS, "The port's works, as a range or a comma list.");
const economics = field.whole("The domain's Economics trait: one d6 a point.", { min: 1, max: 6 });
const dockhands = tally("Armed dockhands.");

export const PORTFEE = scalar({
  ...ports,
  name: "PORTFEE",
  summary: "A month's port fees, in SP: throughput × the class's multiplier × the Economics dice.",
  args: {
    portClass,
    throughput: field.whole("Ships a month, from 1 to 10. Blank: what its docks handle.", { max: MOST_THROUGHPUT }),
    economics,
    roll: field.roll("The total on the Economics dice. Leave it out for the average."),
    works,
    houseRules,
  },
  examples: [
    { args: ["D", 2, 3, 11], gives: 132 },
    { args: ["D", 2, 3], gives: 126, note: "An average month" },
    { args: ["D", 2, 3, 11, "customs enforcement"], gives: 158.4 },
  ],
  run: (a) => inCoins(portFee(a, a.economics, a.roll, a.houseRules).amount),
});

export const PORTWORKS = spill({
  ...ports,
  name: "PORTWORKS",
  summary:
    "What a port's works cost to build and keep, in SP, and what they do. With none listed, those its class needs.",
  args: { portClass, works, dockhands, houseRules },
  examples: [
    {
      args: ["D", null, 20],
      gives: [
        ["Cost to build", 7000],
        ["Upkeep a month", 115],
        ["Dockhands a month", 100],
        ["Throughput", 2],
        ["Largest ship (hull points)", 120],
        ["Help to Navigation", 0],
        ["Share of raid losses saved", 0],
        ["Ships to blockade it", 3],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const built = a.works.length ? a.works : worksNeeded(a.portClass, rules);
    const hull = largestShip(a.portClass, built, rules);
    return [
      ["Cost to build", inCoins(worksCost(built, rules))],
      ["Upkeep a month", inCoins(worksUpkeep(built, rules))],
      ["Dockhands a month", inCoins(dockhandPay(a.dockhands, rules))],
      ["Throughput", throughputOf(built, rules)],
      ["Largest ship (hull points)", hull >= ANY_SHIP ? "any" : hull || "offshore only"],
      ["Help to Navigation", navigationHelp(built, rules)],
      ["Share of raid losses saved", raidShelter(built, rules)],
      ["Ships to blockade it", shipsToBlockade(a.portClass, rules)],
    ];
  },
});

export const PORTNEEDS = spill({
  ...ports,
  name: "PORTNEEDS",
  summary:
    "What a port still lacks for the next class, with costs in SP. With no works listed, it has those of its class.",
  args: {
    portClass,
    works,
    dockhands,
    garrison: tally("Fighters posted at the port."),
    houseRules,
  },
  examples: [
    {
      args: ["E"],
      gives: [
        ["For class D", "Cost", "A month"],
        ["Standard dock", 1200, 20],
        ["Basic drydock", 2000, 30],
        ["Market", 1500, 20],
        ["20 more dockhands", "", 100],
        ["A regional charter or a guild's recognition", "", ""],
        ["Total", 4700, 170],
      ],
    },
  ],
  run({ houseRules: rules, ...a }) {
    const next = nextClass(a.portClass);
    if (!next) return [["Class A is the highest"]];
    const missing = worksMissing(next, a.works.length ? a.works : worksNeeded(a.portClass, rules), rules);
    const guards = guardsMissing(next, a, rules);
    const pay = dockhandPay(guards.dockhands, rules);
    return [
      [`For class ${next}`, "Cost", "A month"],
      ...missing
        .map((name) => PORT_WORKS.row(rules, name))
        .map((work) => [capitalised(work.name), work.cost ?? "", work.upkeep]),
      ...(guards.dockhands ? [[`${guards.dockhands} more dockhands`, "", inCoins(pay)]] : []),
      ...(guards.garrison ? [[`${guards.garrison} more fighters in garrison`]] : []),
      [capitalised(PORT_CLASSES.row(rules, next).recognition)],
      ["Total", inCoins(worksCost(missing, rules)), inCoins(worksUpkeep(missing, rules) + pay)],
    ];
  },
});

export const BLOCKADE = scalar({
  ...ports,
  name: "BLOCKADE",
  summary: "A blockaded port's Economics trait, which never falls below 1. Its fees stop from the first month.",
  args: {
    economics,
    month: field.whole("Which month of the blockade this is, from 1.", { min: 1, max: 1200 }),
    stores: tally("Months of stores: 1d3 with three warehouse complexes.", 3),
    houseRules,
  },
  examples: [{ args: [4, 3], gives: 2 }],
  run: (a) => Math.max(1, a.economics - economicsLost(a.month, a.stores, a.houseRules)),
});
