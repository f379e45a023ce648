import fc from "fast-check";
import { reeve } from "../support/functions";

const totals = (count, sides): number[] =>
  count === 0
    ? [0]
    : totals(count - 1, sides).flatMap((total) => Array.from({ length: sides }, (_, face) => total + face + 1));

describe("DICEODDS", () => {
  test("equals a count of every roll", () => {
    const whole = (min, max) => fc.integer({ min, max });
    const property = fc.property(
      whole(1, 4),
      whole(1, 8),
      whole(0, 3),
      whole(-2, 38),
      (count, sides, plus, atLeast) => {
        const all = totals(count, sides);
        const odds = all.filter((total) => total + plus >= atLeast).length / all.length;
        expect(reeve("DICEODDS", `${count}d${sides}+${plus}`, atLeast)).toBeCloseTo(odds, 14);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test("is exact at the limit of 1,000 dice, and refuses more", () => {
    // An odd number of coins cannot tie, so heads win exactly half the time.
    expect(reeve("DICEODDS", "999d2", 999 + 500)).toBe(0.5);
    expect(() => reeve("DICEODDS", "1001d6", 1)).toThrow(/^dice: .*limit of 1 to 1,000 dice/);
  });
});

describe("ROLL", () => {
  test("gives one total for one key, however the key is spelt or split into cells", () => {
    const total = reeve("ROLL", "10d100", "Gullhaven", 10);
    expect(reeve("ROLL", "10D100", [[" gullhaven", "10"]])).toBe(total);
    expect(reeve("ROLL", "10d100", "Gullhaven", 11)).not.toBe(total);
  });

  test("is fair over neighbouring keys", () => {
    const counts = Array(6).fill(0);
    for (let key = 1; key <= 6000; key++) counts[reeve("ROLL", "d6", key) - 1]++;
    // Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(20.5);
  });
});
