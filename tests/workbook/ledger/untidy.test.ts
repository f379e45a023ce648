import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { fingerprint } from "../../../src/core/hash";
import {
  checkHistory,
  createCampaign,
  postClose,
  previewClose,
  previewReopen,
  reopenMonth,
} from "../../../src/workbook";
import { EXCELS, SimulatedExcel } from "../../support/excel";
import { withRows } from "../../support/gullhaven";
import { barony, busyClose } from "./scenes";
import { close, inMemory, open, reopen, rowsIn, tableOf, typeIn } from "./support";

const TOWER = { Project: "Tower" };
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

describe("sorted and filtered tables, renamed sheets and the GM's own columns", () => {
  const without = (header) => (row) => ({ ...row, [header]: undefined });
  const state = async (workbook) => ({
    hexes: sorted((await rowsIn(workbook, "Hexes")).map(without("Lore"))),
    settlements: sorted(await rowsIn(workbook, "Settlements")),
    journal: sorted(await rowsIn(workbook, "Journal")),
    treasuries: sorted((await rowsIn(workbook, "Months")).map((row) => [row.Month, row.Domain, row.Treasury])),
  });

  test.each(EXCELS)("do no harm in an Excel %s", async (_, switches) => {
    const tidy = await inMemory(barony({ "First month": 10 }));
    await close(tidy, 2);
    const excel = new SimulatedExcel({ ...switches, addIn: null });
    const { workbook, user } = excel;
    await createCampaign(workbook, barony({ "First month": 10 }));
    await close(workbook, 2);
    const eleven = await state(tidy);

    for (const name of ["Hexes", "Journal", "Months", "Claims"]) user.renameSheet(name, `Our ${name}`);
    user.insertColumn("ReeveHexes", 0, "Lore");
    user.insertColumn("ReeveJournal", 2, "Seen by");
    await typeIn(workbook, "Hexes", { Hex: "0101" }, "Lore", "Haunted");
    user.sortTable("ReeveJournal", 4);
    user.sortTable("ReeveMonths", 0, true);
    user.filterTable("ReeveHexes", (__, at) => at > 0);
    expect(await open(workbook)).toMatchObject({ problems: [], trouble: undefined });

    for (const book of [tidy, workbook]) await close(book, 1, busyClose);
    expect(await state(workbook)).toEqual(await state(tidy));

    user.sortTable("ReeveHexes", 1, true);
    user.sortTable("ReeveJournal", 4, true);
    user.sortTable("ReeveChanges", 3);
    user.filterTable("ReeveJournal", (__, at) => at % 2 === 0);
    await reopen(workbook);
    expect(await state(workbook)).toEqual(eleven);
    expect(await rowsIn(workbook, "Hexes")).toContainEqual(expect.objectContaining({ Hex: "0101", Lore: "Haunted" }));
    await close(workbook, 2);
    expect(await checkHistory(workbook)).toMatchObject({ months: 4, findings: [] });
  });
});

describe("a GM's formula in a cell that the close sets", () => {
  test("is overwritten only with leave, and comes back on reopening", async () => {
    const workbook = await inMemory(barony());
    const paid = (await tableOf(workbook, "Projects")).place(TOWER, "Paid");
    workbook.type(paid, 100, "=60+40");
    const before = workbook.contents();
    const preview = await previewClose(workbook);
    expect(preview.formulas).toEqual([paid]);
    await expect(postClose(workbook, preview)).rejects.toThrow("This would overwrite your formula in Projects!D4.");
    expect(workbook.contents()).toEqual(before);

    await postClose(workbook, preview, { overwriteFormulas: true });
    expect(workbook.contents()["Projects!D4"]).toBe(150);
    await reopen(workbook);
    expect(workbook.contents()).toEqual(before);
  });
});

describe("the preview", () => {
  test("lists the inputs that changed since the last close, and not the close's own edits", async () => {
    const workbook = await inMemory(barony({ "First month": 3 }));
    await close(workbook);
    const place = await typeIn(workbook, "Hexes", { Hex: "0101" }, "People", 9500);
    await typeIn(workbook, "Payments", { Payment: "Old debt" }, "Payment", "New debt");
    const listed = async () => (await previewClose(workbook)).inputsChanged;
    const changes = await listed();
    expect(changes.map(({ message }) => message)).toEqual([
      'Hexes "0101" (Vale), People: 9,000 → 9,500',
      'Payments "New debt" (Vale) was added, with Month "Y1 M11", Until "no end", Kind "cost", Amount 5.',
      'Payments "Old debt" (Vale) was removed.',
    ]);
    expect(changes[0].place).toEqual(place);

    await close(workbook);
    expect(await listed()).toEqual([]);
    await reopen(workbook);
    expect(await listed()).toEqual(changes);
  });

  test("is refused at posting if an input has changed since", async () => {
    const workbook = await inMemory(barony());
    const preview = await previewClose(workbook);
    await typeIn(workbook, "Domains", { Domain: "Vale" }, "Ruler", "Usurper");
    await expect(postClose(workbook, preview)).rejects.toThrow("An input has changed since the preview");
    expect(await rowsIn(workbook, "Journal")).toEqual([]);
  });

  test.each([
    ["#DIV/0!", "holds the error #DIV/0!"],
    ["#BUSY!", "is still calculating"],
  ])("is refused while an input shows %s", async (error, message) => {
    const workbook = await inMemory(barony());
    const place = (await tableOf(workbook, "Hexes")).place({ Hex: "0101" }, "People");
    workbook.type(place, { error });
    await expect(previewClose(workbook)).rejects.toMatchObject({ message: expect.stringContaining(message), place });
  });

  test("is refused while the Journal cannot grow", async () => {
    const workbook = await inMemory(barony());
    const blocked = workbook.clone();
    workbook.showTotalRow("ReeveJournal");
    await expect(previewClose(workbook)).rejects.toThrow("Journal cannot grow while its Total Row is on");
    blocked.type({ sheet: "Journal", row: 8, column: 3 }, "a note");
    await expect(previewClose(blocked)).rejects.toThrow("Journal cannot grow: row 9, below the table, is in use");
  });
});

test("a close waits while a cell is being edited", async () => {
  const excel = new SimulatedExcel({ addIn: null });
  await createCampaign(excel.workbook, barony());
  const preview = await previewClose(excel.workbook);
  const finishEditing = excel.user.startEditing();
  const waits = [];
  excel.workbook.onWaiting((waiting) => (waits.push(waiting), finishEditing()));
  await postClose(excel.workbook, preview);
  expect([waits, (await open(excel.workbook)).lastClosed]).toEqual([[true, false], "Y1 M11"]);
});

describe("reopening", () => {
  test("says first that a cell has been edited since, and refuses an edit that it has not mentioned", async () => {
    const workbook = await inMemory(barony());
    await close(workbook);
    const early = await previewReopen(workbook);
    const place = await typeIn(workbook, "Projects", TOWER, "Paid", 777);
    await expect(reopenMonth(workbook, early)).rejects.toThrow("Nothing was reopened, because of a newer edit");

    const preview = await previewReopen(workbook);
    const message = 'Projects "Tower" (Vale), Paid is now 777. Closing the month changed it from 100 to 150.';
    expect(preview).toEqual({
      month: "Y1 M11",
      editedSince: [{ message, place }],
      laterEdits: ["Tower: Paid from 150 to 777"],
    });
    await reopenMonth(workbook, preview);
    expect((await rowsIn(workbook, "Projects"))[0].Paid).toBe(100);
    await expect(previewReopen(workbook)).rejects.toThrow("No month has been closed yet.");
  });

  test("names an edited new village, a renamed row and the GM's notes on the month's lines", async () => {
    const workbook = await inMemory(barony({ "First month": 12 }));
    await close(workbook, 1, busyClose);
    await typeIn(workbook, "Settlements", { Domain: "Vale" }, "Fishers", 5);
    await typeIn(workbook, "Projects", TOWER, "Project", "Spire");
    workbook.insertColumn("ReeveJournal", 8, "Remark");
    await typeIn(workbook, "Journal", { Line: "Tithe" }, "Remark", "Grudging");
    expect((await previewReopen(workbook)).editedSince.map(({ message }) => message)).toEqual([
      'Projects "Tower" (Vale) has been renamed or removed since, and will be left as it is.',
      expect.stringMatching(
        /was added when the month closed and will be cleared, but its Fishers has been edited since/,
      ),
      "Journal has your own Remark on a row that will be cleared.",
    ]);
  });

  test("keeps the month's dice, events and one-offs, so that closing again posts the same", async () => {
    const Month = "Y1 M11";
    const rows = {
      Events: [{ Event: "Fair", Domain: "Vale", Month, Cost: 9 }],
      Rolls: [{ Roll: "Luck", Domain: "Vale", Month, Result: 4 }],
    };
    const workbook = await inMemory(withRows(barony(), rows));
    await close(workbook);
    const closed = workbook.contents();
    await reopen(workbook);
    expect([await rowsIn(workbook, "Events"), await rowsIn(workbook, "Rolls")]).toEqual([rows.Events, rows.Rolls]);
    await close(workbook);
    expect(workbook.contents()).toEqual(closed);
  });

  test("finds a row whose blank Domain has since been filled in", async () => {
    const Projects = [{ ...TOWER, Cost: 90, "Monthly payment": 10 }];
    const workbook = await inMemory({
      settings: {},
      rows: { Domains: [{ Domain: "Vale", Rulebook: "heard" }], Projects },
    });
    await close(workbook);
    await typeIn(workbook, "Projects", TOWER, "Domain", "Vale");
    await reopen(workbook);
    expect(await rowsIn(workbook, "Projects")).toEqual([{ ...Projects[0], Domain: "Vale" }]);
  });

  test("still works after the Changes sheet is deleted, from the close's claim", async () => {
    const workbook = await inMemory(barony());
    await close(workbook);
    await workbook.write([{ kind: "deleteSheet", sheet: "Changes" }]);
    await reopen(workbook);
    expect((await rowsIn(workbook, "Projects"))[0].Paid).toBe(100);
    await close(workbook);
    expect((await rowsIn(workbook, "Changes"))[0].Action).toBe("begin");
  });
});

test("a close whose records fill several cells is claimed, remembered and reopened like any other", async () => {
  const name = (at) => fingerprint(at, 60);
  const Hexes = Array.from({ length: 900 }, (_, at) => ({
    Hex: name(at),
    Domain: "Vale",
    Category: "rural",
    People: 99,
  }));
  const workbook = await inMemory(withRows(barony({ "First month": 12 }), { Hexes }));
  const before = workbook.contents();
  await close(workbook);
  expect((await rowsIn(workbook, "Seen")).filter(({ Part }) => Part === 2)).toHaveLength(2);
  expect((await previewClose(workbook)).inputsChanged).toEqual([]);
  await typeIn(workbook, "Changes", { Step: 1 }, "Before", 1);
  await reopen(workbook);
  expect(workbook.contents()).toEqual(before);
});

test("a Kingdom turn is reopened exactly", async () => {
  const workbook = await inMemory(KINGDOM_SAMPLE);
  const before = workbook.contents();
  await close(workbook);
  expect((await open(workbook)).trouble).toBeUndefined();
  await reopen(workbook);
  expect(workbook.contents()).toEqual(before);
});
