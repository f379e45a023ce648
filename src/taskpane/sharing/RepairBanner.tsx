import { Button } from "@fluentui/react-components";
import { type ReactNode, useCallback } from "react";
import { counted } from "../../core/words";
import type { Mend } from "../../workbook/repair/calls";
import { brokenFormulas } from "../../workbook/repair/repair";
import { inBackground } from "../../workbook/sheets/workbook";
import { Callout, CellLink, useCampaign, useLoaded, usePane } from "../kit";
import { useRepair } from "./useRepair";

const FAULTS: Partial<Record<Mend["state"], string>> = {
  unbound:
    "shows #NAME?, as it does after an edit by someone without the add-in, or in a file from the browser workbook.",
  overwritten: "has been cleared or typed over.",
  failing: "is not worked out by this Excel. Reeve can ask for it in another way.",
};

export default function RepairBanner(): ReactNode {
  const { workbook } = usePane();
  const { outline } = useCampaign().ledger;
  const { repair, busy, isWorthTrying } = useRepair();
  const { value = [] } = useLoaded(
    useCallback(() => brokenFormulas(inBackground(workbook), outline), [workbook, outline]),
  );
  const broken = value.filter(isWorthTrying);
  const [first] = broken;
  if (!first) return null;
  const button = (
    <Button size="small" disabledFocusable={busy} onClick={repair}>
      Repair formulas
    </Button>
  );
  return (
    <Callout intent="warning" title={`${counted(broken.length, "formula")} to repair`} actions={button}>
      <CellLink place={first.place} /> {FAULTS[first.state]} The ledger is unharmed.
    </Callout>
  );
}
