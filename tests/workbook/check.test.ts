import { TRIALS } from "../../src/taskpane/check/trials";
import { runTrials } from "../../src/workbook/check/examples";
import { PROBES } from "../../src/workbook/check/probes";
import { CONTRACT, checkHost, faultsOf, reportText } from "../../src/workbook/check/run";
import { onScratch } from "../../src/workbook/check/scratch";
import { SimulatedExcel } from "../support/excel";

describe("Check this Excel", () => {
  test("passes the contract and every worked example as a formula, and touches nothing else", async () => {
    const excel = new SimulatedExcel();
    const place = { sheet: "Reeve check 1", row: 2, column: 1 };
    await excel.workbook.write([{ kind: "addSheet", sheet: place.sheet }]);
    excel.user.type(place, "The GM's secret");
    excel.user.select(place);
    const [contents, outline] = [excel.contents(), await excel.workbook.outline()];
    const progress = jest.fn();

    const report = await checkHost(excel.workbook, TRIALS, progress);

    expect(faultsOf([...report.contract, ...report.examples])).toEqual([]);
    expect([report.contract.length, report.examples.length]).toEqual([CONTRACT.length, TRIALS.length]);
    expect([excel.contents(), await excel.workbook.outline()]).toEqual([contents, outline]);
    expect(await excel.workbook.selection()).toMatchObject(place);
    expect(progress.mock.lastCall[0]).toBe(progress.mock.lastCall[1]);
    expect(reportText(report, "A browser")).not.toContain("secret");
  });

  /** Runs the one probe whose question has these words. */
  async function answerOf({ workbook }, words) {
    const { run } = [...(await workbook.probes()), ...PROBES].find(({ question }) => question.includes(words));
    return onScratch(workbook, run);
  }

  test.each([
    ["a blank cell", { blank: 0 }, "0", "null"],
    ["1 and a blank", { blank: "" }, '[[1,""]]', "[[1,null]]"],
    ["below a table", { tablesGrow: false }, "It keeps its size", "It grows by itself"],
    ["below a filtered table", { tablesGrow: false }, "It keeps its size", "It grows by itself"],
    ["fails midway", { failedBatchesStand: false }, /is undone/, /stands/],
    ["formatted as text", { textCellsConvert: false }, '[101,"0101"]', '["101","0101"]'],
    ["one cell of a table's column", { formulasFill: true }, /copied down/, /stays there/],
    ["a filter hides", { filtersGarble: false }, "7, 8, 9", "7, 2, 7"],
    ["30000 characters", { longTextFails: false }, /taken/, /refused/],
    ["spells #NAME?", { language: "French" }, /#NOM\?/, /#NAME\?/],
    ["has commas", { language: "French" }, /refused/, /taken/],
    ["a repeating argument", { repeatingFails: true }, "#VALUE!", "598"],
    ["own spelling", { onlyLocalCallsBind: true }, "#NAME?, then 7000", "7000, then 7000"],
    ["one step of Undo", { undo: "web", undoGroupsFail: true }, /refused/, /too old/],
  ])("its probe of %s tells one Excel from another", async (words, switches: any, turned, usual) => {
    const answer = (excel) => answerOf(excel, words);
    const like = (expected) => (typeof expected === "string" ? expected : expect.stringMatching(expected));
    expect(await answer(new SimulatedExcel(switches))).toEqual(like(turned));
    expect(await answer(new SimulatedExcel())).toEqual(like(usual));
  });

  test.each([
    ["Ctrl+Z", ({ user }) => user.undo(), "Both"],
    ["being edited", ({ user }) => void setTimeout(user.startEditing(), 20), /InvalidOperationInCellEditMode/],
    ["the focus", ({ user }) => (user.lookAway(), setTimeout(() => user.lookAway(false), 20)), /GeneralException/],
  ])("its probe by hand of %s sees what the user does", async (words, act, answer) => {
    const excel = new SimulatedExcel({ undo: "desktop" });
    excel.pause = () => {
      if (excel.trips.length < 9) return;
      excel.pause = undefined;
      act(excel);
    };
    expect(await answerOf(excel, words)).toMatch(answer);
  });

  test("reports a host that breaks a promise, and goes on", async () => {
    const { workbook } = new SimulatedExcel();
    const report = await checkHost({ ...workbook, errorMessage: () => undefined }, []);
    expect(reportText(report, "")).toContain(
      `${CONTRACT.length - 1} of ${CONTRACT.length} passed\n- FAILED Bad input gives #VALUE! and a message`,
    );
  });

  test("reports a wrong answer, a spill that is too large, and an error with its message", async () => {
    const results = await onScratch(new SimulatedExcel().workbook, (scratch) =>
      runTrials(scratch, [
        { name: "wrong", formula: "=REEVE.OVERHEAD(7000)", gives: [[1]] },
        { name: "large", formula: "={1,2}", gives: [[1]] },
        { name: "error", formula: '=REEVE.OVERHEAD("much")', gives: [[1]] },
      ]),
    );
    expect(results.map(({ fault }) => fault)).toEqual([
      "=REEVE.OVERHEAD(7000) gave 4200, not 1.",
      "={1,2} gave 2 in row 1, column 2, not nothing.",
      expect.stringMatching(/gave #VALUE!, not 1\. netIncome: /),
    ]);
  });

  test("stops at once where no sheet can be added", async () => {
    const excel = new SimulatedExcel();
    excel.failAfter(0);
    await expect(checkHost(excel.workbook, TRIALS)).rejects.toThrow(/Excel refused/);
  });
});
