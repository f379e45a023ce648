import type { Area, Outline } from "../../workbook/sheets/workbook";
import { codeOf, type RunBatch } from "./batches";
import { locate } from "./ranges";

/** The sheets with rows out of sight, as under a filter: how far down those may go, and whether columns are too. */
export type Hiding = ReadonlyMap<string, { readonly rows: number; readonly columnsToo: boolean }>;

export interface Survey {
  readonly outline: Outline;
  readonly hiding: Hiding;
  /** Each sheet's id, by its name. */
  readonly ids: ReadonlyMap<string, string>;
}

interface Names {
  readonly sheets: readonly string[];
  readonly tables: readonly string[];
}

interface Extent {
  readonly range: Excel.Range;
  readonly area: () => Area;
}

const NO_NAMES: Names = { sheets: [], tables: [] };

/** Lists what is there and measures what is expected. There is no survey if something unexpected was listed. */
async function look(context: Excel.RequestContext, expected: Names): Promise<{ names: Names; survey?: Survey }> {
  const { worksheets, tables } = context.workbook;
  worksheets.load("items/id, items/name, items/visibility");
  tables.load("items/name, items/showTotals");
  const usedRangeOf = (name: string): Excel.Range =>
    worksheets
      .getItem(name)
      .getUsedRangeOrNullObject(true)
      .load("rowIndex, columnIndex, rowCount, columnCount, rowHidden, columnHidden");
  const usedRanges = new Map(expected.sheets.map((name) => [name, usedRangeOf(name)]));
  const extentOf = (range: Excel.Range): Extent => ({
    range: range.load("rowHidden, columnHidden"),
    area: locate(range),
  });
  const extents = new Map(expected.tables.map((name) => [name, extentOf(tables.getItem(name).getRange())]));
  await context.sync();

  const names = { sheets: worksheets.items.map(({ name }) => name), tables: tables.items.map(({ name }) => name) };
  const hiding = new Map<string, { rows: number; columnsToo: boolean }>();
  function noteHiding(sheet: string, { rowIndex, rowCount, rowHidden, columnHidden }: Excel.Range): void {
    // Each flag is null where only some are hidden.
    if (rowHidden === false) return;
    const { rows = 0, columnsToo = false } = hiding.get(sheet) ?? {};
    hiding.set(sheet, { rows: Math.max(rows, rowIndex + rowCount), columnsToo: columnsToo || columnHidden !== false });
  }
  // A table's blank last rows lie outside the used range, and a filter may hide those too.
  for (const { range, area } of extents.values()) noteHiding(area().sheet, range);
  const outline: Outline = {
    sheets: worksheets.items.flatMap(({ name, visibility }) => {
      const [used, hidden] = [usedRanges.get(name), visibility !== "Visible"];
      if (!used) return [];
      if (used.isNullObject) return { name, hidden, rows: 0, columns: 0 };
      noteHiding(name, used);
      return { name, hidden, rows: used.rowIndex + used.rowCount, columns: used.columnIndex + used.columnCount };
    }),
    tables: tables.items.flatMap(({ name, showTotals }) => {
      const area = extents.get(name)?.area();
      return area ? { name, area: { ...area, rows: area.rows - Number(showTotals) }, hasTotalRow: showTotals } : [];
    }),
  };
  const isWhole = outline.sheets.length === names.sheets.length && outline.tables.length === names.tables.length;
  const ids = new Map(worksheets.items.map(({ name, id }) => [name, id]));
  return isWhole ? { names, survey: { outline, hiding, ids } } : { names };
}

/**
 * Measuring a sheet or table takes its name, which would cost a round trip of its own. Names seldom change, so each
 * survey starts from the last one's: one trip as a rule, two after an addition, three after a removal.
 */
export function surveyor(): (run: RunBatch) => Promise<Survey> {
  let remembered = NO_NAMES;
  return async (run) => {
    for (let expected = remembered, misses = 0; ;) {
      try {
        const { names, survey } = await run((context) => look(context, expected));
        remembered = expected = names;
        if (survey) return survey;
      } catch (error) {
        if (codeOf(error) !== "ItemNotFound" || ++misses > 2) throw error;
        expected = NO_NAMES;
      }
    }
  };
}
