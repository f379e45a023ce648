import { RuleError } from "../../core/errors";
import type { Place } from "./workbook";

/** Why Reeve wrote nothing, in words that a GM can act on, with the cell to look at if there is one. */
export class Refusal extends RuleError {
  constructor(
    reason: string,
    readonly place?: Place,
  ) {
    super(reason);
  }
}
