import { strFromU8 } from "fflate";
import type { Probing } from "../../workbook/check/probes";
import type { Area, Block, Place, RefusedLooks, Workbook } from "../../workbook/sheets/workbook";
import { batchRunners, inTime, Listeners, type RunBatch } from "./batches";
import { type Survey, surveyor } from "./outline";
import { locate, rangeOf } from "./ranges";
import { reader } from "./read";
import { haveLanded } from "./read-back";
import { messageAt } from "./runtime";
import { write, type Writing } from "./write";

const isSupported = (version: string): boolean => Office.context.requirements.isSetSupported("ExcelApi", version);

const cellAt = (context: Excel.RequestContext, place: Place): Excel.Range =>
  rangeOf(context, { ...place, rows: 1, columns: 1 });

async function select(run: RunBatch, place: Place): Promise<void> {
  const isHidden = await run(async (context) => {
    const sheet = context.workbook.worksheets.getItem(place.sheet).load("visibility");
    await context.sync();
    return sheet.visibility !== "Visible";
  });
  await run((context) => {
    const sheet = context.workbook.worksheets.getItem(place.sheet);
    // Setting this clears Undo on Windows and Mac, even where it changes nothing.
    if (isHidden) sheet.visibility = "Visible";
    sheet.activate();
    cellAt(context, place).select();
    return context.sync();
  });
}

/** A call set through `formulas` is reported not to bind in Turkish Excel, and Microsoft's remedy is `formulasLocal`. */
async function retype(run: RunBatch, places: readonly Place[]): Promise<void> {
  const spelt = await run(async (context) => {
    const cells = places.map((place) => cellAt(context, place).load("formulasLocal"));
    await context.sync();
    return cells.map(({ formulasLocal }) => formulasLocal);
  });
  const enter = (context: Excel.RequestContext): Promise<void> => {
    places.forEach((place, at) => (cellAt(context, place).formulasLocal = spelt[at] ?? []));
    return context.sync();
  };
  await run(enter, { writes: 1 });
}

/** Makes one reading of those asked for at the same moment, as the pane's notices do after each edit. */
function together(read: Workbook["read"]): Workbook["read"] {
  let gathering: { areas: Area[]; blocks: Promise<Block[]> } | undefined;
  return async (areas, options) => {
    if (!options?.formulas) return read(areas, options);
    const all: Area[] = gathering?.areas ?? [];
    gathering ??= {
      areas: all,
      blocks: Promise.resolve().then(() => ((gathering = undefined), read(all, options))),
    };
    const from = all.push(...areas) - areas.length;
    return (await gathering.blocks).slice(from, from + areas.length);
  };
}

/** The workbook that the add-in is running in. Office must be ready. */
export function excelWorkbook(
  excel: Pick<typeof Excel, "run" | "createWorkbook"> = Excel,
  hasApi = isSupported,
): Workbook & Probing {
  const [changes, selections] = [new Listeners(), new Listeners()];
  const [waiting, refusals] = [new Listeners<[boolean]>(), new Listeners<[RefusedLooks]>()];
  const runners = batchRunners(excel, waiting);
  const [read, survey] = [reader(), surveyor()];
  let last: Survey | undefined;

  /** The changes heard of on each sheet, by its id, and under no id those that may have been on any. */
  const heard = new Map<string | undefined, number>();
  const hear = (id?: string): void => void heard.set(id, (heard.get(id) ?? 0) + 1);
  let isHearing = false;
  const revisionOf = (sheet: string): number | undefined =>
    isHearing ? (heard.get(undefined) ?? 0) + (heard.get(last?.ids.get(sheet)) ?? 0) : undefined;

  let listening: "no" | "yes" | "refused" = "no";
  function listen(): void {
    if (listening === "yes") return;
    listening = "yes";
    runners
      .background((context) => {
        const { worksheets } = context.workbook;
        const [changed, selected] = [async () => changes.tell(), async () => selections.tell()];
        worksheets.onChanged.add(({ worksheetId }) => (hear(worksheetId || undefined), changed()));
        worksheets.onCalculated.add(changed);
        worksheets.onAdded.add(changed);
        worksheets.onDeleted.add(changed);
        if (hasApi("1.17")) worksheets.onNameChanged.add(changed);
        worksheets.onSelectionChanged.add(selected);
        worksheets.onActivated.add(selected);
        return context.sync();
      })
      .then(() => (isHearing = true))
      .catch(() => (listening = "refused"));
  }

  function over(run: RunBatch): Workbook {
    const areaOf = (pick: (workbook: Excel.Workbook) => Excel.Range): Promise<Area> =>
      run(async (context) => {
        const area = locate(pick(context.workbook));
        await context.sync();
        return area();
      });

    const workbook: Workbook = {
      host: "excel",
      async outline() {
        last = await survey(run);
        if (listening === "refused") listen();
        return last.outline;
      },
      read: (areas, options) => read(run, areas, options?.formulas ?? false),
      async write(edits) {
        const before = last;
        const writing: Writing = {
          run: runners.asked,
          hiding: before?.hiding ?? new Map(),
          canGroupUndo: hasApi("1.20"),
          haveLanded: (some) => haveLanded(workbook, some, before?.outline),
          onRefusal: (refused) => refusals.tell(refused),
        };
        // Excel raises no change event for a format, a table's size or a hidden sheet.
        await write(writing, edits).finally(() => (hear(), changes.tell()));
      },
      retype: (places) => retype(run, places),
      chartCount: (sheet) =>
        run(async (context) => {
          const charts = context.workbook.worksheets.getItem(sheet).charts.load("count");
          await context.sync();
          return charts.count;
        }),
      // Excel refuses the first while several areas, or a chart, are selected.
      selection: () => areaOf((book) => book.getSelectedRange()).catch(() => areaOf((book) => book.getActiveCell())),
      select: (place) => select(run, place),
      errorMessage: messageAt,
      // Excel opens the copy as a new workbook, which the user names on saving it.
      openCopy: async (_fileName, xlsx) => inTime(excel.createWorkbook(btoa(strFromU8(xlsx, true)))),
      onChange: (listener) => (listen(), changes.add(listener)),
      onSelect: (listener) => (listen(), selections.add(listener)),
      onWaiting: (listener) => waiting.add(listener),
      onRefusedLooks: (listener) => refusals.add(listener),
    };
    return workbook;
  }

  const background = over(runners.background);
  return {
    ...over(runners.asked),
    // An event may come late, so what a person asked for is always read afresh.
    background: { ...background, read: together(background.read), revisionOf },
    probes: async () => [
      ...(await import("./fault-probes")).faultProbes(excel, runners.asked, hasApi("1.20")),
      ...(await import("./probes")).excelProbes(runners.asked),
    ],
  };
}
