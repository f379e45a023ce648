import { type Cell, cellAddress } from "../../src/core/cell";
import type { Area, Block, Content, Edit, Outline, Place, Workbook } from "../../src/workbook/sheets/workbook";

/** A cleared cell keeps its entry, so that a merge can tell when it was cleared. */
interface Entry {
  value: Cell;
  formula?: string;
  stamp: number;
}

interface Sheet {
  name: string;
  hidden: boolean;
  stamp: number;
  cells: Map<number, Entry>;
}

interface Table {
  area: Area;
  hasTotalRow: boolean;
  stamp: number;
}

const COLUMNS = 16_384;
const slot = (row: number, column: number) => row * COLUMNS + column;
const unslot = (at: number) => [Math.floor(at / COLUMNS), at % COLUMNS] as const;

let clock = 0;

export class InjectedFailure extends Error {}

/** A quick Workbook with no formula engine, which can fail at any edit or cell and merge with a replica. */
export class MemoryWorkbook implements Workbook {
  readonly host = "browser";
  /** Whether a table takes in cells written right below it, as Excel's may. */
  growsByItself = false;
  /** Edits and cells written so far: the places at which `failAfter` can stop a write. */
  steps = 0;
  readonly calls = { outline: 0, read: 0, write: 0, cellsRead: 0 };
  /** Styles, widths, drop-downs and the like, in the order given. */
  readonly formatting: Edit[] = [];
  readonly copies: { fileName: string; xlsx: Uint8Array }[] = [];
  /** Awaited before each call and before each edit of a write, for tests that interleave two panes. */
  pause?: (before: "outline" | "read" | "write" | "edit") => Promise<void> | void;

  private sheets: Sheet[] = [];
  private tables = new Map<string, Table>();
  private failAt = Infinity;
  private selected: Area = { sheet: "Sheet1", row: 0, column: 0, rows: 1, columns: 1 };
  private readonly changeListeners = new Set<() => void>();

  constructor(sheets: readonly string[] = ["Sheet1"]) {
    for (const sheet of sheets) this.apply({ kind: "addSheet", sheet });
  }

  /** Lets `steps` more edits or cells through, and fails the next, once. */
  failAfter(steps: number): void {
    this.failAt = this.steps + steps;
  }

  /** A separate workbook with the same contents: a saved state, or a co-author's replica. */
  clone(): MemoryWorkbook {
    const copy = new MemoryWorkbook([]);
    copy.growsByItself = this.growsByItself;
    copy.sheets = this.sheets.map((sheet) => ({ ...sheet, cells: new Map(sheet.cells) }));
    copy.tables = new Map(this.tables);
    return copy;
  }

  /** Brings two replicas level. The last writer of a cell, or of a table's extent, wins. */
  merge(other: MemoryWorkbook): void {
    this.pull(other);
    other.pull(this);
  }

  async outline(): Promise<Outline> {
    await this.pause?.("outline");
    this.calls.outline++;
    const sheets = this.sheets.map(({ name, hidden, cells }) => {
      let [rows, columns] = [0, 0];
      for (const [at, { value, formula }] of cells) {
        if (value === null && !formula) continue;
        rows = Math.max(rows, Math.floor(at / COLUMNS) + 1);
        columns = Math.max(columns, (at % COLUMNS) + 1);
      }
      return { name, hidden, rows, columns };
    });
    return { sheets, tables: [...this.tables].map(([name, { area, hasTotalRow }]) => ({ name, area, hasTotalRow })) };
  }

  async read(areas: readonly Area[], options?: { readonly formulas?: boolean }): Promise<Block[]> {
    await this.pause?.("read");
    this.calls.read++;
    return areas.map((area) => {
      if (area.rows < 1 || area.columns < 1 || area.row < 0) throw new Error(`Bad area ${JSON.stringify(area)}`);
      this.calls.cellsRead += area.rows * area.columns;
      const { cells } = this.sheet(area.sheet);
      const grid = <T>(pick: (entry?: Entry) => T) => {
        const rows: T[][] = [];
        for (let row = 0; row < area.rows; row++) {
          const line: T[] = [];
          for (let column = 0; column < area.columns; column++) {
            line.push(pick(cells.get(slot(area.row + row, area.column + column))));
          }
          rows.push(line);
        }
        return rows;
      };
      const values = grid((entry) => entry?.value ?? null);
      return options?.formulas ? { values, formulas: grid((entry) => entry?.formula ?? null) } : { values };
    });
  }

  async write(edits: readonly Edit[]): Promise<void> {
    await this.pause?.("write");
    this.calls.write++;
    try {
      for (const edit of edits) {
        if (this.pause) await this.pause("edit");
        this.apply(edit);
      }
    } finally {
      for (const listener of this.changeListeners) listener();
    }
  }

  selection = async () => this.selected;

  async select(place: Place): Promise<void> {
    this.sheet(place.sheet).hidden = false;
    this.selected = { ...place, rows: 1, columns: 1 };
  }

  errorMessage = () => undefined;

  async openCopy(fileName: string, xlsx: Uint8Array): Promise<void> {
    this.copies.push({ fileName, xlsx });
  }

  onChange(listener: () => void) {
    this.changeListeners.add(listener);
    return () => void this.changeListeners.delete(listener);
  }

  onSelect = () => () => {};
  onWaiting = () => () => {};

  /** Puts anything in a cell as a user might: a value, an error, or a formula with the value that it shows. */
  type({ sheet, row, column }: Place, value: Cell, formula?: string): void {
    this.sheet(sheet).cells.set(slot(row, column), { value, formula, stamp: ++clock });
  }

  renameSheet(from: string, to: string): void {
    this.sheet(from).name = to;
    for (const [name, { area }] of this.tables) if (area.sheet === from) this.reshape(name, { ...area, sheet: to });
  }

  /** Sorts a table's body by one of its columns, counted from its left edge. Blanks go last. */
  sortTable(name: string, by: number, descending = false): void {
    const { area } = this.table(name);
    const { cells } = this.sheet(area.sheet);
    const at = (row: number, column: number) => slot(area.row + 1 + row, area.column + column);
    const rows = Array.from({ length: area.rows - 1 }, (_, row) =>
      Array.from({ length: area.columns }, (_, column) => cells.get(at(row, column))),
    );
    const text = (row: (Entry | undefined)[]) => String(row[by]?.value ?? "");
    rows.sort((a, b) => +!text(a) - +!text(b) || text(a).localeCompare(text(b)) * (descending ? -1 : 1));
    rows.forEach((line, row) =>
      line.forEach((entry, column) => cells.set(at(row, column), { value: null, ...entry, stamp: ++clock })),
    );
  }

  /** Inserts a column of the user's own into a table, before the one at `before`. */
  insertColumn(name: string, before: number, header: string): void {
    const { area } = this.table(name);
    const sheet = this.sheet(area.sheet);
    const column = area.column + before;
    sheet.cells = new Map([...sheet.cells].map(([at, entry]) => [unslot(at)[1] >= column ? at + 1 : at, entry]));
    this.type({ ...area, column }, header);
    this.reshape(name, { ...area, columns: area.columns + 1 });
  }

  convertToRange(name: string): void {
    this.tables.delete(name);
  }

  showTotalRow(name: string): void {
    const { area } = this.table(name);
    this.type({ ...area, row: area.row + area.rows }, "Total");
    this.tables.set(name, { area, hasTotalRow: true, stamp: ++clock });
  }

  /** Every filled cell by its address, and every table's extent. */
  contents(): Record<string, unknown> {
    const contents: Record<string, unknown> = {};
    for (const { name, cells } of this.sheets) {
      for (const [at, { value, formula }] of cells) {
        if (formula || value !== null)
          contents[`${name}!${cellAddress(...unslot(at))}`] = formula ? { formula } : value;
      }
    }
    for (const [name, { area }] of this.tables) contents[name] = area;
    return contents;
  }

  private pull(other: MemoryWorkbook): void {
    for (const theirs of other.sheets) {
      const ours = this.sheets.find(({ name }) => name === theirs.name);
      if (!ours) {
        this.sheets.push({ ...theirs, cells: new Map(theirs.cells) });
        continue;
      }
      if (theirs.stamp > ours.stamp) Object.assign(ours, { hidden: theirs.hidden, stamp: theirs.stamp });
      for (const [at, entry] of theirs.cells) {
        if (entry.stamp > (ours.cells.get(at)?.stamp ?? 0)) ours.cells.set(at, entry);
      }
    }
    for (const [name, table] of other.tables) {
      if (table.stamp > (this.tables.get(name)?.stamp ?? 0)) this.tables.set(name, table);
    }
  }

  private sheet(name: string): Sheet {
    const sheet = this.sheets.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (!sheet) throw new Error(`There is no sheet ${name}`);
    return sheet;
  }

  private table(name: string): Table {
    const table = this.tables.get(name);
    if (!table) throw new Error(`There is no table ${name}`);
    return table;
  }

  private reshape(name: string, area: Area): void {
    if (area.rows < 2) throw new Error(`${name} needs a header and a row`);
    this.tables.set(name, { area, hasTotalRow: this.tables.get(name)?.hasTotalRow ?? false, stamp: ++clock });
  }

  private step(): void {
    if (this.steps === this.failAt) {
      this.failAt = Infinity;
      throw new InjectedFailure("The write failed");
    }
    this.steps++;
  }

  private put(place: Place, content: Content): void {
    if (typeof content === "string" && content.length > 32_767) throw new Error("A cell holds 32,767 characters");
    this.step();
    if (typeof content === "object") this.type(place, 0, content.formula);
    else this.type(place, content === "" ? null : content);
    if (!this.growsByItself || content === "") return;
    for (const [name, { area, hasTotalRow }] of this.tables) {
      const below = area.sheet === place.sheet && place.row === area.row + area.rows && place.column === area.column;
      if (below && !hasTotalRow) this.reshape(name, { ...area, rows: area.rows + 1 });
    }
  }

  private apply(edit: Edit): void {
    if (edit.kind === "cells") {
      const { at, cells } = edit;
      if (!cells[0]?.length || cells.some((row) => row.length !== cells[0].length)) throw new Error("Ragged cells");
      cells.forEach((line, row) =>
        line.forEach((content, column) => {
          if (content !== null) this.put({ sheet: at.sheet, row: at.row + row, column: at.column + column }, content);
        }),
      );
      return;
    }
    this.step();
    switch (edit.kind) {
      case "addSheet":
        if (this.sheets.some(({ name }) => name.toLowerCase() === edit.sheet.toLowerCase()) || edit.sheet.length > 31) {
          throw new Error(`Cannot add the sheet ${edit.sheet}`);
        }
        this.sheets.splice(edit.position ?? Infinity, 0, {
          name: edit.sheet,
          hidden: false,
          stamp: ++clock,
          cells: new Map(),
        });
        return;
      case "renameSheet":
        return void Object.assign(this.sheet(edit.sheet), { name: edit.to, stamp: ++clock });
      case "deleteSheet":
        this.sheets.splice(this.sheets.indexOf(this.sheet(edit.sheet)), 1);
        for (const [name, { area }] of this.tables) if (area.sheet === edit.sheet) this.tables.delete(name);
        return;
      case "hideSheet":
        Object.assign(this.sheet(edit.sheet), { hidden: edit.hidden, stamp: ++clock });
        return;
      case "addTable":
        if (this.tables.has(edit.table)) throw new Error(`There is already a table ${edit.table}`);
        return this.reshape(edit.table, edit.area);
      case "renameTable":
        this.tables.set(edit.to, this.table(edit.table));
        return void this.tables.delete(edit.table);
      case "growTable": {
        const { area } = this.table(edit.table);
        const [rows, columns] = [Math.max(area.rows, edit.area.rows), Math.max(area.columns, edit.area.columns)];
        return this.reshape(edit.table, { ...area, rows, columns });
      }
      case "shrinkTable":
        this.table(edit.table);
        return this.reshape(edit.table, edit.area);
      case "deleteRows": {
        const { area } = this.table(edit.table);
        const sheet = this.sheet(area.sheet);
        const { row: top, rows } = edit.area;
        const kept = [...sheet.cells].flatMap(([at, entry]): [number, Entry][] => {
          const [row, column] = unslot(at);
          if (row < top || column < area.column || column >= area.column + area.columns) return [[at, entry]];
          return row < top + rows ? [] : [[slot(row - rows, column), entry]];
        });
        sheet.cells = new Map(kept);
        return this.reshape(edit.table, { ...area, rows: area.rows - rows });
      }
      default:
        this.formatting.push(edit);
    }
  }
}
