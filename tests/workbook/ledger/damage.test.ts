import { pastFrom } from "../../../src/workbook/amendments/correct";
import { checkHistory, createCampaign, previewClose, readLedger, recover } from "../../../src/workbook";
import { chatFor } from "../../../src/workbook/sharing/chat";
import type { MemoryWorkbook } from "../../support/memory-workbook";
import { HOSTS } from "./hosts";
import { barony } from "./scenes";
import { close, inMemory, open, reopen, rowsIn, tableOf, typeIn } from "./support";

const type = (workbook, at, ...cells) => workbook.write([{ kind: "cells", at, cells: [cells] }]);

async function overHeader(workbook, table, header, typed) {
  const { area, headers } = await tableOf(workbook, table);
  await type(workbook, { ...area, column: headers.indexOf(header) }, typed);
}

async function clearMonth(workbook, table, month) {
  const { area, rows, headers } = await tableOf(workbook, table);
  for (const [at, { Month }] of rows.entries()) {
    if (Month === month) await type(workbook, { ...area, row: area.row + 1 + at }, ...headers.map(() => ""));
  }
}

/** Presses the button that the pane offers, and gives the words beside it. */
async function mend(workbook) {
  const ledger: any = await readLedger(workbook);
  await ledger.mend.run(workbook);
  return ledger.message;
}

const history = async (workbook) => [await rowsIn(workbook, "Months"), await rowsIn(workbook, "Journal")];

/** Closed from Y1 M11 to Y2 M1. */
let played: MemoryWorkbook;
beforeAll(async () => {
  played = await inMemory(barony());
  await close(played, 3);
});

test.each(HOSTS)("in $name a header, a table's name and whole sheets are mended, and no month is lost", ({ using }) =>
  using(async (workbook) => {
    await createCampaign(workbook, barony());
    await close(workbook, 2);
    const [before, projects] = [await history(workbook), await rowsIn(workbook, "Projects")];

    await overHeader(workbook, "Months", "Close", "oops");
    await expect(reopen(workbook)).rejects.toThrow('now reads "oops"');
    expect(await mend(workbook)).toMatch(/^The header Close of Months, in Months![A-Z]3, now reads "oops"\./);
    await workbook.write([{ kind: "renameTable", table: "ReeveHexes", to: "Land" }]);
    expect(await mend(workbook)).toContain("The table on Hexes was renamed Land.");
    for (const sheet of ["Months", "Journal", "Projects"]) {
      await workbook.write([{ kind: "deleteSheet", sheet }]);
      expect(await mend(workbook)).toContain(`The ${sheet} sheet is gone.`);
    }

    expect([await history(workbook), await rowsIn(workbook, "Projects")]).toEqual([before, projects]);
    expect(await open(workbook)).toMatchObject({ problems: [], trouble: undefined, lastClosed: "Y1 M12" });
    const [{ values }] = await workbook.read([{ sheet: "Budget", row: 2, column: 0, rows: 30, columns: 3 }]);
    expect(values.flat()).toContain("Closing treasury");
  }),
);

test.each([
  ["Months", "Close", "Month"],
  ["Months", "Overhead peak", ""],
  ["Journal", "Amount", "Sum"],
  ["Seen", "Record", "x"],
  ["Campaign", "Value", "x"],
  ["Hexes", "Hex", "Tile"],
  ["Projects", "Paid", "Income"],
])("the header %s.%s is put back from %p", async (table, header, typed) => {
  const workbook = played.clone();
  await overHeader(workbook, table, header, typed);
  await expect(previewClose(workbook)).rejects.toThrow(`The header ${header} of ${table}`);
  await mend(workbook);
  expect(workbook.contents()).toEqual(played.contents());
});

test("a table that was made a range is a table again", async () => {
  const workbook = played.clone();
  workbook.convertToRange("ReeveMonths");
  expect(await mend(workbook)).toContain("turned into plain cells");
  expect(workbook.contents()).toEqual(played.contents());
});

test("rows of Months that were cleared come back, and later typing stays", async () => {
  for (const months of [["Y2 M1"], ["Y1 M12", "Y2 M1"]]) {
    const workbook = played.clone();
    await typeIn(workbook, "Projects", { Project: "Tower" }, "Paid", 777);
    const wanted = workbook.contents();
    for (const month of [...months].reverse()) await clearMonth(workbook, "Months", month);
    const { trouble } = await open(workbook);
    expect(trouble.remedies).not.toContain("undo");
    await recover(workbook, trouble, trouble.remedies[0]);
    expect(workbook.contents()).toEqual(wanted);
  }
});

describe("an edit to the last closed month", () => {
  const VALE = { Month: "Y2 M1", Domain: "Vale" };
  const DEBT = { ...VALE, Line: "Old debt" };

  test.each([
    ["Months", VALE, "Treasury", 999_999],
    ["Months", VALE, "Month", "Y7 M7"],
    ["Journal", DEBT, "Amount", 5],
    ["Journal", DEBT, "Month", "Y7 M7"],
  ])("in %s is put back, and never undone", async (table, row, header, typed) => {
    const workbook = played.clone();
    await typeIn(workbook, table, row, header, typed);
    const { trouble } = await open(workbook);
    expect(trouble.remedies).not.toContain("undo");
    await recover(workbook, trouble, "restore");
    expect(workbook.contents()).toEqual(played.contents());
  });

  test.each([
    ["with its copies", []],
    ["with none", ["Changes", "Claims"]],
  ])("is accepted by posting the difference, %s", async (_, deleted) => {
    const workbook = played.clone();
    await workbook.write(deleted.map((sheet) => ({ kind: "deleteSheet", sheet })));
    const { Treasury } = (await rowsIn(workbook, "Months")).findLast(({ Domain }) => Domain === "Vale");
    await typeIn(workbook, "Months", VALE, "Treasury", Treasury + 1000);
    await recover(workbook, (await open(workbook)).trouble, "accept");
    await close(workbook);
    const [months, journal] = await history(workbook);
    expect(months).toContainEqual(expect.objectContaining({ Month: "Y2 M2", Domain: "Vale", Opening: Treasury }));
    expect(journal).toContainEqual(
      expect.objectContaining({ Month: "Y2 M2", Line: "Adjustment to Y2 M1", Amount: 1000 }),
    );
    expect((await checkHistory(workbook)).findings).toEqual([]);
  });

  test("to a line's sign comes to twice the line", async () => {
    const workbook = played.clone();
    await typeIn(workbook, "Journal", DEBT, "Amount", 5);
    expect((await open(workbook)).trouble.differences).toEqual([{ domain: "Vale", coin: "gp", amount: 1000 }]);
  });

  test("that was kept lets no typed treasury through afterwards", async () => {
    const workbook = played.clone();
    await workbook.write([{ kind: "deleteSheet", sheet: "Claims" }]);
    await typeIn(workbook, "Journal", DEBT, "Working", "Forgiven");
    await recover(workbook, (await open(workbook)).trouble, "keep");
    expect((await open(workbook)).trouble).toBeUndefined();
    await typeIn(workbook, "Months", VALE, "Treasury", 999_999);
    expect((await open(workbook)).trouble.remedies).toContain("accept");
  });
});

test("corrections and the chat text refuse an earlier month that was edited, until it is put back", async () => {
  const workbook = played.clone();
  await typeIn(workbook, "Journal", { Month: "Y1 M12", Line: "Old debt" }, "Amount", 5);
  const { campaign } = await open(workbook);
  const chat = () => chatFor(workbook, campaign, campaign.domains[0], campaign.month - 2);
  await expect(chat()).rejects.toThrow("has been changed since it was closed");
  await expect(pastFrom(workbook, campaign, campaign.month - 3)).rejects.toThrow("Y1 M12: the lines");
  await (await checkHistory(workbook)).findings[0].mend.run(workbook);
  expect(workbook.contents()).toEqual(played.contents());
  expect(await chat()).toContain("Old debt");
});

test.each([[[]], [["Changes", "Claims"]]])("a deleted middle month is named, without %p too", async (deleted) => {
  const workbook = played.clone();
  await workbook.write(deleted.map((sheet) => ({ kind: "deleteSheet", sheet })));
  for (const table of ["Months", "Journal"]) await clearMonth(workbook, table, "Y1 M12");
  const { findings } = await checkHistory(workbook);
  expect(findings).toMatchObject([{ message: "Y1 M12 is missing from both the Months sheet and the Journal." }]);
  if (deleted.length > 0) return expect(findings[0].mend.run(workbook)).rejects.toThrow("no complete copy of Y1 M12");
  await findings[0].mend.run(workbook);
  expect((await checkHistory(workbook)).findings).toEqual([]);
});

describe("an input whose formula", () => {
  const withFormulas = async (formula, elsewhere = {}) => {
    const workbook = played.clone();
    const place = (await tableOf(workbook, "Payments")).place({ Payment: "Old debt" }, "Amount");
    workbook.type(place, 5, formula);
    for (const [row, other] of Object.entries<string>(elsewhere))
      workbook.type({ sheet: "Sheet1", row: +row - 1, column: 0 }, 5, other);
    return { workbook, place };
  };

  test.each([
    ["=Budget!D5/10"],
    ["=SUMIF('Budget'!$C:$C,\"Tithe\",Budget!D:D)"],
    ['=INDIRECT("Budget!D5")'],
    ["=Sheet1!A1*2", { 1: "=SUM(A2:A9)", 7: "=INDEX(Budget!A3#,4,4)" }],
    ['=REEVE.DOMAININCOME("Vale",ReeveDomains[#All],ReevePayments[#All])'],
  ])("is %s is refused by its cell", async (formula, elsewhere = {}) => {
    const { workbook, place } = await withFormulas(formula, elsewhere);
    expect((await open(workbook)).problems).toMatchObject([
      { place, message: expect.stringContaining("reads the budget") },
    ]);
    await expect(previewClose(workbook)).rejects.toMatchObject({ place });
  });

  test.each([
    ["=SUM(ReeveHexes[People])/1000"],
    ["=Months!J4/100+Budget!H4"],
    ["=Sheet1!A1", { 1: "=A1+1", 2: "=Budget!D5" }],
    ['=REEVE.DOMAININCOME("heard",ReeveHexes[#All])/100'],
  ])("is %s stands", async (formula, elsewhere = {}) => {
    expect((await open((await withFormulas(formula, elsewhere)).workbook)).problems).toEqual([]);
  });
});
