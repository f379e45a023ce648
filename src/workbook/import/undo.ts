import { type Cell, isError, textOf, type Value } from "../../core/cell";
import { keyOf } from "../../core/names";
import type { Change } from "../../ledger/tables/changes";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { renameEverywhere } from "../amendments/rename";
import type { Content, Edit, Workbook } from "../sheets/workbook";
import { dropColumns } from "../tables/clear";
import { storedCells } from "../tables/columns";
import { TableEditor } from "../tables/editor";
import { loadChecked } from "../tables/format";
import type { HeldRow, HeldTable } from "../tables/held-table";
import { RowFinder, rowName } from "../tables/row-name";
import { type OnProgress, type Receipt } from "./write";
import { specOf } from "../tables/apply";

/** Where a column is, ours or the GM's. */
const columnIn = (table: HeldTable, header: string): number =>
  table.columns.get(header) ?? table.ownColumns().get(header) ?? -1;

function contentOf({ cells, formulas }: HeldRow, at: number): Content {
  const [formula, cell = null] = [formulas?.[at], cells[at]];
  return formula ? { formula } : isError(cell) ? { formula: `=${cell.error}` } : (cell ?? "");
}

/** Clears the rows that were added, and puts back each changed cell that still holds what was imported. */
function undoIn(table: HeldTable, before: HeldTable | undefined, changes: readonly Change[]): Edit[] {
  const { spec } = table;
  const [editor, finder] = [new TableEditor(table), new RowFinder(table)];
  const sets = new Map<RawRow, Record<string, Value>>();
  for (const change of changes)
    if (change.kind === "set") sets.set(change.row, { ...sets.get(change.row), [change.column]: change.value });
  const earlier = before && new RowFinder(before);
  const columns = new Map(changes.flatMap((change) => (change.kind === "set" ? [[change.column, 0] as const] : [])));
  const places = new Map(
    [...columns.keys()].map((header) => [
      header,
      [columnIn(table, header), before ? columnIn(before, header) : -1] as const,
    ]),
  );
  const changed = new Set<HeldRow>();

  for (const [raw, cells] of sets) {
    const old = (header: string): Cell | undefined => cellOf(raw, header);
    // The write may have stopped between a row's new name and its new domain.
    const names = [cells, { [spec.key]: cells[spec.key] }, { Domain: cells.Domain }, {}].map(
      (part: Record<string, Value | undefined>) => rowName(spec, (header) => part[header] ?? old(header)),
    );
    const [row] = names.flatMap((name) => finder.named(name));
    const [was] = earlier?.named(rowName(spec, old)) ?? [];
    if (!row || !was) continue;
    changed.add(row);
    for (const [header, value] of Object.entries(cells)) {
      const [now = -1, then = -1] = places.get(header) ?? [];
      const isImported = now >= 0 && !row.formulas?.[now] && keyOf(textOf(row.cells[now])) === keyOf(textOf(value));
      if (isImported) editor.set(row.row, header, contentOf(was, then));
    }
  }
  for (const change of changes) {
    if (change.kind !== "add") continue;
    const cells = storedCells(spec, change.cells);
    const row = finder.findWritten(
      rowName(spec, (header) => cells[header]),
      cells,
    );
    const isOld = row && earlier?.named(rowName(spec, (header) => table.cell(row, header))).length;
    editor.clear(row && !changed.has(row) && !isOld ? row : undefined);
  }
  return editor.edits();
}

/** Takes off the columns that came with the import, and hides a sheet that it brought out. */
function tidying(table: HeldTable, before: HeldTable | undefined, changes: readonly Change[]): Edit[] {
  const headers = new Set(
    changes.flatMap((change) =>
      change.kind === "add" ? Object.keys(change.cells) : change.kind === "set" ? change.column : [],
    ),
  );
  const added = new Set([...headers].filter((header) => before && columnIn(before, header) < 0));
  const isUnused = before?.site.sheet.hidden && table.freeRow() === table.site.area.row + 1;
  return [
    ...dropColumns(table, added),
    ...(isUnused ? [{ kind: "hideSheet", sheet: table.site.area.sheet, hidden: true } as const] : []),
  ];
}

/** Reverses whatever part of an import was written. It is safe to repeat. */
export async function undoImport(
  workbook: Workbook,
  { changes, renamed, before }: Receipt,
  onProgress?: OnProgress,
): Promise<void> {
  const specs = [...new Set(changes.map(specOf))];
  const count = renamed.length + 2;
  for (let last = renamed.at(-1); last; renamed.pop(), last = renamed.at(-1)) {
    await onProgress?.((count - 2 - renamed.length) / count);
    await renameEverywhere(workbook, { ...last, from: last.to, to: last.from }, { overwriteFormulas: true });
  }
  for (const [at, step] of [undoIn, tidying].entries()) {
    await onProgress?.((count - 2 + at) / count);
    const loaded = await loadChecked(workbook, specs, true);
    const edits = specs.flatMap((spec) => {
      const table = loaded.find(spec.name);
      return table
        ? step(
            table,
            before.find(spec.name),
            changes.filter((change) => specOf(change) === spec),
          )
        : [];
    });
    await workbook.write(edits);
  }
}
