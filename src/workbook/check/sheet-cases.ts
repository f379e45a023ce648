import { eventually } from "../sheets/calculating";
import { type Case, outcomeOf, same } from "./scratch";

export const SHEET_CASES: readonly Case[] = [
  {
    name: "A sheet is added, hidden, written to, shown and deleted",
    async run(s) {
      const sheet = s.otherSheet;
      await s.write({ kind: "addSheet", sheet, gridlines: false, tabColor: "#24523b" });
      same("New", await s.sheetOutline(sheet), { name: sheet, hidden: false, rows: 0, columns: 0 });
      await s.write({ kind: "hideSheet", sheet, hidden: true }, s.cells("B3", [[1]], sheet));
      same("Hidden", await s.sheetOutline(sheet), { name: sheet, hidden: true, rows: 3, columns: 2 });
      await s.write({ kind: "hideSheet", sheet, hidden: false });
      same("Hidden once shown", (await s.sheetOutline(sheet))?.hidden, false);
      await s.write({ kind: "deleteSheet", sheet });
      same("Deleted", await s.sheetOutline(sheet), undefined);
    },
  },
  {
    name: "Adding a sheet never replaces one of that name",
    async run(s) {
      await s.put("A1", [["kept"]]);
      same("A second sheet", await outcomeOf(s.write({ kind: "addSheet", sheet: s.sheet })), "refused");
      same("A1", await s.values("A1"), [["kept"]]);
    },
  },
  {
    name: "A sheet's reach counts values and formulas, not formats or cleared cells",
    async run(s) {
      const reach = async (): Promise<unknown> => s.sheetOutline().then((sheet) => [sheet?.rows, sheet?.columns]);
      await s.write({ kind: "style", span: s.area("A1:H20"), style: { fill: "#fff8e1" } });
      same("Formatted", await reach(), [0, 0]);
      await s.write(s.cells("C2", [[0]]), s.cells("E9", [[{ formula: "=1+1" }]]));
      same("Filled", await reach(), [9, 5]);
      await s.put("E9", [[""]]);
      same("Cleared", await reach(), [2, 3]);
    },
  },
  {
    name: "Formats, drop-downs and charts change no value, and a drop-down refuses none",
    async run(s) {
      const rows = [
        ["When", "In", "Out"],
        [1, 10.5, 4],
        [2, 12, 5],
      ];
      const body = { ...s.area("A2:C2"), rows: "all" } as const;
      const { sheet, otherSheet } = s;
      await s.write(
        s.cells("A1", rows),
        { kind: "addSheet", sheet: otherSheet },
        s.cells("A1", [["forest"], ["hills"]], otherSheet),
        { kind: "style", span: s.area("A1:C1"), style: { bold: true, italic: false, size: 12, color: "#ffffff" } },
        { kind: "style", span: s.area("A1:C1"), style: { fill: "#24523b", underline: "#000000", wrap: true } },
        { kind: "style", span: body, style: { numberFormat: "#,##0.00", align: "right" } },
        { kind: "highlight", span: body, when: { formula: "=$B2>11" }, style: { bold: true, fill: "#fff8e1" } },
        { kind: "widths", sheet, column: 0, widths: [8, 14, 14] },
        { kind: "freeze", sheet, rows: 1, columns: 0 },
        { kind: "freeze", sheet, rows: 1, columns: 1 },
        { kind: "print", sheet, orientation: "landscape" },
        { kind: "dropDown", span: { ...s.area("D2"), rows: "all" }, source: s.area("A1:A2", otherSheet) },
        { kind: "chart", type: "line", title: "In and out", data: s.area("A1:C3"), over: s.area("F2:L15") },
        { kind: "chart", type: "column", title: "In", data: s.area("A1:B3"), over: s.area("F17:L30") },
      );
      await s.put("D2", [["woods"]]);
      same("A1:C3", await s.values("A1:C3"), rows);
      same("D2", await s.values("D2"), [["woods"]]);
    },
  },
  {
    name: "Selecting a cell shows its sheet, even a hidden one",
    async run(s) {
      await s.write({ kind: "hideSheet", sheet: s.sheet, hidden: true });
      await s.workbook.select({ sheet: s.sheet, row: 6, column: 2 });
      same("The selection", await s.workbook.selection(), s.area("C7"));
      same("Hidden", (await s.sheetOutline())?.hidden, false);
    },
  },
  {
    name: "A listener hears of an edit until it stops listening",
    async run(s) {
      let heard = 0;
      const stop = s.workbook.onChange(() => heard++);
      try {
        await s.put("A1", [[1]]);
        same("Heard", await eventually(() => heard > 0, Boolean), true);
      } finally {
        stop();
      }
      heard = 0;
      await s.put("A1", [[2]]);
      await s.values("A1");
      same("Heard after stopping", heard, 0);
    },
  },
];
