import { SimulatedExcel } from "../../support/excel";

const A1 = { sheet: "Sheet1", row: 0, column: 0 };
const B1 = { ...A1, column: 1 };

/** Runs Office.js calls with no Reeve in between, on the first `columns` cells of the first row. */
const onRange = (excel, work, columns = 1) =>
  excel.run(async (context) => {
    const answer = work(context.workbook.worksheets.getItem("Sheet1").getRangeByIndexes(0, 0, 1, columns), context);
    await context.sync();
    return answer;
  });

describe("the simulated Excel", () => {
  test.each([
    ["0101", 101],
    ["50%", 0.5],
    ["1,000", 1000],
    ["1/2/2000", 36_527],
    ["true", true],
    ["#N/A", { error: "#N/A" }],
    ["+1 morale", { formula: "=+1 morale" }],
    ["'=1+1", "=1+1"],
  ])("reads %s as if it were typed", async (text, stored) => {
    const excel = new SimulatedExcel();
    await onRange(excel, (range) => (range.values = [[text]]));
    expect(excel.contents()).toEqual({ "Sheet1!A1": stored });
  });

  test.each([
    ["a wrong shape", (range) => (range.values = [[1, 2, 3]]), /doesn't match/],
    ["an API above the floor", (range) => range.getDependents(), /ExcelApi 1\.15/],
    ["a property that was not loaded", (range) => range.values, /not available/],
    ["a misspelt load", (range) => range.load("valeus"), /does not model Valeus/],
    ["a method that it does not model", (range) => range.merge(), /does not model Merge/],
    [
      "a formula over a missing table",
      (range) => (range.formulas = [["=SUM(No[Such])", 1]]),
      /table that is not there/,
    ],
    ["a bad colour", (range) => (range.format.fill.color = "#12"), /cannot be/],
    [
      "hiding the last sheet",
      (_, { workbook }) => (workbook.worksheets.getItem("Sheet1").visibility = "Hidden"),
      /visible/,
    ],
  ])("refuses %s", async (_, work, message) => {
    const refusal = await onRange(new SimulatedExcel(), work, 2).catch((error) => error);
    expect(refusal.message).toMatch(message);
  });

  test("can fail before each edit of a batch, or after them all", async () => {
    const standing = [];
    for (const steps of [0, 1, 2]) {
      const excel = new SimulatedExcel();
      excel.failAfter(steps);
      const edits = [A1, B1].map((at) => ({ kind: "cells", at, cells: [[1]] }) as const);
      await expect(excel.workbook.write(edits)).rejects.toThrow(/GeneralException/);
      standing.push(Object.keys(excel.contents()).length);
    }
    expect(standing).toEqual([0, 1, 2]);
  });

  test("keeps replicas apart until they merge, when the last writer of each cell wins", () => {
    const ours = new SimulatedExcel();
    const theirs = ours.clone();
    ours.user.type(A1, "ours");
    theirs.user.type(A1, "theirs");
    theirs.user.type(B1, "theirs");
    ours.user.type(B1, "ours");
    expect(ours.contents()["Sheet1!A1"]).toBe("ours");
    ours.merge(theirs);
    expect([ours.contents(), theirs.contents()]).toEqual(Array(2).fill({ "Sheet1!A1": "theirs", "Sheet1!B1": "ours" }));
  });

  test("leaves #NAME? behind a co-author without the add-in", async () => {
    const gm = new SimulatedExcel();
    gm.user.type(A1, "=REEVE.OVERHEAD(7000)");
    const player = gm.clone({ addIn: null });
    player.user.recalculateWithoutAddIn();
    gm.merge(player);
    expect(await gm.workbook.read([{ ...A1, rows: 1, columns: 1 }], { formulas: true })).toEqual([
      { values: [[{ error: "#NAME?" }]], formulas: [["=_xldudf_REEVE_OVERHEAD(7000)"]] },
    ]);
  });
});
