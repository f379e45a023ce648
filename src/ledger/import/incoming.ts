import type { Cell, Grid } from "../../core/cell";
import type { RawRow } from "../tables/rows";
import type { TableSpec } from "../tables/spec";

/** What a GM brings: the text of a file or a paste, or cells. `firstRow` is the sheet's number for the first of them. */
export type Material = { readonly text: string } | { readonly grid: Grid; readonly firstRow: number };

/** What a column may become, besides one of the table's own. */
export const KEEP = "keep as my own column";
export const LEAVE_OUT = "leave out";

/** The GM's choices. Whatever is not chosen takes a default that the preview shows. */
export interface Answers {
  /** Whose rows these are, where they do not say. */
  readonly domain: string;
  /** One of `FORMATS`. */
  readonly format?: string;
  /** The header's line of the text, or its row of the sheet. */
  readonly headerLine?: number;
  /** By the column's position: a header, `KEEP` or `LEAVE_OUT`. */
  readonly columns?: Readonly<Record<number, string>>;
  /** By `Question.id`: one of its options. */
  readonly replies?: Readonly<Record<string, string>>;
  /** Whether a cell that is filled in the ledger stays as it is. */
  readonly onlyFillBlanks?: boolean;
  /** Whether rows that cannot be read are left out. Otherwise they hold up the whole import. */
  readonly skipRefused?: boolean;
}

/** What a row is called where it came from. */
export interface Origin {
  /** Such as "Azgaar burg". */
  readonly kind: string;
  readonly id?: string;
  readonly name: string;
}

/** By header. A header that the table does not have is a column of the GM's own. */
export type IncomingCells = Readonly<Record<string, Cell | undefined>>;

/** Where a row lands in the ledger. */
export interface Placed {
  readonly name: string;
  /** Empty for a row that is no one domain's. */
  readonly domain: string;
  /** The row that it updates. */
  readonly raw?: RawRow;
  /** The name that it is to have in place of `name`, since its source has renamed it. */
  readonly renamed?: string;
}

export interface IncomingRow {
  readonly spec: TableSpec;
  /** Its line of the text, or its row of the sheet. */
  readonly line: number;
  readonly cells: IncomingCells;
  /** Cells that take the name under which another row lands. That row is imported for their sake. */
  readonly links?: Readonly<Record<string, IncomingRow>>;
  readonly origin?: Origin;
  /** For a hex of a map, whose code is a position and no name: what to call it if another hex has that name. */
  readonly spareName?: string;
  /** For a domain: the one in the ledger that it may be, under another name. */
  readonly likely?: string;
  /** Cells that depend on what the ledger holds, or undefined to pass the row over. They go over `cells`. */
  settle?(place: Placed, placed: ReadonlyMap<IncomingRow, Placed>): IncomingCells | undefined;
}

export interface Refused {
  readonly line: number;
  readonly reason: string;
}

/** A part of the material that is not imported, and why. */
export interface Unused {
  readonly what: string;
  readonly line?: number;
  readonly text?: string;
}

export interface ColumnMatch {
  readonly at: number;
  readonly heading: string;
  readonly becomes: string;
  /** Whether Reeve knew the heading for certain. */
  readonly isKnown: boolean;
  /** Its header in the ledger, unless it is left out. */
  readonly header?: string;
}

/** How a table was laid out. */
export interface Layout {
  readonly spec: TableSpec;
  /** All that a column may be matched to. */
  readonly headers: readonly string[];
  readonly headerLine: number;
  /** The filled lines near the top, any of which the GM may choose for the header. */
  readonly topLines: readonly { readonly line: number; readonly text: string }[];
  readonly columns: readonly ColumnMatch[];
}

/** Material sorted into rows, before it is set against the campaign. */
export interface Incoming {
  /** One of `FORMATS`. */
  readonly format: string;
  readonly rows: readonly IncomingRow[];
  readonly refused: readonly Refused[];
  readonly unused: readonly Unused[];
  /** What the GM should know about how it was read. */
  readonly notes: readonly string[];
  readonly layout?: Layout;
  /** Whether a comma may be a decimal point, as in a file with semicolons between its fields. */
  readonly hasDecimalCommas?: boolean;
}
