import { textOf } from "../../core/cell";
import { put } from "../sheets/sheet";
import type { Edit, Place, Workbook } from "../sheets/workbook";
import type { HeldRow, HeldTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { RowFinder } from "../tables/row-name";
import { renamingColumn, rewriteFormulas } from "./formulas";
import { type Aside, type CellEdit, headingsOf, loadForUpgrade } from "./record";

/* What an upgrade and the way back have in common. Each step looks before it writes, and so is safe to repeat. */

export async function write(workbook: Workbook, edits: readonly Edit[]): Promise<void> {
  if (edits.length > 0) await workbook.write(edits);
}

/** The cell that holds a column's header, or a row's name. */
export function placeOfName(loaded: Loaded, { table, kind }: Aside, name: string): Place | undefined {
  const held = loaded.find(table);
  if (!held) return undefined;
  const { sheet, row, column } = held.site.area;
  const at = headingsOf(held).indexOf(name);
  if (kind === "column") return at < 0 ? undefined : { sheet, row, column: column + at };
  const named = held.body.find((each) => textOf(held.cell(each, held.spec.key)) === name);
  return named && held.place(named.row, held.spec.key);
}

/** Renames columns and rows, each unless that is done, and has the formulas that name a column follow it. */
export async function rename(workbook: Workbook, asides: readonly Aside[]): Promise<void> {
  if (asides.length === 0) return;
  const loaded = await loadForUpgrade(workbook);
  const [edits, columns] = [[] as Edit[], [] as Aside[]];
  for (const aside of asides) {
    const [from, to] = [placeOfName(loaded, aside, aside.from), placeOfName(loaded, aside, aside.to)];
    if (from && !to) edits.push(put(from, [[aside.to]]));
    // With both there, the old name is now that of our column.
    if (aside.kind === "column" && Boolean(from) !== Boolean(to)) columns.push(aside);
  }
  await write(workbook, edits);
  for (const { table, from, to } of columns) {
    const { site } = loaded.get(table);
    await rewriteFormulas(workbook, renamingColumn(site, from, to), [site.area.sheet]);
  }
}

/** The cells that an upgrade fills in, wherever their rows now stand. A row that is gone is passed over. */
export function located(loaded: Loaded, cells: readonly CellEdit[]): (CellEdit & { held: HeldTable; at: HeldRow })[] {
  const finders = new Map<string, RowFinder>();
  return cells.flatMap((cell) => {
    const held = loaded.find(cell.table);
    if (!held?.columns.has(cell.column)) return [];
    const finder = finders.get(cell.table) ?? new RowFinder(held);
    finders.set(cell.table, finder);
    const at = finder.named(cell.row)[cell.turn];
    return at ? { ...cell, held, at } : [];
  });
}
