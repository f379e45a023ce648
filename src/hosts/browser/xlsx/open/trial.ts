import { isError } from "../../../../core/cell";
import { showPlace } from "../../../../workbook/sheets/sheet";
import type { Place } from "../../../../workbook/sheets/workbook";
import { headlessUniver } from "../../univer/headless";
import { BrowserWorkbook, type StoredWorkbook } from "../../univer/workbook";
import type { Losses } from "../losses";

/** Works out a copy of the workbook, and lists those of the formulas that give an error. */
export async function tryFormulas(stored: StoredWorkbook, places: readonly Place[], losses: Losses): Promise<void> {
  if (places.length === 0) return;
  const univer = headlessUniver();
  try {
    const workbook = new BrowserWorkbook(univer, structuredClone(stored), async () => {});
    const blocks = await workbook.read(places.map((place) => ({ ...place, rows: 1, columns: 1 })));
    for (const [at, place] of places.entries()) {
      const cell = blocks[at]?.values[0]?.[0];
      if (isError(cell))
        losses.add(`Formulas that had no error in the file are kept but show ${cell.error} here`, showPlace(place));
    }
  } finally {
    univer.dispose();
  }
}
