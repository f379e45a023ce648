import { attempt, blaming, RuleError } from "../../rules/common/errors";
import { inCoins, type Money } from "../../rules/common/money";
import { keyOf, nearest } from "../../rules/common/names";
import { capitalised, quoted, showMoney, showNumber } from "../../rules/common/words";
import { MERCENARIES } from "../../rules/silver/troops";
import { type Budget, budgetOf } from "../budget/budget";
import { writeMonth } from "../calendar";
import { type Campaign, type Domain, isActive } from "../campaign";
import { isBlank, textOf } from "../cells/cell";
import { addRow, type Change, setCell } from "../changes";
import { withChanges } from "../reader/read";
import { RowReader } from "../reader/row-reader";
import { cellOf, keyOfRow, nameOf, type RawRow, type RowOf } from "../reader/rows";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { DOMAINS } from "../tables/domains";
import { FORCES, staffRoles } from "../tables/forces";
import { PROJECTS } from "../tables/projects";
import { type OrderKind, ORDERS } from "./order-table";

type Order = RowOf<typeof ORDERS>;

/** What accepting an order does. */
export interface Plan {
  readonly domain: Domain;
  /** The order in words. */
  readonly words: string;
  /** Absent where the order was carried out before. */
  readonly change?: Change;
  /** What it does to the domain's treasury this month, and where that then closes. */
  readonly effect: Money;
  readonly treasury: Money;
}

interface Setting {
  readonly order: Order;
  readonly campaign: Campaign;
  readonly domain: Domain;
  readonly Month: string;
  /** Marks a new row with the order's number, by which it is known again. */
  named(name: string): string;
}

function needed<Header extends keyof Order & string>(
  order: Order,
  header: Header,
  ask: string,
): NonNullable<Order[Header]> {
  const value = order[header];
  if (value === undefined || value === null) throw new RuleError(`this is blank. ${ask}`, header);
  return value;
}

function payment({ order, domain, Month, named }: Setting, name: string, To?: string): [sum: string, change: Change] {
  const amount = needed(order, "Amount", "Give the sum.");
  const cells = { Payment: named(name), Domain: domain.name, Month, Kind: "cost", Amount: inCoins(amount), To };
  return [showMoney(amount, domain.coin), addRow(PAYMENTS, cells)];
}

const CARRY_OUT: Readonly<Record<OrderKind, (setting: Setting) => [words: string, change: Change]>> = {
  recruit({ order, domain, Month, named }) {
    if (domain.book === "kingdom") throw new RuleError("Kingdom prices no troops. Give it as spending or a note.");
    const what = needed(order, "What", "Name the troops or staff.");
    const troops = MERCENARIES.names(domain.rules);
    const Staff = troops.match(what) ? undefined : staffRoles(domain.book, domain.rules).match(what);
    const type = Staff ?? blaming("What", () => troops.find(what));
    const { Number, Amount, "Raised from": home } = order;
    const cells = {
      ...{ Force: named(capitalised(type)), Domain: domain.name, Number, From: Month, "Raised from": home },
      ...(Staff ? { Staff } : { Troops: type }),
      ...(Amount && { Bounty: inCoins(Amount) }),
      ...(home && domain.book === "heard" && { Native: "yes" }),
    };
    const bounty = Amount ? `, at a bounty of ${showMoney(Amount, domain.coin)} each` : "";
    return [`Recruit ${showNumber(Number)} × ${type}${home ? ` from ${home}` : ""}${bounty}`, addRow(FORCES, cells)];
  },

  build({ order, domain, Month, named }) {
    const [what, cost] = [needed(order, "What", "Name the building."), needed(order, "Amount", "Give its cost.")];
    const monthly = Math.min(cost, order["Each month"] ?? cost);
    const cells = { Project: named(capitalised(what)), Domain: domain.name, Cost: inCoins(cost), From: Month };
    const rate = monthly < cost ? `, at ${showMoney(monthly)} a month` : "";
    return [
      `Build ${what} for ${showMoney(cost, domain.coin)}${rate}`,
      addRow(PROJECTS, { ...cells, "Monthly payment": inCoins(monthly) }),
    ];
  },

  spend(setting) {
    const what = needed(setting.order, "What", "Say what it is for.");
    const [sum, change] = payment(setting, capitalised(what));
    return [`Spend ${sum} on ${what}`, change];
  },

  give(setting) {
    const { order, campaign } = setting;
    const to = needed(order, "To", "Say who gets it.");
    const payee = campaign.domainNamed(to)?.name;
    const meant = payee
      ? undefined
      : nearest(
          to,
          campaign.domains.map(({ name }) => name),
        );
    if (meant) throw new RuleError(`${quoted(to)} is not a known domain. Did you mean ${meant}?`, "To");
    const [sum, change] = payment(setting, `${capitalised(order.What ?? "gift")}${payee ? "" : ` to ${to}`}`, payee);
    return [`Give ${sum} to ${payee ?? `${to}, outside this ledger`}`, change];
  },

  "change taxes"({ order, domain }) {
    if (domain.book === "heard") throw new RuleError("Heard has no tax levels. Its rates are changed in House rules.");
    const column = domain.book === "silver" ? "Tax level" : "Taxation";
    const what = needed(order, "What", "Name the new level.");
    const level = blaming("What", () => DOMAINS.columns[column].read(what, domain.reading));
    return [`Set taxes to ${level}`, setCell(domain.facts, column, level)];
  },

  note({ order, domain, Month, named }) {
    const Note = needed(order, "What", "Write the note here.");
    return [`Note: ${Note}`, addRow(EVENTS, { Event: named("Note"), Domain: domain.name, Month, Note })];
  },
};

export const isWaiting = (raw: RawRow): boolean => isBlank(cellOf(raw, "Outcome"));

const refOf = (raw: RawRow): number => Number(textOf(cellOf(raw, "Ref"))) || 0;

/** An order's number: its own, unless it has none or was copied from another along with that one's. */
export function numberFor(raw: RawRow, orders: readonly RawRow[], { tables }: Campaign): number {
  const alike = orders.filter((other) => refOf(other) === refOf(raw));
  if (refOf(raw) > 0 && alike[0] === raw && alike.every(isWaiting)) return refOf(raw);
  const made = [FORCES, PROJECTS, PAYMENTS, EVENTS].flatMap((spec) => tables.get(spec) ?? []);
  const taken = [...orders.map(refOf), ...made.map((row) => Number(/\(order (\d+)\)$/.exec(nameOf(row))?.[1] ?? 0))];
  return taken.reduce((most, number) => Math.max(most, number), 0) + 1;
}

function domainOf(raw: RawRow, campaign: Campaign): Domain {
  const name = textOf(cellOf(raw, "Domain"));
  const domain = name || campaign.domains.length > 1 ? campaign.domainNamed(name) : campaign.domains[0];
  if (!domain) {
    throw new RuleError(name ? `${quoted(name)} is not a known domain.` : "this is blank. Say whose it is.", "Domain");
  }
  if (!isActive(domain.facts, campaign.month)) throw new RuleError(`${domain.name} does not exist now.`, "Domain");
  return domain;
}

function isMade({ tables }: Campaign, change: Change): boolean {
  if (change.kind !== "add") return false;
  const key = keyOf(String(change.cells[change.table.key]));
  return (tables.get(change.table) ?? []).some((row) => keyOfRow(row) === key);
}

const treasuryIn = ({ pages }: Budget, { name }: Domain): Money =>
  pages.find((page) => page.domain.name === name)?.closingTreasury ?? 0;

/** Works out an order against the open month, or says why it cannot be carried out. */
export function planOf(raw: RawRow, number: number, campaign: Campaign, budget = budgetOf(campaign)): Plan | RuleError {
  return attempt(() => {
    if (budget.problems.length > 0) throw new RuleError("Mend the month's problems before you answer orders.");
    const domain = domainOf(raw, campaign);
    const order = new RowReader(domain.reading).read(ORDERS.columns, raw, ({ reason, column }) => {
      throw new RuleError(reason, column);
    }) as Order;
    const [words, change] = CARRY_OUT[order.Order]({
      ...{ order, campaign, domain, Month: writeMonth(campaign.calendar, campaign.month) },
      named: (name) => `${name} (order ${number})`,
    });
    const wasMade = isMade(campaign, change);
    const tried = wasMade ? budget : budgetOf(withChanges(campaign, [change]));
    const [problem] = tried.problems;
    if (problem) throw new RuleError(problem.reason, problem.column);
    const [before, after] = [treasuryIn(budget, domain), treasuryIn(tried, domain)];
    return { domain, words, change: wasMade ? undefined : change, effect: after - before, treasury: after };
  });
}
