import { put } from "../sheets/sheet";
import type { Edit } from "../sheets/workbook";
import { footOf, type HeldRow, type HeldTable, isEmpty } from "./held-table";

/**
 * Clears rows from the bottom up, and lets go of the blank rows at the table's foot. No row is deleted, so no cell
 * moves under a co-author. A row's key goes last, so that a row which is half cleared can still be found.
 * @param keepTo The table keeps the sheet rows above this one, which other edits are filling.
 * @param area The table, with any columns that other edits are adding.
 */
export function clearRows(table: HeldTable, rows: readonly HeldRow[], keepTo = 0, area = table.site.area): Edit[] {
  const { name, hasTotalRow } = table.site;
  const foot = footOf(table.site);
  const cleared = new Set(rows.map(({ row }) => row));
  const newFoot = hasTotalRow ? foot : Math.max(area.row + 2, keepTo, table.freeRow(cleared));
  const keyAt = table.columns.get(table.spec.key) ?? 0;
  const theirs = new Set(table.ownColumns().values());

  const leaving = table.rows.filter(({ row }) => row >= newFoot && row < foot && !cleared.has(row));
  const clearing = [...rows, ...leaving].sort((a, b) => b.row - a.row);
  const edits = clearing.flatMap(({ row, cells, formulas }) => {
    // A GM's calculated column keeps its formula in a row that stays in the table.
    const stays = (at: number): boolean => (formulas?.[at] ? theirs.has(at) && row < newFoot : isEmpty(cells[at]));
    const rest = cells.map((_, at) => (at === keyAt || stays(at) ? null : ""));
    return [
      ...(rest.includes("") ? [put({ ...area, row }, [rest])] : []),
      ...(stays(keyAt) ? [] : [put({ ...area, row, column: area.column + keyAt }, [[""]])]),
    ];
  });
  // Before the last key goes, so that nothing is left to do once no row can be found.
  const shrunk = { ...area, rows: newFoot - area.row };
  if (newFoot < foot) edits.splice(-1, 0, { kind: "shrinkTable", table: name, area: shrunk });
  return edits;
}

/** Takes columns off the right of a table, as far as they are among `headers` and empty. */
export function dropColumns(table: HeldTable, headers: ReadonlySet<string>): Edit[] {
  const { area, name } = table.site;
  const isOurs = (at: number): boolean => headers.has(String(table.header[at]));
  let right = area.columns;
  while (isOurs(right)) right++;
  let width = right;
  while (isOurs(width - 1) && table.rows.every(({ cells }) => isEmpty(cells[width - 1]))) width--;

  // A header that is cleared while it is in the table would be renamed by Excel.
  const edits: Edit[] = [];
  if (width < area.columns) edits.push({ kind: "shrinkTable", table: name, area: { ...area, columns: width } });
  for (let at = right - 1; at >= width; at--) edits.push(put({ ...area, column: area.column + at }, [[""]]));
  return edits;
}
