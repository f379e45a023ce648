/** Binary floats miss exact halves and wholes by a hair (1.15 × 100 is 114.99…), so every rounding allows for it. */
const slack = (value: number): number => 1e-9 + Math.abs(value) * 1e-15;

/** Halves go away from zero, so a payment rounds the same on both books. */
export const roundHalfUp = (value: number): number =>
  Math.sign(value) * Math.floor(Math.abs(value) + 0.5 + slack(value)) + 0;

export const roundDown = (value: number): number => Math.floor(value + slack(value)) + 0;

export const roundUp = (value: number): number => Math.ceil(value - slack(value)) + 0;

/** Drops float noise from a rate or other decimal figure: 0.18000000000000002 becomes 0.18. */
export const tidy = (value: number): number => roundHalfUp(value * 1e10) / 1e10;

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

/** Shares a whole `total` in proportion to `weights` by largest remainder, so that the parts add up exactly. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const whole = sum(weights, (weight) => weight);
  const exact = weights.map((weight) => Math.abs(total) * (whole ? weight / whole : 1 / weights.length));
  const parts = exact.map(roundDown);
  const byRemainder = exact.map((share, index) => ({ index, rest: tidy(share - roundDown(share)) }));
  byRemainder.sort((a, b) => b.rest - a.rest);
  const lucky = new Set(byRemainder.slice(0, Math.abs(total) - sum(parts, (part) => part)).map(({ index }) => index));
  return parts.map((part, index) => Math.sign(total) * (part + (lucky.has(index) ? 1 : 0)) + 0);
}
