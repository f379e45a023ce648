import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { counted } from "../../core/words";
import type { Mend } from "../../workbook/repair/calls";
import { brokenFormulas } from "../../workbook/repair/repair";
import { Callout, CellLink } from "../kit";
import { useFound } from "./useFound";
import { useRepair } from "./useRepair";

const FAULTS: Partial<Record<Mend["state"], string>> = {
  unbound:
    "shows #NAME?, as it does after an edit by someone without the add-in, or in a file from the browser workbook.",
  overwritten: "has been cleared or typed over.",
  failing: "cannot be calculated by this version of Excel. Repairing puts in a formula that can.",
};

export default function RepairBanner(): ReactNode {
  const { repair, busy, isWorthTrying } = useRepair();
  const value = useFound(brokenFormulas) ?? [];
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
