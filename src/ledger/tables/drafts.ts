import { field, optional } from "../../core/fields";
import { DOMAIN_COLUMN, table } from "./spec";

/** The budget never reads it: a draft counts only once the GM has turned it into a row of another table. */
export const DRAFTS = table({
  name: "Drafts",
  about: "Plans and dice that are not yet acted on, kept for when the pane is opened again. Do not edit it.",
  columns: {
    Draft: field.text("What is being drawn up."),
    Domain: DOMAIN_COLUMN,
    Contents: optional(field.text("What has been entered so far.")),
  },
});
