import type { Worksheet } from "@univerjs/core";
import {
  type ISetRangeValuesMutationParams,
  MoveRangeMutation,
  SetRangeValuesMutation,
  SetWorksheetColumnCountMutation,
  SetWorksheetRowCountMutation,
} from "@univerjs/sheets";
import type { Book, OnSheet } from "./book";
import { type CellMatrix, hasContent } from "./cells";

const GROWING = [SetWorksheetRowCountMutation.id, SetWorksheetColumnCountMutation.id];

/** How far from A1 some cells reach. */
export interface Reach {
  rows: number;
  columns: number;
}

/** It looks only where a cell would add to the reach so far. */
export function reachOf(
  sheet: Worksheet,
  matrix: CellMatrix,
  { rows, columns }: Reach = { rows: 0, columns: 0 },
): Reach {
  const width = sheet.getColumnCount();
  for (const key of Object.keys(matrix).reverse()) {
    const row = Number(key);
    const line = matrix[row];
    for (let column = width - 1; line && column >= (row < rows ? columns : 0); column--) {
      if (!line[column] || !hasContent(line[column])) continue;
      rows = Math.max(rows, row + 1);
      columns = Math.max(columns, column + 1);
    }
  }
  return { rows, columns };
}

/** Follows each sheet's edits, so that a long one is neither measured nor read again while it stands unchanged. */
export class SheetWatch {
  private readonly reaches = new Map<string, Reach>();
  private readonly revisions = new Map<string, number>();
  private edits = 0;

  constructor(private readonly book: Book) {
    book.onCommand(({ id, params }) => {
      if (!id.startsWith("sheet.mutation.")) return;
      const { subUnitId } = (params ?? {}) as OnSheet;
      if (GROWING.includes(id) && subUnitId && this.stillFits(subUnitId)) return;
      const known = subUnitId && id === SetRangeValuesMutation.id ? this.reaches.get(subUnitId) : undefined;
      const isOfOne = subUnitId && id !== MoveRangeMutation.id;
      for (const sheetId of isOfOne ? [subUnitId] : [...this.revisions.keys(), ...this.reaches.keys()]) {
        this.revisions.set(sheetId, ++this.edits);
        this.reaches.delete(sheetId);
      }
      if (known) this.stretch(known, params as ISetRangeValuesMutationParams);
    });
  }

  revisionOf(sheet: Worksheet): number {
    if (!this.revisions.has(sheet.getSheetId())) this.revisions.set(sheet.getSheetId(), ++this.edits);
    return this.revisions.get(sheet.getSheetId()) as number;
  }

  /** Of its stored cells. */
  reachOf(sheet: Worksheet): Reach {
    const reach =
      this.reaches.get(sheet.getSheetId()) ?? reachOf(sheet, sheet.getCellMatrix().getMatrix() as CellMatrix);
    this.reaches.set(sheet.getSheetId(), reach);
    return reach;
  }

  private stillFits(sheetId: string): boolean {
    const [reach, sheet] = [this.reaches.get(sheetId), this.book.model.getSheetBySheetId(sheetId)];
    return Boolean(reach && sheet && reach.rows <= sheet.getRowCount() && reach.columns <= sheet.getColumnCount());
  }

  /** A reach that was known still holds, or grows, unless a cell at its edge was emptied. */
  private stretch({ rows, columns }: Reach, { subUnitId, cellValue }: ISetRangeValuesMutationParams): void {
    const stored = this.book.model.getSheetBySheetId(subUnitId)?.getCellMatrix().getMatrix();
    if (!stored || !cellValue) return;
    const grown = { rows, columns };
    for (const row in cellValue) {
      for (const column in cellValue[+row]) {
        if (hasContent(stored[+row]?.[+column])) {
          [grown.rows, grown.columns] = [Math.max(grown.rows, +row + 1), Math.max(grown.columns, +column + 1)];
        } else if (+row === rows - 1 || +column === columns - 1) return;
      }
    }
    this.reaches.set(subUnitId, grown);
  }
}
