import { textOf } from "../../core/cell";
import { freeSheetName, put } from "../sheets/sheet";
import type { Edit, Outline, Workbook } from "../sheets/workbook";

/*
 * A host may refuse to finish a campaign's sheets, and then refuse to delete them too. So they are first listed on a
 * sheet of their own, by which a later try knows them from the GM's.
 */

const SHEET = "Reeve is setting up";
const NOTE = "Reeve is making these sheets for a campaign. If it has stopped, start the campaign again in the pane.";

/** Each sheet that edits add, with how many rows of it they fill. */
function sheetsAddedBy(edits: readonly Edit[]): [string, number][] {
  const rows = new Map(
    edits.flatMap((edit) => (edit.kind === "addSheet" ? [[edit.sheet, 0] as const] : [])) as [string, number][],
  );
  for (const edit of edits) {
    if (edit.kind !== "cells" || !rows.has(edit.at.sheet)) continue;
    rows.set(edit.at.sheet, Math.max(rows.get(edit.at.sheet) ?? 0, edit.at.row + edit.cells.length));
  }
  return [...rows];
}

async function deleteSheets(workbook: Workbook, outline: Outline, doomed: readonly string[]): Promise<void> {
  const isAnyLeft = outline.sheets.some(({ name, hidden }) => !hidden && !doomed.includes(name));
  await workbook.write([
    ...(isAnyLeft ? [] : [{ kind: "addSheet", sheet: freeSheetName(outline, "Sheet") } as const]),
    ...doomed.map((sheet): Edit => ({ kind: "deleteSheet", sheet })),
  ]);
}

export const isBeingSetUp = ({ sheets }: Outline): boolean => sheets.some(({ name }) => name.startsWith(SHEET));

/** Deletes the sheets of a campaign that was never finished, unless rows were added to one, and gives what is left. */
export async function clearUnfinished(workbook: Workbook, outline: Outline): Promise<Outline> {
  const list = outline.sheets.find(({ name }) => name.startsWith(SHEET));
  if (!list) return outline;
  const [block] = await workbook.read([{ sheet: list.name, row: 0, column: 0, rows: list.rows + 1, columns: 2 }]);
  const [[note] = [], ...lines] = block?.values ?? [];
  if (list.rows > 0 && note !== NOTE) return outline;
  const planned = new Map(lines.map(([name, rows]) => [textOf(name), Number(rows)]));
  const ours = outline.sheets.filter(({ name }) => planned.has(name));
  if (ours.some(({ name, rows }) => rows > (planned.get(name) ?? 0))) return outline;
  await deleteSheets(workbook, outline, [...ours.map(({ name }) => name), list.name]);
  return workbook.outline();
}

/** Writes edits that add sheets. If that fails, the sheets are deleted: now, or else by the next `clearUnfinished`. */
export async function writeWholly(workbook: Workbook, outline: Outline, edits: readonly Edit[]): Promise<void> {
  const at = { sheet: freeSheetName(outline, SHEET), row: 0, column: 0 };
  const added = sheetsAddedBy(edits);
  const list = [[NOTE, ""], ...added];
  const blanked = list.map((line) => line.map(() => ""));
  try {
    await workbook.write([{ kind: "addSheet", sheet: at.sheet }, put(at, list), ...edits, put(at, blanked)]);
  } catch (error) {
    const tidy = async (): Promise<void> => {
      const now = await workbook.outline();
      const there = [...added.map(([name]) => name), at.sheet].filter((sheet) =>
        now.sheets.some(({ name }) => name === sheet),
      );
      await deleteSheets(workbook, now, there);
    };
    await tidy().catch(() => undefined);
    throw error;
  }
  // A blank sheet that stays does no harm.
  await workbook.write([{ kind: "deleteSheet", sheet: at.sheet }]).catch(() => undefined);
}
