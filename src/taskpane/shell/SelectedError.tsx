import { type ReactNode, useEffect, useState } from "react";
import { isError } from "../../core/cell";
import { NAMESPACE } from "../../functions/declare";
import { showPlace } from "../../workbook/sheets/sheet";
import { inBackground, type Place, type Workbook } from "../../workbook/sheets/workbook";
import { Callout } from "../kit/Callout";
import { usePane } from "../context/pane";
import { watch } from "./watch";

interface Explained {
  readonly address: string;
  readonly message: string;
}

async function explain(workbook: Workbook, { sheet, row, column }: Place): Promise<Explained | undefined> {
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
    const quiet = inBackground(workbook);
    let selected: Place | undefined;
    let found: Explained | undefined;
    const look = async (): Promise<Explained | undefined> => explain(quiet, (selected = await quiet.selection()));
    // A selected chart or shape is no cell, and asking for one then fails.
    const watcher = watch(async () => (found = await look().catch(() => undefined)), setExplained);
    // An edit matters only if the cell had a message, or its function has just given one.
    const onChange = (): void => void ((found ?? (!selected || workbook.errorMessage(selected))) && watcher.soon());
    const stops = [workbook.onSelect(watcher.soon), workbook.onChange(onChange), watcher.stop];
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
