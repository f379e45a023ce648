import type { Draft } from "../../ledger/campaign/draft";
import { createCampaign, putAwayBlankSheet } from "../../workbook/setup/create";
import { useCampaignState, usePane } from "../kit";

/** Lays a campaign out in the workbook, from a draft or by a function, and opens its month. Call it within an action. */
export function useCreate(): (from: Draft | (() => Promise<void>)) => Promise<void> {
  const { workbook, open, showProgress } = usePane();
  const { refresh } = useCampaignState();
  return async (from) => {
    showProgress({ label: "Laying out the sheets" });
    await (typeof from === "function" ? from() : createCampaign(workbook, from));
    await putAwayBlankSheet(workbook);
    await refresh();
    open("month");
  };
}
