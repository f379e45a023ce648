import { checkHistory, readLedger } from "../../src/workbook";
import { upgradeWorkbook } from "../../src/workbook/upgrade/upgrade";
import { useWorkbooks, valuesAt } from "../files/support";
import { SimulatedExcel } from "../support/excel";
import { close, open, reopen, rowsIn } from "../workbook/ledger/support";
import { correct } from "../workbook/sharing/evenings";
import { editsToCopy, fixtureFile } from "./fixtures";

// These files stand for the campaigns that GMs already have. If a test fails, mend the code or the upgrade.

const { opened } = useWorkbooks();

/** `next` is where version 1.0.0 closes the open month, and `moves` is what the correction does to that. */
const FIXTURES = [
  {
    ...{ name: "silver", months: 3, next: { Gullhaven: 10_185.01, "The County": 60_874.29 } },
    correction: { domain: "Gullhaven", month: "Y1 M10", line: "Troop pay", right: 400 },
    moves: { Gullhaven: 370 - 400 },
  },
  {
    ...{ name: "heard", months: 2, next: { Gullhaven: 964.5 } },
    correction: { domain: "Gullhaven", month: "Y1 M10", line: "Square keep", right: 350 },
    moves: { Gullhaven: 400 - 350 },
  },
  {
    ...{ name: "kingdom", months: 1, next: { Gullhaven: 21 } },
    correction: { domain: "Gullhaven", line: "Upkeep", right: 6 },
    moves: { Gullhaven: 4 - 6 },
  },
  {
    ...{ name: "duchy", months: 4, next: { Vale: 19_927.5, Shire: 31_892, Crown: 101_321, Abbey: 2936.5 } },
    // Already corrected from 700 to 900. Vale's liege was Shire then, which passes on a fifth of its fifth.
    correction: { domain: "Vale", month: "Y1 M1", line: "Wool", right: 1000 },
    moves: { Vale: 70, Abbey: 10, Shire: 16, Crown: 4 },
  },
  {
    ...{ name: "marches", months: 3, next: { March: 9186.42, Throne: 9928.8, Wilds: 48 } },
    correction: { domain: "March", month: "Y1 M11", line: "Troop pay", right: 35 },
    // Closed again, the arrears of 419.64 no longer raise the peak: 60% of what salt tax leaves of them.
    moves: { March: 25 - 35, Throne: 419.64 * 0.8 * 0.6 },
  },
];

async function lastTreasuries(workbook) {
  const rows = await rowsIn(workbook, "Months");
  return Object.fromEntries(
    rows.flatMap((row) => (row.Month === rows.at(-1).Month ? [[row.Domain, row.Treasury]] : [])),
  );
}

/** Where the Budget's formula has each domain close the open month. */
const budgeted = async (workbook) =>
  Object.fromEntries(
    (await valuesAt(workbook, "Budget!A4:D200")).flatMap(([domain, , line, amount]) =>
      line === "Closing treasury" ? [[domain, amount]] : [],
    ),
  );

const history = async (workbook) => [await rowsIn(workbook, "Journal"), await rowsIn(workbook, "Months")];

async function upgradeAndPlayOn(workbook, { months, next, correction, moves }) {
  expect(await readLedger(workbook)).toMatchObject({ state: "older" });
  expect(await budgeted(workbook)).toEqual(next);
  const [posted, treasuries] = [await history(workbook), await lastTreasuries(workbook)];
  const statement = await valuesAt(workbook, "Statement!A1:I60");

  await upgradeWorkbook(workbook);
  expect(await history(workbook)).toEqual(posted);
  expect(await open(workbook)).toMatchObject({ problems: [], doubts: [], trouble: undefined });
  expect(await checkHistory(workbook)).toMatchObject({ months, findings: [] });
  expect(await budgeted(workbook)).toEqual(next);
  expect(await valuesAt(workbook, "Statement!A1:I60")).toEqual(statement);

  await reopen(workbook);
  await close(workbook);
  expect(await lastTreasuries(workbook)).toEqual(treasuries);

  await correct(workbook, { month: posted[1][0].Month, ...correction });
  await close(workbook);
  const moved = Object.keys(next).map((domain) => [domain, expect.closeTo(next[domain] + (moves[domain] ?? 0), 2)]);
  expect(await lastTreasuries(workbook)).toEqual(Object.fromEntries(moved));
  expect(await checkHistory(workbook)).toMatchObject({ months: months + 1, findings: [] });
}

test.each(FIXTURES)("$name calculates, upgrades, reopens, is corrected and closes, in both hosts", async (fixture) => {
  const { workbook, losses } = await opened(fixtureFile(fixture.name));
  expect(losses).toEqual([]);
  const excel = new SimulatedExcel().workbook;
  await excel.write(await editsToCopy(workbook));
  await upgradeAndPlayOn(excel, fixture);
  await upgradeAndPlayOn(workbook, fixture);
});

test("a year end that format 1 closed is reopened exactly, and a ledger laid out by hand calculates", async () => {
  const { workbook } = await opened(fixtureFile("silver"));
  const people = async (table) => (await rowsIn(workbook, table)).map((row) => Number(row.People) || 0);
  const everyone = async () => [...(await people("Hexes")), ...(await people("Settlements"))].reduce((a, b) => a + b);
  expect(await valuesAt(workbook, "Statement!A1:C40")).toContainEqual(["Closing treasury", null, 9926.43]);
  expect(await valuesAt(workbook, "By hand!A1:D80")).toContainEqual(["Port", 132, 84, 168]);
  await upgradeWorkbook(workbook);
  expect(await everyone()).toBe(8129);
  await reopen(workbook);
  expect(await people("Settlements")).toEqual([2400, 450, 300]);
  await close(workbook);
  expect(await everyone()).toBe(8129);
});
