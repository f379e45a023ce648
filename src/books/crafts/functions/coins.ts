import { field, optional } from "../../../core/fields";
import { ADVENTURING_COINS, coinWeight } from "../../adventuring/rules/coins";
import { inCoins, money } from "../../../core/money";
import { sum, tidy } from "../../../core/rounding";
import type { RuleTable } from "../../../core/tables";
import { fewestCoins } from "../rules/change";
import { CRAFTS_COINS } from "../rules/coins";
import { houseRules, rulebook, tableOf } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";

const topic = "Coins";

const coinsOf = (book: string): RuleTable<string, { worth: number }> =>
  book === "crafts" ? CRAFTS_COINS : ADVENTURING_COINS;

const either = rulebook("crafts", "adventuring");
const coin = field.name(({ book, rules }) => coinsOf(book.name).names(rules), "A coin of that book, such as gn or gp.");

export const COINS = scalar({
  name: "COINS",
  topic,
  summary: "Converts between the coins of one book. No book's coins convert to another's.",
  args: {
    rulebook: either,
    amount: field.number("How many coins.", { min: -1e11 }),
    from: coin,
    to: { ...coin, help: "The coin to give the answer in." },
    houseRules,
  },
  examples: [
    { args: ["crafts", 46, "gn", "sp"], gives: 3680 },
    { args: ["adventuring", 2, "gold bar", "gp"], gives: 200 },
  ],
  run(a) {
    const worth = (name: string): number => money(coinsOf(a.rulebook).row(a.houseRules, name).worth);
    return Number(((a.amount * worth(a.from)) / worth(a.to)).toPrecision(15));
  },
});

export const FEWESTCOINS = scalar({
  name: "FEWESTCOINS",
  topic,
  summary: "A sum counted out in the fewest coins, as text, to the nearest small coin. It uses no ingots.",
  args: { rulebook: either, amount: field.money("The sum, in sp."), houseRules },
  examples: [
    { args: ["crafts", 120], gives: "2 sc" },
    { args: ["adventuring", 123.4], gives: "12 gp, 3 sp, 4 cp" },
  ],
  run: (a) =>
    fewestCoins(
      a.amount,
      coinsOf(a.rulebook)
        .rows(a.houseRules)
        .filter(({ name }) => !name.endsWith("bar")),
    ),
});

export const COINWEIGHT = scalar({
  name: "COINWEIGHT",
  book: "adventuring",
  topic,
  summary: "The encumbrance of coins or ingots.",
  args: {
    count: field.whole("How many."),
    coin: optional({ ...coin, help: "Which coin. Blank is sp." }, "sp"),
    houseRules,
  },
  examples: [{ args: [300, "gp"], gives: 1.5 }],
  run: (a) => coinWeight(a.coin, a.count, a.houseRules),
});

export const PURSE = spill({
  name: "PURSE",
  book: "adventuring",
  topic,
  summary: "What a purse of mixed coins and ingots is worth in sp, and what it weighs.",
  args: {
    coins: tableOf("Two columns: Coin and Count.", { Coin: coin, Count: field.whole("How many.") }),
    houseRules,
  },
  examples: [
    {
      args: [
        [
          ["gp", 30],
          ["cp", 70],
        ],
      ],
      gives: [
        ["Worth (sp)", 307],
        ["Weight (enc)", 0.5],
      ],
    },
  ],
  run: ({ coins, houseRules: rules }) => [
    ["Worth (sp)", inCoins(sum(coins, (row) => row.Count * money(ADVENTURING_COINS.row(rules, row.Coin).worth)))],
    ["Weight (enc)", tidy(sum(coins, (row) => coinWeight(row.Coin, row.Count, rules)))],
  ],
});
