import type { Workbook as Book } from "@protobi/exceljs";
import type { Place } from "../../../../workbook/sheets/workbook";
import type { Losses } from "../losses";
import type { Surroundings } from "./formulas";
import type { Styles } from "./styles";

/** What the steps of opening one file share. */
export interface Opening extends Pick<Surroundings, "totalOf"> {
  readonly book: Book;
  readonly theme: readonly string[];
  readonly styles: Styles;
  /** The file's defined names, in capitals. */
  readonly names: ReadonlySet<string>;
  /** The formulas that had no error in the file, and of which nothing has been said. */
  readonly untried: Place[];
  readonly losses: Losses;
}
