import { declarationOf, reeve } from "../../support/functions";
import { headlessWorkbook } from "../../support/univer";

let host;
beforeEach(() => void (host = headlessWorkbook()));
afterEach(() => host.close());

const at = (row, column = 0) => ({ sheet: "Sheet1", row, column });
const put = (place, ...cells) => host.workbook.write([{ kind: "cells", at: place, cells }]);
const read = async (place, rows = 1, columns = 1) =>
  (await host.workbook.read([{ ...place, rows, columns }]))[0].values;
const sheet = () => host.workbook.book.sheet("Sheet1");

test("an error's message is that of the innermost call, moves with its cell and goes when it is mended", async () => {
  await put(at(1), ["plenty", { formula: "=REEVE.OVERHEAD(REEVE.NETINCOME(A2))" }]);
  await read(at(1));
  expect(host.workbook.errorMessage(at(1, 1))).toMatch(/^gross: "plenty"/);

  const range = { startRow: 0, endRow: 0, startColumn: 0, endColumn: 39 };
  host.workbook.book.run({ id: "sheet.command.insert-row-by-range" }, sheet(), { range, direction: 0 });
  await read(at(2));
  expect(host.workbook.errorMessage(at(2, 1))).toMatch(/^gross: "plenty"/);

  await put(at(2), [10000]);
  expect(await read(at(2, 1))).toEqual([[4200]]);
  expect(host.workbook.errorMessage(at(2, 1))).toBeUndefined();
});

test("a function sees the fresh results of formulas and spills in its ranges", async () => {
  await put(at(0), [1000, { formula: "=SEQUENCE(2,1,A1,6*A1)" }, { formula: "=REEVE.OVERHEAD(B1:B2)" }]);
  expect(await read(at(0, 2))).toEqual([[4200]]);
  await put(at(0), [200]);
  expect(await read(at(0, 2))).toEqual([[700]]);
});

test("a fault in a function gives an error in its cell and stalls no other", async () => {
  const run = jest.spyOn(declarationOf("NETINCOME"), "run").mockImplementation(() => JSON.parse("{"));
  const log = jest.spyOn(console, "error").mockImplementation(() => {});
  await put(at(0), [{ formula: "=REEVE.NETINCOME(1)" }, { formula: "=REEVE.OVERHEAD(7000)" }]);
  expect(await read(at(0), 1, 2)).toEqual([[{ error: "#VALUE!" }, 4200]]);
  expect(host.workbook.errorMessage(at(0))).toMatch(/fault in Reeve/);
  for (const spy of [run, log]) spy.mockRestore();
});

test("a spill past the foot of the sheet makes the sheet grow", async () => {
  const budget = reeve("BUDGET", "heard", "rural", 4600);
  await put(at(0), [1]);
  const range = { startRow: 998, endRow: 998, startColumn: 0, endColumn: 0 };
  const value = { f: '=REEVE.BUDGET("heard","rural",4600)' };
  await host.workbook.book.commands.executeCommand("sheet.command.set-range-values", { range, value });
  expect((await read(at(998), budget.length, 4)).slice(1)).toEqual(
    budget.slice(1).map((line) => line.slice(0, 4).map((cell) => (cell === "" ? null : cell))),
  );
});

test("a highlight styles the rows on which its formula is true, as the cells change and the sheet grows", async () => {
  const span = { ...at(1), rows: "all", columns: 2 };
  const when = { formula: '=OR($B2="Total, all",AND(ISNUMBER($B2),$B2>$C$1))' };
  await host.workbook.write([{ kind: "highlight", span, when, style: { bold: true } }]);
  await put(at(0, 1), ["Total, all", 5], ["total, ALL"], [6], [5], [""]);
  await put(at(1500), ["far", 9]);
  const bold = (...rows) => rows.map((row) => sheet().getComposedCellStyle(row, 0).bl === 1);
  expect(bold(0, 1, 2, 3, 4, 1500)).toEqual([false, true, true, false, false, true]);
  await put(at(0, 2), [4]);
  expect(bold(3)).toEqual([true]);
});

test("a formula that is cut and pasted onto a sheet that had none goes on calculating", async () => {
  await host.workbook.write([{ kind: "addSheet", sheet: "Plain" }]);
  await put(at(0), [1000, { formula: "=REEVE.NETINCOME(A1)" }]);
  await read(at(0));
  const range = { startRow: 0, endRow: 0, startColumn: 1, endColumn: 1 };
  const { book } = host.workbook;
  const sheets = { fromSubUnitId: sheet().getSheetId(), toSubUnitId: book.sheet("Plain").getSheetId() };
  await book.commands.executeCommand("sheet.command.move-range", { ...sheets, fromRange: range, toRange: range });
  await put(at(0), [2000]);
  expect(await read({ ...at(0, 1), sheet: "Plain" })).toEqual([[1400]]);
});
