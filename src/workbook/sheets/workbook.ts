import type { Cell, Value } from "../../core/cell";

/** The most characters that Reeve writes to a cell. Excel stores 32,767, but is reported not to give back 8,192. */
export const LONGEST_TEXT = 8000;

/** One cell. Rows and columns count from 0. */
export interface Place {
  readonly sheet: string;
  readonly row: number;
  readonly column: number;
}

/** A block of cells, at least one by one, from its top left corner. */
export interface Area extends Place {
  readonly rows: number;
  readonly columns: number;
}

export interface SheetOutline {
  readonly name: string;
  readonly hidden: boolean;
  /** How far from A1 its values and formulas reach. Both are 0 on an empty sheet. */
  readonly rows: number;
  readonly columns: number;
}

export interface TableOutline {
  readonly name: string;
  /** The header row and the body, without any Total Row. A body has at least one row, which may be blank. */
  readonly area: Area;
  readonly hasTotalRow: boolean;
}

export interface Outline {
  readonly sheets: readonly SheetOutline[];
  readonly tables: readonly TableOutline[];
}

export interface Block {
  /** A blank cell is null. A cell that is still calculating is the error `#BUSY!`. */
  readonly values: Cell[][];
  /** In English, starting with "=", or null where the cell has none. Present only when asked for. */
  readonly formulas?: (string | null)[][];
}

export interface Formula {
  readonly formula: string;
}

/** What a cell is given. Text always stays text, whatever it looks like, and empty text clears the cell. */
export type Content = Value | Formula;

export interface Style {
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** In points. */
  readonly size?: number;
  /** As #rrggbb. */
  readonly color?: string;
  readonly fill?: string;
  /** The colour of a thin line along the bottom of the area. */
  readonly underline?: string;
  /** Excel's code, such as "#,##0.00", or "@" for text. */
  readonly numberFormat?: string;
  readonly align?: "left" | "center" | "right";
  readonly wrap?: boolean;
}

/** An area's cells, or where `rows` is "all" its columns from that row down to the foot of the sheet. */
export type Span = Omit<Area, "rows"> & { readonly rows: number | "all" };

export type Edit =
  | {
      readonly kind: "addSheet";
      readonly sheet: string;
      readonly gridlines?: boolean;
      readonly tabColor?: string;
      /** Its place among the tabs, from 0. Absent: the last. */
      readonly position?: number;
    }
  /** Formulas that name the sheet follow it. */
  | { readonly kind: "renameSheet"; readonly sheet: string; readonly to: string }
  | { readonly kind: "deleteSheet"; readonly sheet: string }
  | { readonly kind: "hideSheet"; readonly sheet: string; readonly hidden: boolean }
  /** A null leaves its cell as it is. */
  | { readonly kind: "cells"; readonly at: Place; readonly cells: readonly (readonly (Content | null)[])[] }
  /** Over a header row that is already written, and at least one row below it. */
  | { readonly kind: "addTable"; readonly table: string; readonly area: Area }
  | { readonly kind: "renameTable"; readonly table: string; readonly to: string }
  /** Makes a table cover at least `area`, after cells were written below or beside it. It may have grown by itself. */
  | { readonly kind: "growTable"; readonly table: string; readonly area: Area }
  /** Makes a table cover exactly `area`, after its last rows were cleared. No cell moves. */
  | { readonly kind: "shrinkTable"; readonly table: string; readonly area: Area }
  /** Removes body rows of a table, never all of them. `area` is as wide as the table, and the cells below move up. */
  | { readonly kind: "deleteRows"; readonly table: string; readonly area: Area }
  | { readonly kind: "style"; readonly span: Span; readonly style: Style }
  /**
   * Styles each row of the span on which a native formula, written for its top left cell, is true. The formula
   * must hold no comma or decimal point: Excel is reported to read some such formulas with the user's separators.
   */
  | {
      readonly kind: "highlight";
      readonly span: Span;
      readonly when: Formula;
      readonly style: Pick<Style, "bold" | "italic" | "color" | "fill">;
    }
  /** In characters, for each column from `column` on. */
  | { readonly kind: "widths"; readonly sheet: string; readonly column: number; readonly widths: readonly number[] }
  | { readonly kind: "freeze"; readonly sheet: string; readonly rows: number; readonly columns: number }
  /** Prints the sheet one page wide, and as many pages long as it needs. */
  | {
      readonly kind: "print";
      readonly sheet: string;
      readonly orientation: "portrait" | "landscape";
      /** How far from A1 it is printed. Absent: all of it. */
      readonly extent?: Pick<Area, "rows" | "columns">;
    }
  /** A drop-down that suggests and never refuses: the reader knows more spellings. It replaces any that is there. */
  | { readonly kind: "dropDown"; readonly span: Span; readonly source: Area }
  /** A native chart, which a host without charts leaves out. `data` has a header row, then labels and a column a series. */
  | {
      readonly kind: "chart";
      readonly type: "line" | "column";
      readonly title: string;
      readonly data: Area;
      readonly over: Area;
    };

export type Unsubscribe = () => void;

/** Formats and the like that a host would not set, though it took the data that came with them. */
export interface RefusedLooks {
  readonly message: string;
  readonly tryAgain?: () => Promise<void>;
}

export interface ReadOptions {
  readonly formulas?: boolean;
  /** Whether the figures of a report or a domain's sheet that nobody is looking at may be out of date. */
  readonly mayLag?: boolean;
}

/** All that Reeve needs of a spreadsheet. One contract suite holds every host to it. */
export interface Workbook {
  readonly host: "excel" | "browser";

  outline(): Promise<Outline>;

  /** One block for each area, in as few round trips as the host's size limit allows. */
  read(areas: readonly Area[], options?: ReadOptions): Promise<Block[]>;

  /**
   * Applies edits in order. It is not atomic: on a failure, some first part of them may stand. A host may set the
   * looks, hidden sheets among them, after all of the data, and one that it refuses is then no failure.
   * @param options `isAside` is for what nobody asked for: where it can, a host leaves the view and Undo as they were.
   */
  write(edits: readonly Edit[], options?: { readonly isAside?: boolean }): Promise<void>;

  /** Enters the cells' formulas again as the user would, in their language. Absent in a host with one language. */
  retype?(places: readonly Place[]): Promise<void>;

  /** A number that changes whenever a cell of the sheet does. Undefined where the host cannot be sure. */
  revisionOf?(sheet: string): number | undefined;

  /** How many charts a sheet has. Absent in a host without charts. */
  chartCount?(sheet: string): Promise<number>;

  selection(): Promise<Area>;

  /** Shows the sheet, even a hidden one, and selects the cell. */
  select(place: Place): Promise<void>;

  /** Why the Reeve function in a cell last gave `#VALUE!`, if this host saw it do so. */
  errorMessage(place: Place): string | undefined;

  /** Hands a separate .xlsx file to the user. */
  openCopy(fileName: string, xlsx: Uint8Array): Promise<void>;

  /** Fires after any edit, by this user, a co-author or Reeve. */
  onChange(listener: () => void): Unsubscribe;

  onSelect(listener: () => void): Unsubscribe;

  /** Fires with true while a call is held up by a cell that the user is editing, and with false when it goes on. */
  onWaiting(listener: (waiting: boolean) => void): Unsubscribe;

  onRefusedLooks?(listener: (refused: RefusedLooks) => void): Unsubscribe;

  readonly background?: Workbook;
}

/** The same workbook, for readings that nobody asked for: they wait for a cell edit without telling `onWaiting`. */
export const inBackground = (workbook: Workbook): Workbook => workbook.background ?? workbook;
