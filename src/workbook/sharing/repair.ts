import { type Cell, isError, textOf } from "../../campaign/cells/cell";
import { TABLE_LIST } from "../../campaign/tables";
import { DOMAINS } from "../../campaign/tables/domains";
import { JOURNAL, MONTHS } from "../../campaign/tables/history";
import { ORDERS } from "../../campaign/sharing/order-table";
import {
  BUDGET_FORMULA,
  BUDGET_NOTE,
  BUDGET_SHEET,
  budgetCell,
  budgetFormula,
  budgetSheet,
} from "../layout/budget-sheet";
import { loadChecked } from "../format";
import { LAYOUT_TABLES, missingTableEdits } from "../layout/growth";
import { LISTS } from "../layout/lists";
import { freeSheetName, put } from "../sheets/sheet";
import { findTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { LOGS } from "../tables/records";
import type { Progress } from "../tables/scan";
import type { Area, Block, Edit, Outline, Place, SheetOutline, Workbook } from "../workbook";
import { STATEMENT_NOTE, STATEMENT_SHEET, statementCharts, statementFormulas, statementSheet } from "./statement";
import { PARTS } from "./statement-formulas";

/** A cell, and the formula to enter in it. */
export interface Mend {
  readonly place: Place;
  readonly formula: string;
  /** "sound" is a call that shows no fault, though it may not be bound to this add-in. */
  readonly state: "unbound" | "overwritten" | "sound";
}

const CORNER = { rows: 100, columns: 32 };
const CELLS_AT_ONCE = 100_000;

/** Text, a quoted sheet name or a column name, which are passed over; or else a call, however a file spells it. */
const TOKEN = /"[^"]*"|'[^']*'|\[[^[\]]*\]|(?<![\w.])@?(?:_xldudf_REEVE_|(?:_xludf\.|_xll\.)?REEVE\.)([A-Z]+)\(/gi;

/** A formula with each Reeve call spelt as it is typed, or undefined if it has none. */
export function rebound(formula: string): string | undefined {
  let calls = 0;
  const spelt = formula.replace(TOKEN, (whole, name?: string) =>
    name && ++calls ? `REEVE.${name.toUpperCase()}(` : whole,
  );
  return calls > 0 ? spelt : undefined;
}

const isNameError = (cell: Cell | undefined): boolean => isError(cell) && cell.error === "#NAME?";

function callsIn({ sheet, row, column }: Area, { values, formulas = [] }: Block): Mend[] {
  return formulas.flatMap((line, down) =>
    line.flatMap((found, across): Mend[] => {
      const formula = found && rebound(found);
      if (!found || !formula) return [];
      const state =
        isNameError(values[down]?.[across]) || (/_xldudf_REEVE_/i.test(found) && !/_xldudf_REEVE_/i.test(formula))
          ? "unbound"
          : "sound";
      return [{ place: { sheet, row: row + down, column: column + across }, formula, state }];
    }),
  );
}

const noteOf = ({ values }: Block): string => textOf(values[1]?.[0]);

function lostFromBudget(sheet: string, { formulas = [] }: Block): Mend[] {
  const isThere = formulas.flat().some((formula) => formula && rebound(formula)?.includes("REEVE.BUDGET("));
  return isThere ? [] : [{ place: budgetCell(sheet), formula: BUDGET_FORMULA, state: "overwritten" }];
}

const STATEMENT_CELLS = Object.values(PARTS).flatMap(({ row, column, cells }) =>
  cells.flatMap((line, down) => line.map((content, across) => ({ content, row: row + down, column: column + across }))),
);

/** Once rows or columns are inserted, a cell of the Statement may be the GM's own. The workings' labels show whether. */
const isShifted = ({ values }: Block): boolean =>
  STATEMENT_CELLS.some(
    ({ content, row, column }) =>
      column >= PARTS.workings.column && typeof content === "string" && values[row]?.[column] !== content,
  );

function lostFromStatement(sheet: string, block: Block): Mend[] {
  if (isShifted(block)) return [];
  return STATEMENT_CELLS.flatMap(({ content, row, column }): Mend[] =>
    content && typeof content === "object" && !block.formulas?.[row]?.[column]
      ? [{ place: { sheet, row, column }, formula: content.formula, state: "overwritten" }]
      : [],
  );
}

/** Our own formulas that someone has cleared or typed over. */
function overwrittenIn(sheet: string, block: Block): Mend[] {
  if (noteOf(block) === BUDGET_NOTE) return lostFromBudget(sheet, block);
  return noteOf(block) === STATEMENT_NOTE ? lostFromStatement(sheet, block) : [];
}

/** Every sheet that may hold a formula: all but the long records, which Reeve alone writes. */
function sheetsToSearch(outline: Outline): SheetOutline[] {
  const records = [...LOGS, LISTS].map(({ excelName }) => findTable(outline, excelName)?.sheet);
  return outline.sheets.filter((sheet) => sheet.rows > 0 && !records.includes(sheet));
}

async function corners(workbook: Workbook, sheets: readonly SheetOutline[]): Promise<[Area, Block][]> {
  const areas = sheets.map(({ name, rows, columns }) => ({
    ...{ sheet: name, row: 0, column: 0 },
    ...{ rows: Math.min(rows, CORNER.rows), columns: Math.min(columns, CORNER.columns) },
  }));
  const blocks = areas.length > 0 ? await workbook.read(areas, { formulas: true }) : [];
  return areas.map((area, at) => [area, blocks[at] as Block]);
}

/** A quick look at the top of each visible sheet, cheap enough to take after every edit. */
export async function brokenFormulas(workbook: Workbook, outline: Outline): Promise<Mend[]> {
  const found = await corners(
    workbook,
    sheetsToSearch(outline).filter(({ hidden }) => !hidden),
  );
  return found
    .flatMap(([area, block]) => [...overwrittenIn(area.sheet, block), ...callsIn(area, block)])
    .filter(({ state }) => state !== "sound");
}

/** The sheet that bears one of our notes. */
export async function sheetNoted(workbook: Workbook, outline: Outline, note: string): Promise<string | undefined> {
  const found = await corners(workbook, sheetsToSearch(outline));
  return found.find(([, block]) => noteOf(block) === note)?.[0].sheet;
}

/** The Budget, the Statement and Orders afresh, where one was deleted. */
function lostSheets(loaded: Loaded, notes: readonly string[], host: Workbook["host"]): Edit[] {
  const { outline } = loaded;
  if (![...TABLE_LIST, JOURNAL, MONTHS].every(({ excelName }) => findTable(outline, excelName))) return [];
  const domains = loaded.get(DOMAINS.name);
  const key = domains.place(domains.site.area.row, DOMAINS.key);
  const [budget, statement] = [freeSheetName(outline, BUDGET_SHEET), freeSheetName(outline, STATEMENT_SHEET)];
  return [
    ...(notes.includes(BUDGET_NOTE) ? [] : [...budgetSheet(budget, host), budgetFormula(budget)]),
    ...(notes.includes(STATEMENT_NOTE) ? [] : [...statementSheet(statement, key, ""), ...statementFormulas(statement)]),
    ...missingTableEdits(loaded, [ORDERS]),
  ];
}

/** The Statement's charts, where it has none, as in a file that the browser workbook saved. */
async function lostCharts(workbook: Workbook, tops: readonly [Area, Block][]): Promise<Edit[]> {
  const sheet = tops.find(([, block]) => noteOf(block) === STATEMENT_NOTE && !isShifted(block))?.[0].sheet;
  if (sheet === undefined || (await workbook.chartCount?.(sheet)) !== 0) return [];
  return [...statementCharts(sheet), ...statementFormulas(sheet)];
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
  const enter = (mends: readonly Mend[]): Edit[] => mends.map(({ place, formula }) => put(place, [[{ formula }]]));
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
  return {
    mended,
    sheets: made.flatMap((edit) => (edit.kind === "addSheet" ? edit.sheet : [])),
    drewCharts: charts.length > 0,
  };
}
