import type { Outline, SheetOutline, TableOutline } from "../../workbook/workbook";
import { codeOf, type RunBatch } from "./batches";
import { locate } from "./ranges";

interface Names {
  readonly sheets: readonly string[];
  readonly tables: readonly string[];
}

const NO_NAMES: Names = { sheets: [], tables: [] };

function reachOf(sheet: Excel.Worksheet): () => Pick<SheetOutline, "rows" | "columns"> {
  const used = sheet.getUsedRangeOrNullObject(true);
  used.load("rowIndex, columnIndex, rowCount, columnCount");
  return () =>
    used.isNullObject
      ? { rows: 0, columns: 0 }
      : { rows: used.rowIndex + used.rowCount, columns: used.columnIndex + used.columnCount };
}

/** Lists what is there and measures what is expected. The outline is whole when nothing unexpected was listed. */
async function survey(context: Excel.RequestContext, expected: Names): Promise<{ names: Names; outline?: Outline }> {
  const { worksheets, tables } = context.workbook;
  worksheets.load("items/name, items/visibility");
  tables.load("items/name, items/showTotals");
  const reaches = new Map(expected.sheets.map((name) => [name, reachOf(worksheets.getItem(name))]));
  const areas = new Map(expected.tables.map((name) => [name, locate(tables.getItem(name).getRange())]));
  await context.sync();

  const names = { sheets: worksheets.items.map(({ name }) => name), tables: tables.items.map(({ name }) => name) };
  const outline = {
    sheets: worksheets.items.flatMap(({ name, visibility }): SheetOutline[] => {
      const reach = reaches.get(name)?.();
      return reach ? [{ name, hidden: visibility !== "Visible", ...reach }] : [];
    }),
    tables: tables.items.flatMap(({ name, showTotals }): TableOutline[] => {
      const area = areas.get(name)?.();
      return area ? [{ name, area: { ...area, rows: area.rows - Number(showTotals) }, hasTotalRow: showTotals }] : [];
    }),
  };
  const isWhole = outline.sheets.length === names.sheets.length && outline.tables.length === names.tables.length;
  return isWhole ? { names, outline } : { names };
}

/**
 * Measuring a sheet or table takes its name, which would cost a round trip of its own. Names seldom change, so each
 * outline starts from the last one's: one trip as a rule, two after an addition, three after a removal.
 */
export function outliner(run: RunBatch): () => Promise<Outline> {
  let remembered = NO_NAMES;
  return async () => {
    for (let expected = remembered, misses = 0; ;) {
      try {
        const { names, outline } = await run((context) => survey(context, expected));
        remembered = expected = names;
        if (outline) return outline;
      } catch (error) {
        if (codeOf(error) !== "ItemNotFound" || ++misses > 2) throw error;
        expected = NO_NAMES;
      }
    }
  };
}
