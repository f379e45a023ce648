import { ORDERS } from "../../../src/ledger/actions/orders-table";
import { correction } from "../../../src/ledger/amendments/correction";
import { sumsOf } from "../../../src/ledger/amendments/sums";
import { addRow } from "../../../src/ledger/tables/changes";
import { HEXES, SETTLEMENTS } from "../../../src/ledger/tables/land";
import { applyChanges, checkHistory, postClose, previewClose, previewReopen } from "../../../src/workbook";
import { postCorrection } from "../../../src/workbook/amendments/correct";
import { renameEverywhere } from "../../../src/workbook/amendments/rename";
import { acceptOrder, ordersIn } from "../../../src/workbook/sharing/orders";
import { estateOf, headsIn, marches, sumsIn } from "../../ledger/land/support";
import { tryAction } from "../../support/actions";
import { close, contentsOf, inMemory, open, reopen, rowsIn, tableOf, typeIn } from "./support";

const campaignIn = async (workbook) => (await open(workbook)).campaign;

const enter = async (workbook, name, answers) =>
  applyChanges(workbook, tryAction(await campaignIn(workbook), name, answers).changes);

const rolls = { "Per cent lost in the country": 10, "Per cent lost in settlements": 20 };

/** A plague in month 1, and a hex that is Moor's from month 2. */
async function stricken() {
  const workbook = await inMemory(marches());
  await enter(workbook, "plague", { Kind: "plague", rolls });
  await enter(workbook, "cede", { Land: "0203", To: "Moor", When: "Y1 M2" });
  return workbook;
}

test("a close hands rows over where they stand, and a reopen puts back every cell", async () => {
  const workbook = await stricken();
  const { area } = await tableOf(workbook, "Hexes");
  const beside = { sheet: area.sheet, row: area.row, column: area.column + area.columns };
  await workbook.write([
    { kind: "cells", at: beside, cells: [["Lore"], ["Old"], [{ formula: "=1+1" }]] },
    { kind: "growTable", table: "ReeveHexes", area: { ...area, columns: area.columns + 1 } },
  ]);
  await close(workbook);
  await reopen(workbook);
  const before = await contentsOf(workbook);

  await close(workbook);
  const hexes = await rowsIn(workbook, "Hexes");
  expect(hexes[1]).toMatchObject({ Hex: "0203", Domain: "Moor", People: 540 });
  expect([hexes.length, JSON.stringify((await contentsOf(workbook)).sheets.Hexes).includes("=1+1")]).toEqual([5, true]);
  expect((await checkHistory(workbook)).findings).toEqual([]);
  expect((await previewReopen(workbook)).editedSince).toEqual([]);
  await reopen(workbook);
  expect(await contentsOf(workbook)).toEqual(before);
});

test("a close asks before a cession and a plague overwrite a formula", async () => {
  const workbook = await stricken();
  const at = await typeIn(workbook, "Hexes", { Hex: "0203" }, "People", { formula: "=600" });
  const preview = await previewClose(workbook);
  expect(preview.formulas).toEqual([at]);
  await expect(postClose(workbook, preview)).rejects.toThrow("overwrite your formula");
});

test("land that was ceded after a close is its old ruler's again while that month is reopened", async () => {
  const workbook = await inMemory(marches());
  await close(workbook);
  const months = await rowsIn(workbook, "Months");
  await enter(workbook, "cede", { Land: "0203", To: "Moor" });
  await reopen(workbook);
  expect(estateOf(await campaignIn(workbook), "Moor")).toEqual(["0502"]);
  await close(workbook);
  expect((await rowsIn(workbook, "Months")).map(({ Treasury }) => Treasury)).toEqual(
    months.map(({ Treasury }) => Treasury),
  );
  expect(estateOf(await campaignIn(workbook), "Moor")).toContain("Mill, North");
});

test("the month of a plague and a cession can be corrected, also once the land has a new name", async () => {
  const workbook = await stricken();
  await close(workbook, 2);
  await renameEverywhere(workbook, { table: HEXES, domain: "Moor", from: "0203", to: "Lea" });
  const { calendar } = await campaignIn(workbook);
  await postCorrection(workbook, {
    month: calendar.start,
    decide(past) {
      const closed = { past, month: calendar.start, domain: past.today.domainNamed("Vale") };
      return correction(
        closed,
        sumsOf(closed).find(({ label }) => label === "Pit"),
        25_000,
      );
    },
  });
  expect((await rowsIn(workbook, "Payments")).map(({ Amount }) => Amount)).toContain(50);
  expect(headsIn(await campaignIn(workbook), "Moor")).toEqual({ Lea: 540, "0502": 400, "Mill, North": 240 });
});

test("an event follows a place that is renamed", async () => {
  const workbook = await inMemory(marches());
  await enter(workbook, "event", { Event: "Riot", Where: 'Quay, "Mill, North"', Affects: "urban tax", Change: -0.5 });
  await renameEverywhere(workbook, { table: SETTLEMENTS, domain: "Vale", from: "Quay", to: "Quay, Old" });
  expect((await rowsIn(workbook, "Events"))[0]["Settlements struck"]).toBe('"Quay, Old", "Mill, North"');
  expect(sumsIn(await campaignIn(workbook))).toMatchObject({ "Town tax": 300, "Village tax": 15 });
});

test("players' orders found a village and cede a town", async () => {
  const workbook = await inMemory(marches());
  for (const cells of [
    { Order: "found village", What: "Newton", Where: "0202", Number: 60, "Raised from": "0202" },
    { Order: "cede", Where: "Mill, North", To: "Moor" },
  ]) {
    await applyChanges(workbook, [addRow(ORDERS, { Domain: "Vale", ...cells })]);
    await acceptOrder(workbook, ordersIn(await open(workbook)).waiting[0]);
  }
  await close(workbook);
  const campaign = await campaignIn(workbook);
  expect([headsIn(campaign), headsIn(campaign, "Moor")]).toMatchObject([
    { Newton: 60, "0202": 940 },
    { "Mill, North": 300 },
  ]);
});
