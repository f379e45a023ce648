import type { Problem } from "../../ledger/tables/rows";
import type { TableSpec } from "../../ledger/tables/spec";
import type { Place } from "./workbook";

/** Something to tell the GM, with the cell to look at. */
export interface Finding {
  readonly message: string;
  readonly place?: Place;
  /** Where it is about a row of the campaign. */
  readonly problem?: Problem;
  /** Where it is about rows below a table, which `takeInRows` mends. */
  readonly strandedBelow?: TableSpec;
  /** Where it is about a table that is gone, which `startAfresh` makes again. */
  readonly lost?: TableSpec;
}
