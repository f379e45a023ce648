import { COIN } from "../../../core/books";
import { holds } from "../../../core/figures";
import type { Money } from "../../../core/money";
import { roundHalfUp } from "../../../core/rounding";
import { ruleTable } from "../../../core/tables";

export const CRAFTS_COINS = ruleTable({
  book: "crafts",
  name: "coins",
  about: "What each coin is worth. The chapter itself shows only that 1 gn is 80 sp; the rest is from Mastery.",
  each: "coin",
  columns: { worth: holds.coins("sp", { min: 0.01 }) },
  rows: Object.fromEntries(
    Object.entries(COIN.crafts.worth)
      .sort(([, a], [, b]) => a - b)
      .map(([coin, worth]) => [coin, { worth }]),
  ),
  aliases: { cf: ["farthing"] },
});

const FARTHING: Money = 25;

export const toTheFarthing = (hundredths: number): Money => roundHalfUp(hundredths / FARTHING) * FARTHING;
