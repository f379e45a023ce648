import type { Cells, Change } from "../../ledger/tables/changes";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { DOMAINS } from "../../ledger/tables/domains";
import { HOUSE_RULES } from "../../ledger/tables/settings";
import type { TableSpec } from "../../ledger/tables/spec";
import { damagedHeaders } from "./damaged-headers";
import { loadChecked } from "./format";
import { storedCells, storedValue } from "./columns";
import { DROP_DOWN_TABLES, dropDownEdits, LAYOUT_TABLES, layoutOf, missingTableEdits } from "./growth";
import { Refusal } from "../sheets/refusal";
import { showPlace } from "../sheets/sheet";
import { Editors } from "./editor";
import { footOf, type HeldRow, isEmpty } from "./held-table";
import { load, type Loaded, rawRowsOf } from "./load";
import { RowFinder, rowName, showRow } from "./row-name";
import type { Place, Workbook } from "../sheets/workbook";

/** Thrown before anything is written. Ask the GM, then call again with `overwriteFormulas`. */
export class FormulaInTheWay extends Refusal {
  constructor(readonly places: readonly [Place, ...Place[]]) {
    const more = places.length > 1 ? ` and in ${places.length - 1} more` : "";
    super(`This would overwrite your formula in ${showPlace(places[0])}${more}.`, places[0]);
  }
}

export interface WriteOptions {
  readonly overwriteFormulas?: boolean;
}

export function refuseFormulas([first, ...rest]: readonly Place[], { overwriteFormulas }: WriteOptions): void {
  if (first && !overwriteFormulas) throw new FormulaInTheWay([first, ...rest]);
}

export const specOf = (change: Change): TableSpec => (change.kind === "add" ? change.table : change.row.spec);

/** Finds a row again: where it was if it is still there, or else by its name. */
function findAgain(finder: RowFinder, raw: RawRow): HeldRow {
  const name = rowName(raw.spec, (header) => cellOf(raw, header));
  const rows = finder.named(name);
  const held = rows.find(({ row }) => row === finder.table.site.area.row + raw.index) ?? (rows.length === 1 && rows[0]);
  if (!held)
    throw new Refusal(`${showRow(raw.spec.name, name)} has just been changed or removed. Nothing was changed.`);
  return held;
}

async function loadForChanges(workbook: Workbook, changes: readonly Change[]): Promise<Loaded> {
  const specs = [...new Set(changes.map(specOf))];
  const wanted = [...specs, ...LAYOUT_TABLES];
  const loaded = await loadChecked(workbook, wanted, true);
  const rowsFor = (spec: TableSpec): Cells[] =>
    changes.flatMap((c) => (c.kind === "add" && c.table === spec ? [c.cells] : []));
  const edits = missingTableEdits(
    loaded,
    specs.filter((spec) => rowsFor(spec).length > 0),
    rowsFor,
  );
  if (edits.length === 0) return loaded;
  await workbook.write(edits);
  return loadChecked(workbook, wanted, true);
}

/**
 * Makes changes from the pane's forms, after reading their tables again. A table or column that is not there is added.
 * It refuses before it writes, or else writes in one batch. Returns the cell of each change.
 */
export async function applyChanges(
  workbook: Workbook,
  changes: readonly Change[],
  options: WriteOptions = {},
): Promise<Place[]> {
  if (changes.length === 0) return [];
  const loaded = await loadForChanges(workbook, changes);
  const { lists } = layoutOf(loaded);
  const editors = new Editors(lists);
  const finders = new Map<TableSpec, RowFinder>();
  const formulas: Place[] = [];

  const places = changes.map((change) => {
    const spec = specOf(change);
    const table = loaded.get(spec.name);
    const editor = editors.of(table);
    if (change.kind === "add") return editor.place(editor.append(storedCells(spec, change.cells)), spec.key);
    const finder = finders.get(spec) ?? new RowFinder(table);
    finders.set(spec, finder);
    const held = findAgain(finder, change.row);
    if (change.kind === "remove") {
      editor.clear(held);
      return table.place(held.row);
    }
    if (table.formula(held, change.column)) formulas.push(table.place(held.row, change.column));
    editor.set(held.row, change.column, storedValue(spec, change.column, change.value));
    return editor.place(held.row, change.column);
  });

  refuseFormulas(formulas, options);
  const edits = editors.edits();
  await workbook.write([...(lists?.edits ?? []), ...edits]);
  if (changes.some((change) => [HOUSE_RULES, DOMAINS].some((spec) => spec === specOf(change)))) {
    await refreshDropDowns(workbook);
  }
  return places;
}

/** Brings the drop-downs up to date with the rulebooks in play and with what the house rules add to them. */
async function refreshDropDowns(workbook: Workbook): Promise<void> {
  const edits = dropDownEdits(await load(workbook, DROP_DOWN_TABLES, false));
  if (edits.length > 0) await workbook.write(edits);
}

/** The rows of any table that was declared with `table()`, and the cell of each. A table that is not there has none. */
export async function readRows(
  workbook: Workbook,
  spec: TableSpec,
): Promise<{ rows: RawRow[]; placeOf(raw: RawRow, column?: string): Place | undefined }> {
  const table = (await loadChecked(workbook, [spec], false)).find(spec.name);
  const damage = table && damagedHeaders(table, []);
  if (damage?.blocks) throw new Refusal(damage.message, damage.place, damage.mend);
  if (table?.headerProblem) throw new Refusal(`${spec.name}: ${table.headerProblem}`, table.place(table.site.area.row));
  return {
    rows: table ? rawRowsOf(table, spec) : [],
    placeOf: (raw, column) => table?.place(table.site.area.row + raw.index, column),
  };
}

/** Stretches a table over the rows that are stranded below it. */
export async function takeInRows(workbook: Workbook, spec: TableSpec): Promise<void> {
  const table = (await loadChecked(workbook, [spec], true)).get(spec.name);
  const { site } = table;
  const last = table.stranded
    .filter((row) => [spec.key, "Made for"].some((header) => !isEmpty(table.cell(row, header))))
    .at(-1);
  if (site.hasTotalRow) throw new Refusal(`Turn off the Total Row of ${spec.name} first.`, table.place(footOf(site)));
  if (!last) return;
  await workbook.write([
    { kind: "growTable", table: site.name, area: { ...site.area, rows: last.row + 1 - site.area.row } },
  ]);
}
