import { outcomeOf, type Scratch } from "./scratch";

/** A question that Microsoft's documentation leaves open. No answer is wrong: Reeve is built to work with each. */
export interface Probe {
  readonly question: string;
  /** What the user must do while it runs. It is left out unless they have offered to. */
  readonly asks?: string;
  run(scratch: Scratch): Promise<string>;
}

/** A host that has probes of its own. */
export interface Probing {
  probes?(): Promise<readonly Probe[]>;
}

/** Writes a row just below a table, with no request to grow it. */
async function growth(scratch: Scratch, row: (string | number)[]): Promise<string> {
  const before = (await scratch.tableOutline())?.area.rows ?? 0;
  await scratch.put(`A${before + 1}`, [row]);
  return (await scratch.tableOutline())?.area.rows === before ? "It keeps its size" : "It grows by itself";
}

export const growthBelow = (what: string, prepare?: (scratch: Scratch) => Promise<void>, key = "d"): Probe => ({
  question: `A row written below ${what}`,
  async run(scratch) {
    await scratch.addTable();
    await prepare?.(scratch);
    return growth(scratch, [key, 4]);
  },
});

export const PROBES: readonly Probe[] = [
  growthBelow("a table"),
  growthBelow("a table, with its first cell blank", undefined, ""),
  growthBelow("an empty table", (s) => s.write(s.tableEdit("deleteRows", "A3:B4"), s.cells("A2", [["", ""]]))),
  ...(["all", 20] as const).map((rows) =>
    growthBelow(`a table with a drop-down on ${rows} rows`, (s) =>
      s.write(s.cells("F1", [["a"], ["d"]]), {
        kind: "dropDown",
        span: { ...s.area("A2"), rows },
        source: s.area("F1:F2"),
      }),
    ),
  ),
  {
    question: "A batch that fails midway",
    async run(s) {
      const outcome = await outcomeOf(s.write(s.cells("A1", [[1]]), s.cells("A1", [[2]], s.otherSheet)));
      const stands = (await s.values("A1"))[0]?.[0] === 1;
      return `It is ${outcome}, and its first edit ${stands ? "stands" : "is undone"}`;
    },
  },
  {
    question: "What 101 and the text 0101 become in cells formatted as text",
    async run(s) {
      await s.write({ kind: "style", span: s.area("A1:B1"), style: { numberFormat: "@" } });
      await s.put("A1", [[101, "0101"]]);
      return JSON.stringify((await s.values("A1:B1")).flat());
    },
  },
  {
    question: "A formula written to one cell of a table's column",
    async run(s) {
      await s.addTable();
      await s.put("B3", [[{ formula: "=40+2" }]]);
      const [block] = await s.workbook.read([s.area("B2:B4")], { formulas: true });
      return block?.formulas?.flat().filter(Boolean).length === 1 ? "It stays there" : "It is copied down the column";
    },
  },
  {
    question: "What OVERHEAD(7000) gives when spelt as a saved file spells it, with _xldudf_",
    async run(s) {
      await s.put("A1", [[{ formula: "=_xldudf_REEVE_OVERHEAD(7000)" }]]);
      return JSON.stringify((await s.calculated("A1"))[0]?.[0]);
    },
  },
];
