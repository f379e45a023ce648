import type { Cell, Value } from "../../../src/core/cell";
import type { Place } from "../../../src/workbook/sheets/workbook";
import { now } from "./book";
import { bottom, mapCells, type Rect } from "./rect";
import type { Replica } from "./replica";

const cellAt = ({ row, column }: Place): Rect => ({ row, column, rows: 1, columns: 1 });

/** What a person does in Excel's own window. Rows of a table count from 0 at the first of its body. */
export class User {
  /** Resolves when the cell edit under way ends. */
  editing?: Promise<void>;

  constructor(
    private readonly replica: Replica,
    private readonly raiseEvents: (worksheetId?: string) => void,
  ) {}

  private get book() {
    return this.replica.book;
  }

  private changed(worksheetId?: string): void {
    this.book.version++;
    this.replica.raised.add("DataChanged");
    this.raiseEvents(worksheetId);
  }

  private tableParts(name: string) {
    const table = this.book.table(name);
    const body = { ...table.rect, row: table.rect.row + 1, rows: table.rect.rows - 1 - Number(table.showTotals) };
    return { table, body, sheet: this.book.sheet(table.sheetId) };
  }

  /** Types into a cell: "1-2" becomes a date and "=A1" a formula. An error, such as `#BUSY!`, is put as it is. */
  type(place: Place, input: Value | Cell): void {
    const sheet = this.book.sheet(place.sheet);
    if (typeof input === "object") this.book.put(sheet, place.row, place.column, { value: input });
    else this.replica.enter(sheet, cellAt(place), [[input]]);
    this.changed(sheet.id);
  }

  select(place: Place, { several = false } = {}): void {
    this.replica.selection = { sheet: this.book.sheet(place.sheet), rect: cellAt(place), several };
    this.replica.raised.add("SelectionChanged");
    this.raiseEvents();
  }

  /** Starts editing a cell, until the function that it returns is called. */
  startEditing(): () => void {
    let finish: () => void;
    this.editing = new Promise((resolve) => (finish = resolve));
    return () => {
      this.editing = undefined;
      finish();
    };
  }

  /** Clicks in another workbook, or with false back in this one. */
  lookAway(isAway = true): void {
    this.replica.isUnfocused = isAway;
  }

  /** Presses Ctrl+Z on what the add-in did. Says whether there was anything to take back. */
  undo(): boolean {
    const before = this.replica.undoSteps.pop();
    if (before) this.replica.rollBackTo(before);
    this.changed();
    return before !== undefined;
  }

  renameSheet(from: string, to: string): void {
    Object.assign(this.book.sheet(from), { name: to, stamp: now() });
    const reference = new RegExp(`(?:'${from.replace(/\W/g, "\\$&")}'|\\b${from.replace(/\W/g, "\\$&")})!`, "g");
    this.rewriteFormulas((formula) => formula.replace(reference, () => `'${to.replaceAll("'", "''")}'!`));
  }

  protect(sheet: string, on = true): void {
    this.book.sheet(sheet).protected = on;
  }

  /** Blanks go last. */
  sortTable(name: string, by: number, descending = false): void {
    const { sheet, body } = this.tableParts(name);
    const rows = mapCells(body, (row, column) => sheet.cells[row]?.[column] ?? { value: null });
    const key = (row) => String(row[by].value ?? "");
    const order = (a, b) => key(a).localeCompare(key(b), "en", { numeric: true }) * (descending ? -1 : 1);
    rows.sort((a, b) => Number(!key(a)) - Number(!key(b)) || order(a, b));
    mapCells(body, (row, column) => this.book.put(sheet, row, column, rows[row - body.row][column - body.column]));
    this.changed();
  }

  /** Hides the rows that `keep` turns down. */
  filterTable(name: string, keep: (row: Cell[], at: number) => boolean): void {
    const { table, sheet, body } = this.tableParts(name);
    table.filteredRows = this.replica.calculation
      .values(sheet, body)
      .flatMap((row, at) => (keep(row, at) ? [] : body.row + at));
  }

  /** Inserts a column into a table, before the one at `before`. References to the cells that move are not mended. */
  insertColumn(name: string, before: number, header: string): void {
    const { table, sheet } = this.tableParts(name);
    const at = table.rect.column + before;
    sheet.cells.forEach((line, row) => {
      for (let column = line.length; column >= at; column--)
        this.book.put(sheet, row, column, (column > at && line[column - 1]) || { value: null });
    });
    sheet.numberFormats = sheet.numberFormats.map(({ rect, code }) => ({
      code,
      rect: rect.column >= at ? { ...rect, column: rect.column + 1 } : rect,
    }));
    this.book.put(sheet, table.rect.row, at, { value: header });
    this.book.reshape(table, { ...table.rect, columns: table.rect.columns + 1 });
    this.changed();
  }

  showTotalRow(name: string): void {
    const { table, sheet } = this.tableParts(name);
    this.book.put(sheet, bottom(table.rect), table.rect.column, { value: "Total" });
    table.showTotals = true;
    this.book.reshape(table, { ...table.rect, rows: table.rect.rows + 1 });
    this.changed();
  }

  /** What a co-author without the add-in leaves: each call spelt as the file stores it, and #NAME? until it is re-entered. */
  recalculateWithoutAddIn(): void {
    this.rewriteFormulas((formula) => formula.replace(/\bREEVE\.(?=[A-Z]+\()/g, "_xldudf_REEVE_"));
  }

  private rewriteFormulas(rewrite: (formula: string) => string): void {
    for (const sheet of this.book.sheets) {
      for (const slot of sheet.formulaSlots) {
        const [row, column] = slot.split(",").map(Number);
        const { formula } = sheet.cells[row][column];
        if (formula && rewrite(formula) !== formula)
          this.book.put(sheet, row, column, { value: null, formula: rewrite(formula) });
      }
    }
    this.changed();
  }
}
