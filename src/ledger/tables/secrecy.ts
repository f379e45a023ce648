import { field, optional } from "../../core/fields";
import { onDemand } from "./spec";

/** The columns of a row that can be kept from players. */
export const SECRECY = {
  Secret: onDemand(field.flag("Whether it is kept out of the Statement, chat and the players' copy.")),
  "Shown as": onDemand(
    optional(field.text("What players see in its place, so that their totals add up. It makes the row secret.")),
  ),
};
