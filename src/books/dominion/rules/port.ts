import { d, type Dice, rollOrAverage, showDice } from "../../../core/dice";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { clamp, sum } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import { showNumber } from "../../../core/words";
import { ANY_SHIP, PORT_WORKS, type Works } from "./port-works";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "./dice";

interface ClassRow {
  multiplier: number;
  "hull points": number;
  capital: number;
  dockhands: number;
  garrison: number;
  blockade: number | null;
  recognition: string;
}

const portClass = (
  multiplier: number,
  hull: number,
  capital: number,
  [dockhands, garrison, blockade]: [number, number, number | null],
  recognition: string,
): ClassRow => ({ multiplier, "hull points": hull, capital, dockhands, garrison, blockade, recognition });

export const PORT_CLASSES = ruleTable({
  book: "silver",
  name: "port class",
  about: "What each class of port earns and needs. Capital is a guide: what is charged is the works.",
  each: "port class",
  columns: {
    multiplier: holds.number("times throughput and dice"),
    "hull points": holds.whole("of the largest ship"),
    capital: holds.coins("SP"),
    dockhands: holds.whole("at least"),
    garrison: holds.whole("fighters at least"),
    blockade: holds.whole("armed ships to close it"),
    recognition: holds.text(),
  },
  rows: {
    F: portClass(1, 0, 0, [0, 0, null], "a natural harbor"),
    E: portClass(3, 80, 1_600, [0, 0, 3], "a local lord's charter"),
    D: portClass(6, 120, 5_000, [20, 0, 3], "a regional charter or a guild's recognition"),
    C: portClass(12, 140, 15_000, [20, 50, 3], "a national charter or a major guild's recognition"),
    B: portClass(25, 160, 50_000, [20, 50, 5], "a royal charter and the recognition of three nations"),
    A: portClass(50, ANY_SHIP, 150_000, [20, 50, 8], "a treaty and the recognition of five nations"),
  },
  aliases: {
    F: ["class F", "anchorage"],
    E: ["class E", "minor port"],
    D: ["class D", "port"],
    C: ["class C", "large port"],
    B: ["class B", "major port"],
    A: ["class A", "trade power"],
  },
});
export type PortClass = RowName<typeof PORT_CLASSES>;

export const PORT_INCOME = ruleFigure({
  book: "silver",
  name: "port income",
  about: "House: scales every port's fees. As printed, small ports cost more than they earn.",
  holds: holds.number("times the book's fees", { max: 1000 }),
  value: 1,
});

export const MOST_THROUGHPUT = 10;

const LADDER: readonly PortClass[] = ["F", "E", "D", "C", "B", "A"];

export const nextClass = (of: PortClass): PortClass | undefined => LADDER[LADDER.indexOf(of) + 1];

/** A class needs its own works and those of every class below it. */
export function worksNeeded(of: PortClass, rules: HouseRules): string[] {
  const classes: readonly (string | null)[] = LADDER.slice(0, LADDER.indexOf(of) + 1);
  const needed = PORT_WORKS.rows(rules).filter((work) => classes.includes(work["needed for"]));
  return needed.map(({ name }) => name);
}

export const worksMissing = (of: PortClass, works: Works, rules: HouseRules): string[] =>
  worksNeeded(of, rules).filter((name) => !works.includes(name));

/** Docks add up, and even an anchorage takes one ship a month. */
export function throughputOf(works: Works, rules: HouseRules): number {
  const docks = sum(works, (name) => PORT_WORKS.row(rules, name).throughput);
  return clamp(docks, 1, MOST_THROUGHPUT);
}

/** In hull points: the lower of what the class allows and what the best dock takes. 0 is offshore only. */
export function largestShip(of: PortClass, works: Works, rules: HouseRules): number {
  const bestDock = works.reduce((best, name) => Math.max(best, PORT_WORKS.row(rules, name)["hull points"] ?? 0), 0);
  return Math.min(PORT_CLASSES.row(rules, of)["hull points"], bestDock);
}

export interface Port {
  readonly portClass: PortClass;
  readonly works: Works;
  /** Absent or 0: from the docks or, where no works are listed, from those that the class needs. */
  readonly throughput?: number;
}

export const portThroughput = (port: Port, rules: HouseRules): number =>
  port.throughput || throughputOf(port.works.length ? port.works : worksNeeded(port.portClass, rules), rules);

const FEE_DICE = diceIn(SILVER_DICE, "port fees");

/** One die for each point of Economics. */
export const portDice = (economics: number, rules: HouseRules): Dice =>
  d(economics * FEE_DICE(rules).count, FEE_DICE(rules).sides);

/** A month's fees: throughput × class × the Economics dice, raised once by each kind of work that helps. */
export function portFee(
  port: Port,
  economics: number,
  roll: number | undefined,
  rules: HouseRules,
): { amount: Money; working: string } {
  const dice = portDice(economics, rules);
  const factors: [number, string][] = [
    [portThroughput(port, rules), "throughput"],
    [PORT_CLASSES.row(rules, port.portClass).multiplier, `for class ${port.portClass}`],
    [rollOrAverage(dice, roll), `${roll === undefined ? "on average" : "rolled"} on ${showDice(dice)}`],
  ];
  for (const name of new Set(port.works)) {
    const { income } = PORT_WORKS.row(rules, name);
    if (income !== 1) factors.push([income, `for the ${name}`]);
  }
  if (PORT_INCOME(rules) !== 1) factors.push([PORT_INCOME(rules), "by house rule"]);
  return {
    amount: money(factors.reduce((product, [factor]) => product * factor, 1)),
    working: factors.map(([factor, why]) => `${showNumber(factor)} ${why}`).join(" × "),
  };
}
