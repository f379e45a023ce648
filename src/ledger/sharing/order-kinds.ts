import { blaming, RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { nearest } from "../../core/names";
import { capitalised, quoted, showMoney, showNumber } from "../../core/words";
import { MERCENARIES } from "../../books/dominion/rules/troops";
import type { Campaign, Domain } from "../campaign/campaign";
import { addRow, type Change, setCell } from "../tables/changes";
import type { RowOf } from "../tables/rows";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { DOMAINS } from "../tables/domains";
import { FORCES, staffRoles } from "../tables/forces";
import { PROJECTS } from "../tables/projects";
import type { OrderKind, ORDERS } from "../tables/orders";

export type Order = RowOf<typeof ORDERS>;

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

/** The domain that a name means, if any. One that is nearly a domain's is taken for a slip. */
function payeeOf(to: string, campaign: Campaign): string | undefined {
  const payee = campaign.domainNamed(to)?.name;
  const names = campaign.domains.map(({ name }) => name);
  const meant = payee ? undefined : nearest(to, names);
  if (meant) throw new RuleError(`${quoted(to)} is not a known domain. Did you mean ${meant}?`, "To");
  return payee;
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
    const { order, campaign } = setting;
    const what = needed(order, "What", "Say what it is for.");
    const payee = order.To && payeeOf(order.To, campaign);
    const [sum, change] = payment(setting, capitalised(what), payee);
    return [`Spend ${sum} on ${what}${order.To ? `, paid to ${payee ?? order.To}` : ""}`, change];
  },

  give(setting) {
    const { order, campaign } = setting;
    const to = needed(order, "To", "Say who gets it.");
    const payee = payeeOf(to, campaign);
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

/** The cells that only some kinds of order read, and what to do about one that another kind has filled in. */
const READ_BY = [
  ["Number", ["recruit"], "put it in What"],
  ["Amount", ["recruit", "build", "spend", "give"], "make it an order to spend or give"],
  ["Each month", ["build"], "give an order in each month"],
  ["To", ["spend", "give"], "make it an order to spend or give"],
  ["Raised from", ["recruit"], "make it an order to recruit"],
] as const;

/** An order in words, and the edit that carries it out. A cell that it would pass over is refused, as its player meant something by it. */
export function carryOut(setting: Setting): [words: string, change: Change] {
  const { order } = setting;
  for (const [header, kinds, remedy] of READ_BY) {
    const isFilled = header === "Number" ? order.Number !== 1 : order[header] !== undefined;
    if (isFilled && !kinds.some((kind) => kind === order.Order))
      throw new RuleError(`${quoted(order.Order)} has no use for this. Clear it, or ${remedy}.`, header);
  }
  return CARRY_OUT[order.Order](setting);
}
