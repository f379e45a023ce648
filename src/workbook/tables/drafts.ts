import { textOf } from "../../core/cell";
import { addRow, type Change, identityKey, identityOf, removeRow, setCell } from "../../ledger/tables/changes";
import { DRAFTS } from "../../ledger/tables/drafts";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import type { Workbook } from "../sheets/workbook";
import { applyChanges, readRows } from "./apply";

export type DraftName = readonly [draft: string, domain: string];

async function rowOf(workbook: Workbook, name: DraftName): Promise<RawRow | undefined> {
  return (await readRows(workbook, DRAFTS)).rows.find((raw) => identityKey(identityOf(raw)) === identityKey(name));
}

/** Undefined where there is none. It throws if the cell has been typed over. */
export async function readDraftContents(workbook: Workbook, name: DraftName): Promise<unknown> {
  const raw = await rowOf(workbook, name);
  return raw && JSON.parse(textOf(cellOf(raw, "Contents")));
}

/** A draft with nothing in it is removed. */
export async function keepDraft(workbook: Workbook, name: DraftName, contents: object): Promise<void> {
  const raw = await rowOf(workbook, name);
  const Contents = JSON.stringify(contents);
  let changes: Change[];
  if (Contents === "{}" || Contents === "[]") changes = raw ? [removeRow({ raw })] : [];
  else
    changes = [
      raw ? setCell({ raw }, "Contents", Contents) : addRow(DRAFTS, { Draft: name[0], Domain: name[1], Contents }),
    ];
  await applyChanges(workbook, changes, { overwriteFormulas: true });
}
