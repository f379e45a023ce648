import { type Case, outcomeOf, same } from "./scratch";

/** Text that a spreadsheet would take for something else. */
const TRICKY_TEXT = [
  ...["=1+1", "+1 morale", "-2 food", "@home", "1-2", "3/4", "12:30", "Mar 5", "0101", "1e3", "50%", "$5", "1,000"],
  ...["TRUE", "#N/A", "#1 fan", "'tis", "''", '"quoted"', "<b>x</b>", " padded ", "two\nlines", "Þórshöfn 城 🏰"],
].map((text) => [text]);

export const CELL_CASES: readonly Case[] = [
  {
    name: "Numbers, text and flags come back as written, and a blank cell is null",
    async run(s) {
      await s.put("B2", [
        [0, -1318.45, 1e15],
        ["Gullhaven", true, false],
      ]);
      same("B2:E4", await s.values("B2:E4"), [
        [0, -1318.45, 1e15, null],
        ["Gullhaven", true, false, null],
        [null, null, null, null],
      ]);
    },
  },
  {
    name: "Text stays text, whatever it looks like and however the cell is formatted",
    async run(s) {
      const area = s.area(`A1:C${TRICKY_TEXT.length}`);
      const rows = TRICKY_TEXT.map((text) => [...text, ...text, ...text]);
      await s.write(
        { kind: "style", span: { ...s.area("B1"), rows: "all" }, style: { numberFormat: "@" } },
        { kind: "style", span: { ...s.area("C1"), rows: "all" }, style: { numberFormat: "#,##0.00" } },
        s.cells("A1", rows),
      );
      const [block] = await s.workbook.read([area], { formulas: true });
      same("Values", block?.values, rows);
      same("Formulas", block?.formulas?.flat().filter(Boolean), []);
    },
  },
  {
    name: "A null leaves its cell alone, and empty text clears it",
    async run(s) {
      await s.put("A1", [[1, "b", 3, { formula: "=1+1" }]]);
      await s.put("A1", [[null, "", "c", ""]]);
      const [block] = await s.workbook.read([s.area("A1:D1")], { formulas: true });
      same("A1:D1", block, { values: [[1, null, "c", null]], formulas: [[null, null, null, null]] });
    },
  },
  {
    name: "A formula reads back as written, only when asked for, until a value replaces it",
    async run(s) {
      const formulas = async (): Promise<unknown> =>
        (await s.workbook.read([s.area("A1:C1")], { formulas: true }))[0]?.formulas;
      await s.put("A1", [[2, { formula: "=SUM(A1,3)" }, "=SUM(A1,3)"]]);
      same("Formulas", await formulas(), [[null, "=SUM(A1,3)", null]]);
      same("Formulas unasked", (await s.workbook.read([s.area("B1")]))[0]?.formulas, undefined);
      await s.put("B1", [[7, { formula: "=A1*2" }]]);
      same("Formulas after a swap", await formulas(), [[null, null, "=A1*2"]]);
      same("B1", await s.values("B1"), [[7]]);
    },
  },
  {
    name: "A read gives one block for each area, in order, even far past the last value",
    async run(s) {
      await s.write(
        { kind: "addSheet", sheet: s.otherSheet },
        s.cells("A1", [[1, 2]]),
        s.cells("A1", [[3]], s.otherSheet),
      );
      const blocks = await s.workbook.read([
        s.area("B1"),
        s.area("A1", s.otherSheet),
        s.area("Y5000:Z5000"),
        s.area("A1:B1"),
      ]);
      same("Blocks", blocks, [{ values: [[2]] }, { values: [[3]] }, { values: [[null, null]] }, { values: [[1, 2]] }]);
      same("No areas", await s.workbook.read([]), []);
    },
  },
  {
    name: "A large block, a long text and a far column are kept whole",
    async run(s) {
      const rows = Array.from({ length: 1200 }, (_, at) => [`0${at}`, at + 0.25, at % 2 === 0]);
      const far = { ...s.area("A2"), column: 900 };
      const long = "The reeve's tally. ".repeat(1570);
      await s.write(s.cells("A1", rows), { kind: "cells", at: far, cells: [[long]] });
      same("The block", await s.values("A1:C1200"), rows);
      same("The long text", await s.workbook.read([far]), [{ values: [[long]] }]);
    },
  },
  {
    name: "Edits apply in order, and none after one that fails",
    async run(s) {
      await s.write();
      await s.write(s.cells("A1", [["first"]]), s.cells("A1", [["second"]]));
      const failing = s.write(s.cells("A1", [[1]], s.otherSheet), s.cells("A1", [["third"]]));
      same("A write to a sheet that is not there", await outcomeOf(failing), "refused");
      same("A1", await s.values("A1"), [["second"]]);
      same("A read of it", await outcomeOf(s.workbook.read([s.area("A1", s.otherSheet)])), "refused");
    },
  },
];
