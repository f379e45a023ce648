import { createCampaign } from "../../../src/workbook";
import { headlessWorkbook } from "../../support/univer";
import { close, rowsIn, tableOf } from "../ledger/support";
import { REALM, shownYear } from "./realm";

let host: ReturnType<typeof headlessWorkbook>;

beforeAll(async () => {
  host = headlessWorkbook();
  await createCampaign(host.workbook, REALM);
  await close(host.workbook, 3);
}, 120_000);
afterAll(() => host.close());

async function year(domain, chosen = "", vassals = "no") {
  const { workbook } = host;
  const at = { sheet: "Year", row: 2, column: 1 };
  await workbook.write([{ kind: "cells", at, cells: [[domain], [chosen], [vassals]] }]);
  const [{ values }] = await workbook.read([{ sheet: "Year", row: 0, column: 0, rows: 125, columns: 60 }]);
  expect(values.flat().filter((cell) => cell && typeof cell === "object")).toEqual([]);
  expect(JSON.stringify(values)).not.toContain("Zebra");
  return shownYear(values);
}

// Each row is this year, the year before, Thaw, Sun and Frost.
test("a domain's year has its lines by month, with the year before", async () => {
  const { heading, months, account, lines } = await year("Fen");
  expect(heading).toBe("Fen, year 2, in gp");
  expect(months).toEqual(["Thaw", "Sun", "Frost"]);
  expect(lines).toEqual({
    "Eels*": [2000, 1000, 1000, 1000, null],
    "Salt tax": [-400, -200, -200, -200, null],
    Tithe: [-200, -100, -100, -100, null],
    Overhead: [-560, -280, -280, -280, null],
    Gift: [-30, 0, null, -30, null],
    Alms: [0, -7, null, null, null],
  });
  expect(account["Opening treasury"]).toEqual([513, 100, 513, 933, null]);
  expect(account["Not itemised"]).toEqual([0, 0, 0, 0, null]);
  expect(account.Result).toEqual([810, 413, 420, 390, null]);
  expect(account["Closing treasury"]).toEqual([1323, 513, 933, 1323, null]);
  expect((await year("Fen", "1")).account.Result).toEqual([413, null, null, null, 413]);
  expect((await year("Fen", "7")).heading).toBe("Fen: no record of that year");
});

test("a realm's payments to itself cancel, and another coin is converted", async () => {
  const months = await rowsIn(host.workbook, "Months");
  const treasury = (Month) =>
    months
      .filter((row) => row.Month === Month)
      .reduce((sum, row) => sum + row.Treasury / (row.Coin === "SP" ? 10 : 1), 0);
  const { heading, account, lines } = await year("vale", "", "yes");
  expect(heading).toBe("vale and its vassals, year 2, in gp");
  expect(account.Income).toEqual([6400, 3200, 3200, 3200, null]);
  expect(account["From vassals"]).toEqual([0, 0, 0, 0, null]);
  expect(lines.Gift).toBeUndefined();
  expect(account["Not itemised"]).toEqual([0, 0, 0, 0, null]);
  expect(account["Closing treasury"][0]).toBeCloseTo(treasury("Y2 M2"), 2);
  expect(account.Result[0]).toBeCloseTo(treasury("Y2 M2") - treasury("Y1 M3"), 2);
  expect((await year("Vale")).account["From vassals"][2]).toBe(208);
});

test("it is the same when the Journal and Months are sorted", async () => {
  const before = await year("Vale", "", "yes");
  for (const [table, by] of [
    ["Journal", "Line"],
    ["Months", "Domain"],
  ]) {
    const { area, headers, rows } = await tableOf(host.workbook, table);
    const cells = rows
      .sort((a, b) => b[by].localeCompare(a[by]))
      .map((row) => headers.map((header) => row[header] ?? ""));
    await host.workbook.write([{ kind: "cells", at: { ...area, row: area.row + 1 }, cells }]);
  }
  expect(await year("Vale", "", "yes")).toEqual(before);
});
