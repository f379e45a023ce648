import { RuleError } from "../../../core/errors";
import { money, type Money } from "../../../core/money";
import { roundHalfUp, sum } from "../../../core/rounding";
import { showNumber } from "../../../core/words";

const LONGEST_SEARCH = 200_000;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** A sum in the fewest coins, as "1 gs, 2 sc". Largest first is not always fewest: 120 sp is 2 sc, not 1 gn and more. */
export function fewestCoins(amount: Money, coins: readonly { name: string; worth: number }[]): string {
  const unit = coins.reduce((common, { worth }) => gcd(common, money(worth)), 0);
  const purse = coins.map(({ name, worth }) => ({ name, size: money(worth) / unit, count: 0 }));
  const [largest, ...smaller] = purse.sort((a, b) => b.size - a.size);
  if (!largest) return "";

  // Smaller coins that add up to a multiple of the largest would be swapped for it, which bounds the search.
  const bound = sum(smaller, ({ size }) => (size * largest.size) / gcd(size, largest.size));
  let rest = roundHalfUp(amount / unit);
  largest.count = Math.max(0, Math.floor((rest - bound) / largest.size));
  rest -= largest.count * largest.size;
  if (rest > LONGEST_SEARCH) throw new RuleError("The house rules' coins are too uneven to make change in.");

  const fewest = [0];
  const after = (total: number, size: number): number => (fewest[total - size] ?? Infinity) + 1;
  for (let total = 1; total <= rest; total++) {
    fewest.push(purse.reduce((best, { size }) => (size > total ? best : Math.min(best, after(total, size))), Infinity));
  }
  if (fewest[rest] === Infinity) throw new RuleError("no handful of these coins makes this sum.", "amount");
  for (const coin of purse) {
    for (; rest > 0 && after(rest, coin.size) === fewest[rest]; rest -= coin.size) coin.count++;
  }
  const paid = purse.filter(({ count }) => count > 0).map(({ name, count }) => `${showNumber(count)} ${name}`);
  return paid.join(", ") || "0 sp";
}
