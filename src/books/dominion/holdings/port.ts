import { averageOf } from "../../../core/dice";
import type { Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { counted, listed, showMoney, showNumber, showRate } from "../../../core/words";
import { MOST_THROUGHPUT, PORT_CLASSES, portDice, portFee, worksMissing } from "../rules/port";
import {
  dockhandPay,
  economicsLost,
  guardsMissing,
  hasStores,
  patrolCost,
  STORES_DICE,
  warehouseRent,
} from "../rules/port-defence";
import { PORT_WORKS, warehousesIn, worksUpkeep } from "../rules/port-works";
import { troopTypeOf } from "../ledger/payroll";
import { type Month, writeMonth } from "../../../core/calendar";
import { isActive } from "../../../ledger/campaign/campaign";
import { field, optional } from "../../../core/fields";
import { secrecyOf, addRow, setCell } from "../../../ledger/tables/changes";
import { EVENTS } from "../../../ledger/tables/dated";
import { CUSTOMER, hasCustomer } from "./customers";
import type { HoldingOf } from "../../../ledger/campaign/holding-kind";
import { type Fief, fiefKind, type FiefMonth, traitOf } from "../ledger/facts";
import { shownAsOf } from "../../../ledger/campaign/lines";

const RATINGS = {
  Class: field.name(PORT_CLASSES, "From F, an anchorage, to A."),
  Works: field.list(PORT_WORKS, "The works that stand, as a comma list."),
  Throughput: optional(field.whole("Ships a month. Blank: from the docks.", { max: MOST_THROUGHPUT })),
  Dockhands: optional(field.whole("Armed dockhands in its pay.", { max: 1e6 }), 0),
  "Patrol vessels": optional(field.whole("Boats that patrol the harbor every day.", { max: 1e4 }), 0),
  Customs: optional(field.money("Customs duties each month. The book gives no figure."), 0),
  Pilotage: optional(field.money("Pilots' fees and chart sales each month. The book gives no figure."), 0),
  "Warehouse use": optional(field.rate("How much of its warehouse space is let."), 0),
  Customer: CUSTOMER,
  "Blockade from": optional(field.month("The first month of a blockade.")),
  "Blockade until": optional(field.lastMonth("The blockade's last month. Blank: it goes on.")),
  Stores: optional(field.whole("Months of stores under blockade. Blank: 1d3 with three warehouses.", { max: 3 })),
};

export type PortHolding = HoldingOf<typeof RATINGS>;

/** All the domain's troops count, wherever they are posted. */
export const garrisonOf = ({ forces, rules }: Fief, month: Month): number =>
  sum(forces, (force) => (troopTypeOf(force, rules) && !force.Lent && isActive(force, month) ? force.Number : 0));

function postTakings(port: PortHolding, month: FiefMonth): Money {
  const { budget, rules, roll, earn } = month;
  const { Class, Works, Throughput, Customs } = port;
  const use = port["Warehouse use"] > 0 && hasCustomer(port.Customer, month) ? port["Warehouse use"] : 0;
  const economics = traitOf(budget, "economics");
  const days = budget.campaign.calendar.daysInMonth;
  const harbor = { portClass: Class, works: Works, throughput: Throughput };
  const fee = portFee(harbor, economics, roll(portDice(economics, rules)), rules);
  const enforced = Works.includes("customs enforcement") ? PORT_WORKS.row(rules, "customs enforcement").income : 1;
  const customs = (): string =>
    `${showMoney(Customs)} as typed${enforced === 1 ? "" : ` × ${showNumber(enforced)} for the customs enforcement`}`;
  const rent = (): string => `${counted(warehousesIn(Works), "warehouse")}, ${showRate(use)} let, for ${days} days`;
  return (
    earn(fee.amount, () => fee.working) +
    earn(Customs * enforced, customs, "customs") +
    earn(port.Pilotage, () => "as typed", "pilotage") +
    earn(warehouseRent(Works, use, days, rules), rent, "warehouses")
  );
}

function postUpkeep(port: PortHolding, { budget, rules, spend }: FiefMonth): Money {
  const { Works, Dockhands, "Patrol vessels": boats } = port;
  const days = budget.campaign.calendar.daysInMonth;
  const each = (name: string): string => `${name} ${showMoney(worksUpkeep([name], rules))}`;
  const pay = (): string => `${counted(Dockhands, "dockhand")} × ${showMoney(dockhandPay(1, rules))}`;
  return (
    spend(worksUpkeep(Works, rules), () => Works.map(each).join(" + ")) +
    spend(dockhandPay(Dockhands, rules), pay, "dockhands") +
    spend(patrolCost(boats, days, rules), () => `${counted(boats, "vessel")} for ${days} days`, "patrols")
  );
}

/** Rolled once: the close keeps the figure in the port's row until the blockade ends. */
function monthsOfStores(port: PortHolding, { budget, rules, roll }: FiefMonth): number {
  const rolled = (): number => roll(STORES_DICE(rules), "stores") ?? averageOf(STORES_DICE(rules));
  const months = port.Stores ?? (hasStores(port.Works, rules) ? rolled() : 0);
  if (months) budget.changes.push(setCell(port, "Stores", port["Blockade until"] === budget.month ? "" : months));
  return months;
}

/** Each point of Economics that is lost becomes an event with no end, which the GM ends when trade recovers. */
function sufferBlockade(port: PortHolding, nth: number, month: FiefMonth): void {
  const { budget, rules } = month;
  const { calendar } = budget.campaign;
  const stores = monthsOfStores(port, month);
  const due = economicsLost(nth, stores, rules) - economicsLost(nth - 1, stores, rules);
  const lost = Math.min(due, traitOf(budget, "economics") - 1);
  month.note(() => `Month ${nth} of a blockade: it earns nothing${lost ? `, and Economics falls by ${lost}` : ""}`);
  if (!lost) return;
  budget.changes.push(
    addRow(EVENTS, {
      Event: `Blockade of ${port.Holding}`,
      Domain: budget.domain.name,
      Month: writeMonth(calendar, budget.month + 1),
      Until: "no end",
      Trait: "economics",
      "Trait change": -lost,
      "Made for": "blockade",
      ...secrecyOf(shownAsOf(port) !== undefined),
    }),
  );
}

function warnOfLacks(port: PortHolding, { budget, rules, warn }: FiefMonth): void {
  const { Class, Works, Dockhands } = port;
  const missing = worksMissing(Class, Works, rules);
  if (missing.length) warn(`a class ${Class} port also needs: ${listed(missing)}.`, "Works");
  const short = guardsMissing(
    Class,
    { dockhands: Dockhands, garrison: garrisonOf(budget.domain, budget.month) },
    rules,
  );
  if (short.dockhands) warn(`a class ${Class} port needs ${short.dockhands} more.`, "Dockhands");
  if (short.garrison) warn(`a class ${Class} port needs ${short.garrison} more troops in garrison.`, "Class");
  if (port.Customs && !Works.includes("customs house")) warn("it has no customs house to collect this.", "Customs");
  if (port["Warehouse use"] && !warehousesIn(Works)) warn("it has no warehouse complex to let.", "Warehouse use");
  if ((port["Blockade until"] ?? -Infinity) >= budget.month && port["Blockade from"] === undefined) {
    warn("give the blockade's first month, or it does not count.", "Blockade from");
  }
}

export const PORT = fiefKind({
  name: "port",
  aliases: ["harbor", "harbour"],
  about: "A port: its fees, the upkeep of its works, its guards and any blockade.",
  stream: "port",
  ratings: RATINGS,
  month(port, month) {
    const { "Blockade from": From = Infinity, "Blockade until": Until } = port;
    const blockaded = isActive({ From, Until }, month.budget.month);
    if (blockaded) sufferBlockade(port, month.budget.month - From + 1, month);
    const taken = blockaded ? 0 : postTakings(port, month);
    const spent = postUpkeep(port, month);
    if (spent > taken) month.warn(`this port loses money: it takes ${showMoney(taken)} and costs ${showMoney(spent)}.`);
    warnOfLacks(port, month);
  },
});
