import { useMemo } from "react";
import { attempt, RuleError } from "../../core/errors";
import { ordersIn } from "../../workbook/sharing/orders";
import { useCampaign } from "../kit";

export function useOrders(): { value?: ReturnType<typeof ordersIn>; error?: RuleError } {
  const { ledger } = useCampaign();
  const found = useMemo(() => attempt(() => ordersIn(ledger)), [ledger]);
  return found instanceof RuleError ? { error: found } : { value: found };
}
