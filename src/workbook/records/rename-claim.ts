import type { Rename } from "../../ledger/amendments/renamer";
import { TABLE_LIST } from "../../ledger/campaign/table-list";
import { pack, unpack } from "./packing";
import { clearRows } from "../tables/clear";
import { TableEditor } from "../tables/editor";
import type { HeldRow, HeldTable } from "../tables/held-table";
import type { Loaded } from "../tables/load";
import { CLAIMS } from "../tables/records";
import { monthOf } from "../tables/scan";
import type { Edit } from "../sheets/workbook";

/*
 * A rename that stops half-way leaves a history that looks edited. So it first notes what it is doing in one cell of
 * Claims, and clears that last. While the note stands, nothing is closed, reopened or undone.
 */

const MARK = "rename ";

type Noted = Omit<Rename, "table"> & { readonly table: string };

const markedRows = (claims: HeldTable): HeldRow[] => claims.rows.filter((row) => monthOf(claims, row).startsWith(MARK));

export function renameClaimEdits(claims: HeldTable, rename: Rename): Edit[] {
  const editor = new TableEditor(claims);
  editor.append({ Month: MARK + pack([{ ...rename, table: rename.table.name }]).join("") });
  return editor.edits();
}

export const releasingEdits = (claims: HeldTable): Edit[] => clearRows(claims, markedRows(claims));

/** The rename that was begun and not finished, if there is one. */
export function claimedRename(loaded: Loaded): Rename | undefined {
  const claims = loaded.find(CLAIMS.name);
  const [row] = claims ? markedRows(claims) : [];
  if (!claims || !row) return undefined;
  const [noted] = (unpack([monthOf(claims, row).slice(MARK.length)]) ?? []) as (Noted | undefined)[];
  const table = TABLE_LIST.find(({ name }) => name === noted?.table);
  return noted && table && { ...noted, table };
}

export const unfinishedRename = ({ from, to }: Rename): string =>
  `The renaming of ${from} to ${to} was not finished. If someone else is at it now, wait for them.`;
