import type { Draft } from "../../ledger/campaign/draft";
import { createCampaign, putAwayBlankSheet } from "../../workbook/setup/create";
import { useCampaignState, usePane } from "../kit";

/** Lays a draft out in the workbook and opens its first month. Call it within an action. */
export function useCreate(): (draft: Draft) => Promise<void> {
  const { workbook, open, showProgress } = usePane();
  const { refresh } = useCampaignState();
  return async (draft) => {
    showProgress({ label: "Laying out the sheets" });
    await createCampaign(workbook, draft);
    await putAwayBlankSheet(workbook);
    await refresh();
    open("month");
  };
}
