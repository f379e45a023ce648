import { RuleError } from "../../core/errors";
import type { Mend } from "./finding";
import type { Place } from "./workbook";

/** Why Reeve wrote nothing, in words that a GM can act on, with the cell to look at if there is one. */
export class Refusal extends RuleError {
  constructor(
    reason: string,
    readonly place?: Place,
    readonly mend?: Mend,
  ) {
    super(reason);
  }
}
