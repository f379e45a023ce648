import type { Cell } from "../../../src/core/cell";
import { bottom, holds, overlap, type Rect, right } from "./rect";
import { demand } from "./refusals";

/** Never changed in place, so replicas share them. A cleared cell keeps an entry, for a merge to see when it was. */
export interface Entry {
  readonly value: Cell;
  readonly formula?: string;
  /** A call that Excel did not bind to its add-in, though it is spelt as if it had. */
  readonly isUnbound?: boolean;
  readonly stamp: number;
}

export interface Sheet {
  id: string;
  name: string;
  hidden: boolean;
  protected: boolean;
  /** When its name or visibility last changed. */
  stamp: number;
  cells: Entry[][];
  /** Where a formula has ever been, as "row,column". */
  formulaSlots: Set<string>;
  /** Later ones lie over earlier ones. */
  numberFormats: { rect: Rect; code: string }[];
  /** Every other format, rule and chart that it was given, in order. */
  looks: { what: string; rect?: Rect; value: unknown }[];
}

export interface Table {
  name: string;
  sheetId: string;
  /** With the header row and any Total Row. */
  rect: Rect;
  showTotals: boolean;
  filteredRows: readonly number[];
  stamp: number;
}

let clock = 0;
export const now = () => ++clock;

const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

const copyOf = (sheet: Sheet): Sheet => ({
  ...sheet,
  cells: sheet.cells.map((row) => row.slice()),
  formulaSlots: new Set(sheet.formulaSlots),
  numberFormats: [...sheet.numberFormats],
  looks: [...sheet.looks],
});

/** The contents of one replica of a workbook. */
export class Book {
  sheets: Sheet[] = [];
  tables: Table[] = [];
  /** Rises with every change that a formula could notice. */
  version = 0;
  private deletedSheets = new Set<string>();

  findSheet = (key: string) => this.sheets.find(({ id, name }) => id === key || sameName(name, key));
  findTable = (name: string) => this.tables.find((table) => sameName(table.name, name));
  tablesOn = (sheet: Sheet) => this.tables.filter(({ sheetId }) => sheetId === sheet.id);

  sheet(key: string): Sheet {
    const sheet = this.findSheet(key);
    demand(sheet, `There is no sheet ${key}.`, "ItemNotFound");
    return sheet;
  }

  table(name: string): Table {
    const table = this.findTable(name);
    demand(table, `There is no table ${name}.`, "ItemNotFound");
    return table;
  }

  addSheet(name: string): Sheet {
    demand(/^(?!'|history$)[^\\/?*:[\]]{1,31}(?<!')$/i.test(name), `${name} is no name for a sheet.`);
    demand(!this.findSheet(name), `There is already a sheet ${name}.`, "ItemAlreadyExists");
    const blank = { hidden: false, protected: false, cells: [], formulaSlots: new Set<string>() };
    this.sheets.push({ ...blank, id: `{${now()}}`, name, stamp: now(), numberFormats: [], looks: [] });
    return this.sheets.at(-1);
  }

  demandAnotherVisible(sheet: Sheet): void {
    const another = this.sheets.some((other) => other !== sheet && !other.hidden);
    demand(another, "A workbook needs one visible sheet.", "InvalidOperation");
  }

  deleteSheet(sheet: Sheet): void {
    this.deletedSheets.add(sheet.id);
    this.sheets = this.sheets.filter((other) => other !== sheet);
    this.tables = this.tables.filter(({ sheetId }) => sheetId !== sheet.id);
    this.version++;
  }

  put(sheet: Sheet, row: number, column: number, entry: Omit<Entry, "stamp">, stamp = now()): void {
    (sheet.cells[row] ??= [])[column] = {
      value: entry.value,
      formula: entry.formula,
      isUnbound: entry.isUnbound,
      stamp,
    };
    if (entry.formula) sheet.formulaSlots.add(`${row},${column}`);
    this.version++;
  }

  isText = (sheet: Sheet, row: number, column: number) =>
    sheet.numberFormats.findLast(({ rect }) => holds(rect, row, column))?.code === "@";

  hiddenRows = (sheet: Sheet) => this.tablesOn(sheet).flatMap(({ filteredRows }) => filteredRows);

  /** Gives a table a new extent. New rows take the text format of the last, and each header becomes text of its own. */
  reshape(table: Table, rect: Rect): void {
    const sheet = this.sheet(table.sheetId);
    const clash = this.tablesOn(sheet).some((other) => other !== table && overlap(other.rect, rect));
    demand(!clash, "A table cannot overlap another table.", "InvalidOperation");
    const [last, rows] = [bottom(table.rect) - 1, bottom(rect) - bottom(table.rect)];
    for (let column = rect.column; column < right(rect) && rows > 0; column++) {
      if (this.isText(sheet, last, column) && !this.isText(sheet, last + rows, column))
        sheet.numberFormats.push({ rect: { row: last + 1, column, rows, columns: 1 }, code: "@" });
    }
    Object.assign(table, { rect, stamp: now() });
    this.version++;
    this.mendHeaders(table);
  }

  mendHeaders({ sheetId, rect }: Table): void {
    const [sheet, taken] = [this.sheet(sheetId), new Set<string>()];
    for (let column = rect.column; column < right(rect); column++) {
      const value = sheet.cells[rect.row]?.[column]?.value ?? null;
      let header = value === null ? "Column1" : String(value);
      for (let n = 2; taken.has(header.toLowerCase()); n++) header = `${value ?? "Column"}${n}`;
      taken.add(header.toLowerCase());
      if (header !== value) this.put(sheet, rect.row, column, { value: header });
    }
  }

  clone(): Book {
    const copy = new Book();
    copy.pull(this);
    return copy;
  }

  /** Takes from another replica whatever it wrote later. Says whether that changed anything. */
  pull(other: Book): boolean {
    const before = this.version;
    for (const sheet of this.sheets) if (other.deletedSheets.has(sheet.id)) this.deleteSheet(sheet);
    for (const theirs of other.sheets.filter(({ id }) => !this.deletedSheets.has(id))) this.pullSheet(theirs);
    for (const theirs of other.tables) {
      const ours = this.findTable(theirs.name);
      const sheet = this.findSheet(theirs.sheetId) ?? this.findSheet(other.sheet(theirs.sheetId).name);
      if (!sheet || (ours && ours.stamp >= theirs.stamp)) continue;
      if (ours) Object.assign(ours, theirs, { sheetId: sheet.id });
      else this.tables.push({ ...theirs, sheetId: sheet.id });
      this.version++;
    }
    return this.version > before;
  }

  private pullSheet(theirs: Sheet): void {
    const ours = this.findSheet(theirs.id) ?? this.findSheet(theirs.name);
    if (!ours) {
      this.sheets.push(copyOf(theirs));
      this.version++;
      return;
    }
    if (theirs.stamp > ours.stamp)
      Object.assign(ours, { name: theirs.name, hidden: theirs.hidden, stamp: theirs.stamp });
    ours.numberFormats = [...new Set([...ours.numberFormats, ...theirs.numberFormats])];
    theirs.cells.forEach((line, row) =>
      line.forEach((entry, column) => {
        if (entry.stamp > (ours.cells[row]?.[column]?.stamp ?? 0)) this.put(ours, row, column, entry, entry.stamp);
      }),
    );
  }
}
