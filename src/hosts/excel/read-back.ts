import { type Cell, textOf } from "../../core/cell";
import type { Area, Block, Content, Edit, Outline, Workbook } from "../../workbook/sheets/workbook";
import { widthOf } from "./requests";

type Cells = Extract<Edit, { kind: "cells" }>;

const isShown = (content: Content, value: Cell | undefined, formula: string | null | undefined): boolean =>
  typeof content === "object"
    ? Boolean(formula)
    : !formula && textOf(value).toUpperCase() === textOf(content).toUpperCase();

/** Whether every cell holds what the last of the edits to reach it gave it. */
function areShown(edits: readonly Cells[], blocks: readonly Block[]): boolean {
  const shown = new Map<string, boolean>();
  edits.forEach(({ at, cells }, index) =>
    cells.forEach((line, down) =>
      line.forEach((content, across) => {
        if (content === null) return;
        const { values, formulas } = blocks[index] as Block;
        const key = `${at.row + down},${at.column + across},${at.sheet}`;
        shown.set(key, isShown(content, values[down]?.[across], formulas?.[down]?.[across]));
      }),
    ),
  );
  return [...shown.values()].every(Boolean);
}

const tableIn = ({ tables }: Outline, name: string): Area | undefined =>
  tables.find((each) => each.name === name)?.area;

function isInOutline(edit: Edit, now: Outline, rowsLeft: (table: string) => number): boolean {
  const hasSheet = (sheet: string): boolean => now.sheets.some(({ name }) => name === sheet);
  switch (edit.kind) {
    case "addSheet":
      return hasSheet(edit.sheet);
    case "deleteSheet":
      return !hasSheet(edit.sheet);
    case "renameSheet":
      return hasSheet(edit.to);
    case "cells":
      return hasSheet(edit.at.sheet);
    case "addTable":
    case "growTable": {
      const { rows = 0, columns = 0 } = tableIn(now, edit.table) ?? {};
      return rows >= edit.area.rows && columns >= edit.area.columns;
    }
    case "renameTable":
      return tableIn(now, edit.to) !== undefined;
    case "shrinkTable":
      return tableIn(now, edit.table)?.rows === edit.area.rows;
    case "deleteRows":
      return tableIn(now, edit.table)?.rows === rowsLeft(edit.table);
    default:
      return true;
  }
}

/** Whether the workbook shows all the data of some edits, which were made from the outline `before`. */
export async function haveLanded(
  workbook: Pick<Workbook, "outline" | "read">,
  edits: readonly Edit[],
  before: Outline | undefined,
): Promise<boolean> {
  const rowsLeft = (table: string): number =>
    edits.reduce(
      (rows, edit) => rows - (edit.kind === "deleteRows" && edit.table === table ? edit.area.rows : 0),
      (before && tableIn(before, table)?.rows) ?? NaN,
    );
  const now = await workbook.outline();
  if (!edits.every((edit) => isInOutline(edit, now, rowsLeft))) return false;
  const written = edits.filter((edit): edit is Cells => edit.kind === "cells" && widthOf(edit) > 0);
  const areas = written.map((edit) => ({ ...edit.at, rows: edit.cells.length, columns: widthOf(edit) }));
  return areShown(written, await workbook.read(areas, { formulas: true }));
}
