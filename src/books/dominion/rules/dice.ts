import { PLAIN_DICE } from "../../../core/dice-tables";
import { ruleTable } from "../../../core/tables";

export const SILVER_DICE = ruleTable({
  book: "silver",
  name: "dice",
  about: "The dice of each procedure. Port fees roll theirs for each point of Economics.",
  each: "roll",
  columns: { dice: PLAIN_DICE },
  rows: {
    "starting confidence": { dice: "1d100" },
    "sudden drop": { dice: "1d6" },
    "event table": { dice: "1d2" },
    "port fees": { dice: "1d6" },
    "blockade stores": { dice: "1d3" },
    "tier income": { dice: "1d6" },
    hospitality: { dice: "1d4" },
    "putting-out": { dice: "1d6" },
    fair: { dice: "3d6" },
    commenda: { dice: "3d6" },
    "holding check": { dice: "1d20" },
    price: { dice: "3d6" },
    appraisal: { dice: "1d20" },
    tornado: { dice: "1d10" },
    "sea skill": { dice: "1d20" },
  },
});
