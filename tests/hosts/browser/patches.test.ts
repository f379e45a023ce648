import { ObjectMatrix } from "@univerjs/core";
import { FormulaDataModel, IFormulaDependencyGenerator } from "@univerjs/engine-formula";
import { createCampaign, postClose, previewClose } from "../../../src/workbook";
import { vale } from "../../support/campaign";
import { headlessWorkbook } from "../../support/univer";
import { SetRowHiddenMutation } from "@univerjs/sheets";
import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { brokenFormulas } from "../../../src/workbook/repair/repair";

// Reeve wraps private methods of Univer for speed. If one of these fails after an upgrade of Univer, read the method
// again and mend the file that is named.

let host;
beforeEach(() => void (host = headlessWorkbook()));
afterEach(() => {
  jest.restoreAllMocks();
  return host.close();
});

const at = (sheet) => ({ sheet, row: 0, column: 0 });
const put = (sheet, ...cells) => host.workbook.write([{ kind: "cells", at: at(sheet), cells }]);
const firstRow = async (sheet, columns) =>
  (await host.workbook.read([{ ...at(sheet), rows: 1, columns }]))[0].values[0];

test.each([
  ["initSheetFormulaData", 4],
  ["_initSheetArrayFormulaData", 3],
])("formula-search.ts: %s is given a sheet's cells last, and none of a sheet without formulas", async (name, count) => {
  expect(FormulaDataModel.prototype[name]).toHaveLength(count);
  await host.close();
  const search = jest.spyOn(FormulaDataModel.prototype as any, name);
  host = headlessWorkbook();
  await host.workbook.write([{ kind: "addSheet", sheet: "Plain" }]);
  await put("Plain", [1, 2, 3]);
  await firstRow("Plain", 1);
  search.mockClear();
  await put("Sheet1", [{ formula: "=SUM(Plain!A1:C1)" }]);
  expect(await firstRow("Sheet1", 1)).toEqual([6]);

  const searched = (sheet) => {
    const id = host.workbook.book.sheet(sheet).getSheetId();
    return search.mock.calls.filter((given) => given.at(-2) === id).map((given) => given.at(-1) as ObjectMatrix<any>);
  };
  expect(searched("Sheet1").at(-1).getValue(0, 0).f).toBe("=SUM(Plain!A1:C1)");
  expect(new Set(searched("Plain").map((cells) => cells.getSizeOf()))).toEqual(new Set([0]));
});

test("report-ranges.ts: our formulas are neither walked for an edit nor parsed again when a table grows", async () => {
  const { services } = host.workbook.book;
  const generator = services.get(IFormulaDependencyGenerator);
  await createCampaign(host.workbook, vale("silver"));
  await host.workbook.calculation.settled();
  const walks = ["_executeNode", "_detectForcedRecalculationNodeRecursion", "_nodeTraversalReferenceFunction"];
  const spies = [...walks.map((name) => jest.spyOn(generator, name)), jest.spyOn(generator._astTreeBuilder, "parse")];
  await put("Sheet1", [1, { formula: "=A1*2+ROWS(ReeveJournal[Line])+COUNTA(ReeveJournal)*0" }]);
  expect(await firstRow("Sheet1", 2)).toEqual([1, 3]);
  const { area } = (await host.workbook.outline()).tables.find(({ name }) => name === "ReeveJournal");
  await host.workbook.write([{ kind: "growTable", table: "ReeveJournal", area: { ...area, rows: 6 } }]);
  expect(await firstRow("Sheet1", 2)).toEqual([1, 7]);
  for (const { mock } of spies) {
    expect(mock.calls.length).toBeGreaterThan(0);
    expect(mock.calls.length).toBeLessThan(2000);
  }
});

describe("long-sheets.ts", () => {
  test("MATCH and COUNTIF over a long column of repeats", async () => {
    // Y1 M1 to Y10 M12, each five times, but for a sixth Y3 M1 at the foot.
    const months = Array.from({ length: 600 }, (_, at) => [
      `Y${Math.floor(at / 60) + 1} M${(Math.floor(at / 5) % 12) + 1}`,
    ]);
    await host.workbook.write([{ kind: "addSheet", sheet: "Long" }]);
    await put("Long", ...months, ["Y3 M1"]);
    const tests = ['"y3 m2"', '"Y3 M*"', '"Y11 M1"', '"<>Y3 M1"'];
    const formulas = [
      ...tests.slice(0, 3).map((text) => `=MATCH(${text},Long!A1:A601,0)`),
      ...tests.map((text) => `=COUNTIF(Long!A1:A601,${text})`),
    ];
    await put(
      "Sheet1",
      formulas.map((formula) => ({ formula })),
    );
    expect(await firstRow("Sheet1", 7)).toEqual([126, 121, { error: "#N/A" }, 5, 61, 0, 595]);
  });

  test("hidden rows are listed as Univer lists them", () => {
    const { book } = host.workbook;
    book.run(SetRowHiddenMutation, book.sheet("Sheet1"), {
      ranges: [{ startRow: 2, endRow: 4, startColumn: 0, endColumn: 0 }],
    });
    const model = book.services.get(FormulaDataModel);
    const listed = JSON.stringify(model.getHiddenRowsFiltered());
    expect(listed).toBe(JSON.stringify(FormulaDataModel.prototype.getHiddenRowsFiltered.call(model)));
    expect(listed).toContain('"3":{"hd":1}');
  });
});

test("unseen-reports.ts: the Statement is left out of a close, and is right for all that can see it", async () => {
  const { workbook } = host;
  const heading = { sheet: "Statement", row: 5, column: 0, rows: 1, columns: 1 };
  const stored = () => workbook.book.sheet("Statement").getCellRaw(heading.row, heading.column).v;
  const close = async () => {
    await postClose(workbook, await previewClose(workbook));
    await brokenFormulas(workbook, await workbook.outline());
  };
  const errors = jest.spyOn(console, "error");
  await createCampaign(workbook, gullhaven("heard"));
  await workbook.select(at("Budget"));

  await close();
  expect(stored()).toBe("Gullhaven: no month is closed yet");
  expect((await workbook.read([heading]))[0].values).toEqual([["Gullhaven, Y1 M10"]]);

  await close();
  await workbook.select(at("Statement"));
  await workbook.calculation.settled();
  expect(stored()).toBe("Gullhaven, Y1 M11");
  await close();
  expect(stored()).toBe("Gullhaven, Y1 M12");

  await workbook.write([{ kind: "addSheet", sheet: "Mine" }]);
  await workbook.select(at("Mine"));
  await close();
  await put("Mine", [{ formula: "=statement!A6" }]);
  expect(await firstRow("Mine", 1)).toEqual(["Gullhaven, Y2 M1"]);
  await close();
  expect(await firstRow("Mine", 1)).toEqual(["Gullhaven, Y2 M2"]);
  expect(errors).not.toHaveBeenCalled();
});
