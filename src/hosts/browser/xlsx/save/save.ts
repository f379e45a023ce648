import type { Workbook as Book, WorkbookView } from "@protobi/exceljs";
import { IDefinedNamesService } from "@univerjs/engine-formula";
import { newBook, partsOf } from "../../../../workbook/files/write-xlsx";
import { packLong } from "../../../../workbook/files/long-sheets";
import type { Progress } from "../../../../workbook/sheets/pace";
import type { BrowserWorkbook } from "../../univer/workbook";
import { Losses } from "../losses";
import { nameAddIn } from "./add-in";
import { markDynamicArrays } from "./dynamic-arrays";
import { formulaForFile } from "./formulas";
import type { Saving } from "./saving";
import { writeSheet } from "./sheet";
import { tidy } from "./tidy";

export interface Saved {
  readonly xlsx: Uint8Array;
  /** What the workbook holds that the file does not. */
  readonly losses: readonly string[];
}

function writeNames(file: Book, { workbook: { book }, tableNames, losses }: Saving): void {
  const defined = Object.values(book.services.get(IDefinedNamesService).getDefinedNameMap(book.id) ?? {});
  const names = defined.flatMap(({ name, formulaOrRefString, localSheetId }) => {
    const formula = formulaForFile(formulaOrRefString, tableNames);
    if (!formula) losses.add("Names whose formulas Excel would refuse are left out", name);
    const sheet = book.model.getSheets().findIndex((one) => one.getSheetId() === localSheetId);
    return formula ? { name, ranges: [formula.text], localSheetId: sheet < 0 ? undefined : sheet } : [];
  });
  // The library's own way takes only ranges, and only for the whole workbook.
  Object.defineProperty(file.definedNames, "model", { value: names });
}

/** A copy of the whole workbook as a file. It changes nothing in the workbook. */
export async function saveXlsx(workbook: BrowserWorkbook, progress?: Progress): Promise<Saved> {
  const file = await newBook();
  await workbook.workedOut(workbook.book.model.getSheets().map((sheet) => sheet.getName()));
  const saving = { workbook, tableNames: workbook.tables.all().map(({ name }) => name), losses: new Losses() };
  const sheets = workbook.book.model.getSheets();
  const plain = sheets.map((sheet) => writeSheet(file, sheet, saving));
  writeNames(file, saving);
  file.creator = file.lastModifiedBy = "Reeve";
  file.views = [{ activeTab: sheets.findIndex((sheet) => !sheet.isSheetHidden()) } as WorkbookView];
  file.calcProperties.fullCalcOnLoad = true;
  const parts = await partsOf(file, (parts) => {
    markDynamicArrays(parts);
    nameAddIn(parts);
    tidy(parts);
  });
  return { xlsx: await packLong(parts, plain, progress), losses: saving.losses.list() };
}
