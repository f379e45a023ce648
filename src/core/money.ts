import { roundHalfUp } from "./rounding";

/** Whole hundredths of the book's coin. Rule tables and cells hold coins; all that lies between holds Money. */
export type Money = number;

/** The largest sum that a cell may hold, in coins. Totals of such sums stay exact in hundredths. */
export const MAX_COINS = 1e11;

export const money = (coins: number): Money => roundHalfUp(coins * 100);

export const inCoins = (amount: Money): number => amount / 100 + 0;

/** A share or multiple of a sum, rounded once. */
export const portion = (amount: Money, rate: number): Money => roundHalfUp(amount * rate);
