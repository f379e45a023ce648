import { keyOf } from "../../core/names";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import type { Line } from "../../ledger/campaign/lines";
import type { Cells } from "../../ledger/tables/changes";

/** The cell with which an override says which line it means, where another has that name. */
export const pinOf = ({ lines }: DomainBudget, line: Line): Cells | undefined =>
  lines.some(({ name, rule }) => keyOf(name) === keyOf(line.name) && rule !== line.rule)
    ? { "Overrides rule": line.rule }
    : undefined;
