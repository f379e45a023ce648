import { Book, type Sheet, type Table } from "./book";
import { type AddIn, Calculation } from "./calculation";
import { bottom, bounding, holds, mapCells, overlap, type Rect, right, SHEET_ROWS } from "./rect";
import { demand } from "./refusals";
import { entryFor } from "./typing";

/** Behaviour that differs between Excels, or that Microsoft does not document. */
export interface Switches {
  /** How a blank cell reaches a function. Windows has been seen to give 0, and the web null. */
  blank: 0 | "" | null;
  /** Whether a table takes in what is written right below or beside it. An AutoCorrect option may turn that off. */
  tablesGrow: boolean;
  /** Whether a formula written to a table is copied down its column, which is another such option. */
  formulasFill: boolean;
  /** Whether a number written to a cell formatted as text becomes text. */
  textCellsConvert: boolean;
  /** Whether a block written over filtered rows puts its first row in each visible one, as has been reported. */
  filtersGarble: boolean;
  /** Whether the edits before the failure in a batch stand. */
  failedBatchesStand: boolean;
  /** The code with which a batch is turned away during a cell edit. Microsoft's pages give both. */
  cellEditCode: "InvalidOperationInCellEditMode" | "InvalidOperation";
  /** The largest request or response. Only the web has one. */
  payloadLimit: number;
  /** Whether text past 8,192 characters is refused as a cell's formula, going in or coming out. */
  longTextFails: boolean;
  /** Ctrl+Z takes back a batch from ExcelApi 1.20. On "desktop", hiding or showing a sheet clears it. */
  undo: "none" | "web" | "desktop";
  /** Whether any run with `mergeUndoGroup` is refused, as has been reported on the web. */
  undoGroupsFail: boolean;
  /** French names errors in French, and reads a highlight's formula with its own separators. */
  language: "English" | "French";
  /** Whether a custom function set through `formulas` shows #NAME?, as has been reported in Turkish. */
  onlyLocalCallsBind: boolean;
  /** Whether a call of a function with a repeating argument gives #VALUE!, as in some builds. */
  repeatingFails: boolean;
  /** The functions that are installed, or null for none. */
  addIn: AddIn | null;
}

export type EventName = "DataChanged" | "Calculated" | "Added" | "Deleted" | "SelectionChanged" | "Activated";

/** One person's open copy of a workbook: its contents, and what Excel does as they are changed. */
export class Replica {
  selection: { sheet: Sheet; rect: Rect; several?: boolean };
  readonly registered = new Set<EventName>();
  readonly raised = new Set<EventName>();
  readonly copies: Uint8Array[] = [];
  /** The sheets on which a row was added in a way that Microsoft says can clash with a co-author. */
  readonly conflicts = new Set<string>();
  /** The book before each step that Ctrl+Z can take back. */
  undoSteps: Book[] = [];
  /** Whether another workbook has the focus. */
  isUnfocused = false;
  private latest?: Calculation;

  constructor(
    public book: Book,
    readonly switches: Switches,
  ) {
    this.activateAny();
  }

  get calculation(): Calculation {
    if (this.latest?.version !== this.book.version)
      this.latest = new Calculation(this.book, this.switches.addIn, this.switches.blank, this.switches.repeatingFails);
    return this.latest;
  }

  rollBackTo(book: Book): void {
    [this.book, this.latest] = [book, undefined];
    this.activateAny();
  }

  activateAny(): void {
    const sheet = this.book.sheets.find(({ hidden }) => !hidden);
    this.selection = { sheet, rect: { row: 0, column: 0, rows: 1, columns: 1 } };
  }

  demandUnprotected = (sheet: Sheet) => demand(!sheet.protected, "The sheet is protected.", "AccessDenied");

  demandFocus = (code = "GeneralException") => demand(!this.isUnfocused, "There was an internal error.", code);

  /** Enters a block as the values and formulas properties do. A null leaves its cell alone. */
  enter(sheet: Sheet, rect: Rect, inputs: unknown[][]): void {
    const { book, switches } = this;
    this.demandUnprotected(sheet);
    const hidden = book.hiddenRows(sheet).filter((row) => row >= rect.row && row < bottom(rect));
    const garbles = switches.filtersGarble && hidden.length > 0 && hidden.length < rect.rows;
    const entries = mapCells(rect, (row, column) => {
      const input = inputs[garbles ? 0 : row - rect.row][column - rect.column];
      if (input === null || (garbles && hidden.includes(row))) return undefined;
      const isText = (typeof input === "string" || switches.textCellsConvert) && book.isText(sheet, row, column);
      return { row, column, entry: entryFor(book, input, isText) };
    });
    const written = entries.flat().filter(Boolean);
    for (const { row, column, entry } of written) book.put(sheet, row, column, entry);

    for (const table of book.tablesOn(sheet)) {
      const below = { ...table.rect, row: bottom(table.rect), rows: 1 };
      const isPartial = ({ what, rect }) =>
        what === "Validation.Rule" && rect.rows < SHEET_ROWS && overlap(rect, below);
      if (overlap(below, rect) && sheet.looks.some(isPartial)) this.conflicts.add(sheet.name);
      if (switches.tablesGrow) this.grow(sheet, table, rect);
      if (overlap({ ...table.rect, rows: 1 }, rect)) book.mendHeaders(table);
      const body = { ...table.rect, row: table.rect.row + 1, rows: table.rect.rows - 1 - Number(table.showTotals) };
      for (const { row, column, entry } of switches.formulasFill ? written : []) {
        if (entry.formula && holds(body, row, column))
          mapCells({ ...body, column, columns: 1 }, (each) => book.put(sheet, each, column, entry));
      }
    }
    this.raised.add("DataChanged");
  }

  /** A table takes in rows until one whose first cell is blank, and columns that have a header. */
  private grow(sheet: Sheet, table: Table, written: Rect): void {
    const isNew = (row: number, column: number) => {
      const entry = sheet.cells[row]?.[column];
      return holds(written, row, column) && entry !== undefined && (entry.value !== null || entry.formula);
    };
    const rect = { ...table.rect };
    while (!table.showTotals && isNew(bottom(rect), rect.column)) rect.rows++;
    while (isNew(rect.row, right(rect))) rect.columns++;
    if (rect.rows > table.rect.rows || rect.columns > table.rect.columns) this.book.reshape(table, rect);
  }

  /** Removes cells and moves those below them up. */
  deleteUp(sheet: Sheet, rect: Rect): void {
    const { book } = this;
    this.demandUnprotected(sheet);
    const below = bounding(rect, { ...rect, row: Math.max(sheet.cells.length, rect.row), rows: 1 });
    const tables = book.tablesOn(sheet).filter((table) => overlap(table.rect, below));
    for (const table of tables) {
      const isRows = table.rect.column === rect.column && table.rect.columns === rect.columns;
      const isBody = rect.row > table.rect.row && bottom(rect) <= bottom(table.rect) && rect.rows < table.rect.rows - 1;
      demand(
        isRows && isBody && !table.filteredRows.length,
        "This would shift cells in a table.",
        "InsertDeleteConflict",
      );
    }
    mapCells(below, (row, column) => {
      const entry = sheet.cells[row + rect.rows]?.[column];
      if (entry || sheet.cells[row]?.[column]) book.put(sheet, row, column, entry ?? { value: null });
    });
    for (const table of tables) book.reshape(table, { ...table.rect, rows: table.rect.rows - rect.rows });
    this.raised.add("DataChanged");
  }
}
