import { field } from "../../../core/fields";
import { changingTaxes } from "../../../ledger/actions/rule";
import type { Action } from "../../../ledger/campaign/action";
import { FESTIVAL } from "./festival";
import { TAX_LEVELS } from "../rules/tax-levels";

/** What can be done alike under Heard and Silver. */
export const DOMINION_ACTIONS: readonly Action[] = [
  changingTaxes("Tax level", field.name(TAX_LEVELS, "High tax costs Confidence every month.")),
  FESTIVAL,
];
