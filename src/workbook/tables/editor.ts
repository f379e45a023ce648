import { textOf } from "../../core/cell";
import { MAX_ROWS } from "../../ledger/reader/ranges";
import { showNumber } from "../../core/words";
import { columnLayout, purposeOf } from "./columns";
import type { Lists } from "./lists";
import { Refusal } from "../sheets/refusal";
import { put, showPlace } from "../sheets/sheet";
import { formatColumns } from "../sheets/table-sheet";
import type { Content, Edit, Place } from "../sheets/workbook";
import { clearRows } from "./clear";
import { footOf, type HeldRow, type HeldTable, isEmpty } from "./held-table";
import { isInternal, LOGS } from "./records";
import { runsOf } from "./scan";

/** Gathers writes to one table, refusing any that would overwrite what is not ours, and gives them as edits. */
export class TableEditor {
  /** The headers of the columns that it adds. */
  private readonly added: string[] = [];
  private readonly columns: Map<string, number>;
  private readonly changed = new Map<number, Map<number, Content>>();
  private readonly occupied: ReadonlySet<number>;
  private readonly firstFree: number;
  private nextRow: number;
  private cleared?: Set<HeldRow>;

  /**
   * @param table Read with its formulas, down to the sheet's last used row.
   * @param lists Gives an added column its drop-down.
   */
  constructor(
    readonly table: HeldTable,
    private readonly lists?: Lists,
  ) {
    const { area } = table.site;
    if (table.headerProblem) throw new Refusal(`On ${area.sheet}, ${table.headerProblem}`, table.place(area.row));
    this.columns = new Map([...table.ownColumns(), ...table.columns]);
    this.nextRow = this.firstFree = table.freeRow();
    const below = table.rows.filter(({ row, cells }) => row >= footOf(table.site) && !cells.every(isEmpty));
    this.occupied = new Set(below.map(({ row }) => row));
  }

  set(row: number, header: string, content: Content): void {
    if (content === "" && !this.columns.has(header)) return;
    this.nextRow = Math.max(this.nextRow, row + 1);
    const column = this.columns.get(header) ?? this.addColumn(header);
    this.changed.set(row, (this.changed.get(row) ?? new Map<number, Content>()).set(column, content));
  }

  /** Takes the first free row, which in an empty table is its one blank row, and returns its place on the sheet. */
  append(cells: Readonly<Record<string, Content | null | undefined>>): number {
    const row = this.nextRow++;
    const { site } = this.table;
    const place = this.table.place(row);
    // A table past this limit could not be read again.
    if (row - site.area.row > MAX_ROWS && LOGS.every((log) => log !== this.table.spec)) {
      const limit = `${this.table.spec.name} would pass its limit of ${showNumber(MAX_ROWS)} rows.`;
      throw new Refusal(`${limit} Remove rows that you no longer need.`, this.table.place(site.area.row));
    }
    if (row >= footOf(site) && site.hasTotalRow) {
      throw new Refusal(`${place.sheet} cannot grow while its Total Row is on. Turn it off under Table Design.`, place);
    }
    if (this.occupied.has(row)) {
      throw new Refusal(
        `${place.sheet} cannot grow: row ${row + 1}, below the table, is in use. Move or clear it.`,
        place,
      );
    }
    for (const [header, content] of Object.entries(cells)) if (!isEmpty(content)) this.set(row, header, content);
    return row;
  }

  /** Clears a row, if there is one, and in any case lets go of the blank rows at the table's foot. */
  clear(row?: HeldRow): void {
    this.cleared ??= new Set();
    if (row) this.cleared.add(row);
  }

  place(row: number, header: string): Place {
    const { area } = this.table.site;
    return { sheet: area.sheet, row, column: area.column + (this.columns.get(header) ?? 0) };
  }

  edits(): Edit[] {
    const { site, spec } = this.table;
    const foot = footOf(site);
    const rows = [...this.changed.keys()].filter((row) => row < foot).sort((a, b) => a - b);
    const inside = runsOf(rows).map(([from, to]) => this.block(from, to - from));
    let edits = [...this.columnEdits(), ...inside];
    const isFirstUse = this.firstFree === site.area.row + 1 && this.nextRow > this.firstFree;
    if (isFirstUse && site.sheet.hidden && !isInternal(spec)) {
      edits.unshift({ kind: "hideSheet", sheet: site.area.sheet, hidden: false });
    }
    if (this.nextRow > foot) {
      const area = { ...site.area, rows: this.nextRow - site.area.row, columns: this.width };
      edits.push(this.block(foot, this.nextRow - foot), { kind: "growTable", table: site.name, area });
    }
    if (this.cleared) {
      const lastWritten = [...this.changed.keys()].reduce((last, row) => Math.max(last, row), 0);
      const area = { ...site.area, columns: this.width };
      edits = edits.concat(clearRows(this.table, [...this.cleared], lastWritten + 1, area));
    }
    return edits;
  }

  private get width(): number {
    return this.table.site.area.columns + this.added.length;
  }

  private addColumn(header: string): number {
    const { area } = this.table.site;
    const beside = this.table.header[this.width];
    // Our own header stands there if a write stopped before the table took it in.
    if (!isEmpty(beside) && textOf(beside) !== header) {
      const place = { sheet: area.sheet, row: area.row, column: area.column + this.width };
      throw new Refusal(`${area.sheet} needs a ${header} column, but ${showPlace(place)} is in use. Move it.`, place);
    }
    const column = this.width;
    this.columns.set(header, column);
    this.added.push(header);
    return column;
  }

  private columnEdits(): Edit[] {
    if (this.added.length === 0) return [];
    const { area, name } = this.table.site;
    const at = { sheet: area.sheet, row: area.row, column: area.column + area.columns };
    const layouts = this.added.map((header) => columnLayout(this.table.spec, header, this.lists));
    return [
      put(at, [this.added]),
      { kind: "growTable", table: name, area: { ...area, columns: this.width } },
      ...formatColumns(at, layouts, purposeOf(this.table.spec)),
    ];
  }

  /** One edit for rows that follow one another, no wider than it needs to be. */
  private block(top: number, count: number): Edit {
    const rows = Array.from({ length: count }, (_, at) => this.changed.get(top + at));
    let [left, right] = [Infinity, -Infinity];
    for (const row of rows)
      for (const column of row?.keys() ?? []) {
        left = Math.min(left, column);
        right = Math.max(right, column);
      }
    const { area } = this.table.site;
    const cells = rows.map((row) => {
      const line = Array<Content | null>(Math.max(0, right + 1 - left)).fill(null);
      row?.forEach((content, column) => (line[column - left] = content));
      return line;
    });
    return put({ sheet: area.sheet, row: top, column: area.column + left }, cells);
  }
}

/** The editors of several tables, each made when it is first needed. */
export class Editors {
  private readonly made = new Map<HeldTable, TableEditor>();

  constructor(private readonly lists?: Lists) {}

  of(table: HeldTable): TableEditor {
    const editor = this.made.get(table) ?? new TableEditor(table, this.lists);
    this.made.set(table, editor);
    return editor;
  }

  edits(): Edit[] {
    return [...this.made.values()].flatMap((editor) => editor.edits());
  }
}
