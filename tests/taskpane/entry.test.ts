import { field, optional, orNone } from "../../src/core/fields";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { readEntry, typedFor } from "../../src/taskpane/kit/entry";
import { readDraft } from "../../src/edition/drafts";

const { reading } = readDraft(gullhaven("heard")).domains[0];

const sum = optional(field.money("A sum."));
const people = optional(orNone(field.whole("People.")));
const change = field.rate("A change.", { min: -1 });
const until = field.lastMonth("Its last month.");

test.each([
  ["a sum is written in coins", sum, " 1,200.50 ", 120050, 1200.5],
  ["a sum in another coin is converted", sum, "5 sp", 50, 0.5],
  ["three decimals are a plain number", field.number("A rate."), "1.125", 1.125, 1.125],
  ["a blank stays blank", people, "", undefined, ""],
  ["a real zero is written as none", people, "0", 0, "none"],
  ["a rate counts in percent", change, "-50", -0.5, -0.5],
  ["a rate may carry its sign", change, "7%", 0.07, 0.07],
  ["a month is written as the sheets write it", until, "month 3, year 2", 26, "Y2 M3"],
  ["no end stays in words", until, "no end", Infinity, "no end"],
  ["digits in a name stay text", field.text("A name."), "0101", "0101", "0101"],
])("%s", (_, input: any, typed, value, cell) => {
  expect(readEntry(input, typed, reading)).toEqual({ value, cell });
  expect(readEntry(input, typedFor(input, cell), reading)).toEqual({ value, cell });
});

test("a 0 is refused where a blank stands for another figure", () => {
  const count = optional(field.whole("Blank: 1."), 1);
  expect(readEntry(count, "0", reading)).toMatchObject({ reason: expect.stringContaining("cannot be 0") });
  expect(readEntry(count, "", reading)).toEqual({ value: 1, cell: "" });
  expect(readEntry(people, "0,0", reading)).toEqual({ value: 0, cell: "none" });
});

test("an input refuses what its cell would", () => {
  expect(readEntry(people, "2.5", reading)).toMatchObject({ reason: expect.stringContaining("not a whole number") });
  expect(readEntry(change, "150", reading)).toMatchObject({ reason: expect.stringContaining("-100% to 100%") });
});
