import type { Cell } from "../src/core/cell";
import type { Area, Block, Edit, Outline, Workbook } from "../src/workbook/sheets/workbook";

/** Just enough of a workbook to play years in quickly: values and tables, with no formulas or looks. */
export class ValueStore implements Pick<Workbook, "host" | "outline" | "read" | "write" | "select" | "revisionOf"> {
  readonly host = "browser";
  readonly sheets = new Map<string, { rows: Cell[][]; columns: number; revision: number }>();
  readonly tables = new Map<string, Area>();

  outline = async (): Promise<Outline> => ({
    sheets: [...this.sheets].map(([name, { rows, columns }]) => ({ name, hidden: false, rows: rows.length, columns })),
    tables: [...this.tables].map(([name, area]) => ({ name, area, hasTotalRow: false })),
  });

  read = async (areas: readonly Area[]): Promise<Block[]> =>
    areas.map(({ sheet, row, column, rows, columns }) => {
      const stored = this.sheets.get(sheet)?.rows ?? [];
      const values: Cell[][] = [];
      for (let down = 0; down < rows; down++) {
        const cells: Cell[] = [];
        for (let across = 0; across < columns; across++) cells.push(stored[row + down]?.[column + across] ?? null);
        values.push(cells);
      }
      return { values };
    });

  async write(edits: readonly Edit[]): Promise<void> {
    for (const edit of edits) {
      if (edit.kind === "addSheet") this.sheets.set(edit.sheet, { rows: [], columns: 0, revision: 0 });
      if (edit.kind === "addTable" || edit.kind === "growTable" || edit.kind === "shrinkTable")
        this.tables.set(edit.table, edit.area);
      const sheet = edit.kind === "cells" && this.sheets.get(edit.at.sheet);
      if (!sheet) continue;
      sheet.revision++;
      edit.cells.forEach((line, down) =>
        line.forEach((content, across) => {
          if (typeof content === "object") return;
          (sheet.rows[edit.at.row + down] ??= [])[edit.at.column + across] = content === "" ? null : content;
          sheet.columns = Math.max(sheet.columns, edit.at.column + across + 1);
        }),
      );
    }
  }

  revisionOf = (sheet: string): number | undefined => this.sheets.get(sheet)?.revision;

  select = async (): Promise<void> => undefined;
}
