import { field, optional } from "../../../../core/fields";
import { FINDER_FIELDS } from "../../ventures/fields";
import { inCoins } from "../../../../core/money";
import { findRuns } from "../../rules/trade/finder";
import { houseRules } from "../../../../functions/arguments";
import { spill } from "../../../../functions/declare";

const HEADINGS = ["Goods", "Sell in", "Loads", "Outlay", "Expected profit", "Chance of loss"];

export const TRADEFINDER = spill({
  name: "TRADEFINDER",
  book: "silver",
  topic: "Markets",
  summary:
    "Which goods to carry from a city, and where, with the exact expected profit in SP and the chance of a loss. Runs with a distance in the house rules come first, by profit a day. It buys what purse, room and buyers allow.",
  args: {
    ...FINDER_FIELDS,
    count: optional(field.whole("How many runs to list. Blank: 10.", { max: 2000 }), 10),
    houseRules,
  },
  examples: [
    {
      args: ["Akorros", 5000, 20, 2, "Darokin", null, null, null, null, 1, 1],
      gives: [HEADINGS, ["gems", "Darokin", 1, 2556.94, 1743.06, 4501 / 216 ** 2]],
      note: "The best single load",
    },
  ],
  run(a) {
    const runs = findRuns({ ...a, from: a.city, to: a.destination }, a.houseRules).slice(0, a.count);
    return [
      runs[0]?.days ? [...HEADINGS, "Days", "Profit a day"] : HEADINGS,
      ...runs.map(({ goods, to, loads, outlay, profit, chanceOfLoss, days, profitADay = 0 }) => [
        ...[goods, to, loads, inCoins(outlay), inCoins(profit), chanceOfLoss],
        ...(days ? [days, inCoins(profitADay)] : []),
      ]),
    ];
  },
});
