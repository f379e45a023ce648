import type { BrowserWorkbook } from "../../univer/workbook";
import type { Losses } from "../losses";

/** What the steps of saving one file share. */
export interface Saving {
  readonly workbook: BrowserWorkbook;
  readonly tableNames: readonly string[];
  readonly losses: Losses;
}
