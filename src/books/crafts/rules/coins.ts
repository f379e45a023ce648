import { holds } from "../../../core/figures";
import type { Money } from "../../../core/money";
import { roundHalfUp } from "../../../core/rounding";
import { ruleTable } from "../../../core/tables";
import type { Coin } from "../../../core/books";

export const CRAFTS_COIN: Coin = {
  label: "sp",
  worth: { sp: 1, cf: 0.25, sh: 0.5, ep: 2, sg: 4, st: 6, ss: 12, sf: 24, sc: 60, gn: 80, gm: 160, gs: 240 },
};

export const CRAFTS_COINS = ruleTable({
  book: "crafts",
  name: "coins",
  about: "What each coin is worth. The chapter itself shows only that 1 gn is 80 sp; the rest is from Mastery.",
  each: "coin",
  columns: { worth: holds.coins("sp", { min: 0.01 }) },
  rows: Object.fromEntries(
    Object.entries(CRAFTS_COIN.worth)
      .sort(([, a], [, b]) => a - b)
      .map(([coin, worth]) => [coin, { worth }]),
  ),
  aliases: { cf: ["farthing"] },
});

const FARTHING: Money = 25;

export const toTheFarthing = (hundredths: number): Money => roundHalfUp(hundredths / FARTHING) * FARTHING;
