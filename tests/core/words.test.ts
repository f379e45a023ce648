import fc from "fast-check";
import { showMoney, showNumber } from "../../src/core/words";

const written = (value: number, minimumFractionDigits: number, maximumFractionDigits: number) =>
  (value + 0).toLocaleString("en-US", { minimumFractionDigits, maximumFractionDigits });

const figures = fc.oneof(
  fc.double({ noNaN: true }),
  fc.tuple(fc.maxSafeInteger(), fc.nat(20)).map(([digits, places]) => Number(`${digits}e-${places}`)),
  fc.tuple(fc.integer(), fc.nat(6)).map(([digits, places]) => Number(`${digits}e-${places}`)),
);

test("a number is written as Intl writes it, to four places at most", () => {
  fc.assert(
    fc.property(figures, (value) => showNumber(value) === written(value, 0, 4)),
    { seed: 1, numRuns: 1000 },
  );
});

test("money has two places unless it is whole", () => {
  fc.assert(
    fc.property(figures, (amount) => showMoney(amount) === written(amount / 100, amount % 100 === 0 ? 0 : 2, 2)),
    { seed: 1, numRuns: 1000 },
  );
});
