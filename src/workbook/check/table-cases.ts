import { type Case, outcomeOf, same } from "./scratch";

export const TABLE_CASES: readonly Case[] = [
  {
    name: "A table covers its header and body, and goes with its sheet",
    async run(s) {
      const area = s.area("B3:C4", s.otherSheet);
      await s.write({ kind: "addSheet", sheet: area.sheet }, s.cells("B3", [["Item", "Tally"]], area.sheet), {
        kind: "addTable",
        table: s.table,
        area,
      });
      same("The table", await s.tableOutline(), { name: s.table, area, hasTotalRow: false });
      same("Its cells", (await s.workbook.read([area]))[0]?.values.flat(), ["Item", "Tally", null, null]);
      await s.write({ kind: "deleteSheet", sheet: area.sheet });
      same("The table of a deleted sheet", await s.tableOutline(), undefined);
    },
  },
  {
    name: "A table grows over rows written below it and a column beside it",
    async run(s) {
      const rows = [
        ["0101", 4],
        [null, 5],
      ];
      await s.addTable();
      await s.write(s.cells("A5", rows), s.tableEdit("growTable", "A1:B6"));
      same("With more rows", (await s.tableOutline())?.area, s.area("A1:B6"));
      await s.write(s.cells("C1", [["Remark"]]), s.tableEdit("growTable", "A1:C6"));
      same("With another column", (await s.tableOutline())?.area, s.area("A1:C6"));
      same("The new rows", await s.values("A5:B6"), rows);
      same("The header", await s.values("A1:C1"), [["Item", "Tally", "Remark"]]);
    },
  },
  {
    name: "Growing a table never makes it smaller",
    async run(s) {
      await s.addTable();
      await s.write(s.tableEdit("growTable", "A1:B4"), s.tableEdit("growTable", "A1:A2"));
      same("The table", (await s.tableOutline())?.area, s.area("A1:B4"));
    },
  },
  {
    name: "A table shrinks from its cleared rows, and no cell moves",
    async run(s) {
      await s.addTable();
      await s.write(s.cells("A7", [["below"]]), s.cells("A4", [["", ""]]), s.tableEdit("shrinkTable", "A1:B3"));
      same("The table", (await s.tableOutline())?.area, s.area("A1:B3"));
      same("Column A", (await s.values("A1:A7")).flat(), ["Item", "a", "b", null, null, null, "below"]);
    },
  },
  {
    name: "Deleting a table's rows moves the rest up",
    async run(s) {
      await s.addTable();
      await s.write(s.tableEdit("deleteRows", "A2:B3"));
      same("The table", (await s.tableOutline())?.area, s.area("A1:B2"));
      same("A2:B3", (await s.values("A2:B3")).flat(), ["c", 3, null, null]);
    },
  },
  {
    name: "A table that is not there cannot grow",
    async run(s) {
      same("Growing it", await outcomeOf(s.write(s.tableEdit("growTable", "A1:B4"))), "refused");
    },
  },
];
