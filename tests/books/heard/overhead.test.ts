import { house, reeve } from "../../support/functions";

test("10,000 gp gross leaves 7,000 net and 2,800 after overhead", () => {
  expect(reeve("NETINCOME", 10000)).toBe(7000);
  expect(7000 - reeve("OVERHEAD", 7000)).toBe(2800);
});

test.each([
  [500, 325, 300.6],
  [750, 450, 413.05],
  [1000, 550, 500.5],
  [2000, 1000, 900.45],
  [5000, 2250, 2000.4],
  [15000, 6000, 5250.35],
  [50000, 17500, 15000.3],
  [150000, 45000, 37500.25],
  [500000, 125000, 100000.2],
])("the bracket up to %d includes its bound, and 1 gp more falls off a cliff", (top, left, leftAfter) => {
  expect(top - reeve("OVERHEAD", top)).toBeCloseTo(left, 6);
  expect(top + 1 - reeve("OVERHEAD", top + 1)).toBeCloseTo(leftAfter, 6);
});

test("half a hundredth rounds up", () => {
  expect(reeve("OVERHEAD", 1318.45)).toBe(659.23);
});

test("free towns and theocracies pay 15 points more", () => {
  expect(reeve("OVERHEAD", 2000, "Free Towns")).toBe(1300);
  expect(reeve("OVERHEADRATE", 600000, "church")).toBe(0.95);
});

test("overhead never falls, unless a house rule lets it", () => {
  expect(reeve("OVERHEAD", 1000, null, 700)).toBe(700);
  expect(reeve("OVERHEAD", [[2000], [1000]], null, 700, house({ "heard.overhead never falls": "no" }))).toBe(450);
});

test("marginal brackets charge each slice at its own rate", () => {
  expect(reeve("OVERHEAD", 7000, null, null, house({ "heard.overhead brackets": "Marginal" }))).toBe(3737.5);
});

test("a sum typed in sp is converted to gp", () => {
  expect(reeve("OVERHEAD", "5,000 sp")).toBe(175);
  expect(() => reeve("OVERHEAD", "5 BP")).toThrow(/^netIncome: "5 BP" is not in a coin/);
});
