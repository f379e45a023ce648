import type { Tables } from "../../ledger/campaign/campaign";
import { type Cell, isError, textOf } from "../../core/cell";
import type { RawRow } from "../../ledger/tables/rows";
import { quoted, showNumber } from "../../core/words";
import type { Finding } from "../sheets/finding";
import type { Place } from "../sheets/workbook";
import { differing, filledCells, seenKey, type Snapshot, tableIn, watchedRows } from "../records/input-snapshot";
import { joined } from "../../core/lists";

/** An input that is not as the last close left it. */
export interface InputChange extends Finding {
  readonly kind: "added" | "changed" | "removed";
  readonly table: string;
}

function shown(cell: Cell | undefined): string {
  if (cell === undefined || cell === null) return "blank";
  return isError(cell) ? cell.error : typeof cell === "number" ? showNumber(cell) : quoted(cell);
}

/** What a new row holds, besides the cells that name it. */
function contents(cells: Readonly<Record<string, Cell>>, naming: readonly string[]): string {
  const others = Object.keys(cells).filter((header) => header === "Month" || !naming.includes(header));
  return others.length > 0 ? `, with ${others.map((header) => `${header} ${shown(cells[header])}`).join(", ")}` : "";
}

export function inputsChanged(
  seen: Snapshot,
  tables: Tables,
  soleDomain: string,
  placeOf: (raw: RawRow, column?: string) => Place | undefined,
): InputChange[] {
  if (seen.size === 0) return [];
  const keys = new Map([...tables.keys()].map(({ name, key }) => [name, key]));
  const label = (table: string, cells: Readonly<Record<string, Cell>>): string => {
    const key = keys.get(table) ?? Object.keys(cells)[0] ?? "";
    const domain = soleDomain || key === "Domain" ? "" : textOf(cells.Domain);
    return `${table} ${quoted(textOf(cells[key]))}${domain ? ` (${domain})` : ""}`;
  };

  const gone = new Map(seen);
  const changes = joined(watchedRows(tables), (raw): InputChange[] => {
    const [table, key, now] = [raw.spec.name, seenKey(raw, soleDomain), filledCells(raw)];
    const before = seen.get(key);
    gone.delete(key);
    if (!before) {
      return [
        {
          kind: "added",
          table,
          message: `${label(table, now)} was added${contents(now, raw.spec.identity)}.`,
          place: placeOf(raw),
        },
      ];
    }
    return differing(before, now).map((column) => ({
      kind: "changed",
      table,
      message: `${label(table, now)}, ${column}: ${shown(before[column])} → ${shown(now[column])}`,
      place: placeOf(raw, column),
    }));
  });
  const removals = [...gone].map(([key, cells]): InputChange => {
    const table = tableIn(key);
    return { kind: "removed", table, message: `${label(table, cells)} was removed.` };
  });
  return [...changes, ...removals];
}
