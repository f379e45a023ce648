import { BOOKS } from "../../../src/edition";
import { BY_THE_BOOK, HouseRules } from "../../../src/core/house-rules";
import { hungerCost } from "../../../src/books/dominion/rules/food";
import { taxedAs } from "../../../src/books/heard/rules/tax";
import { house, reeve } from "../../support/functions";

const ruled = (key, value) => HouseRules.of(BOOKS, [[{ key, value }]]);

test("five borderlanders pay 25 cp, and ten peasants 1 gp", () => {
  expect(reeve("HEADTAX", "heard", "borderland", 5)).toBe(0.25);
  expect(reeve("HEADTAX", "heard", "rural", 10)).toBe(1);
});

test("a hundred people pay by where they live", () => {
  const places = ["city", "large town", "small town", "suburb", "village", "wilderness"];
  expect(places.map((place) => reeve("HEADTAX", "heard", place, 100))).toEqual([50, 30, 30, 30, 10, 0]);
});

test("large towns have a rate of their own", () => {
  const rules = house({ "heard.tax.large town": "4 sp" });
  expect([
    reeve("HEADTAX", "heard", "large town", 100, null, rules),
    reeve("HEADTAX", "heard", "small town", 100, null, rules),
  ]).toEqual([40, 30]);
});

test("a village pays as a village in borderland, and nothing in the wilderness", () => {
  expect([taxedAs("village", "borderland"), taxedAs("village", "wilderness")]).toEqual(["village", "wilderness"]);
});

test("hunger costs nothing until a house rule prices it", () => {
  expect(hungerCost(1213, BY_THE_BOOK)).toBe(0);
  expect(hungerCost(1213, ruled("heard.hunger cost", "1 sp"))).toBe(12130);
});

test("by a house rule, a peak is charged for twelve lean months and then fades", () => {
  const after = (lean, rules?) => reeve("OVERHEAD", [[2000, ...Array(lean).fill(1000)]], null, null, rules);
  const fades = house({ "heard.overhead peak fades": 12 });
  expect([after(12, fades), after(13, fades), after(13)]).toEqual([1000, 450, 1000]);
});

test("troops sent to the liege count against the salt tax, but earn no refund", () => {
  expect([0, 500, 2500].map((troops) => reeve("SALTTAX", 10000, null, troops))).toEqual([2000, 1500, 0]);
});

test("a theocracy's clerics earn 5 sp each, clear of overhead, only when it has no tithe", () => {
  expect(reeve("THEOCRACYBUDGET", 0, 100).map((row) => row[1])).toEqual([50, 0, 0, 50]);
  expect(reeve("THEOCRACYBUDGET", 400, 100).map((row) => row[1])).toEqual([400, 0, 200, 200]);
});

test("an order lives on 10 gp a knight, less tithe and overhead", () => {
  expect(reeve("MILITARYORDERBUDGET", 50).map((row) => row[1])).toEqual([500, 50, 157.5, 292.5]);
});

test("from 1d4-1 to 3d6+2 knights join an order", () => {
  expect([reeve("KNIGHTSJOINING", "worst", 1), reeve("KNIGHTSJOINING", "best", 18)]).toEqual([0, 20]);
  expect(reeve("KNIGHTSJOINING", "best")).toBe(12.5);
});
