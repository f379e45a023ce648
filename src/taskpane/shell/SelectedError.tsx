import { type ReactNode, useEffect, useState } from "react";
import { isError } from "../../core/cell";
import { NAMESPACE } from "../../functions/declare";
import { showPlace } from "../../workbook/sheets/sheet";
import { inBackground, type Workbook } from "../../workbook/sheets/workbook";
import { Callout } from "../kit/Callout";
import { usePane } from "../context/pane";
import { watch } from "./watch";

interface Explained {
  readonly address: string;
  readonly message: string;
}

async function explainSelection(workbook: Workbook): Promise<Explained | undefined> {
  const { sheet, row, column } = await workbook.selection();
  const place = { sheet, row, column };
  const [block] = await workbook.read([{ ...place, rows: 1, columns: 1 }], { formulas: true });
  const [value, formula] = [block?.values[0]?.[0], block?.formulas?.[0]?.[0]];
  if (!isError(value) || value.error !== "#VALUE!" || !formula?.toUpperCase().includes(NAMESPACE)) return undefined;
  const message = workbook.errorMessage(place) ?? "Enter its formula again, and the reason will be shown here.";
  return { address: showPlace(place), message };
}

/** Says why the selected cell's Reeve function gives `#VALUE!`, which a cell has no room to say. */
export function SelectedError(): ReactNode {
  const { workbook } = usePane();
  const [explained, setExplained] = useState<Explained>();
  useEffect(() => {
    // A selected chart or shape is no cell, and asking for one then fails.
    const watcher = watch(() => explainSelection(inBackground(workbook)).catch(() => undefined), setExplained);
    const stops = [workbook.onSelect(watcher.soon), workbook.onChange(watcher.soon), watcher.stop];
    watcher.soon();
    return () => stops.forEach((stop) => stop());
  }, [workbook]);
  return (
    explained && (
      <Callout intent="error" title={`${explained.address} shows #VALUE!`} onDismiss={() => setExplained(undefined)}>
        {explained.message}
      </Callout>
    )
  );
}
