import { strFromU8 } from "fflate";
import type { Probing } from "../../workbook/check/probes";
import type { Area, Workbook } from "../../workbook/sheets/workbook";
import { batchRunner, Listeners } from "./batches";
import { type Hiding, surveyor } from "./outline";
import { locate, rangeOf } from "./ranges";
import { reader } from "./read";
import { messageAt } from "./runtime";
import { write } from "./write";

/** The workbook that the add-in is running in. Office must be ready. */
export function excelWorkbook(excel: Pick<typeof Excel, "run" | "createWorkbook"> = Excel): Workbook & Probing {
  const [changes, selections, waiting] = [new Listeners(), new Listeners(), new Listeners<[boolean]>()];
  const run = batchRunner(excel, waiting);
  const read = reader(run);
  const survey = surveyor(run);
  let hiding: Hiding = new Map();

  let listening: Promise<unknown> | undefined;
  function listen(): void {
    listening ??= run((context) => {
      const { worksheets } = context.workbook;
      const [changed, selected] = [async () => changes.tell(), async () => selections.tell()];
      worksheets.onChanged.add(changed);
      worksheets.onCalculated.add(changed);
      worksheets.onAdded.add(changed);
      worksheets.onDeleted.add(changed);
      if (Office.context.requirements.isSetSupported("ExcelApi", "1.17")) worksheets.onNameChanged.add(changed);
      worksheets.onSelectionChanged.add(selected);
      worksheets.onActivated.add(selected);
      return context.sync();
    }).catch((error: unknown) => {
      listening = undefined;
      console.error(error);
    });
  }

  const areaOf = (pick: (workbook: Excel.Workbook) => Excel.Range): Promise<Area> =>
    run(async (context) => {
      const area = locate(pick(context.workbook));
      await context.sync();
      return area();
    });

  return {
    host: "excel",
    async outline() {
      const found = await survey();
      hiding = found.hiding;
      return found.outline;
    },
    read: (areas, options) => read(areas, options?.formulas ?? false),
    // Excel raises no change event for a format, a table's size or a hidden sheet.
    write: (edits) => write(run, edits, hiding).finally(() => changes.tell()),
    chartCount: (sheet) =>
      run(async (context) => {
        const charts = context.workbook.worksheets.getItem(sheet).charts.load("count");
        await context.sync();
        return charts.count;
      }),
    // Excel refuses the first while several areas, or a chart, are selected.
    selection: () => areaOf((book) => book.getSelectedRange()).catch(() => areaOf((book) => book.getActiveCell())),
    select: (place) =>
      run((context) => {
        const sheet = context.workbook.worksheets.getItem(place.sheet);
        sheet.visibility = "Visible";
        sheet.activate();
        rangeOf(context, { ...place, rows: 1, columns: 1 }).select();
        return context.sync();
      }),
    errorMessage: messageAt,
    // Excel opens the copy as a new workbook, which the user names on saving it.
    async openCopy(_fileName, xlsx) {
      await excel.createWorkbook(btoa(strFromU8(xlsx, true)));
    },
    onChange: (listener) => (listen(), changes.add(listener)),
    onSelect: (listener) => (listen(), selections.add(listener)),
    onWaiting: (listener) => waiting.add(listener),
    probes: async () => (await import("./probes")).excelProbes(run),
  };
}
