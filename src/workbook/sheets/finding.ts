import type { Problem } from "../../ledger/tables/rows";
import type { TableSpec } from "../../ledger/tables/spec";
import type { Place, Workbook } from "./workbook";

/** What puts a fault right, and the words on its button. */
export interface Mend {
  readonly label: string;
  run(workbook: Workbook): Promise<void>;
}

/** Something to tell the GM, with the cell to look at. */
export interface Finding {
  readonly message: string;
  readonly place?: Place;
  /** Where it is about a row of the campaign. */
  readonly problem?: Problem;
  /** Where it is about rows below a table, which `takeInRows` mends. */
  readonly strandedBelow?: TableSpec;
  readonly mend?: Mend;
}
