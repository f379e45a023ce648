import { type Cell, textOf } from "../../core/cell";
import { columnsIn } from "../../core/header";
import type { TableSpec } from "../../ledger/tables/spec";
import { attempt, RuleError } from "../../core/errors";
import type { Area, Block, Outline, Place, SheetOutline, TableOutline } from "../sheets/workbook";
import { headerNames } from "../../edition";

/** Where a table stands. */
export interface Site extends TableOutline {
  readonly sheet: SheetOutline;
}

/** Finds a table by its name in Excel, whatever its sheet is now called. */
export function findTable(outline: Outline, name: string): Site | undefined {
  const table = outline.tables.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const sheet = outline.sheets.find((each) => each.name === table?.area.sheet);
  return table && sheet && { ...table, sheet };
}

/** The sheet row just below a table's body. */
export const footOf = ({ area }: Site): number => area.row + area.rows;

/** The sheet row below both the table and all else on its sheet. */
export const endOf = (site: Site): number => Math.max(footOf(site), site.sheet.rows);

/** The sheet rows from `from` up to `to`, as wide as the table. */
export const rowsOf = ({ area }: Site, from: number, to: number): Area => ({ ...area, row: from, rows: to - from });

/** The header row and what stands to its right, where a new column would go. */
export function headerArea({ area, sheet }: Site): Area {
  return { ...area, rows: 1, columns: Math.max(area.columns, sheet.columns - area.column) };
}

export interface HeldRow {
  /** On the sheet. */
  readonly row: number;
  readonly cells: readonly Cell[];
  readonly formulas?: readonly (string | null)[];
}

export const heldRows = (from: number, { values, formulas }: Block): HeldRow[] =>
  values.map((cells, at) => ({ row: from + at, cells, formulas: formulas?.[at] }));

export const isEmpty = (cell: unknown): cell is null | undefined | "" =>
  cell === null || cell === undefined || cell === "";

/** Whether anything was typed in a row. The formulas of a GM's calculated column stand in blank rows too. */
export const isFilled = ({ cells, formulas }: HeldRow): boolean =>
  cells.some((cell, at) => !isEmpty(cell) && (at === 0 || !formulas?.[at]));

/** A table as it was just read: its header, and all or some of its rows and of those below it. */
export class HeldTable {
  /** The position of each known column, from the table's left edge. */
  readonly columns: ReadonlyMap<string, number>;
  /** Set where two columns have one header. No column is known then. */
  readonly headerProblem?: string;
  private bodyRows?: readonly HeldRow[];

  /**
   * @param header The header row, and any cells to its right.
   * @param rows In the sheet's order.
   */
  constructor(
    readonly site: Site,
    readonly spec: TableSpec,
    readonly header: readonly Cell[],
    readonly rows: readonly HeldRow[],
  ) {
    const columns = attempt(() => columnsIn(header.slice(0, site.area.columns), headerNames(spec)));
    this.columns = columns instanceof RuleError ? new Map() : columns;
    if (columns instanceof RuleError) this.headerProblem = columns.reason;
  }

  get body(): readonly HeldRow[] {
    return (this.bodyRows ??= this.rows.filter(({ row }) => row < footOf(this.site)));
  }

  /** The filled rows below the table and its Total Row. */
  get stranded(): HeldRow[] {
    const below = footOf(this.site) + (this.site.hasTotalRow ? 1 : 0);
    return this.rows.filter((held) => held.row >= below && isFilled(held));
  }

  /** The sheet row after the table's last filled one, if the rows in `cleared` were blank. */
  freeRow(cleared?: ReadonlySet<number>): number {
    let free = footOf(this.site);
    for (let at = this.body.length - 1; at >= 0; at--) {
      const held = this.body[at] as HeldRow;
      if (held.row !== free - 1 || (isFilled(held) && !cleared?.has(held.row))) break;
      free--;
    }
    return free;
  }

  withRows(rows: readonly HeldRow[]): HeldTable {
    return new HeldTable(this.site, this.spec, this.header, rows);
  }

  cell({ cells }: HeldRow, column: string): Cell {
    return cells[this.columns.get(column) ?? -1] ?? null;
  }

  formula({ formulas }: HeldRow, column: string): string | undefined {
    return formulas?.[this.columns.get(column) ?? -1] ?? undefined;
  }

  /** A row's filled cells in the known columns. */
  record(row: HeldRow): Record<string, Cell> {
    const record: Record<string, Cell> = {};
    this.columns.forEach((at, column) => {
      if (!isEmpty(row.cells[at])) record[column] = row.cells[at];
    });
    return record;
  }

  /** The headers of the GM's own columns, by position. */
  ownColumns(): Map<string, number> {
    const known = new Set(this.columns.values());
    const headers = this.header.slice(0, this.site.area.columns).map((cell, at) => [textOf(cell), at] as const);
    return new Map(headers.filter(([, at]) => !known.has(at)));
  }

  /** A cell of a sheet row, or its first where the column is absent. */
  place(row: number, column = ""): Place {
    const { area } = this.site;
    return { sheet: area.sheet, row, column: area.column + (this.columns.get(column) ?? 0) };
  }
}
