import { field, optional, orNone, type ValuesOf } from "../../core/fields";
import { OWN_TABLES } from "./rule-tables";
import { SETUP } from "../dominion/ledger/shared";
import { after } from "../../ledger/tables/spec";
import type { LandFacts } from "../dominion/ledger/facts";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { forcesOf, marching, payWithWar, shareAtWar } from "../../ledger/campaign/war";
import { OWN_WAR_PAY } from "./war-pay";
import { showMoney, showNumber } from "../../core/words";
import { shownAsOf, isFrom, rowLine } from "../../ledger/campaign/lines";
import { levyChanges, rollChanges } from "../../ledger/campaign/people";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import { GOLD, ownCoin } from "./coin";
import { HEX_COLUMNS } from "../dominion/ledger/columns";
import { postHoldings } from "../../ledger/budget/holdings";
import { postProjectCosts, postProjectIncome } from "../../ledger/budget/projects";
import { postEvents } from "../../ledger/budget/events";
import { postTypedIncome } from "../../ledger/budget/transfers";
import { finishDues } from "../../ledger/budget/own-lines";
import { landMeasures } from "../dominion/ledger/measures";
import { PEOPLE_IN_A_FAMILY } from "../dominion/rules/families";
import { BY_FAMILIES } from "./families";
import { readHandLaid } from "../dominion/ledger/hand-laid";
import { OWN_ACTIONS } from "./actions";
import { NATIVE_OWN } from "./native";
import { sum } from "../../core/rounding";

const FORCE_COLUMNS = {
  Troops: {
    ...after(
      "Domain",
      optional(field.text("The type of soldier. Blank: they are troops, unless they have a Staff role.")),
    ),
    aliases: ["Type", "Troop type"],
  },
  Staff: { ...optional(field.text("The role of an official or specialist.")), aliases: ["Role"] },
  Pay: after(
    "Number",
    optional(orNone(field.money("Agreed pay for each, a month. Blank: none, or what an own line gives.")), 0),
  ),
};

export interface OwnFacts extends LandFacts {
  readonly force: ValuesOf<typeof FORCE_COLUMNS>;
}

function postPay(budget: DomainBudget<OwnFacts>): void {
  const [share, times] = [shareAtWar(budget.domain, budget.month), OWN_WAR_PAY(budget.rules)];
  for (const force of forcesOf(budget)) {
    const atWar = force.Staff === undefined && times !== 1 ? marching(force.Number, share) : 0;
    const war = atWar > 0 ? `, ${showNumber(atWar)} of them × ${showNumber(times)} for war` : "";
    const working = (): string => `${showNumber(force.Number)} × ${showMoney(force.Pay)}${war}`;
    budget.pay("Costs", rowLine(force, "force", "pay"), payWithWar(force.Pay, force.Number, atWar, times), working, {
      shownAs: shownAsOf(force),
    });
  }
  budget.changes.push(...levyChanges(budget), ...rollChanges(budget));
}

/** Land, people, forces and projects, with no line but the GM's. */
export const OWN: Rulebook<OwnFacts> = {
  ...{ name: "own", title: "Own", aliases: ["my own", "homebrew"], tables: OWN_TABLES, coin: GOLD },
  coinUnder: (rules) => rules.once(ownCoin, ownCoin),
  columns: { Hexes: HEX_COLUMNS, Forces: FORCE_COLUMNS },
  income(budget) {
    postHoldings(budget);
    postProjectIncome(budget);
    postEvents(budget);
    postTypedIncome(budget);
  },
  settle(budget, payees) {
    finishDues(budget, payees, 0);
    postPay(budget);
    postProjectCosts(budget);
  },
  // Only an own line makes it owe anything.
  duesColumns: () => [],
  hexPeople: () => 0,
  isTroop: ({ Staff }) => Staff === undefined,
  measures: landMeasures(PEOPLE_IN_A_FAMILY),
  actions: OWN_ACTIONS,
  native: NATIVE_OWN,
  payOf: (budget, force) => 0 - sum(budget.lines, (line) => (isFrom(line, force) ? line.amount : 0)),
  ruleSets: [BY_FAMILIES],
  readHandLaid,
  about: { hex: ({ Category }) => Category, force: ({ Troops, Staff }) => [Troops ?? Staff] },
  forms: { troops: ["Troops", "Number", "Pay", "Raised from"], staff: ["Staff", "Number", "Pay"] },
  setup: {
    ...SETUP,
    about: "Your own coin and lines: any economy that is rates times heads.",
    standing: {},
    switches: ["coin"],
    farmers: true,
  },
};
