import { addRow } from "../../../src/ledger/tables/changes";
import { HOLDINGS } from "../../../src/ledger/campaign/holdings";
import { PAYMENTS } from "../../../src/ledger/tables/dated";
import { HEXES } from "../../../src/ledger/tables/land";
import { HOUSE_RULES } from "../../../src/ledger/tables/settings";
import {
  applyChanges,
  createCampaign,
  postClose,
  previewClose,
  previewReopen,
  readLedger,
  takeInRows,
} from "../../../src/workbook";
import { SimulatedExcel } from "../../support/excel";
import { MemoryWorkbook } from "../../support/memory-workbook";
import { barony } from "./scenes";
import { close, inMemory, open, tableOf, typeIn } from "./support";

const HOME = { Hex: "0101" };

async function stretch(workbook, name, rows) {
  const { area } = await tableOf(workbook, name);
  await workbook.write([{ kind: "growTable", table: `Reeve${name}`, area: { ...area, rows } }]);
}

test("a workbook with no campaign is empty", async () => {
  expect(await readLedger(new MemoryWorkbook(["Hexes"]))).toEqual({ state: "empty" });
  await expect(previewClose(new MemoryWorkbook())).rejects.toThrow("This workbook has no campaign.");
});

test("a newer format is refused untouched, by every call", async () => {
  const workbook = await inMemory(barony());
  await close(workbook);
  await typeIn(workbook, "Campaign", { Setting: "Format" }, "Value", 3);
  const { steps } = workbook;
  expect(await readLedger(workbook)).toMatchObject({ state: "newer", message: expect.stringContaining("format 3") });
  for (const call of [previewClose, previewReopen, (book) => applyChanges(book, [addRow(HEXES, { Hex: "9" })])]) {
    await expect(call(workbook)).rejects.toThrow("from a newer Reeve");
  }
  expect(workbook.steps).toBe(steps);
});

test("a problem has its cell", async () => {
  const workbook = await inMemory(barony());
  const place = await typeIn(workbook, "Hexes", HOME, "Terrain", "hils");
  expect((await open(workbook)).problems).toMatchObject([
    { place, message: expect.stringContaining("Did you mean hills?") },
  ]);
});

test("a typed 0 where only none is zero, and an empty house rule, are doubts that do not block", async () => {
  const workbook = await inMemory(barony());
  const zero = await typeIn(workbook, "Hexes", HOME, "People", 0);
  await typeIn(workbook, "Projects", { Project: "Tower" }, "Paid", 0);
  await applyChanges(workbook, [
    addRow(HOUSE_RULES, { Rule: "heard.other revenue" }),
    addRow(HOUSE_RULES, { Rule: "heard.tax.village", Value: 0 }),
  ]);
  expect(await open(workbook)).toMatchObject({
    problems: [],
    doubts: [
      { place: zero, message: expect.stringContaining("For a real zero, type none.") },
      { place: { sheet: "House rules", row: 3, column: 1 }, message: expect.stringContaining("this is empty") },
    ],
  });
});

test("a Count of 0, a 0 typed as text and a sum that its holding does not read are doubts", async () => {
  const workbook = await inMemory(barony());
  await typeIn(workbook, "Hexes", HOME, "Count", 0);
  await typeIn(workbook, "Hexes", HOME, "People", "0");
  await applyChanges(workbook, [
    addRow(HOLDINGS, { Holding: "Pit", Domain: "Vale", Kind: "mine", Mineral: "iron", Size: "small", Income: 900 }),
  ]);
  expect((await open(workbook)).doubts.map(({ message }) => message)).toEqual([
    expect.stringContaining("Count: a typed 0 counts as blank here, which means 1."),
    expect.stringContaining("People: a typed 0 counts as blank"),
    expect.stringContaining("Income: the kind mine does not use this column"),
  ]);
});

test("a new opening treasury, and a new row in a closed month, are doubts until the next close", async () => {
  const workbook = await inMemory(barony());
  await typeIn(workbook, "Domains", { Domain: "Vale" }, "Opening treasury", 600);
  expect((await open(workbook)).doubts).toEqual([]);
  await close(workbook);
  await typeIn(workbook, "Domains", { Domain: "Vale" }, "Opening treasury", 700);
  await applyChanges(workbook, [
    addRow(PAYMENTS, { Payment: "Late", Domain: "Vale", Month: "Y1 M11", Kind: "cost", Amount: 5 }),
  ]);
  expect((await open(workbook)).doubts.map(({ message }) => message)).toEqual([
    expect.stringContaining("Opening treasury: this counts only until the domain's first month is closed"),
    expect.stringContaining("Month: this is before the open month, Month 12, year 1"),
  ]);
  await close(workbook);
  expect((await open(workbook)).doubts).toEqual([]);
});

test("so is a new first year", async () => {
  const workbook = await inMemory(barony());
  await close(workbook);
  await typeIn(workbook, "Campaign", { Setting: "First year" }, "Value", 1000);
  expect((await open(workbook)).doubts.map(({ message }) => message)).toEqual([
    expect.stringContaining("the open month stays Month 12, year 1"),
  ]);
});

test("a new terrain on a hex whose People is filled in is a doubt until the next close", async () => {
  const workbook = await inMemory(barony());
  await typeIn(workbook, "Hexes", { Hex: "0102" }, "Terrain", "plains");
  await typeIn(workbook, "Hexes", HOME, "Terrain", "Plain");
  expect((await open(workbook)).doubts).toEqual([]);
  await typeIn(workbook, "Hexes", HOME, "Terrain", "hills");
  expect((await open(workbook)).doubts).toMatchObject([
    { message: expect.stringContaining("was plains and is now hills") },
  ]);
  await close(workbook);
  expect((await open(workbook)).doubts).toEqual([]);
});

describe("below a table", () => {
  test("a stranded row blocks the close until it is taken in", async () => {
    const workbook = await inMemory(barony());
    const place = { sheet: "Hexes", row: 7, column: 0 };
    await workbook.write([{ kind: "cells", at: place, cells: [["0103", "Vale", 1, "rural"]] }]);
    const [problem] = (await open(workbook)).problems;
    expect(problem).toMatchObject({ place, message: "Hexes has 1 row below its table, where it is not counted." });
    await takeInRows(workbook, problem.strandedBelow);
    const { problems, campaign } = await open(workbook);
    expect([problems, campaign.domains[0].hexes.length]).toEqual([[], 3]);
  });

  test("a lone note does not block, and a Total Row is nothing", async () => {
    const workbook = await inMemory(barony());
    workbook.type({ sheet: "Hexes", row: 20, column: 0 }, "Ask Sam about the marsh");
    workbook.showTotalRow("ReeveProjects");
    expect(await open(workbook)).toMatchObject({ problems: [], doubts: [{ strandedBelow: HEXES }] });
    await close(workbook);
  });
});

test("a second column with a header of ours is named", async () => {
  const workbook = await inMemory(barony());
  workbook.insertColumn("ReeveHexes", 7, "People");
  const message = "Hexes: two columns are headed People. Rename or remove one.";
  expect(await readLedger(workbook)).toMatchObject({ state: "unreadable", message, place: { sheet: "Hexes", row: 2 } });
});

describe("limits", () => {
  test("an input table past 100,000 rows is refused unread", async () => {
    const workbook = await inMemory(barony());
    await stretch(workbook, "Hexes", 100_002);
    workbook.calls.read = 0;
    expect(await readLedger(workbook)).toMatchObject({
      state: "unreadable",
      message: "Hexes is past the limit of 100,000 rows.",
    });
    expect(workbook.calls.read).toBe(0);
  });

  test("no write takes an input table past 100,000 rows", async () => {
    const workbook = await inMemory(barony());
    await stretch(workbook, "Hexes", 100_001);
    workbook.type({ sheet: "Hexes", row: 100_002, column: 0 }, "last");
    await expect(applyChanges(workbook, [addRow(HEXES, { Hex: "one more" })])).rejects.toThrow(
      "Hexes would pass its limit",
    );
  });

  test("the Journal says when it is nearly full, and takes no line past 500,000", async () => {
    const workbook = await inMemory(barony());
    expect((await open(workbook)).isJournalNearlyFull).toBe(false);
    await stretch(workbook, "Journal", 499_999);
    workbook.type({ sheet: "Journal", row: 500_000, column: 0 }, "Y0 M1");
    expect((await open(workbook)).isJournalNearlyFull).toBe(true);
    await expect(previewClose(workbook)).rejects.toThrow("Journal would pass its limit of 500,000 rows");
  });
});

test("a quiet close makes 3 round trips, and moves as little, after 20,000 lines as after none", async () => {
  const costs = [];
  for (const lines of [0, 20_000]) {
    const excel = new SimulatedExcel({ addIn: null });
    const { workbook } = excel;
    await createCampaign(workbook, barony({ "First month": 3 }));
    const cells = Array.from({ length: lines }, () => ["Y0 M1", "Vale", "Income", "Tax", 1]);
    if (lines > 0) await workbook.write([{ kind: "cells", at: { sheet: "Journal", row: 3, column: 0 }, cells }]);
    if (lines > 0) await stretch(workbook, "Journal", lines + 1);
    await close(workbook, 2);
    const preview = await previewClose(workbook);
    excel.trips = [];
    await postClose(workbook, preview);
    costs.push({ trips: excel.trips.length, bytes: excel.trips.reduce((sum, { response }) => sum + response, 0) });
  }
  expect(costs[0].trips).toBe(3);
  expect(costs[1].trips).toBe(costs[0].trips);
  expect(costs[1].bytes / costs[0].bytes).toBeLessThan(1.05);
});
