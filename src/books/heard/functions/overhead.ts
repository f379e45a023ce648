import { field, optional } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { netIncome } from "../rules/dues";
import { overhead, overheadRate } from "../rules/overhead";
import { eachOf, houseRules } from "../../../functions/arguments";
import { scalar } from "../../../functions/declare";
import { DOMINION_KINDS } from "../../dominion/rules/kinds";

const kind = optional(field.name(DOMINION_KINDS, "Fief (the default), free town, theocracy or order."), "fief");

export const NETINCOME = scalar({
  name: "NETINCOME",
  book: "heard",
  topic: "Dues and overhead",
  summary: "A month's income after the liege's salt tax and the tithe, in gp.",
  args: {
    gross: field.money("The month's gross income from the ruler's own lands."),
    fromVassals: optional(field.money("Salt tax received from vassals, which bears salt tax again but no tithe."), 0),
    houseRules,
  },
  examples: [
    { args: [10000], gives: 7000 },
    { args: [6000, 1126.7], gives: 5101.36, note: "A count with vassals" },
  ],
  run: (a) => inCoins(netIncome(a.gross, a.fromVassals, a.houseRules)),
});

export const OVERHEAD = scalar({
  name: "OVERHEAD",
  book: "heard",
  topic: "Dues and overhead",
  summary: "What a dominion costs to run for a month, in gp. It takes net income, after salt tax and tithe.",
  args: {
    netIncome: eachOf(field.money("This month's net income, or the range of months so far, ending with this one.")),
    kind,
    peak: optional(field.money("The highest overhead of any earlier month, which it never falls below."), 0),
    houseRules,
  },
  examples: [
    { args: [7000], gives: 4200 },
    { args: [[[1318.45, 1180.86]]], gives: 659.23, note: "A lean month still pays the earlier peak" },
  ],
  run: (a) => inCoins(overhead(a.netIncome, a.kind, a.peak, a.houseRules)),
});

export const OVERHEADRATE = scalar({
  name: "OVERHEADRATE",
  book: "heard",
  topic: "Dues and overhead",
  summary: "The overhead bracket of a net income, as a fraction: 0.6 is 60%.",
  args: { netIncome: field.money("A month's income after salt tax and tithe."), kind, houseRules },
  examples: [
    { args: [7000], gives: 0.6 },
    { args: [1500, "free town"], gives: 0.65 },
  ],
  run: (a) => overheadRate(a.netIncome, a.kind, a.houseRules),
});
