import { PLAIN_DICE } from "../../../core/dice-tables";
import { ruleTable } from "../../../core/tables";

export const KINGDOM_DICE = ruleTable({
  book: "kingdom",
  name: "dice",
  about: "The dice of a turn's three checks.",
  each: "roll",
  columns: { dice: PLAIN_DICE },
  rows: {
    check: { dice: "1d20" },
  },
});
