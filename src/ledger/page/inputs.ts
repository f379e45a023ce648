import { type Cell, columnLetters } from "../../core/cell";
import { attempt, RuleError } from "../../core/errors";
import type { RawRow } from "../tables/rows";
import type { TableSpec } from "../tables/spec";
import type { Native } from "./slots";

/** Where a table stands in the workbook. */
export interface TableSite {
  readonly sheet: string;
  readonly left: number;
  readonly columns: ReadonlyMap<string, number>;
  /** The sheet row, from 1, where the next row would be typed. Absent: something stands in the way. */
  readonly nextRow?: number;
}

export const sheetPrefix = (sheet: string): string => `'${sheet.replaceAll("'", "''")}'!`;

const rowKey = (spec: TableSpec, sheetRow: number | undefined): string => `${spec.name}\n${sheetRow}`;

/**
 * The input cells that formulas read. All others are fingerprinted, so a table, column or setting that the formulas
 * have never heard of is safe without being named anywhere.
 */
export class Inputs {
  private readonly live = new Map<string, Set<number>>();
  private readonly pinned = new Set<string>();

  constructor(private readonly siteOf: (spec: TableSpec) => TableSite | undefined) {}

  /** The address of a cell, or of a column's cells down to the row `last`. They stay fingerprinted. */
  address(raw: RawRow, header: string, last = raw): Native {
    const { sheet = "", left = 0 } = this.siteOf(raw.spec) ?? {};
    const letters = columnLetters(left + (raw.columns.get(header) ?? 0));
    const [from, to] = [raw, last].map(({ sheetRow }) => `$${letters}$${sheetRow}`);
    return sheetPrefix(sheet) + (from === to ? from : `${from}:${to}`);
  }

  /** The address of a column's cells in rows that follow one another. Formulas now answer for any change to them. */
  read(rows: readonly RawRow[], header: string): Native {
    for (const { spec, sheetRow, columns } of rows) {
      const key = rowKey(spec, sheetRow);
      this.live.set(key, (this.live.get(key) ?? new Set<number>()).add(columns.get(header) ?? -1));
    }
    return this.address(rows[0] as RawRow, header, rows.at(-1));
  }

  /** Has a row fingerprinted whole, whatever reads it, because a stored figure depends on it. */
  pin({ spec, sheetRow }: RawRow): void {
    this.pinned.add(rowKey(spec, sheetRow));
  }

  /** The places, from the table's left edge, of a row's cells that need no fingerprint. */
  liveIn(spec: TableSpec, sheetRow: number): ReadonlySet<number> | undefined {
    const key = rowKey(spec, sheetRow);
    return this.pinned.has(key) ? undefined : this.live.get(key);
  }

  /** The empty rows below a table, in which a player may type more. */
  spareRows(spec: TableSpec, length: number): RawRow[] {
    const { columns, nextRow } = this.siteOf(spec) ?? {};
    if (!columns || nextRow === undefined) return [];
    const blank = { spec, columns, cells: [], source: 0, index: -1, number: -1 };
    return Array.from({ length }, (_, at) => ({ ...blank, sheetRow: nextRow + at }));
  }
}

/** The numbers that a reader is sure to take. */
export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

const POWERS = [1e11, 1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1000, 100, 10, 1];

/** Found by trying the reader, so that no bound is written twice. Past them a sheet doubts, though the ledger may not. */
export function boundsOf(read: (figure: number) => unknown): Bounds {
  const takes = (figure: number): boolean => !(attempt(() => read(figure)) instanceof RuleError);
  return {
    min: [...POWERS.map((power) => -power), 0].find(takes) ?? 1,
    max: POWERS.find(takes) ?? 0,
    isWhole: !takes(0.5) && !takes(1.5),
  };
}

export const isWithin = (cell: Cell | undefined, { min, max, isWhole }: Bounds): boolean =>
  typeof cell === "number" && cell >= min && cell <= max && (!isWhole || Number.isInteger(cell));

export const withinTest = (figure: Native, { min, max, isWhole }: Bounds): Native =>
  `(${figure}>=${min})*(${figure}<=${max})${isWhole ? `*(${figure}=INT(${figure}))` : ""}>0`;
