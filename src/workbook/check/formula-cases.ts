import type { Cell } from "../../core/cell";
import type { Formula } from "../sheets/workbook";
import { eventually } from "../sheets/calculating";
import { type Case, same, type Scratch } from "./scratch";

const formula = (text: string): Formula[][] => [[{ formula: text }]];

/** A cell may keep its old answer while it recalculates, so the new one is waited for. */
async function comesTo(scratch: Scratch, address: string, expected: Cell): Promise<void> {
  const look = async (): Promise<Cell | undefined> => (await scratch.values(address))[0]?.[0];
  same(address, await eventually(look, (cell) => JSON.stringify(cell) === JSON.stringify(expected)), expected);
}

export const FORMULA_CASES: readonly Case[] = [
  {
    name: "A formula follows its inputs, and its error is told apart from text",
    calculates: true,
    async run(s) {
      await s.put("A1", [[4, { formula: "=12/A1" }, "#DIV/0!"]]);
      await comesTo(s, "B1", 3);
      await s.put("A1", [[0]]);
      await comesTo(s, "B1", { error: "#DIV/0!" });
      same("B1:C1", await s.values("B1:C1"), [[{ error: "#DIV/0!" }, "#DIV/0!"]]);
    },
  },
  {
    name: "A formula over a table sees the rows that it grows by",
    calculates: true,
    async run(s) {
      await s.addTable();
      await s.put("E1", formula(`=SUM(${s.table}[Tally])`));
      await comesTo(s, "E1", 6);
      await s.write(s.cells("A5", [["d", 10]]), s.tableEdit("growTable", "A1:B5"));
      await comesTo(s, "E1", 16);
    },
  },
  {
    name: "A Reeve function reads blanks, numbers kept as text and a table of house rules",
    calculates: true,
    async run(s) {
      const rules = [
        ["Rule", "Value"],
        ["heard.dues.tithe", 0],
      ];
      await s.write(s.cells("A1", rules), s.tableEdit("addTable", "A1:B2"), s.cells("D1", [["10000"]]));
      await s.put("F1", formula("=REEVE.NETINCOME(D1, D2)"));
      await s.put("F2", formula(`=REEVE.NETINCOME(D1, , ${s.table}[#All])`));
      await comesTo(s, "F1", 7000);
      await comesTo(s, "F2", 8000);
    },
  },
  {
    name: "Bad input gives #VALUE! and a message, until it is mended",
    calculates: true,
    async run(s) {
      const place = { sheet: s.sheet, row: 0, column: 1 };
      await s.put("A1", [["feif of plenty", { formula: "=REEVE.OVERHEAD(7000, A1)" }]]);
      await comesTo(s, "B1", { error: "#VALUE!" });
      same("The argument blamed", s.workbook.errorMessage(place)?.split(":")[0], "kind");
      await s.put("A1", [["fief"]]);
      await comesTo(s, "B1", 4200);
      same("The message once mended", s.workbook.errorMessage(place), undefined);
    },
  },
  {
    name: "A spill reads as values, with its formula in the first cell only",
    calculates: true,
    async run(s) {
      const text = '=REEVE.RULETABLE("heard","dues")';
      await s.put("A1", formula(text));
      await comesTo(s, "B3", 0.1);
      const [block] = await s.workbook.read([s.area("A1:A4")], { formulas: true });
      same("Values", block?.values.flat(), ["Due", "salt tax", "tithe", null]);
      same("Formulas", block?.formulas?.flat(), [text, null, null, null]);
    },
  },
];
