import { writeMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { addRow, setCell } from "../../ledger/tables/changes";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { ORDERS } from "../../ledger/actions/orders-table";
import { isWaiting, numberFor, type OrderPlan, planOrder } from "../../ledger/sharing/orders";
import { type Arrivals, arrivalsIn } from "../../ledger/sharing/sent-orders";
import { RuleError } from "../../core/errors";
import { applyChanges, type WriteOptions } from "../tables/apply";
import type { Finding } from "../sheets/finding";
import { strandedRows } from "../tables/findings";
import type { OpenLedger } from "../reading/read";
import { Refusal } from "../sheets/refusal";
import { rawRowsOf } from "../tables/load";
import type { Place, Workbook } from "../sheets/workbook";
import { settledLedger } from "../reading/settled";

export interface WaitingOrder {
  readonly raw: RawRow;
  readonly place: Place;
  readonly number: number;
}

/** The orders that have no outcome yet, and any that were typed below the table. */
export function ordersIn({ campaign, orders: table }: OpenLedger): { waiting: WaitingOrder[]; stranded?: Finding } {
  if (!table) return { waiting: [] };
  if (table.headerProblem) throw new Refusal(`Orders: ${table.headerProblem}`, table.place(table.site.area.row));
  const rows = rawRowsOf(table);
  const waiting = rows.filter(isWaiting).map((raw) => ({
    raw,
    place: table.place(table.site.area.row + raw.index),
    number: numberFor(raw, rows, campaign),
  }));
  return { waiting, stranded: strandedRows(table) };
}

/** Adds to Orders whatever is new in the messages that players have copied from their page. */
export async function pasteOrders(workbook: Workbook, pasted: string): Promise<Arrivals> {
  const ledger = await settledLedger(workbook);
  const { stranded } = ordersIn(ledger);
  if (stranded) throw new Refusal(stranded.message, stranded.place);
  const arrivals = arrivalsIn(pasted, ledger.campaign, ledger.orders ? rawRowsOf(ledger.orders) : []);
  await applyChanges(
    workbook,
    arrivals.rows.map((cells) => addRow(ORDERS, cells)),
  );
  return arrivals;
}

const wordingOf = (raw: RawRow): string =>
  JSON.stringify(Object.keys(ORDERS.fields).map((header) => header !== "Ref" && cellOf(raw, header)));

/** The order from a fresh reading, so that the GM answers only what the GM saw. */
async function readAgain(workbook: Workbook, seen: WaitingOrder): Promise<WaitingOrder & { campaign: Campaign }> {
  const ledger = await settledLedger(workbook);
  const [{ campaign }, { waiting }] = [ledger, ordersIn(ledger)];
  const order = waiting.find(({ raw }) => raw.index === seen.raw.index && wordingOf(raw) === wordingOf(seen.raw));
  if (!order) throw new Refusal("That order has just been changed or answered. Look at it again.", seen.place);
  return { ...order, campaign };
}

/**
 * Turns an order into an input row and writes its outcome. The order is numbered first, and the row bears that
 * number, so a write that stops half-way or an outcome that someone clears cannot make a second row.
 */
export async function acceptOrder(workbook: Workbook, seen: WaitingOrder, options?: WriteOptions): Promise<OrderPlan> {
  const order = await readAgain(workbook, seen);
  const { campaign, number, place } = order;
  const plan = planOrder(order.raw, number, campaign);
  if (plan instanceof RuleError) throw new Refusal(plan.message, place);
  const month = writeMonth(campaign.calendar, campaign.month);
  const outcome = `Accepted ${plan.changes.length > 0 ? "in" : "before, and answered again in"} ${month}. ${plan.words}`;
  await applyChanges(workbook, [setCell(order, "Ref", number)], options);
  await applyChanges(workbook, [...plan.changes, setCell(order, "Outcome", outcome)], options);
  return plan;
}

export async function refuseOrder(
  workbook: Workbook,
  seen: WaitingOrder,
  reason: string,
  options?: WriteOptions,
): Promise<void> {
  const order = await readAgain(workbook, seen);
  const { calendar, month } = order.campaign;
  const outcome = `Refused in ${writeMonth(calendar, month)}. ${reason}`.trim();
  await applyChanges(workbook, [setCell(order, "Outcome", outcome)], options);
}
