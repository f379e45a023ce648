import ExcelJS from "@protobi/exceljs";
import fc from "fast-check";
import { KINGDOM_SAMPLE } from "../../src/books/kingdom/ledger/sample";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { checkHistory, createCampaign } from "../../src/workbook";
import { areaAt } from "../browser/support/tab";
import { close, contentsOf, reopen, rowsIn, typeIn } from "../workbook/ledger/support";
import { EXPECTED, gullhavenStory } from "../support/gullhaven";
import { enter, everythingIn, formulasAt, partOf, useWorkbooks, valuesAt } from "./support";

const { blank, opened, savedAndOpened } = useWorkbooks();

test("a campaign comes back whole, and carries on", async () => {
  const first = blank();
  await createCampaign(first, gullhavenStory("silver"));
  await typeIn(first, "Settlements", { Settlement: "Millford" }, "People", { formula: "=9*50" });
  await close(first);
  const afterOneMonth = await contentsOf(first);
  await close(first);

  const { xlsx, losses } = await saveXlsx(first);
  const { workbook, losses: lostOnOpening } = await opened(xlsx);
  expect([losses, lostOnOpening]).toEqual([[], []]);
  const { sheets } = await first.outline();
  const hexes = partOf(xlsx, `xl/worksheets/sheet${sheets.findIndex(({ name }) => name === "Hexes") + 1}.xml`);
  expect(new Set(hexes.match(/<dataValidation [^>]*>/g).map((tag) => /sqref="\D+(\d+)/.exec(tag)[1]))).toEqual(
    new Set(["1"]),
  );
  expect(await everythingIn(workbook)).toEqual(await everythingIn(first));
  expect(await checkHistory(workbook)).toMatchObject({ months: 2, findings: [] });

  await reopen(workbook);
  expect((await contentsOf(workbook)).sheets).toEqual(afterOneMonth.sheets);
  await close(workbook);
  expect((await rowsIn(workbook, "Months")).map((row) => row.Treasury)).toEqual(EXPECTED.silver.treasury.slice(0, 2));
});

test("a file that is opened and saved again has the same sheets", async () => {
  const first = blank();
  await createCampaign(first, KINGDOM_SAMPLE);
  const once = (await saveXlsx(await savedAndOpened(first))).xlsx;
  const twice = (await saveXlsx((await opened(once)).workbook)).xlsx;
  for (const path of ["xl/styles.xml", ...[2, 3, 4, 5].map((number) => `xl/worksheets/sheet${number}.xml`)]) {
    expect(partOf(twice, path)).toBe(partOf(once, path));
  }
});

const AWKWARD = [
  ...["=1+1", "+1 morale", "-", "@home", "1-2", "0101", "1e5", "TRUE", "#N/A", "#REF!", "'quoted", "15%", " padded "],
  ...["two\nlines", "tab\there", "_x000D_", "_x005F_x0041_", "bell\u0007", "<b>&amp;</b>", '"', "北港 🏰", " "],
];

test("text stays text, and other values what they were", async () => {
  const values = fc.sample(
    fc.oneof(fc.string({ unit: "grapheme", minLength: 1 }), fc.double({ noNaN: true, min: 1e-9, max: 1e15 })),
    { seed: 8, numRuns: 200 },
  );
  const cells = [...AWKWARD, ...values, 0, -452.1, true, false].map((value) => [value]);
  const first = blank();
  await enter(first, "Sheet1!A1", cells);
  const workbook = await savedAndOpened(first);
  expect(await valuesAt(workbook, `Sheet1!A1:A${cells.length}`)).toEqual(cells);
  expect((await formulasAt(workbook, `Sheet1!A1:A${cells.length}`)).flat().filter(Boolean)).toEqual([]);
});

test("a number under a date's or a time's format stays that number", async () => {
  const cells = [[45000, 0.25, 45000.125, -3]];
  const first = blank();
  await enter(first, "Sheet1!A1", cells);
  await first.write([{ kind: "style", span: areaAt("Sheet1!A1:D1"), style: { numberFormat: "yyyy-mm-dd hh:mm" } }]);
  expect(await valuesAt(await savedAndOpened(first), "Sheet1!A1:D1")).toEqual(cells);
});

describe("the GM's own formulas", () => {
  const CASES: [typed: string, stored: string, gives: unknown][] = [
    ['=REEVE.PORTFEE("D",2,3,11)', '_xldudf_REEVE_PORTFEE("D",2,3,11)', 132],
    ["=ROUND(REEVE.NETINCOME(10000)/3,0)", "ROUND(_xldudf_REEVE_NETINCOME(10000)/3,0)", 2333],
    ['="REEVE.PORTFEE(" & "_xlfn.A("', '"REEVE.PORTFEE(" & "_xlfn.A("', "REEVE.PORTFEE(_xlfn.A("],
    ["=SUM(Loot[Gold])", "SUM(Loot[Gold])", 30],
    ["='Ann''s hoard'!B2*2", "'Ann''s hoard'!B2*2", 20],
    ['=XLOOKUP("orc",Loot[Foe],Loot[Gold])', '_xlfn.XLOOKUP("orc",Loot[Foe],Loot[Gold])', 20],
    ["=LET(x,4,x*x)", "_xlfn.LET(_xlpm.x,4,_xlpm.x*_xlpm.x)", 16],
    ["=SUM(FILTER(Loot[Gold],Loot[Gold]>15))", "SUM(_xlfn._xlws.FILTER(Loot[Gold],Loot[Gold]>15))", 20],
    ["=SUM(D1:D3)", "SUM(D1:D3)", 6],
    ["=1/0", "1/0", { error: "#DIV/0!" }],
  ];

  async function withFormulas() {
    const workbook = blank();
    await workbook.write([{ kind: "addSheet", sheet: "Ann's hoard" }]);
    await enter(workbook, "Ann's hoard!A1", [
      ["Foe", "Gold", "Half"],
      ["imp", 10],
      ["orc", 20],
    ]);
    await workbook.write([{ kind: "addTable", table: "Loot", area: areaAt("Ann's hoard!A1:C3") }]);
    await enter(workbook, "Ann's hoard!C2", [[{ formula: "=Loot[[#This Row],[Gold]]/2" }]]);
    await enter(workbook, "Sheet1!D1", [[{ formula: "=SEQUENCE(3)" }]]);
    await enter(
      workbook,
      "Sheet1!A1",
      CASES.map(([formula]) => [{ formula }]),
    );
    return workbook;
  }

  test("are stored as Excel stores them", async () => {
    const { xlsx } = await saveXlsx(await withFormulas());
    const [sheet] = (await new ExcelJS.Workbook().xlsx.load(xlsx as any)).worksheets;
    expect(CASES.map((_, at) => sheet.getCell(at + 1, 1).formula)).toEqual(CASES.map(([, stored]) => stored));
    expect(partOf(xlsx, "xl/worksheets/sheet1.xml")).toMatch(/<c r="D1"[^>]* cm="1"><f t="array" ref="D1:D3">/);
    expect(partOf(xlsx, "xl/tables/table1.xml")).toContain('<autoFilter ref="A1:C3"/>');
  });

  test("name the add-in and each function of it that they call, and a scalar call is an array too", async () => {
    const { xlsx } = await saveXlsx(await withFormulas());
    expect(partOf(xlsx, "xl/worksheets/sheet1.xml")).toMatch(/<c r="A1"[^>]* cm="1"><f t="array" ref="A1">_xldudf_/);
    const addIn = partOf(xlsx, "xl/webextensions/webextension1.xml");
    expect(addIn).toMatch(/store="developer" storeType="Registry".*<we:containsCustomFunctions/);
    expect(addIn.match(/_xldudf_\w+/g)).toEqual(["_xldudf_REEVE_NETINCOME", "_xldudf_REEVE_PORTFEE"]);
    expect(partOf((await saveXlsx(blank())).xlsx, "_rels/.rels")).not.toContain("webextension");
  });

  test("come back as typed, and work", async () => {
    const workbook = await savedAndOpened(await withFormulas());
    const range = `Sheet1!A1:A${CASES.length}`;
    expect((await formulasAt(workbook, range)).flat()).toEqual(CASES.map(([typed]) => typed));
    expect((await valuesAt(workbook, range)).flat()).toEqual(CASES.map(([, , gives]) => gives));
    expect(await valuesAt(workbook, "Ann's hoard!C2")).toEqual([[5]]);
    await enter(workbook, "Sheet1!D1", [[{ formula: "=SEQUENCE(2)" }]]);
    expect(await valuesAt(workbook, "Sheet1!D1:D3")).toEqual([[1], [2], [null]]);
  });

  test("are saved as text, with a warning, where Excel would refuse the whole file", async () => {
    const first = blank();
    await enter(first, "Sheet1!A1", [[{ formula: "=SUM(Gone[Gold])" }, { formula: `="${"x".repeat(256)}"` }]]);
    const { xlsx, losses } = await saveXlsx(first);
    expect(losses).toEqual(["Formulas that Excel would refuse are saved as text: Sheet1!A1 and Sheet1!B1."]);
    expect(await valuesAt((await opened(xlsx)).workbook, "Sheet1!A1")).toEqual([["=SUM(Gone[Gold])"]]);
  });
});

test("a sheet whose name Excel would refuse is named", async () => {
  const workbook = blank();
  await workbook.write([{ kind: "addSheet", sheet: "History" }]);
  await expect(saveXlsx(workbook)).rejects.toThrow('Rename the sheet "History" first');
});
