import { isBlank } from "../../core/cell";
import { attempt } from "../../core/errors";
import { cellOf, type RawRow } from "./rows";
import { field, optional, type Reading } from "../../core/fields";
import { onDemand } from "./spec";

/** The columns of a row that can be kept from players. */
export const SECRECY = {
  Secret: onDemand(field.flag("Whether it is kept out of the Statement, chat and the players' copy.")),
  "Shown as": onDemand(
    optional(field.text("What players see in its place, so that their totals add up. It makes the row secret.")),
  ),
};

/** Whether a row of any table is kept from players. A cell that cannot be read errs toward secrecy. */
export function isSecret(raw: RawRow, reading: Reading): boolean {
  return (
    attempt(() => SECRECY.Secret.read(cellOf(raw, "Secret") ?? null, reading)) !== false ||
    !isBlank(cellOf(raw, "Shown as"))
  );
}
