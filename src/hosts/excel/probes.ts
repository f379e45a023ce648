import { isError } from "../../core/cell";
import { NAMESPACE } from "../../functions/declare";
import { growthBelow, type Probe } from "../../workbook/check/probes";
import type { Scratch } from "../../workbook/check/scratch";
import type { RunBatch } from "./batches";
import { rangeOf } from "./ranges";
import { placeStandIn, type StandIn } from "./runtime";

/** What shows in the two by two cells of a Reeve call once `standIn` has answered it. */
async function answeredBy(scratch: Scratch, call: string, standIn: StandIn): Promise<string> {
  const remove = placeStandIn(scratch.area("E1"), standIn);
  try {
    await scratch.put("E1", [[{ formula: `=${NAMESPACE}.${call}` }]]);
    const cells = await scratch.calculated("E1:F2");
    return JSON.stringify(cells.map((row) => row.map((cell) => (isError(cell) ? cell.error : cell))));
  } finally {
    remove();
  }
}

/** OVERHEAD takes a range and then single values, so it can show both. */
const received = (question: string, args: string, at: number): Probe => ({
  question: `What a function is handed for ${question}`,
  async run(scratch) {
    await scratch.put("A1", [[1, null, "12", { formula: "=1/0" }]]);
    let seen: string | undefined;
    const shown = await answeredBy(scratch, `OVERHEAD(${args})`, (passed) => {
      seen = JSON.stringify(passed[at]) ?? "undefined";
      return 1;
    });
    return seen ?? `It is not called, and the cells show ${shown}`;
  },
});

const returned = (answer: unknown[][]): Probe => ({
  question: `What shows when a function returns ${JSON.stringify(answer)}`,
  run: (scratch) => answeredBy(scratch, 'RULETABLE("heard")', () => answer),
});

/** The probes that need more of Excel than a Workbook offers. */
export function excelProbes(run: RunBatch): Probe[] {
  const hideSecondRow = (scratch: Scratch): Promise<void> =>
    run((context) => {
      context.workbook.tables.getItem(scratch.table).columns.getItemAt(0).filter.applyValuesFilter(["a", "c"]);
      return context.sync();
    });
  return [
    {
      question: "Which Excel this is",
      async run() {
        const { diagnostics, requirements } = Office.context;
        let minor = 13;
        while (minor < 99 && requirements.isSetSupported("ExcelApi", `1.${minor + 1}`)) minor++;
        return `${diagnostics.platform} ${diagnostics.version}, ExcelApi 1.${minor}`;
      },
    },
    received("a blank cell", "1, B1", 1),
    received("a skipped argument", "1, , 1", 1),
    received("a range of 1 and a blank", "A1:B1", 0),
    received("the text 12", "1, C1", 1),
    received("a cell that shows #DIV/0!", "1, D1", 1),
    returned([]),
    returned([[]]),
    returned([[1, 2], [3]]),
    growthBelow("a filtered table", hideSecondRow),
    {
      question: "How many rows a filtered table of 3 has once it is made to grow by one",
      async run(scratch) {
        await scratch.addTable();
        await hideSecondRow(scratch);
        await scratch.write(scratch.cells("A5", [["d", 4]]), scratch.tableEdit("growTable", "A1:B5"));
        return String(((await scratch.tableOutline())?.area.rows ?? 1) - 1);
      },
    },
    {
      question: "Where 7, 8, 9 land when written as one block over a row that a filter hides",
      async run(scratch) {
        await scratch.addTable();
        await hideSecondRow(scratch);
        await run((context) => {
          rangeOf(context, scratch.area("B2:B4")).values = [[7], [8], [9]];
          return context.sync();
        });
        return (await scratch.values("B2:B4")).join(", ");
      },
    },
  ];
}
