import { field } from "../../../core/fields";
import { TRAITS } from "../../dominion/rules/traits";

/** The rating of every kind that raises traits. */
export const BONUS = {
  "Bonus typed in": field.flag("Whether the traits in Domains include its bonus, so that it is not added again."),
};

export const CHOSEN_BONUS = {
  "Traits raised": field.list(TRAITS, "One trait at tier I, two at II and three above that, as a comma list."),
  ...BONUS,
};
