import { readFileSync } from "node:fs";
import { checkHistory } from "../../src/workbook";
import { upgradeWorkbook } from "../../src/workbook/upgrade/upgrade";
import { useWorkbooks, valuesAt } from "../files/support";
import { close, open, reopen, rowsIn } from "../workbook/ledger/support";

// These files stand for the campaigns that GMs already have. If a test fails, mend the code or add a migration.

const { opened } = useWorkbooks();

async function fixture(name, months) {
  const { workbook, losses } = await opened(readFileSync(`tests/fixtures/format-1/${name}.xlsx`));
  expect(losses).toEqual([]);
  await upgradeWorkbook(workbook);
  expect(await open(workbook)).toMatchObject({ problems: [], trouble: undefined });
  expect(await checkHistory(workbook)).toMatchObject({ months, findings: [] });
  return workbook;
}

const closed = async (workbook, header, domain = "Gullhaven") =>
  (await rowsIn(workbook, "Months")).filter((row) => row.Domain === domain).map((row) => row[header]);

const budgetOf = (workbook) => valuesAt(workbook, "Budget!C4:D120");

test("Silver, after a year end", async () => {
  const workbook = await fixture("silver", 3);
  const people = async () =>
    [...(await rowsIn(workbook, "Hexes")), ...(await rowsIn(workbook, "Settlements"))].reduce(
      (sum, row) => sum + (Number(row.People) || 0),
      0,
    );
  expect(await closed(workbook, "Income")).toEqual([7297, 7046.5, 7808.55]);
  expect(await closed(workbook, "Vassals", "The County")).toEqual([1459.4, 1409.3, 1561.71]);
  expect(await people()).toBe(8129);
  expect(await valuesAt(workbook, "Statement!A1:C40")).toContainEqual(["Closing treasury", null, 9926.43]);
  expect(await valuesAt(workbook, "By hand!A1:D80")).toContainEqual(["Port", 132, 84, 168]);

  await reopen(workbook);
  expect((await rowsIn(workbook, "Settlements")).map((row) => row.People)).toEqual([2400, 450, 300]);
  expect(await budgetOf(workbook)).toContainEqual(["Gross income", 7808.55]);
  await close(workbook);
  expect(await closed(workbook, "Treasury")).toEqual([11547.9, 10020.45, 9926.43]);
  expect(await people()).toBe(8129);
  expect(await checkHistory(workbook)).toMatchObject({ months: 3, findings: [] });
});

test("Heard, after two months", async () => {
  const workbook = await fixture("heard", 2);
  expect(await closed(workbook, "Income")).toEqual([1883.5, 1686.95]);
  expect(await budgetOf(workbook)).toContainEqual(["Overhead", -659.23]);

  await reopen(workbook);
  expect((await rowsIn(workbook, "Projects"))[0].Paid).toBe(9400);
  await close(workbook, 2);
  expect(await closed(workbook, "Treasury")).toEqual([1227.97, 983.35, 964.5]);
  expect(await checkHistory(workbook)).toMatchObject({ months: 3, findings: [] });
});

test("Kingdom, after a turn", async () => {
  const workbook = await fixture("kingdom", 1);
  const turn = [{ Opening: 30, Treasury: 18, Coin: "BP", Unrest: 1, Economy: 38 }];
  expect(await rowsIn(workbook, "Months")).toMatchObject(turn);

  await reopen(workbook);
  expect(await rowsIn(workbook, "Months")).toEqual([]);
  await close(workbook);
  expect(await rowsIn(workbook, "Months")).toMatchObject(turn);
  expect(await checkHistory(workbook)).toMatchObject({ months: 1, findings: [] });
});
