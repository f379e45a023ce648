import { ObjectMatrix } from "@univerjs/core";
import { FormulaDataModel, RemoveSuperTableMutation, SetSuperTableMutation } from "@univerjs/engine-formula";
import { textOf } from "../../../core/cell";
import { type Book, oncePerTurn } from "./book";
import { cellOf, mapRange } from "./cells";
import type { Table } from "./extents";

const MEASURES = /\b(ROW|COLUMN)S?\(/i;

/** Keeps the formula engine's idea of each table up to date, so that Hexes[People] means what it should. */
export class TableNames {
  private readonly published = new Map<string, object>();

  constructor(private readonly book: Book) {}

  publish(tables: readonly Table[]): void {
    for (const [tableName, reference] of this.published) {
      if (tables.some(({ name }) => name === tableName)) continue;
      this.published.delete(tableName);
      this.book.run(RemoveSuperTableMutation, null, { tableName, reference });
      this.remeasure();
    }
    for (const { name, sheetId, range } of tables) {
      const sheet = this.book.sheetWithId(sheetId);
      const [headers = []] = mapRange({ ...range, endRow: range.startRow }, (row, column) =>
        textOf(cellOf(sheet.getCellRaw(row, column))),
      );
      const reference = { sheetId, range, titleMap: Object.fromEntries(headers.map((header, at) => [header, at])) };
      if (JSON.stringify(reference) === JSON.stringify(this.published.get(name))) continue;
      this.published.set(name, reference);
      this.book.run(SetSuperTableMutation, null, { tableName: name, reference });
      this.remeasure();
    }
  }

  /** Univer takes a formula such as ROWS(Hexes) to depend on nothing, and would never recalculate it. */
  private readonly remeasure = oncePerTurn(() => {
    const sheets = this.book.services.get(FormulaDataModel).getFormulaData()[this.book.id] ?? {};
    const cells: { sheetId: string; row: number; column: number }[] = [];
    for (const [sheetId, formulas] of Object.entries(sheets)) {
      new ObjectMatrix(formulas ?? {}).forValue((row, column, formula) => {
        if (MEASURES.test(formula?.f ?? "")) cells.push({ sheetId, row, column });
      });
    }
    this.book.recalculate(cells);
  });
}
