import { parseDice, rollOrAverage } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { type Money, portion } from "../../../core/money";
import { tidy } from "../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import { showRate } from "../../../core/words";

export const ADVENTURING_COINS = ruleTable<string, { worth: number; enc: number }>({
  book: "adventuring",
  name: "coins",
  about: "What each coin and ingot is worth and weighs.",
  each: "coin",
  columns: { worth: holds.coins("sp", { min: 0.01 }), enc: holds.number("each") },
  rows: {
    gbar: { worth: 1_000, enc: 0.5 },
    sbar: { worth: 100, enc: 0.5 },
    gp: { worth: 10, enc: 0.005 },
    sp: { worth: 1, enc: 0.005 },
    cp: { worth: 0.1, enc: 0.005 },
  },
  aliases: {
    gbar: ["gold ingot", "gold bar"],
    sbar: ["silver ingot", "silver bar"],
    gp: ["gold piece", "gold"],
    sp: ["silver piece", "silver", "silver mark", "mark", "sm"],
    cp: ["copper piece", "copper", "penny", "pence"],
  },
});

export const EXCHANGES = ruleTable({
  book: "adventuring",
  name: "exchange",
  about: "What the wrong money costs. A fee comes off what is changed; a surcharge goes on a price.",
  each: "kind of exchange",
  columns: { cut: holds.dice("percent"), taken: holds.choice(["fee", "surcharge"]) },
  rows: {
    "wrong coin": { cut: "1d8+8", taken: "surcharge" },
    "change size": { cut: "1d4+4", taken: "fee" },
    "change foreign": { cut: "1d8+4", taken: "fee" },
    "spend foreign": { cut: "1d12+8", taken: "surcharge" },
  },
  aliases: { "wrong coin": ["overpayment"], "change foreign": ["foreign exchange"] },
  unclear: { foreign: ["change foreign", "spend foreign"], change: ["change size", "change foreign"] },
});

export const BEST_BARGAIN = ruleFigure({
  book: "adventuring",
  name: "haggling",
  about: "The most that haggling can take off.",
  holds: holds.rate("of the price"),
  value: 0.5,
});

export const coinWeight = (coin: string, count: number, rules: HouseRules): number =>
  tidy(count * ADVENTURING_COINS.row(rules, coin).enc);

/** What is left after a fee, or what is paid with a surcharge. */
export function exchange(
  amount: Money,
  kind: RowName<typeof EXCHANGES>,
  roll: number | undefined,
  rules: HouseRules,
): Money {
  const { cut, taken } = EXCHANGES.row(rules, kind);
  const dice = parseDice(cut);
  const charge = portion(amount, (rollOrAverage(dice, roll) + dice.plus) / 100);
  return taken === "fee" ? amount - charge : amount + charge;
}

/** The book has no procedure for haggling, so the GM names the discount. */
export function haggled(price: Money, discount: number, rules: HouseRules): Money {
  const most = BEST_BARGAIN(rules);
  if (discount > most) throw new RuleError(`haggling takes off ${showRate(most)} at most.`, "discount");
  return portion(price, 1 - discount);
}
