import { put } from "../sheets/sheet";
import { TableEditor } from "../tables/editor";
import type { HeldTable } from "../tables/held-table";
import { monthOf, rowsOfMonth } from "../tables/scan";
import type { Edit } from "../sheets/workbook";
import type { Log, Step } from "./log";
import { pack, unpack } from "./packing";

/*
 * Two people who close one month at once append to the same cells, and the later erases the earlier's log, though not
 * its edits. So each close first writes a copy of its steps in a column that its id picks. Both copies survive the
 * merge, which shows the clash and says how to undo both.
 */

const SLOTS = 500;

/** How many of the latest closes are watched for a rival that arrives late. */
export const WATCHED_CLAIMS = 4;

export function claimEdits(claims: HeldTable, month: string, id: string, steps: readonly Step[]): Edit[] {
  const editor = new TableEditor(claims);
  const at = claims.place(editor.append({ Month: month }));
  // The gap of one column keeps Excel from taking the copy into the table.
  const column = at.column + 2 + (parseInt(id.slice(1), 16) % SLOTS);
  return [...editor.edits(), put({ ...at, column }, [pack(steps).map((part) => `${id} ${part}`)])];
}

/** The packed parts of each claim on a month, by the id of its close. */
export function claimsOn(claims: HeldTable | undefined, month: string): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const cell of rowsOfMonth(claims, month).flatMap(({ cells }) => cells.slice(1))) {
    const [, id, part] = (typeof cell === "string" && /^(c\w+) (.+)$/s.exec(cell)) || [];
    if (id && part) found.set(id, [...(found.get(id) ?? []), part]);
  }
  return found;
}

export function claimedLogs(claims: HeldTable | undefined, month: string): Log[] {
  return [...claimsOn(claims, month)].map(([id, parts]) => {
    const steps = unpack(parts) as Step[] | undefined;
    return { id, steps: steps ?? [], isWhole: steps !== undefined };
  });
}

export const monthsIn = (table: HeldTable | undefined): string[] =>
  table?.rows.map((row) => monthOf(table, row)).filter(Boolean) ?? [];
