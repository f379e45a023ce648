import { useWrite } from "../kit/useWrite";
import { usePane } from "../context/pane";
import type { Rename } from "../../ledger/amendments/renamer";

/** Renames a row, and all that names it. */
export function useRename(): (rename: Rename) => Promise<void> {
  const { workbook } = usePane();
  const writing = useWrite();
  return async (rename) => {
    const { renameEverywhere } = await import("../../workbook/amendments/rename");
    await writing((options) => renameEverywhere(workbook, rename, options));
  };
}
