import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { BY_THE_BOOK } from "../../../src/core/house-rules";
import { addRow } from "../../../src/ledger/tables/changes";
import { HEXES } from "../../../src/ledger/tables/land";
import * as ledger from "../../../src/workbook";
import { addReadySheet } from "../../../src/workbook/books/adventuring/add";
import { writeXlsx } from "../../../src/workbook/files/copy";
import { brokenFormulas, repairFormulas } from "../../../src/workbook/repair/repair";
import { SimulatedExcel, type Switches, WORST } from "../../support/excel";
import { REEVE } from "../../support/excel/office";
import { EXPECTED, withRows } from "../../support/gullhaven";
import { barony, busyClose } from "../../workbook/ledger/scenes";
import { close, open, reopen, rowsIn, tableOf } from "../../workbook/ledger/support";

const A1 = { sheet: "Sheet1", row: 0, column: 0 };
const BUDGET = { sheet: "Budget", row: 2, column: 0 };
const cells = (rows, row = 0) => ({ kind: "cells", at: { ...A1, row }, cells: rows }) as const;
const sheetsOf = (excel) => excel.replica.book.sheets.map(({ name }) => name);
const longestIn = (excel) =>
  Object.values(excel.contents()).reduce(
    (most: number, cell: any) => Math.max(most, (cell.formula ?? cell).length ?? 0),
    0,
  );

async function grossIn({ workbook }) {
  const [{ values }] = await workbook.read([{ ...BUDGET, rows: 60, columns: 4 }]);
  return values.find((row) => row[2] === "Gross income")?.[3];
}

function refusalsIn({ workbook }) {
  const heard = [];
  workbook.onRefusedLooks((refused) => heard.push(refused));
  return heard;
}

let made: SimulatedExcel;
const campaign = (switches: Partial<Switches> = {}) => made.clone(switches);

beforeAll(async () => {
  made = new SimulatedExcel();
  await ledger.createCampaign(made.workbook, barony());
});

describe("text past 8,192 characters, which Excel may not give as a formula", () => {
  test("is read whole, with the formulas around it", async () => {
    const excel = new SimulatedExcel();
    const [long, formula] = ["=x".repeat(15_000), { formula: "=1+1" }];
    await excel.workbook.write([cells([[formula], [formula, long, formula], [long], [1, 2, formula]])]);
    const [block] = await excel.workbook.read([{ ...A1, rows: 4, columns: 3 }], { formulas: true });
    expect(block.values[1]).toEqual([2, long, 2]);
    expect(block.formulas).toEqual([
      ["=1+1", null, null],
      ["=1+1", null, "=1+1"],
      [null, null, null],
      [null, null, "=1+1"],
    ]);
  });

  test("in a GM's own cell stops no close, and in a form is refused by name", async () => {
    const excel = campaign();
    const note = (await tableOf(excel.workbook, "Campaign")).place({ Setting: "Format" }, "Note");
    excel.user.type(note, "x".repeat(30_000));
    await close(excel.workbook);
    const hex = addRow(HEXES, { Hex: "x".repeat(8001), Domain: "Vale" });
    await expect(ledger.applyChanges(excel.workbook, [hex])).rejects.toThrow(/Hexes, Hex: .* limit of 8,000/);
  });
});

describe("a batch that Excel never answers", () => {
  beforeEach(() => void jest.useFakeTimers());
  afterEach(() => void jest.useRealTimers());

  async function outcomeOf(work: Promise<unknown>) {
    let outcome;
    work.then(
      () => (outcome = "done"),
      (error) => (outcome = error.message),
    );
    await jest.advanceTimersByTimeAsync(5 * 60_000);
    return outcome;
  }

  test("is asked again if it only reads", async () => {
    const excel = campaign();
    excel.hangOn("GetUsedRangeOrNullObject");
    expect(await outcomeOf(open(excel.workbook))).toBe("done");
  });

  test("ends in a message if Excel stays silent, and holds up no later reading", async () => {
    const excel = campaign();
    excel.pause = () => new Promise(() => undefined);
    expect(await outcomeOf(open(excel.workbook))).toMatch(/does not answer.*try again/);
    excel.pause = undefined;
    expect(await outcomeOf(open(excel.workbook))).toBe("done");
  });

  test("is read back if it closes a month, and counts if it is all there", async () => {
    const [excel, plain] = [campaign(), campaign()];
    excel.hangOn("Resize", { isCarriedOut: true });
    expect(await outcomeOf(Promise.all([close(excel.workbook), close(plain.workbook)]))).toBe("done");
    expect([excel.contents(), excel.steps]).toEqual([plain.contents(), plain.steps]);
  });

  test("is not sent again if it is not there", async () => {
    const excel = campaign();
    excel.hangOn("Resize");
    expect(await outcomeOf(close(excel.workbook))).toMatch(/has not sent it again/);
    expect(excel.contents()).toEqual(made.contents());
  });

  test.each([
    [true, "done", 3],
    [false, expect.stringMatching(/has not sent it again/), 4],
  ])("never deletes rows twice, where it was carried out: %s", async (isCarriedOut, outcome, rows) => {
    const excel = new SimulatedExcel();
    const area = { ...A1, rows: 4, columns: 1 };
    await excel.workbook.write([cells([["Hex"], ["a"], ["b"], ["c"]]), { kind: "addTable", table: "Land", area }]);
    await excel.workbook.outline();
    excel.hangOn("Delete", { isCarriedOut });
    const deleting = excel.workbook.write([{ kind: "deleteRows", table: "Land", area: { ...area, row: 1, rows: 1 } }]);
    expect([await outcomeOf(deleting), excel.contents().Land]).toEqual([outcome, { ...area, rows }]);
  });
});

describe("while another workbook has the focus", () => {
  test("a new campaign keeps its data, says which looks are missing, and sets them when asked", async () => {
    const excel = new SimulatedExcel({ failedBatchesStand: false });
    const refusals = refusalsIn(excel);
    excel.pause = () => excel.user.lookAway(sheetsOf(excel).length > 2);
    await ledger.createCampaign(excel.workbook, barony());
    expect(excel.contents()).toEqual(made.contents());
    expect(refusals.map(({ message }) => message)).toEqual([
      expect.stringMatching(/frozen headers.*click in this one/),
    ]);

    excel.pause = () => excel.user.lookAway(false);
    await refusals[0].tryAgain();
    const looks = (of) => of.replica.book.sheet("Hexes").looks.filter(({ what }) => what.startsWith("Freeze"));
    expect([looks(excel).length, refusals.length]).toEqual([1, 1]);
  });

  test.each([5, 50])(
    "a campaign that stops after %i edits and cannot be cleared away is made at the next try",
    async (edits) => {
      const excel = new SimulatedExcel();
      excel.user.type(A1, "Mine");
      excel.failAfter(edits);
      excel.pause = () => excel.user.lookAway(excel.steps >= edits);
      await expect(ledger.createCampaign(excel.workbook, barony())).rejects.toThrow(/click in this one/);
      expect(sheetsOf(excel).length).toBeGreaterThan(2);

      excel.pause = () => excel.user.lookAway(false);
      await ledger.createCampaign(excel.openPane(), barony());
      expect(excel.contents()).toEqual({ ...made.contents(), "Sheet1!A1": "Mine" });
      expect(sheetsOf(excel)).toEqual(sheetsOf(made));
    },
  );
});

test("a reading that nobody asked for waits for a cell edit with no sign and no delayed batch", async () => {
  const excel = campaign();
  const heard = jest.fn();
  excel.workbook.onWaiting(heard);
  await excel.workbook.outline();
  const finish = excel.user.startEditing();
  const reading = open(excel.workbook.background);
  await new Promise((resolve) => setTimeout(resolve));
  finish();
  await reading;
  expect([heard.mock.calls, excel.trips.filter(({ isDelayed }) => isDelayed)]).toEqual([[], []]);
});

test("a row is added in the way that is safe for co-authors, under drop-downs on entire columns", async () => {
  const excel = new SimulatedExcel();
  await ledger.createCampaign(excel.workbook, barony());
  await ledger.applyChanges(excel.workbook, [addRow(HEXES, { Hex: "0103", Domain: "Vale", Category: "rural" })]);
  expect(excel.replica.book.sheet("Hexes").looks.some(({ what }) => what === "Validation.Rule")).toBe(true);
  expect([...excel.replica.conflicts]).toEqual([]);
});

describe("Ctrl+Z", () => {
  test("is left alone by a link to a cell", async () => {
    const excel = new SimulatedExcel({ undo: "desktop" });
    await excel.workbook.write([cells([[1]])]);
    await excel.workbook.select({ ...A1, row: 5 });
    expect([excel.user.undo(), excel.contents()]).toEqual([true, {}]);
  });

  test("takes back all of a close that needed several batches", async () => {
    const excel = campaign({ undo: "desktop" });
    await close(excel.workbook);
    const before = excel.contents();
    await close(excel.workbook, 1, busyClose);
    excel.user.undo();
    expect(excel.contents()).toEqual(before);
  });

  test.each([
    ["a close", (workbook) => close(workbook, 1, busyClose), 0],
    ["a reopening", reopen, 1],
  ])("never leaves half of %s unnoticed, where Excel refuses to group its batches", async (_, action, closes) => {
    const excel = campaign({ undo: "web", undoGroupsFail: true });
    await close(excel.workbook);
    await close(excel.workbook, closes, busyClose);
    const before = excel.contents();
    excel.replica.undoSteps = [];
    await action(excel.workbook);
    const after = excel.contents();
    expect(excel.replica.undoSteps.length).toBeGreaterThan(1);
    while (excel.user.undo()) {
      const copy = excel.clone({ undo: "none" });
      const { trouble } = await open(copy.workbook);
      if (trouble) await ledger.recover(copy.workbook, trouble, trouble.remedies[0]);
      expect([before, after]).toContainEqual(copy.contents());
    }
    expect(excel.contents()).toEqual(before);
  });
});

test("old years stay until the GM shows a file that holds them", async () => {
  const excel = campaign();
  await close(excel.workbook, 3);
  const copied = await ledger.copyOldYears(excel.workbook);
  const before = excel.contents();
  const another = await writeXlsx([
    { sheet: "Journal", title: "", help: "", purpose: "record", columns: [], rows: [] },
  ]);
  await expect(ledger.removeOldYears(excel.workbook, copied, another)).rejects.toThrow("Nothing was removed");
  expect(excel.contents()).toEqual(before);
  await ledger.removeOldYears(excel.workbook, copied, excel.replica.copies[0]);
  expect(new Set((await rowsIn(excel.workbook, "Journal")).map(({ Month }) => Month))).toEqual(new Set(["Y2 M1"]));
});

describe("in another language", () => {
  test("every highlight is taken, and a call that is not bound is found and repaired", async () => {
    const excel = new SimulatedExcel({ language: "French" });
    const refusals = refusalsIn(excel);
    await ledger.createCampaign(excel.workbook, gullhaven("heard"));
    for (const kind of ["Party", "Workshop"] as const) await addReadySheet(excel.workbook, kind, true, BY_THE_BOOK);
    expect(refusals).toEqual([]);

    excel.user.type(A1, "=REEVE.OVERHAED(7000)");
    expect(await brokenFormulas(excel.workbook, await excel.workbook.outline())).toMatchObject([
      { place: A1, state: "unbound" },
    ]);
  });

  test("calls that bind only in the user's own spelling are entered again in it", async () => {
    const excel = campaign({ onlyLocalCallsBind: true });
    excel.user.recalculateWithoutAddIn();
    await repairFormulas(excel.workbook);
    expect(await grossIn(excel)).toBe(await grossIn(made));
  });
});

describe("where repeating arguments fail", () => {
  test("the Budget is offered a repair, which turns it to TABLEBUDGET", async () => {
    const excel = campaign({ repeatingFails: true });
    const broken = async () => brokenFormulas(excel.workbook, await excel.workbook.outline());
    expect(await broken()).toMatchObject([{ place: BUDGET, state: "failing" }]);
    await repairFormulas(excel.workbook);
    expect(await broken()).toEqual([]);
    expect(await grossIn(excel)).toBe(await grossIn(made));
  });

  test("TABLEBUDGET has none, and room for twice the tables that there are", () => {
    const { parameters } = REEVE.metadata.functions.find(({ id }) => id === "TABLEBUDGET");
    expect(parameters.filter(({ repeating }) => repeating)).toEqual([]);
    expect(parameters.length).toBeGreaterThan(2 * (made.contents()["Budget!A3"] as any).formula.split(",").length);
  });
});

test("10,000 hexes are made and closed with every reported fault at once", async () => {
  const excel = new SimulatedExcel(WORST);
  const refusals = refusalsIn(excel);
  const Hexes = Array.from({ length: 10_000 }, (_, n) => ({
    Hex: `H${n * 7919}`,
    Domain: "Gullhaven",
    Category: "rural",
    People: 10,
  }));
  const draft = withRows(gullhaven("heard"), { Hexes });
  jest.useFakeTimers({ advanceTimers: true });
  excel.pause = () => excel.user.lookAway(sheetsOf(excel).length > 2);
  await ledger.createCampaign(excel.workbook, draft);
  // 100,000 more rural people at 0.1 gp a head, and 30% of that in other revenue.
  expect(await grossIn(excel)).toBe(EXPECTED.heard.gross[0] + 13_000);
  expect(refusals).toHaveLength(1);

  setTimeout(excel.user.startEditing());
  const preview = await ledger.previewClose(excel.workbook);
  excel.hangOn("Resize", { isCarriedOut: true });
  await Promise.all([ledger.postClose(excel.workbook, preview), jest.advanceTimersByTimeAsync(5 * 60_000)]);
  jest.useRealTimers();

  expect(await ledger.checkHistory(excel.workbook)).toMatchObject({ months: 1, findings: [] });
  expect(longestIn(excel)).toBeGreaterThan(7000);
  expect(longestIn(excel)).toBeLessThanOrEqual(8000);
  expect([...excel.replica.conflicts]).toEqual([]);
  expect(excel.trips.filter(({ request, response }) => Math.max(request, response) >= 4_000_000)).toEqual([]);
}, 120_000);
