import { type Cell, isError } from "../../../src/core/cell";
import type { Sheet } from "./book";
import { looksOf } from "./looks";
import { bottom, bounding, holds, mapCells, overlap, type Rect, right, SHEET_COLUMNS, SHEET_ROWS } from "./rect";
import { demand } from "./refusals";
import type { Replica } from "./replica";

const IN_FRENCH = { "#NAME?": "#NOM?", "#VALUE!": "#VALEUR!", "#NUM!": "#NOMBRE!", "#SPILL!": "#PROPAGATION!" };
const ERROR_TYPES = ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#BUSY!", "#SPILL!"];
const TYPES = { string: "String", number: "Double", boolean: "Boolean", object: "Error" };
const WRONG_SHAPE = "The number of rows or columns in the input array doesn't match the size of the range.";

/** Excel.Range, with its members named as office.js names them in a request. */
export class Range {
  constructor(
    private readonly replica: Replica,
    readonly sheet: Sheet,
    readonly rect: Rect,
  ) {
    const isWhole = Object.values(rect).every(Number.isInteger);
    const isInside = rect.row >= 0 && rect.column >= 0 && bottom(rect) <= SHEET_ROWS && right(rect) <= SHEET_COLUMNS;
    demand(isWhole && isInside && rect.rows > 0 && rect.columns > 0, `No range is ${JSON.stringify(rect)}.`);
  }

  private at = (rect: Partial<Rect>) => new Range(this.replica, this.sheet, { ...this.rect, ...rect });

  private beside(other: Range): Rect {
    demand(other.sheet === this.sheet, "The ranges are on different sheets.");
    return other.rect;
  }

  /** An unbounded or vast range reads as null, with no error. */
  private read<T>(pick: (cell: Cell, row: number, column: number) => T): T[][] | null {
    const { sheet, rect } = this;
    if (rect.rows === SHEET_ROWS || rect.rows * rect.columns > 5_000_000) return null;
    const values = this.replica.calculation.values(sheet, rect);
    return mapCells(rect, (row, column) => pick(values[row - rect.row][column - rect.column], row, column));
  }

  /** One value stands for every cell. Any other array must be the range's own shape. */
  private isOneFor(input: unknown[][]): boolean {
    demand(this.rect.rows < SHEET_ROWS, "A cell's property cannot be set on a whole column.");
    demand(Array.isArray(input) && input.every(Array.isArray), WRONG_SHAPE);
    if (input.length === 1 && input[0].length === 1) return true;
    demand(input.length === this.rect.rows && input.every((row) => row.length === this.rect.columns), WRONG_SHAPE);
    return false;
  }

  private shown = (cell: Cell) =>
    isError(cell) ? (this.replica.switches.language === "French" && IN_FRENCH[cell.error]) || cell.error : (cell ?? "");

  private demandShort(entries: unknown[][] | null) {
    const isLong = (entry) => typeof entry === "string" && entry.length > 8192;
    const fails = this.replica.switches.longTextFails && entries?.some((row) => row.some(isLong));
    demand(!fails, "There was an internal error.", "GeneralException");
    return entries;
  }

  /** What ERROR.TYPE gives for its first cell. */
  errorType() {
    const [[cell]] = this.replica.calculation.values(this.sheet, this.rect);
    return (isError(cell) && ERROR_TYPES.indexOf(cell.error) + 1) || null;
  }

  private get looks() {
    return looksOf(this.replica, this.sheet, this.rect);
  }

  get Worksheet() {
    return { Name: this.sheet.name };
  }
  get RowIndex() {
    return this.rect.row;
  }
  get ColumnIndex() {
    return this.rect.column;
  }
  get RowCount() {
    return this.rect.rows;
  }
  get ColumnCount() {
    return this.rect.columns;
  }
  get RowHidden() {
    const hidden = this.replica.book
      .hiddenRows(this.sheet)
      .filter((row) => row >= this.rect.row && row < bottom(this.rect));
    return hidden.length === 0 ? false : hidden.length === this.rect.rows || null;
  }
  readonly ColumnHidden = false;

  get Values() {
    return this.read(this.shown);
  }
  set Values(input: any[][]) {
    this.replica.enter(this.sheet, this.rect, this.isOneFor(input) ? mapCells(this.rect, () => input[0][0]) : input);
  }
  /** A cell with no formula gives its value, and one that is spilled into gives nothing. */
  get Formulas() {
    const entries = this.read((_, row, column) => {
      const entry = this.sheet.cells[row]?.[column];
      return entry?.formula ?? this.shown(entry?.value ?? null);
    });
    return this.demandShort(entries);
  }
  set Formulas(input: any[][]) {
    this.FormulasLocal = input;
    if (!this.replica.switches.onlyLocalCallsBind) return;
    mapCells(this.rect, (row, column) => {
      const entry = this.sheet.cells[row]?.[column];
      if (entry?.formula?.includes("REEVE."))
        this.replica.book.put(this.sheet, row, column, { ...entry, isUnbound: true });
    });
  }
  /** No language's spelling of a formula is modelled. */
  get FormulasLocal() {
    return this.Formulas;
  }
  set FormulasLocal(input: any[][]) {
    this.Values = Array.isArray(input) && input.every(Array.isArray) ? this.demandShort(input) : input;
  }
  get ValueTypes() {
    return this.read((cell) => (cell === null ? "Empty" : TYPES[typeof cell]));
  }
  set NumberFormat(input: string[][]) {
    this.replica.demandUnprotected(this.sheet);
    demand(this.isOneFor(input) && typeof input[0][0] === "string", "Only one format for all cells is modelled.");
    this.sheet.numberFormats.push({ rect: this.rect, code: input[0][0] });
  }

  get Format() {
    return this.looks.format();
  }
  get ConditionalFormats() {
    return this.looks.conditionalFormats();
  }
  get DataValidation() {
    return this.looks.validation();
  }

  GetRow(row: number) {
    demand(row >= 0 && row < this.rect.rows, `The range has no row ${row}.`);
    return this.at({ row: this.rect.row + row, rows: 1 });
  }
  GetCell(row: number, column: number) {
    return this.at({ row: this.rect.row + row, column: this.rect.column + column, rows: 1, columns: 1 });
  }
  GetSpecialCellsOrNullObject(type: string) {
    demand(type === "Formulas", "Only formulas are modelled.");
    const isOurs = (slot: string) => {
      const [row, column] = slot.split(",").map(Number);
      return holds(this.rect, row, column) && this.sheet.cells[row]?.[column]?.formula;
    };
    return [...this.sheet.formulaSlots].some(isOurs) ? { _KeepReference() {} } : null;
  }
  GetEntireColumn() {
    return this.at({ row: 0, rows: SHEET_ROWS });
  }
  GetLastCell() {
    return this.GetCell(this.rect.rows - 1, this.rect.columns - 1);
  }
  GetResizedRange(rows: number, columns: number) {
    return this.at({ rows: this.rect.rows + rows, columns: this.rect.columns + columns });
  }
  GetBoundingRect(other: Range) {
    return this.at(bounding(this.rect, this.beside(other)));
  }
  GetIntersection(other: Range) {
    const both = overlap(this.rect, this.beside(other));
    demand(both, "The ranges do not meet.", "ItemNotFound");
    return this.at(both);
  }
  Delete(shift: string) {
    demand(shift === "Up", "Only deleting upwards is modelled.");
    this.replica.deleteUp(this.sheet, this.rect);
  }
  Select() {
    this.replica.demandFocus();
    demand(!this.sheet.hidden, "A hidden sheet cannot be selected.", "InvalidOperation");
    this.replica.selection = { sheet: this.sheet, rect: this.rect };
    this.replica.raised.add("SelectionChanged");
  }

  /** office.js sends these itself, round a large block and each range that it makes. */
  _ValidateArraySize(rows: number, columns: number) {
    demand(rows === this.rect.rows && columns === this.rect.columns, WRONG_SHAPE);
  }
  _KeepReference() {}
}
