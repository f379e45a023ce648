import { UniverSheetsConditionalFormattingPreset } from "@univerjs/preset-sheets-conditional-formatting";
import highlightWords from "@univerjs/preset-sheets-conditional-formatting/locales/en-US";
import { CalculationMode, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import coreWords from "@univerjs/preset-sheets-core/locales/en-US";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import dropDownWords from "@univerjs/preset-sheets-data-validation/locales/en-US";
import { UniverSheetsFindReplacePreset } from "@univerjs/preset-sheets-find-replace";
import findWords from "@univerjs/preset-sheets-find-replace/locales/en-US";
import { UniverSheetsSortPreset } from "@univerjs/preset-sheets-sort";
import sortWords from "@univerjs/preset-sheets-sort/locales/en-US";
import { createUniver, defaultTheme, type FUniver, LocaleType, mergeLocales } from "@univerjs/presets";
import { BrowserWorkbook, type StoredWorkbook } from "../univer/workbook";
import { passOverDeletedSheets } from "./deleted-sheets";
import { download } from "./download";
import { followLinks } from "./links";
import { sortTablesWhole } from "./sorting";
import { typeLikeExcel } from "./typing";

import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-conditional-formatting/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import "@univerjs/preset-sheets-find-replace/lib/index.css";
import "@univerjs/preset-sheets-sort/lib/index.css";

/** The pane's green. */
const primary = {
  50: "#ebf8f0",
  100: "#d6f0e1",
  200: "#bfe7d0",
  300: "#8bd0a8",
  400: "#55b17e",
  500: "#2a9157",
  600: "#107c41",
  700: "#0e6d39",
  800: "#0a4f28",
  900: "#073119",
};

export interface Grid {
  readonly workbook: BrowserWorkbook;
  /** Univer's own scripting interface. */
  readonly api: FUniver;
  /** Enters what is being typed in a cell. */
  finishTyping(): Promise<void>;
}

/** Draws a workbook in `container`. */
export function openGrid(container: HTMLElement, stored: StoredWorkbook, dark: boolean): Grid {
  const { univer, univerAPI: api } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: mergeLocales(coreWords, dropDownWords, highlightWords, findWords, sortWords) },
    theme: { ...defaultTheme, primary },
    darkMode: dark,
    presets: [
      UniverSheetsCorePreset({
        container,
        ribbonType: "simple",
        // The sheet tabs need the room.
        footer: { zoomSlider: false },
        formula: { initialFormulaComputing: CalculationMode.FORCED },
        // Hex numbers such as 0101 are text on purpose.
        sheets: { disableForceStringAlert: true, disableForceStringMark: true },
        disableTextFormatAlert: true,
        disableTextFormatMark: true,
      }),
      UniverSheetsDataValidationPreset({ showEditOnDropdown: false, showSearchOnDropdown: false }),
      UniverSheetsConditionalFormattingPreset(),
      UniverSheetsFindReplacePreset(),
      UniverSheetsSortPreset(),
    ],
  });
  const workbook = new BrowserWorkbook(univer, stored, async (fileName, xlsx) => download(fileName, xlsx));
  typeLikeExcel(workbook.book);
  passOverDeletedSheets(workbook.book);
  sortTablesWhole(workbook);
  followLinks(api, workbook);
  const finishTyping = async (): Promise<void> => {
    const open = api.getActiveWorkbook();
    if (open?.isCellEditing()) await open.endEditingAsync(true);
  };
  return { workbook, api, finishTyping };
}
