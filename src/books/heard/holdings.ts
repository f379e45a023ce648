import { MINE_SIZES, mineIncome, MINERALS } from "./rules/mines";
import { donations } from "./rules/clergy";
import { type FiefBudget, fiefKind, isFief } from "../dominion/ledger/facts";
import { field, optional } from "../../core/fields";
import { fallsIn, isActive } from "../../ledger/campaign/campaign";
import { headCount, KNIGHTS, SOLDIERS } from "../dominion/holdings/ratings";
import { counted, showMoney, showNumber } from "../../core/words";
import { CATEGORIES } from "../../core/land";
import { PLENTY, supplyOf } from "./rules/supply";
import { FREE_SERVICE, paidMonths, peasantPay, peasantsMustered } from "./rules/peasants";
import { sum } from "../../core/rounding";
import { censusOf } from "../dominion/ledger/census";
import { diceIn } from "../../core/dice-tables";
import { HEARD_DICE } from "./rules/dice";
import { setCell } from "../../ledger/tables/changes";
import { writeMonth } from "../../core/calendar";

export const MINE = fiefKind({
  name: "mine",
  about: "A mine, which takes the place of its hex's tax.",
  stream: "mines",
  ratings: {
    Mineral: field.name(MINERALS, "What it yields."),
    Size: field.name(MINE_SIZES, "Small, average, large or major."),
  },
  month({ Mineral, Size, Hex }, { budget, rules, earn, warn }) {
    earn(mineIncome(Mineral, Size, rules), () => `${Size} ${Mineral} mine`);
    if (!Hex && budget.domain.hexes.length > 0) warn("name its hex, which should pay no tax while it is mined.", "Hex");
  },
});

const isTithed = ({ campaign, domain, month }: FiefBudget): boolean =>
  domain.payments.some((payment) => payment.Kind === "vassal dues" && fallsIn(payment, month)) ||
  campaign.domains.some(
    (other) =>
      isFief(other) && isActive(other.facts, month) && campaign.domainNamed(other.facts.Church ?? "") === domain,
  );

export const CLERICS = fiefKind({
  name: "clerics",
  aliases: ["clergy"],
  about: "A theocracy's clerics, who bring in alms, clear of overhead, while it gets no tithes.",
  ratings: { Clerics: headCount("How many there are.") },
  month({ Clerics }, { budget, line, rules, note }) {
    const working = (): string =>
      `${counted(Clerics, "cleric")} × ${showMoney(donations("cleric", 1, rules))}, clear of overhead`;
    if (isTithed(budget)) note(() => "No alms are counted while tithes come in");
    else budget.take("Receipts", line(), donations("cleric", Clerics, rules), working);
  },
});

export const SWORN_KNIGHTS = fiefKind({
  name: "knights",
  about: "A military order's knights, each of whom draws donations to it.",
  ratings: { Knights: KNIGHTS },
  month({ Knights }, { rules, earn }) {
    earn(
      donations("knight", Knights, rules),
      () => `${counted(Knights, "knight")} × ${showMoney(donations("knight", 1, rules))}`,
    );
  },
});

export const OUTPOST = fiefKind({
  name: "outpost",
  about: "Troops posted far from a market, whose food is carted in where hunting and farms fall short.",
  ratings: {
    Soldiers: SOLDIERS,
    Land: field.name(CATEGORIES, "The category of the land around it."),
    Farmers: optional(headCount("Farmers within two days by ox cart."), 0),
    Wildlife: optional(field.name(PLENTY, "How much game there is. Blank: ample."), "ample"),
    Missiles: optional(field.name(PLENTY, "How many have bows to hunt with. Blank: ample."), "ample"),
  },
  month({ Soldiers, Land, Farmers, Wildlife, Missiles }, { rules, spend }) {
    const { hunted, bought, carted, cost } = supplyOf(
      { troops: Soldiers, category: Land, farmers: Farmers, wildlife: Wildlife, missiles: Missiles },
      rules,
    );
    spend(
      cost,
      () => `food carted for ${showNumber(carted)}; ${showNumber(hunted)} hunt and ${showNumber(bought)} buy`,
      "supply",
    );
  },
});

const CHARISMA_DIE = diceIn(HEARD_DICE, "charisma check");

export const PEASANT_LEVY = fiefKind({
  name: "peasant levy",
  aliases: ["peasants"],
  about: "Peasants mustered in the From month. They serve 40 days for nothing, and are then paid for each month begun.",
  ratings: {
    Peasants: headCount("How many are mustered."),
    "Leader's Charisma": optional(
      field.whole("Checked in each paid month: on a higher roll they go home. Blank: you decide.", { max: 100 }),
    ),
  },
  month(levy, { budget, rules, roll, spend, note, warn }) {
    const { Peasants, From, "Leader's Charisma": charisma } = levy;
    const { start, daysInMonth } = budget.campaign.calendar;
    const served = budget.month - (From ?? start);
    const paidAfter = (months: number): number => paidMonths(months * daysInMonth, daysInMonth, rules);
    if (paidAfter(served + 1) > paidAfter(served)) {
      const check = charisma && roll(CHARISMA_DIE(rules), "Charisma check");
      if (charisma && check && check > charisma) {
        budget.changes.push(setCell(levy, "Until", writeMonth(budget.campaign.calendar, budget.month)));
        return note(() => `They go home: ${check} is over their leader's Charisma of ${charisma}`);
      }
      const working = (): string =>
        `${counted(Peasants, "peasant")} × ${showMoney(peasantPay(1, rules))}, if a Charisma check keeps them`;
      spend(peasantPay(Peasants, rules), working, "pay");
    } else note(() => `Within their ${counted(FREE_SERVICE(rules), "day")} of free service`);
    const farmers = sum(Object.values(censusOf(budget).farmers), (people) => people);
    const { most } = peasantsMustered(farmers, rules);
    if (Peasants > most) warn(`${counted(farmers, "farmer")} can muster ${showNumber(most)} at most.`, "Peasants");
  },
});
