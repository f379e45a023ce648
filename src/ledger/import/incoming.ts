import type { Category } from "../../core/land";
import type { Cell, Grid } from "../../core/cell";
import type { TableSpec } from "../tables/spec";

/** What a GM brings: the text of a file or a paste, or cells. `firstRow` is the sheet's number for the first of them. */
export type Material = { readonly text: string } | { readonly grid: Grid; readonly firstRow: number };

/** What a column that Reeve does not know may become, besides one of the table's own. */
export const KEEP = "keep as my own column";
export const LEAVE_OUT = "leave out";
/** What an unknown domain may become, besides one that is there. */
export const NEW_DOMAIN = "a new domain";

/** The GM's answers. Whatever is not answered takes a default that the preview shows. */
export interface Answers {
  /** Whose rows these are, where they do not say. */
  readonly domain: string;
  readonly table?: TableSpec;
  /** By the column's position: a header, `KEEP` or `LEAVE_OUT`. */
  readonly columns?: Readonly<Record<number, string>>;
  /** By `Word.id`: one of its options. */
  readonly words?: Readonly<Record<string, string>>;
  /** For any domain that the import creates. Absent: that of `domain`. */
  readonly book?: string;
  /** For new hexes from a map, which does not say how settled they are. Absent: rural. */
  readonly category?: Category;
  /** Whether rows that cannot be read are left out. Otherwise they hold up the whole import. */
  readonly skipRefused?: boolean;
}

export interface IncomingRow {
  readonly spec: TableSpec;
  /** Its line of the text, or its row of the sheet. */
  readonly line: number;
  /** By header. A header that the table does not have is a column of the GM's own. */
  readonly cells: Readonly<Record<string, Cell | undefined>>;
  /** Cells that only a new row gets. */
  readonly defaults?: Readonly<Record<string, string>>;
}

/** A word that Reeve does not know, for the GM to match. */
export interface Word {
  readonly id: string;
  readonly word: string;
  /** Where it stands: a column, or "the map". */
  readonly where: string;
  readonly options: readonly string[];
  readonly answer?: string;
}

export interface Refused {
  readonly line: number;
  readonly reason: string;
}

export interface ColumnMatch {
  readonly at: number;
  readonly heading: string;
  readonly becomes: string;
  /** Whether Reeve knew the heading by itself. */
  readonly isKnown: boolean;
}

/** Material sorted into rows, before it is set against the campaign. */
export interface Incoming {
  readonly format: "table" | "Azgaar's States" | "Azgaar's Burgs" | "Text Mapper map";
  readonly rows: readonly IncomingRow[];
  readonly refused: readonly Refused[];
  /** What the GM should know about how it was read. */
  readonly notes: readonly string[];
  readonly table?: TableSpec;
  readonly columns?: readonly ColumnMatch[];
  readonly words?: readonly Word[];
  /** Whether a comma may be a decimal point, as in a file with semicolons between its fields. */
  readonly hasDecimalCommas?: boolean;
}
