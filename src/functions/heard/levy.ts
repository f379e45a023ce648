import { field, type Field, optional } from "../../campaign/cells/fields";
import { RuleError } from "../../rules/common/errors";
import { levyRate } from "../../rules/heard/levy";
import { houseRules } from "../arguments";
import { scalar } from "../declare";

const share = field.rate("The share of net income spent on overhead: 55% or 55.", { max: 100 });

/** No bracket is as low as 1%, so a figure above 1 can only be in points. */
const overheadRate: Field<number> = {
  ...share,
  read(cell, reading) {
    const typed = share.read(cell, reading);
    if (typed <= 1) return typed;
    if (String(cell).includes("%")) throw new RuleError(`${String(cell)} is out of range. It must be at most 100%.`);
    return typed / 100;
  },
};

export const LEVYRATE = scalar({
  name: "LEVYRATE",
  book: "heard",
  topic: "Troops and levies",
  summary: "The share of civilians that can be levied as one type of troops, as a fraction: 0.18 is 18%.",
  args: {
    overheadRate,
    pay: optional(field.money("One soldier's monthly pay. Blank is a light footman's 1 gp."), 0),
    bonusChange: optional(
      field.rate("-10% for a recruiting bonus a tenth short, 100% for a doubled one.", { min: -1, max: 10 }),
      0,
    ),
    houseRules,
  },
  examples: [
    { args: [0.55], gives: 0.18 },
    { args: [0.6, 20], gives: 0.01, note: "Heavy cavalry at 20 gp" },
    { args: [55, null, 1], gives: 0.28, note: "A doubled bonus" },
  ],
  run: (a) => levyRate(a.overheadRate, a.pay, a.bonusChange, a.houseRules),
});
