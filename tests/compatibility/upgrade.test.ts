import { isDeepStrictEqual } from "node:util";
import { BOOKS } from "../../src/edition";
import { newHeadersOf, OLD_HEADERS, OLD_SETTINGS } from "../../src/ledger/format-1/headers";
import { addRow } from "../../src/ledger/tables/changes";
import { OVERRIDES } from "../../src/ledger/tables/dated";
import { applyChanges, checkHistory, previewClose, previewReopen, readLedger } from "../../src/workbook";
import type { Edit } from "../../src/workbook/sheets/workbook";
import { removingTables, renamingColumn } from "../../src/workbook/upgrade/formulas";
import { OUR_TABLES } from "../../src/workbook/upgrade/record";
import { takeBackUpgrade } from "../../src/workbook/upgrade/take-back";
import { previewUpgrade, upgradeWorkbook } from "../../src/workbook/upgrade/upgrade";
import { enter, formulasAt, useWorkbooks, valuesAt } from "../files/support";
import { SimulatedExcel } from "../support/excel";
import { MemoryWorkbook } from "../support/memory-workbook";
import { close, open, reopen, rowsIn, tableOf, typeIn } from "../workbook/ledger/support";
import { fixtureEdits } from "./fixtures";

const { blank } = useWorkbooks();
const laidOut: Record<string, Edit[]> = {};
beforeAll(async () => {
  for (const name of ["duchy", "heard"]) laidOut[name] = await fixtureEdits(name);
});

async function holding<Book>(name: string, book: Book = new MemoryWorkbook() as Book): Promise<Book> {
  await paneOf(book).write(laidOut[name]);
  return book;
}

const paneOf = (book) => (book instanceof SimulatedExcel ? book.workbook : book);

/** All but the lists behind the drop-downs, which only ever grow. */
const contentsOf = (book) =>
  Object.fromEntries(Object.entries(book.contents()).filter(([key]) => !key.startsWith("Lists!")));

/** Gives a table a column of the GM's own, with `content` in its first row. */
async function addOwnColumn(workbook, table, header, content) {
  const { area } = await tableOf(workbook, table);
  await workbook.write([
    { kind: "cells", at: { sheet: area.sheet, row: area.row, column: area.columns }, cells: [[header], [content]] },
    { kind: "growTable", table: `Reeve${table}`, area: { ...area, columns: area.columns + 1 } },
  ]);
}

const closingTreasury = async (workbook) =>
  (await valuesAt(workbook, "Budget!C4:D60")).find(([line]) => line === "Closing treasury")?.[1];

test("every table of format 1 is known to the upgrade", () => {
  const known = new Map(OUR_TABLES.map((spec) => [spec.name, spec]));
  expect(Object.keys(OLD_HEADERS).filter((name) => !known.has(name))).toEqual(["Lists"]);
});

test("nothing is written to a format 1 workbook until it is upgraded", async () => {
  const workbook = await holding<MemoryWorkbook>("heard");
  const { steps } = workbook;
  await previewUpgrade(workbook);
  await expect(previewClose(workbook)).rejects.toThrow("Upgrade it first");
  await expect(applyChanges(workbook, [addRow(OVERRIDES, { Override: "Tithe" })])).rejects.toThrow("Upgrade it first");
  expect(workbook.steps).toBe(steps);
});

test("an event that is named after one of Silver's gets that Kind, under Heard too", async () => {
  const [duchy, heard] = [await holding<MemoryWorkbook>("duchy"), await holding<MemoryWorkbook>("heard")];
  for (const workbook of [duchy, heard]) await upgradeWorkbook(workbook);
  const kinds = async (workbook) =>
    (await rowsIn(workbook, "Events")).flatMap(({ Event, Kind }) => (Kind ? [[Event, Kind]] : []));
  expect(await kinds(duchy)).toEqual([
    ["Storm", "storm"],
    ["Flood", "flood"],
    ["minor fires", "minor fire"],
  ]);
  expect(await kinds(heard)).toEqual([
    ["Bandits", "bandits"],
    ["Storm", "storm"],
  ]);
});

test("rows that format 1 knew by their names say what they were made for", async () => {
  const workbook = await holding<MemoryWorkbook>("duchy");
  await upgradeWorkbook(workbook);
  const made = {};
  for (const table of ["Forces", "Projects", "Events", "Payments"])
    for (const row of await rowsIn(workbook, table)) made[String(Object.values(row)[0])] = row["Made for"];
  expect(made).toMatchObject({
    ...{ "Archer (order 1)": "order 1", "Watchtower (order 2)": "order 2", "Gift (order 3)": "order 3" },
    ...{ "Note (order 4)": "order 4", "A feast (order 5)": "order 5", "Arrears: Tithe, Y1 M4": "arrears" },
    "Silk run: Mira's share": "share of Mira in Silk run",
    ...{ Guard: undefined, Mill: undefined, Storm: undefined, Tribute: undefined },
  });
  // The last close added the arrears, and the upgrade's mark on them is no edit of the GM's.
  expect((await previewReopen(workbook)).editedSince).toEqual([]);
});

test("a GM's own column under any new header keeps its cells, under another name", async () => {
  const workbook = await holding<MemoryWorkbook>("duchy");
  const { tables } = await workbook.outline();
  const clashes = OUR_TABLES.filter((spec) => tables.some(({ name }) => name === spec.excelName)).flatMap((spec) =>
    newHeadersOf(BOOKS, spec).map((header) => [spec.excelName.slice("Reeve".length), header.toUpperCase()]),
  );
  for (const [table, header] of clashes) await addOwnColumn(workbook, table, header, "mine");
  const before = contentsOf(workbook);
  await upgradeWorkbook(workbook);
  for (const [table, header] of clashes) expect((await rowsIn(workbook, table))[0][`My ${header}`]).toBe("mine");
  expect(clashes).not.toEqual([]);
  expect(await checkHistory(workbook)).toMatchObject({ months: 4, findings: [] });
  await takeBackUpgrade(workbook);
  expect(contentsOf(workbook)).toEqual(before);
});

test("a format 2 workbook whose Format was typed over gets it back, and nothing else changes", async () => {
  const workbook = await holding<MemoryWorkbook>("duchy");
  await upgradeWorkbook(workbook);
  await close(workbook);
  const [journal, events] = [await rowsIn(workbook, "Journal"), await rowsIn(workbook, "Events")];
  await typeIn(workbook, "Campaign", { Setting: "Format" }, "Value", "");
  expect((await previewUpgrade(workbook)).upgrade).toMatchObject({ asides: [], columns: [], tables: [] });
  await upgradeWorkbook(workbook);
  expect([await rowsIn(workbook, "Journal"), await rowsIn(workbook, "Events")]).toEqual([journal, events]);
  expect(await checkHistory(workbook)).toMatchObject({ months: 5, findings: [] });
});

test("the way back is shut while a later month is closed, and keeps the GM's edits", async () => {
  const workbook = await holding<MemoryWorkbook>("duchy");
  const expected = workbook.clone();
  await upgradeWorkbook(workbook);
  await close(workbook);
  await expect(takeBackUpgrade(workbook)).rejects.toThrow("Reopen the months");
  await reopen(workbook);
  for (const each of [workbook, expected]) await typeIn(each, "Events", { Event: "Flood" }, "Kind", "plague");
  await takeBackUpgrade(workbook);
  expect(contentsOf(workbook)).toEqual(contentsOf(expected));
});

test.each([
  ["=SUM(ReeveHexes[Made for])", "Mine", "=SUM(ReeveHexes[My own])"],
  ["=reevehexes[[#This Row],[made for]]*2", "Mine", "=reevehexes[[#This Row],[My own]]*2"],
  ["=[@[Made for]]&[@Hex]", "Hexes", "=[@[My own]]&[@Hex]"],
  ["=[@[Made for]]", "Mine", "=[@[Made for]]"],
  ['=Other[Made for]&"ReeveHexes[Made for]"', "Hexes", '=Other[Made for]&"ReeveHexes[Made for]"'],
])("%s on the sheet %s follows a renamed column of Hexes as %s", (formula, sheet, renamed) => {
  const site: any = { name: "ReeveHexes", area: { sheet: "Hexes" } };
  expect(renamingColumn(site, "Made for", "My own")(formula, sheet)).toBe(renamed);
});

// Whatever format 2 adds, this has every kind of step: it makes out that format 1 had less than it did.
describe("with a new table, a new column and a new setting, each of whose names the GM has used", () => {
  const [headers, settings] = [{ ...OLD_HEADERS }, [...OLD_SETTINGS]];
  beforeAll(() => {
    delete (OLD_HEADERS as any).Overrides;
    (OLD_HEADERS as any).Events = headers.Events.replace(/Loss,\s+/, "");
    OLD_SETTINGS.splice(OLD_SETTINGS.indexOf("Days in month"), 1);
  });
  afterAll(() => {
    Object.assign(OLD_HEADERS, headers);
    OLD_SETTINGS.splice(0, Infinity, ...settings);
  });

  async function older<Book>(book: Book): Promise<Book> {
    const workbook = paneOf(await holding("heard", book));
    const [[budget]] = await formulasAt(workbook, "Budget!A3");
    const formula = budget.replace(/, ?ReeveOverrides\[#All\]/, "");
    const { Value } = (await rowsIn(workbook, "Campaign")).find(({ Setting }) => Setting === "Tables");
    await enter(workbook, "Budget!A3", [[{ formula }]]);
    await typeIn(workbook, "Campaign", { Setting: "Tables" }, "Value", Value.replace("Overrides, ", ""));
    await workbook.write([
      { kind: "deleteSheet", sheet: "Overrides" },
      { kind: "addSheet", sheet: "Overrides" },
    ]);
    await typeIn(workbook, "Campaign", { Setting: "Days in month" }, "Value", "about thirty");
    await typeIn(workbook, "Events", { Event: "Storm" }, "Loss", 500);
    await enter(workbook, "Overrides!A1", [
      [{ formula: "=SUM(ReeveEvents[Loss])" }],
      [{ formula: formula.replace('BUDGET("*"', 'DOMAININCOME("Gullhaven"') }],
    ]);
    return book;
  }

  test.each([
    ["the Excel host", () => new SimulatedExcel().workbook],
    ["the browser host", () => blank()],
  ])("the GM's formulas give the same before and after, in %s", async (_, make) => {
    const workbook = await older(make());
    const figures = async () => [
      await closingTreasury(workbook),
      ...(await valuesAt(workbook, "Overrides!A1:A2")).flat(),
    ];
    expect(await figures()).toEqual([964.5, 500, 1880.9]);
    await upgradeWorkbook(workbook);
    expect(await figures()).toEqual([964.5, 500, 1880.9]);
    expect(await open(workbook)).toMatchObject({ problems: [] });
    expect((await formulasAt(workbook, "Budget!A3"))[0][0]).not.toContain("ReeveMonths");
    expect(await valuesAt(workbook, "Year!A1")).toEqual([["Year"]]);
    expect((await tableOf(workbook, "Overrides")).area.sheet).toBe("Overrides 2");
    expect((await rowsIn(workbook, "Events")).at(-1)).toMatchObject({ Event: "Storm", "My Loss": 500 });
    expect(await rowsIn(workbook, "Campaign")).toContainEqual(expect.objectContaining({ Value: "about thirty" }));

    await takeBackUpgrade(workbook);
    expect(await readLedger(workbook)).toMatchObject({ state: "older" });
    expect(await figures()).toEqual([964.5, 500, 1880.9]);
  });

  test("notes beside a table stop the upgrade before it writes", async () => {
    const workbook = await older(new MemoryWorkbook());
    const { area } = await tableOf(workbook, "Events");
    const place = { sheet: "Events", row: area.row + 2, column: area.columns };
    workbook.type(place, "Ask Bran");
    const { steps } = workbook;
    await expect(upgradeWorkbook(workbook)).rejects.toMatchObject({ place, message: /is in the way/ });
    expect(workbook.steps).toBe(steps);
  });

  test.each([
    ["Overrides", { Override: "Tithe", Month: "Y1 M12", Amount: 1 }],
    ["Events", { Event: "Blight", Month: "Y1 M12", Loss: 1 }],
  ])("the way back refuses to drop what was since typed in %s", async (name, cells) => {
    const workbook = await older(new MemoryWorkbook());
    await upgradeWorkbook(workbook);
    await applyChanges(workbook, [
      addRow(
        OUR_TABLES.find((spec) => spec.name === name),
        cells,
      ),
    ]);
    await expect(takeBackUpgrade(workbook)).rejects.toThrow("Reeve 1.0 has no place for");
  });

  test("a failure at cells all along the way, of the upgrade or the way back, can be finished or undone", async () => {
    const workbook = await older(new MemoryWorkbook());
    await everyFailure(workbook, [upgradeWorkbook, takeBackUpgrade], 40);
  });
});

test("a failure part of the way through a batch, in the Excel host, can be finished or undone", async () => {
  const excel = await holding("duchy", new SimulatedExcel({ addIn: null }));
  await excel.workbook.write([{ kind: "deleteSheet", sheet: "Statement" }]);
  await everyFailure(excel, [upgradeWorkbook, takeBackUpgrade], 8);
});

async function after(book, work) {
  const copy = book.clone();
  await work(paneOf(copy));
  return copy;
}

/** Without what a failure left of the upgrade's own record, which the next try replaces. */
const besidesRecord = (book) =>
  Object.fromEntries(Object.entries(contentsOf(book)).filter(([key]) => !/^Reeve ?upgrade|^Table1$/i.test(key)));

/** Stops each piece of work at every write, or at about `most` of them, and then tries both ways out. */
async function everyFailure(old, works, most = Infinity) {
  const upgraded = await after(old, upgradeWorkbook);
  const [before, done] = [contentsOf(old), contentsOf(upgraded)];
  const expectSame = (step, found, wanted) =>
    isDeepStrictEqual(found, wanted) || expect({ step, found }).toEqual({ step, found: wanted });
  const states = [];
  let begun = 0;
  for (const work of works) {
    const start = work === upgradeWorkbook ? old : upgraded;
    const { steps } = await after(start, work);
    for (let step = 0; step < steps; step += Math.max(1, Math.floor(steps / most))) {
      const broken = start.clone();
      broken.failAfter(step);
      // Excel may refuse a look without failing.
      await work(paneOf(broken)).catch(({ message }) => expect(message).toMatch(/failed/));
      // Many steps only set a style, and leave what the step before left.
      const [last, state] = [states.at(-1), JSON.stringify([broken.contents(), await paneOf(broken).outline()])];
      states.push(state);
      if (state === last || isDeepStrictEqual(contentsOf(broken), done)) continue;
      expectSame(step, contentsOf(await after(broken, upgradeWorkbook)), done);
      if (!(await previewUpgrade(paneOf(broken))).isBegun) expectSame(step, besidesRecord(broken), before);
      else if (++begun) expectSame(step, contentsOf(await after(broken, takeBackUpgrade)), before);
    }
  }
  expect(begun).toBeGreaterThan(3);
}

test("the way back turns TABLEBUDGET into the BUDGET that format 1 knew", () => {
  const back = removingTables([{ table: "Loans" }] as any) as any;
  expect(back('=REEVE.TABLEBUDGET("*", ReeveCampaign[#All], ReeveLoans[#All])')).toBe(
    '=REEVE.BUDGET("*", ReeveCampaign[#All])',
  );
});
