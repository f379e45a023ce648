import { blaming, RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { nearest } from "../../core/names";
import { capitalised, quoted, showMoney } from "../../core/words";
import type { Campaign } from "../campaign/campaign";
import { addRow, type Change, setCell } from "../tables/changes";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { PROJECTS } from "../tables/projects";
import type { OrderKind } from "../tables/orders";
import type { Field } from "../../core/fields";
import type { Order, OrderRule, OrderSetting } from "../campaign/proposals";

export function needed<Header extends keyof Order & string>(
  order: Order,
  header: Header,
  ask: string,
): NonNullable<Order[Header]> {
  const value = order[header];
  if (value === undefined || value === null) throw new RuleError(`this is blank. ${ask}`, header);
  return value;
}

function payment(
  { order, domain, Month, named }: OrderSetting,
  name: string,
  To?: string,
): [sum: string, change: Change] {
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

const CARRY_OUT: Partial<Record<OrderKind, OrderRule["carryOut"]>> = {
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
export function carryOut(setting: OrderSetting): [words: string, change: Change] {
  const { order } = setting;
  for (const [header, kinds, remedy] of READ_BY) {
    const isFilled = header === "Number" ? order.Number !== 1 : order[header] !== undefined;
    if (isFilled && !kinds.some((kind) => kind === order.Order))
      throw new RuleError(`${quoted(order.Order)} has no use for this. Clear it, or ${remedy}.`, header);
  }
  const { book } = setting.domain;
  const rule = book.orders?.[order.Order]?.carryOut ?? CARRY_OUT[order.Order];
  if (!rule)
    throw new RuleError(`${book.title} has no rule for an order to ${order.Order}. Give it as spending or a note.`);
  return rule(setting);
}

/** Carries out an order to change taxes, by setting one of the book's columns of Domains. */
export const settingTaxes = (header: string, column: Field<string>): OrderRule => ({
  carryOut({ order, domain }) {
    const what = needed(order, "What", "Name the new level.");
    const level = blaming("What", () => column.read(what, domain.reading));
    return [`Set taxes to ${level}`, setCell(domain.facts, header, level)];
  },
});
