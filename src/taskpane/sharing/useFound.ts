import { useCallback } from "react";
import { remembered } from "../../core/remembered";
import type { OpenLedger } from "../../workbook/reading/read";
import { inBackground, type Outline, type Workbook } from "../../workbook/sheets/workbook";
import { useCampaign, useLoaded, usePane } from "../kit";

type Look<T> = (workbook: Workbook, outline: Outline) => Promise<T>;

const looked = remembered<OpenLedger, Map<Look<unknown>, Promise<unknown>>>(() => new Map());

/** What a notice finds in the sheets. It looks once for each reading of the ledger, however many views show it. */
export function useFound<T>(look: Look<T>): T | undefined {
  const { workbook } = usePane();
  const { ledger } = useCampaign();
  const load = useCallback(() => {
    const found = looked(ledger).get(look) ?? look(inBackground(workbook), ledger.outline);
    looked(ledger).set(look, found);
    return found as Promise<T>;
  }, [workbook, ledger, look]);
  return useLoaded(load).value;
}
