import { useCallback } from "react";
import { readOrders } from "../../workbook/sharing/orders";
import { inBackground } from "../../workbook/sheets/workbook";
import { useCampaign, useLoaded, usePane } from "../kit";
import type { Loaded } from "../kit/useLoaded";

export function useOrders(): Loaded<Awaited<ReturnType<typeof readOrders>>> {
  const { workbook } = usePane();
  const { campaign } = useCampaign();
  return useLoaded(useCallback(() => readOrders(inBackground(workbook), campaign), [workbook, campaign]));
}
