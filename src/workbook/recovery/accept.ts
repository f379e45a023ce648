import { writeMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { inCoins, money, type Money } from "../../core/money";
import { keyOf } from "../../core/names";
import type { Campaign } from "../../ledger/campaign/campaign";
import { addRow, type Change } from "../../ledger/tables/changes";
import { PAYMENTS } from "../../ledger/tables/dated";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { nameOf } from "../../ledger/tables/rows";
import type { Entry } from "../records/seal";
import { rowsOfMonth } from "../tables/scan";
import type { Scene } from "./scene";

/** What an edit to a closed month would add to one domain's treasury. */
export interface Difference {
  readonly domain: string;
  readonly coin: string;
  readonly amount: Money;
}

const SUMS = ["Opening", "Income", "Vassals", "Receipts", "Dues", "Costs"];

const sumIn = (cell: unknown): Money => money(Number(cell) || 0);

/** The treasury that a row of Months should end on, by its other figures. */
export const balanceOf = (row: Entry): Money => SUMS.reduce((sum, header) => sum + sumIn(row[header]), 0);

export const isBalanced = (row: Entry): boolean => balanceOf(row) === sumIn(row.Treasury);

/** A typed treasury says what the GM meant. Failing that, the edited lines do. */
export function differencesIn({ month, finders, records, copy }: Scene): Difference[] {
  const [months, journal] = [finders.loaded.get(MONTHS.name), records.find(({ spec }) => spec === JOURNAL)];
  const rows: Entry[] = rowsOfMonth(months, month).map((row) => months.record(row));
  const lines: Entry[] = journal ? rowsOfMonth(journal, month).map((row) => journal.record(row)) : [];
  return (copy?.rows ?? rows).flatMap((posted: Entry) => {
    const domain = textOf(posted.Domain as string);
    const isOwn = ({ Domain }: Entry): boolean => keyOf(textOf(Domain as string)) === keyOf(domain);
    const [typed, own] = [rows.find(isOwn)?.Treasury, lines.filter(isOwn)];
    const byTreasury = typeof typed === "number" ? money(typed) - balanceOf(posted) : 0;
    const byLines = own.reduce((sum, { Amount }) => sum + sumIn(Amount), sumIn(posted.Opening)) - balanceOf(posted);
    const amount = byTreasury || (own.length > 0 ? byLines : 0);
    return amount === 0 ? [] : { domain, coin: textOf(posted.Coin as string), amount };
  });
}

/** The rows of Payments that post the differences in the open month. No dues fall on them. */
export function adjustments(campaign: Campaign, month: string, differences: readonly Difference[]): Change[] {
  const names = new Set((campaign.tables.get(PAYMENTS) ?? []).map(nameOf));
  let Payment = `Adjustment to ${month}`;
  for (let number = 2; names.has(Payment); number++) Payment = `Adjustment ${number} to ${month}`;
  const Month = writeMonth(campaign.calendar, campaign.month);
  return differences.map(({ domain: Domain, amount }) =>
    addRow(PAYMENTS, {
      Payment,
      Domain,
      Month,
      Kind: amount > 0 ? "receipt" : "cost",
      Amount: inCoins(Math.abs(amount)),
    }),
  );
}
