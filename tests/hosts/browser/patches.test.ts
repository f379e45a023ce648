import { ObjectMatrix } from "@univerjs/core";
import { FormulaDataModel, IFormulaDependencyGenerator } from "@univerjs/engine-formula";
import { createCampaign } from "../../../src/workbook";
import { vale } from "../../support/campaign";
import { headlessWorkbook } from "../../support/univer";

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
