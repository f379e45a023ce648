import { createCampaign } from "../../../src/workbook";
import { tableOf } from "../ledger/support";
import { SimulatedExcel } from "../../support/excel";
import { gullhavenStory, withRows } from "../../support/gullhaven";

const [Domain, Month] = ["Gullhaven", "Y1 M10"];

export async function inExcel(draft, switches = {}) {
  const excel = new SimulatedExcel(switches);
  await createCampaign(excel.workbook, draft);
  return excel;
}

/** Types orders from the first free row of the table on, and stretches the table over them as Excel does. */
export async function giveOrders(workbook, ...orders) {
  const { area, headers, rows } = await tableOf(workbook, "Orders");
  await workbook.write([
    {
      kind: "cells",
      at: { sheet: area.sheet, row: area.row + 1 + rows.length, column: 0 },
      cells: orders.map((order) => headers.map((header) => order[header] ?? null)),
    },
    { kind: "growTable", table: "ReeveOrders", area: { ...area, rows: 1 + rows.length + orders.length } },
  ]);
}

/** Gullhaven and its count, with a secret of every kind. Each secret's name holds the word "Zebra". */
export const withSecrets = (book) =>
  withRows(gullhavenStory(book, { count: true }), {
    Payments: [
      { Payment: "Zebra embezzles", Domain, Month, Kind: "cost", Amount: 123, Secret: "yes", "Shown as": "Spoilage" },
      { Payment: "Zebra's bribe", Domain, Month, Kind: "cost", Amount: 45, "Shown as": "Alms", Note: "Zebra knows" },
      { Payment: "Zebra's purse", Domain: "The County", Month, Kind: "cost", Amount: 6, To: Domain, Secret: "yes" },
      { Payment: "Zebra war chest", Domain: "The County", Month, Kind: "cost", Amount: 8765.43 },
    ],
    Events: [
      { Event: "Zebra's treason", Domain, Month, Confidence: -7, Note: "Zebra did it", Secret: "yes" },
      { Event: "Zebra's graft", Domain, Month, Affects: "mines", Change: -0.137, Secret: "yes" },
      { Event: "Zebra invasion", Domain, Month: "Y3 M7", Cost: 7654.32 },
    ],
    Holdings: [
      { Holding: "Zebra smugglers", Domain, Kind: "other", Income: 31, Upkeep: 9, Secret: "yes", "Shown as": "Rents" },
      { Holding: "Zebra lode", Domain, Kind: "mine", Mineral: "gold", Size: "major", From: "Y3 M1" },
      ...(book === "silver" ? [{ Holding: "Zebra lodge", Domain, Kind: "secret society", Secrecy: 2, Upkeep: 4 }] : []),
    ],
    Forces: [{ Force: "Zebra the spy", Domain, Pay: 2, From: Month, Bounty: 17, Secret: "yes" }],
  });

const MONEY = ["Income", "Vassals", "Receipts", "Dues", "Costs"];

/** What a Statement must show for a domain's month, from the Journal's rows alone. */
export function expectedStatement(journal, domain, month) {
  const own = journal.filter((row) => row.Domain === domain && row.Month === month);
  const total = (section) =>
    own.filter((row) => row.Section === section).reduce((sum, row) => sum + Math.round(row.Amount * 100), 0) / 100;
  return {
    heading: `${domain}, ${month}`,
    totals: MONEY.map(total),
    lines: own
      .filter((row) => row["Shown as"] !== "secret")
      .map((row) => [row["Shown as"] ?? row.Line, row.Amount ?? null]),
  };
}

/** The Statement as a player reads it, from its cells. */
export function shownStatement(cells) {
  const at = (row, column) => (cells[row]?.[column] === "" ? null : (cells[row]?.[column] ?? null));
  const rows = (from, count) => Array.from({ length: count }, (_, down) => from + down);
  return {
    heading: at(5, 0),
    totals: rows(7, 5).map((row) => at(row, 2)),
    lines: rows(17, 61).flatMap((row) => (at(row, 1) ? [[at(row, 1), at(row, 2)]] : [])),
    treasury: [at(6, 2), at(12, 2)],
    standing: rows(13, 2).flatMap((row) => (at(row, 0) ? [[at(row, 0), at(row, 2)]] : [])),
    history: rows(3, 12).flatMap((row) => (at(row, 4) ? [[at(row, 4), at(row, 8)]] : [])),
  };
}
