import type { Month } from "../../core/calendar";
import type { Rename } from "../../ledger/amendments/renamer";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { Merged } from "../../ledger/import/merge";
import type { Change } from "../../ledger/tables/changes";
import { renameEverywhere } from "../amendments/rename";
import type { Workbook } from "../sheets/workbook";
import { specOf, applyChanges, type WriteOptions } from "../tables/apply";
import { loadChecked } from "../tables/format";
import type { Loaded } from "../tables/load";

/** What undoing an import needs. */
export interface Receipt {
  readonly month: Month;
  readonly changes: readonly Change[];
  /** Those that have been made so far. */
  readonly renamed: Rename[];
  /** The tables as they were, formulas included. */
  readonly before: Loaded;
}

/** From 0 to 1. */
export type OnProgress = (done: number) => Promise<void> | void;

const ROWS_AT_A_TIME = 1000;

/** Take it before the import is written. */
export async function receiptFor(workbook: Workbook, { month }: Campaign, { changes }: Merged): Promise<Receipt> {
  const before = await loadChecked(workbook, [...new Set(changes.map(specOf))], true);
  return { month, changes, renamed: [], before };
}

/** Writes an import in parts. If it stops, `undoImport` takes back as much as was written. */
export async function writeImport(
  workbook: Workbook,
  { changes, renames }: Merged,
  receipt: Receipt,
  { onProgress, ...options }: WriteOptions & { readonly onProgress?: OnProgress } = {},
): Promise<void> {
  // Changed cells go first and together: a row is found by cells that they may change, and a formula may be in their way.
  const added = changes.filter(({ kind }) => kind === "add");
  const parts = [[...changes.filter(({ kind }) => kind !== "add"), ...added.slice(0, ROWS_AT_A_TIME)]];
  for (let at = ROWS_AT_A_TIME; at < added.length; at += ROWS_AT_A_TIME)
    parts.push(added.slice(at, at + ROWS_AT_A_TIME));
  const steps = [
    ...parts.map((part) => () => applyChanges(workbook, part, options)),
    ...renames.map((rename) => async () => {
      await renameEverywhere(workbook, rename, options);
      receipt.renamed.push(rename);
    }),
  ];
  for (const [at, step] of steps.entries()) {
    await onProgress?.(at / steps.length);
    await step();
  }
}
