import { type Month, readMonth, showMonth, writeMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { attempt, RuleError } from "../../core/errors";
import { isNumeric } from "../../core/fields";
import { fingerprint } from "../../core/hash";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { actionsUnder } from "../actions/catalogue";
import { ORDERS } from "../actions/orders-table";
import type { Campaign, Domain } from "../campaign/campaign";
import { closedMonthsOf } from "../campaign/past";
import type { Cells } from "../tables/changes";
import { cellOf, type RawRow } from "../tables/rows";
import type { Columns } from "../tables/spec";
import { type OrderMessage, readMessages, type SentOrder } from "./order-message";

/** What tells one campaign from another in a month: its name, and how a domain's books began. None of it is secret. */
export function markOf(campaign: Campaign, domain: Domain, month: Month): string {
  const [first] = closedMonthsOf(campaign, domain).filter(({ Month }) => Month < month);
  const began = first ? [first.Opening, first.Treasury] : [domain.facts["Opening treasury"]];
  return fingerprint([keyOf(campaign.settings.Name), ...began], 8);
}

/** Text less whatever a chat may have taken for formatting. */
const gistOf = (text: string): string =>
  keyOf(text.replace(/:(?!\d+:)[\w+-]{1,60}:/g, "")).replace(/[^\p{L}\p{N}.]|\.(?!\d)/gu, "");

function domainOf(message: OrderMessage, campaign: Campaign): Domain {
  const alike = campaign.domains.filter(({ name }) => gistOf(name) === gistOf(message.domain));
  const domain = campaign.domainNamed(message.domain) ?? (alike.length === 1 ? alike[0] : undefined);
  const whose = `The orders for ${quoted(message.domain)}`;
  if (!domain) throw new RuleError(`${whose} are for another campaign: this one has no domain of that name.`);
  const month = attempt(() => readMonth(campaign.calendar, message.month));
  const isAhead = typeof month === "number" && month > campaign.month;
  if (month instanceof RuleError || (!isAhead && markOf(campaign, domain, month) !== message.campaign))
    throw new RuleError(
      `${whose} are for another campaign, or from a page made before this one was renamed or set up anew.`,
    );
  if (month === campaign.month) return domain;
  const [theirs, open] = [month, campaign.month].map((each) => showMonth(campaign.calendar, each));
  throw new RuleError(
    `${whose} are for ${theirs}, which ${isAhead ? "has not begun here" : "is closed"}. Send the players a new page for ${open}.`,
  );
}

/** The row of Orders that says the same. */
function cellsOf({ name, answers }: SentOrder, { book }: Domain): Cells {
  const action = actionsUnder(book).find((each) => gistOf(each.name) === gistOf(name));
  if (!action?.order) throw new RuleError(`${quoted(name)} is not an order that players can give under ${book.title}.`);
  const [questions, columns] = [Object.entries(action.order), ORDERS.fields as Columns];
  const cells = Object.entries(answers).map(([label, text]) => {
    const header = questions.find(([, question = ""]) => gistOf(question) === gistOf(label))?.[0] ?? "";
    const column = columns[header];
    if (!column) throw new RuleError(`An order has a part, ${quoted(label)}, that a player cannot give.`);
    // The checksum vouches for a figure's digits, whatever a chat has put around them.
    const figure = text.replace(/[^\p{L}\p{N}.,%-]/gu, "");
    return [header, isNumeric(column) && /^\d+(\.\d+)?$/.test(figure) ? Number(figure) : text] as const;
  });
  return { Order: action.name, ...Object.fromEntries(cells) };
}

/** Each order bears a code made from what it says, so that it is known again in a later and longer message too. */
function rowsOf(message: OrderMessage, campaign: Campaign): Cells[] {
  const domain = domainOf(message, campaign);
  const counts = new Map<string, number>();
  return message.orders.map((order) => {
    const cells = cellsOf(order, domain);
    const said = JSON.stringify(
      [message.domain, message.player, ...Object.entries(cells).flat().map(String)].map(gistOf),
    );
    counts.set(said, (counts.get(said) ?? 0) + 1);
    return {
      ...{ ...cells, Domain: domain.name, Player: message.player || undefined },
      "Sent as": `${writeMonth(campaign.calendar, campaign.month)} #${fingerprint([said, counts.get(said)], 10)}`,
    };
  });
}

export interface Arrivals {
  /** New rows for Orders. */
  readonly rows: readonly Cells[];
  /** How many orders were there already. */
  readonly repeats: number;
  /** Why each message that was turned away was. */
  readonly refusals: readonly string[];
}

/** What a stretch of chat adds to Orders, which already holds `held`. */
export function arrivalsIn(pasted: string, campaign: Campaign, held: readonly RawRow[]): Arrivals {
  const read = readMessages(pasted).map((each) =>
    each instanceof RuleError ? each : attempt(() => rowsOf(each, campaign)),
  );
  const sent = read.flatMap((each) => (each instanceof RuleError ? [] : each));
  const known = new Set(held.map((raw) => textOf(cellOf(raw, "Sent as"))));
  const rows = sent.filter(({ "Sent as": code }) => !known.has(String(code)) && known.add(String(code)));
  const refusals = read.flatMap((each) => (each instanceof RuleError ? each.message : []));
  return { rows, repeats: sent.length - rows.length, refusals: [...new Set(refusals)] };
}
