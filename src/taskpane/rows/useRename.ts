import { useWrite } from "../kit/useWrite";
import { usePane } from "../context/pane";
import type { Rename } from "../../ledger/amendments/renamer";
import { attempt, RuleError } from "../../core/errors";
import { checkedRename } from "../../ledger/amendments/rename";
import type { Campaign } from "../../ledger/campaign/campaign";

/** Renames a row, and all that names it. */
export function useRename(): (rename: Rename) => Promise<void> {
  const { workbook } = usePane();
  const writing = useWrite();
  return async (rename) => {
    const { renameEverywhere } = await import("../../workbook/amendments/rename");
    await writing((options) => renameEverywhere(workbook, rename, options));
  };
}

/** Throws a rename's refusal, if it has one, as a fault of the name's input. Call it before writing a form's other edits. */
export function refuseRename(campaign: Campaign, rename: Rename): void {
  const refusal = attempt(() => checkedRename(campaign, rename));
  if (refusal instanceof RuleError) throw new RuleError(refusal.reason, rename.table.key);
}
