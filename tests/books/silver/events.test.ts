import { BOOKS } from "../../../src/edition";
import { BY_THE_BOOK as book, HouseRules } from "../../../src/core/house-rules";
import { seededRoller } from "../../../src/core/random";
import { drawEvents, eventAmount, eventNamed, eventRolled } from "../../../src/books/dominion/rules/events";

const inland = { sea: false, volcano: false, confidence: 290, monthsInYear: 12 };
const drawn = (rolls, setting = inland, rules = book) => {
  const events = drawEvents(() => rolls.shift(), setting, rules).map(({ event, month }) => [event.name, month]);
  expect(rolls).toEqual([]);
  return events;
};

test("a band includes both its ends", () => {
  const names = [5, 6, 15, 16, 100].map((roll) => eventRolled("unnatural", roll, book).name);
  expect(names).toEqual(["assassination attempt", "bandits", "bandits", "birth in ruling family", "VIP visitor"]);
  expect(() => eventRolled("natural", 101, book)).toThrow("1 to 100");
});

test("a storm loses d6 × 50, a minor fire costs d6 × 100, and the rest is the GM's", () => {
  const amount = (name, roll?) => eventAmount(eventNamed(name, book), roll);
  expect([amount("Storm", 4), amount("storm"), amount("Fire, Minor", 2), amount("plague")]).toEqual([
    200_00, 175_00, 200_00, 0,
  ]);
  expect(eventNamed("Rebellion, Minor", book).confidence).toBe(-50);
  expect(eventNamed("the cook resigns", book)).toBeUndefined();
});

test("a year is 1d4 events, each with its table, its d% and its month", () => {
  expect(drawn([2, 1, 63, 9, 2, 83, 4])).toEqual([
    ["spy ring", 4],
    ["storm", 9],
  ]);
});

test("what cannot happen here is rolled again", () => {
  expect(drawn([1, 1, 93, 88, 63, 2])).toEqual([["storm", 2]]);
  expect(drawn([1, 1, 93, 2], { ...inland, sea: true })).toEqual([["waterspout", 2]]);
});

test("by the switch, an event must also pass its chance", () => {
  const rules = HouseRules.of(BOOKS, [[{ key: "silver.event chance", value: "second roll" }]]);
  expect(drawn([2, 1, 63, 80, 7, 1, 63, 81], inland, rules)).toEqual([["storm", 7]]);
});

test("ideal Confidence averts one disaster in four", () => {
  expect(drawn([2, 1, 43, 25, 1, 43, 26, 3], { ...inland, confidence: 450 })).toEqual([["plague", 3]]);
});

test("years average two and a half events", () => {
  const roller = seededRoller(["events"]);
  const counts = Array.from({ length: 2000 }, () => drawEvents(roller, inland, book).length);
  expect(Math.abs(counts.reduce((a, b) => a + b) / 2000 - 2.5)).toBeLessThan(0.1);
});
