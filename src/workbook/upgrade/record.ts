import { textOf, type Value } from "../../core/cell";
import { field, optional } from "../../core/fields";
import { table, type TableSpec } from "../../ledger/tables/spec";
import { DRAFTS } from "../../ledger/tables/drafts";
import { BOOK_TABLES } from "../books/tables";
import { pack, unpack } from "../records/packing";
import { TABLES } from "../setup/create";
import { freeSheetName } from "../sheets/sheet";
import type { Content, Edit, Workbook } from "../sheets/workbook";
import { findTable, type HeldTable } from "../tables/held-table";
import { LISTS } from "../tables/lists";
import { load, type Loaded } from "../tables/load";
import { LOGS, SET_ASIDE } from "../tables/records";
import type { RowName } from "../tables/row-name";
import { specSheet } from "../tables/spec-sheet";
import type { SheetUpgrade } from "./sheets";

/** A column of the GM's own, or a row of theirs in Campaign, whose name is now one of ours. */
export interface Aside {
  readonly table: string;
  readonly kind: "column" | "row";
  readonly from: string;
  readonly to: string;
}

export interface CellEdit {
  readonly table: string;
  readonly row: RowName;
  /** Which of the rows of that name, from 0. */
  readonly turn: number;
  readonly column: string;
  readonly before: Content;
  readonly after: Value;
}

/** All that an upgrade does, with all that it takes to finish it or to take it back. */
export interface Upgrade extends SheetUpgrade {
  readonly asides: readonly Aside[];
  readonly tables: readonly { readonly table: string; readonly sheet: string }[];
  readonly columns: readonly { readonly table: string; readonly headers: readonly string[] }[];
  readonly settings: readonly string[];
  /** The last sets the Format. */
  readonly cells: readonly CellEdit[];
  /** The last close before it, by its id. */
  readonly lastClose: string;
}

export const UPGRADE = table({
  name: "Upgrade",
  about: "What the upgrade to format 2 did, so that it can be finished or taken back. Do not edit it.",
  columns: {
    Part: optional(field.whole("A long record takes several rows.")),
    Record: optional(field.text("The columns, tables and cells that the upgrade changed.")),
  },
});

const RECORD_SHEET = "Reeve upgrade";

export const OUR_TABLES: readonly TableSpec[] = [...TABLES, DRAFTS, SET_ASIDE, ...BOOK_TABLES];

/** Every table of ours, and of the long records only the header and the last row. */
export function loadForUpgrade(workbook: Workbook): Promise<Loaded> {
  const isLong = (spec: TableSpec): boolean => LOGS.some((log) => log === spec);
  const wanted = OUR_TABLES.map((spec) => (isLong(spec) ? { spec, last: 1 } : spec));
  return load(workbook, [...wanted, LISTS, UPGRADE], true);
}

/** The upgrade that was begun or done, if there is one. */
export function recordIn(loaded: Loaded): Upgrade | undefined {
  const held = loaded.find(UPGRADE.name);
  const parts = held?.body.map((row) => textOf(held.cell(row, "Record"))) ?? [];
  return (unpack(parts) as [Upgrade] | undefined)?.[0];
}

/** The edits for a new sheet with the table last, so that a sheet which has its table is whole. */
export const tableLast = (edits: readonly Edit[]): Edit[] =>
  [...edits].sort((a, b) => Number(a.kind === "addTable") - Number(b.kind === "addTable"));

/** Removes the sheets that a failed write left without their tables. A sheet of the GM's has some other title. */
export async function unfinishedSheets(workbook: Workbook, wanted: Upgrade["tables"]): Promise<Edit[]> {
  const outline = await workbook.outline();
  const edits: Edit[] = [];
  for (const spec of [...OUR_TABLES, UPGRADE].filter(({ excelName }) => !findTable(outline, excelName))) {
    const name = wanted.find(({ table }) => table === spec.name)?.sheet;
    const { name: sheet, rows } = outline.sheets.find((each) => each.name === name) ?? {};
    if (!sheet) continue;
    const [top] = await workbook.read([{ sheet, row: 0, column: 0, rows: 2, columns: 1 }]);
    const [title, help] = top?.values.flat() ?? [];
    if (rows === 0 || (title === spec.name && (rows === 1 || help === spec.about)))
      edits.push({ kind: "deleteSheet", sheet });
  }
  return edits;
}

export function forgettingEdits(loaded: Loaded): Edit[] {
  const sheet = loaded.find(UPGRADE.name)?.site.area.sheet;
  return sheet ? [{ kind: "deleteSheet", sheet }] : [];
}

export async function writeRecord(workbook: Workbook, loaded: Loaded, upgrade: Upgrade): Promise<void> {
  const rows = pack([upgrade]).map((Record, at) => ({ Part: at + 1, Record }));
  const unfinished = await unfinishedSheets(workbook, [{ table: UPGRADE.name, sheet: RECORD_SHEET }]);
  const leftOver = [...forgettingEdits(loaded), ...unfinished];
  if (leftOver.length > 0) await workbook.write(leftOver);
  const sheet = freeSheetName(await workbook.outline(), RECORD_SHEET);
  const edits = specSheet({ spec: UPGRADE, sheet, headers: Object.keys(UPGRADE.fields), rows });
  await workbook.write(tableLast([...edits, { kind: "hideSheet", sheet, hidden: true }]));
}

/** A table's headers as they are written. */
export const headingsOf = ({ header, site }: HeldTable): string[] => header.slice(0, site.area.columns).map(textOf);
