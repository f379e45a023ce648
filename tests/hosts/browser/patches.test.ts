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

test.each([
  ["with the patch, are worked out once", true],
  ["without it, are worked out for every edit", false],
])("statement-ranges.ts: by _canShareRanges, the Statement's ranges, %s", async (_, isPatched) => {
  const generator = host.workbook.book.services.get(IFormulaDependencyGenerator);
  expect(Object.getPrototypeOf(generator)._canShareRanges).toHaveLength(3);
  if (!isPatched) delete generator._canShareRanges;
  await createCampaign(host.workbook, vale("silver"));
  const lookUps = jest.spyOn(generator, "_getRangeListByNode");
  for (const number of [1, 2]) {
    lookUps.mockClear();
    await put("Sheet1", [number, { formula: "=A1*2" }]);
    expect(await firstRow("Sheet1", 2)).toEqual([number, number * 2]);
  }
  expect(lookUps.mock.calls.length < 10).toBe(isPatched);
});
