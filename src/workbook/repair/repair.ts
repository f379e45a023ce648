import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { DOMAINS } from "../../ledger/tables/domains";
import { JOURNAL } from "../../ledger/tables/history";
import { ORDERS } from "../../ledger/actions/orders-table";
import { BUDGET_NOTE, BUDGET_SHEET, budgetFormula, budgetSheet } from "../layout/budget-sheet";
import { loadChecked } from "../tables/format";
import { LAYOUT_TABLES, missingTableEdits } from "../tables/growth";
import { freeSheetName, put } from "../sheets/sheet";
import { findTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import type { Progress } from "../tables/scan";
import type { Area, Block, Edit, Outline, Workbook } from "../sheets/workbook";
import { callsIn, type Mend } from "./calls";
import { callsEnteredBy, confirmCalls, failingBudget } from "./failing-calls";
import { corners, noteOf, sheetsToSearch } from "../layout/noted-sheets";
import { isShifted, overwrittenIn } from "./overwritten";
import { partEdits } from "../layout/formula-parts";
import { type Report, REPORTS } from "../layout/reports";

const CELLS_AT_ONCE = 100_000;

/** A quick look at the top of each visible sheet, cheap enough to take after every edit. */
export async function brokenFormulas(workbook: Workbook, outline: Outline): Promise<Mend[]> {
  const found = await corners(
    workbook,
    sheetsToSearch(outline).filter(({ hidden }) => !hidden),
  );
  return found
    .flatMap(([area, block]) => [
      ...overwrittenIn(area.sheet, block),
      ...callsIn(area, block),
      ...failingBudget(workbook, area, block),
    ])
    .filter(({ state }) => state !== "sound");
}

/** The Budget, the Statement, Year and Orders afresh, where one was deleted. */
function lostSheets(loaded: Loaded, notes: readonly string[], host: Workbook["host"]): Edit[] {
  const { outline } = loaded;
  if (![...TABLE_LIST, JOURNAL].every(({ excelName }) => findTable(outline, excelName))) return [];
  const domains = loaded.get(DOMAINS.name);
  const key = domains.place(domains.site.area.row, DOMAINS.key);
  const budget = freeSheetName(outline, BUDGET_SHEET);
  const afresh = (report: Report): Edit[] => {
    const sheet = freeSheetName(outline, report.name);
    return [...report.layout(sheet, key, ""), ...partEdits(sheet, report.parts)];
  };
  return [
    ...(notes.includes(BUDGET_NOTE) ? [] : [...budgetSheet(budget, host), budgetFormula(budget)]),
    ...REPORTS.filter(({ note }) => !notes.includes(note)).flatMap(afresh),
    ...missingTableEdits(loaded, [ORDERS]),
  ];
}

/** The charts of a report that has none, as in a file that the browser workbook saved. */
async function lostCharts(workbook: Workbook, tops: readonly [Area, Block][]): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const [{ sheet }, block] of tops) {
    const report = REPORTS.find(({ note }) => note === noteOf(block));
    if (!report || isShifted(block) || (await workbook.chartCount?.(sheet)) !== 0) continue;
    edits.push(...report.charts(sheet), ...partEdits(sheet, report.parts));
  }
  return edits;
}

export interface Repair {
  readonly mended: readonly Mend[];
  /** The sheets that were made again. */
  readonly sheets: readonly string[];
  readonly drewCharts: boolean;
}

/** Enters every Reeve formula in the workbook again, which binds it to this add-in, and puts back those of ours that are gone. */
export async function repairFormulas(workbook: Workbook, progress?: Progress): Promise<Repair> {
  const loaded = await loadChecked(workbook, [...LAYOUT_TABLES, ORDERS], false);
  const sheets = sheetsToSearch(loaded.outline);
  const tops = await corners(workbook, sheets);
  let mended = tops.flatMap(([{ sheet }, block]) => overwrittenIn(sheet, block));
  const enter = (mends: readonly Mend[]): Edit[] =>
    mends.map(({ place, formula, label }) => put(place, [[label ?? { formula }]]));
  const made = lostSheets(
    loaded,
    tops.map(([, block]) => noteOf(block)),
    workbook.host,
  );
  const charts = await lostCharts(workbook, tops);
  await workbook.write([...enter(mended), ...made, ...charts]);

  const restored = new Set(mended.map(({ place }) => JSON.stringify(place)));
  const chunks = sheets.flatMap(({ name, rows, columns }) => {
    const length = Math.ceil(CELLS_AT_ONCE / columns);
    const starts = Array.from({ length: Math.ceil(rows / length) }, (_, at) => at * length);
    return starts.map((row) => ({ sheet: name, row, column: 0, rows: Math.min(length, rows - row), columns }));
  });
  for (const [at, area] of chunks.entries()) {
    const [block] = await workbook.read([area], { formulas: true });
    const calls = (block ? callsIn(area, block) : []).filter(({ place }) => !restored.has(JSON.stringify(place)));
    if (calls.length > 0) await workbook.write(enter(calls));
    mended = mended.concat(calls);
    progress?.((at + 1) / chunks.length);
  }
  await confirmCalls(workbook, callsEnteredBy([...enter(mended), ...made]));
  return {
    mended,
    sheets: made.flatMap((edit) => (edit.kind === "addSheet" ? edit.sheet : [])),
    drewCharts: charts.length > 0,
  };
}
