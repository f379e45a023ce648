import { refreshSheets } from "../../../workbook/domain-sheets/keeper";
import type { Progress } from "../../../workbook/sheets/pace";
import type { BrowserWorkbook } from "../univer/workbook";
import { type Saved, saveXlsx } from "../xlsx/save/save";

/** The workbook as a file, with its domains' sheets up to date. One that cannot be refreshed says so itself. */
export async function savedAfresh(workbook: BrowserWorkbook, progress?: Progress): Promise<Saved> {
  await refreshSheets(workbook).catch(() => undefined);
  return saveXlsx(workbook, progress);
}
