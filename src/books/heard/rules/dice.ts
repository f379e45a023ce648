import { PLAIN_DICE } from "../../../core/dice-tables";
import { ruleTable } from "../../../core/tables";

export const HEARD_DICE = ruleTable({
  book: "heard",
  name: "dice",
  about: "The dice of each procedure that has no table of its own.",
  each: "roll",
  columns: { dice: PLAIN_DICE },
  rows: {
    resettlement: { dice: "1d20" },
    "village founders": { dice: "2d20" },
    "village limit": { dice: "1d6" },
    earthquake: { dice: "1d4" },
    "mine collapse": { dice: "1d12" },
    "mine start-up": { dice: "4d6" },
    "geology check": { dice: "1d20" },
    "prospecting trouble": { dice: "1d10" },
    "threatened region": { dice: "1d4" },
    "comfortable region": { dice: "1d100" },
    "charisma check": { dice: "1d20" },
  },
});
