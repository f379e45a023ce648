import { HEARD } from "../../src/books/heard";
import { money, portion } from "../../src/core/money";
import { readNumber } from "../../src/core/numbers";
import { apportion, roundDown } from "../../src/core/rounding";

test.each([
  ["1,200", 1200],
  ["1 200,50", 1200.5],
  ["1.200,50", 1200.5],
  ["1'200.50", 1200.5],
  ["0,5", 0.5],
  ["１２", 12],
  ["(40)", -40],
  ["−3", -3],
  ["5 sp", 0.5],
  ["25cp", 0.25],
])("%s is %d gp", (typed, value) => expect(readNumber(typed, { min: -100, coin: HEARD.coin })).toBe(value));

test.each([
  ["1.200", "could be 1.2 or 1200"],
  ["5%", "is a percentage"],
  ["5 bp", "not in a coin that this book counts"],
  ["1-2", "is not a number"],
  [true, "is not a number"],
])("%s is refused", (typed, message) => expect(() => readNumber(typed, { coin: HEARD.coin })).toThrow(message));

test("a rate typed without its sign is refused with a hint", () => {
  expect(readNumber("30 %", { rate: true, max: 1 })).toBe(0.3);
  expect(() => readNumber(30, { rate: true, max: 1 })).toThrow("Did you mean 30%?");
});

test("halves round up, whatever binary floats make of them", () => {
  expect([portion(131845, 0.5), money(1.005), money(-1.005), roundDown(1.15 * 100)]).toEqual([65923, 101, -101, 115]);
});

test("a total is shared by largest remainder", () => {
  expect([apportion(10, [1, 1, 1]), apportion(-7, [50, 30, 20])]).toEqual([
    [4, 3, 3],
    [-4, -2, -1],
  ]);
});
