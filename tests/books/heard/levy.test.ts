import { BOOKS } from "../../../src/edition";
import { BY_THE_BOOK, HouseRules } from "../../../src/core/house-rules";
import { levyPay } from "../../../src/books/heard/rules/levy";
import { house, reeve } from "../../support/functions";

test("Mooria levies 18% at an overhead of 55%, 20% at 60%, and then 1% as heavy cavalry", () => {
  expect([reeve("LEVYRATE", 0.55), reeve("LEVYRATE", 0.6), reeve("LEVYRATE", 0.6, 20)]).toEqual([0.18, 0.2, 0.01]);
});

test("overhead may be typed as 0.55, 55 or 55%, but not as 550%", () => {
  expect([0.55, 55, "55%", "55"].map((typed) => reeve("LEVYRATE", typed))).toEqual([0.18, 0.18, 0.18, 0.18]);
  expect(() => reeve("LEVYRATE", "550%")).toThrow(/^overheadRate: .*at most 100%/);
  expect(() => reeve("LEVYRATE", 4200)).toThrow(/^overheadRate: .*55% or 55/);
});

test("the rate rises smoothly, and is 10% for any overhead up to 35%", () => {
  expect([0.2, 0.35, 0.36].map((rate) => reeve("LEVYRATE", rate))).toEqual([0.1, 0.1, 0.104]);
});

test("dear troops cost a point a gp, down to nothing, and cheap ones gain none", () => {
  expect([10, 30, "2 sp"].map((pay) => reeve("LEVYRATE", 0.6, pay))).toEqual([0.11, 0, 0.2]);
});

test("a bonus a tenth short costs 20 points, and each full tenth over gains one", () => {
  const changes = [-0.1, -0.01, 0.09, 0.3, 1];
  expect(changes.map((change) => reeve("LEVYRATE", 0.8, null, change))).toEqual([0.08, 0.26, 0.28, 0.31, 0.38]);
});

test("house rules move the base rate", () => {
  expect(reeve("LEVYRATE", 0.55, null, null, house({ "heard.levy.base": "5%" }))).toBe(0.13);
});

test("Gullhaven can levy 1,412 footmen, or 617 horse at 10 gp, or none at 20", () => {
  expect([1, 10, 20].map((pay) => reeve("LEVYSIZE", 8825, 0.5, pay))).toEqual([1412, 617, 0]);
});

test("those who serve count against their own type's ceiling and the footmen's", () => {
  expect(reeve("LEVYSIZE", 8825, 0.5, 10, null, 17)).toBe(600);
  expect(reeve("LEVYSIZE", 8825, 0.5, 10, null, 12, 1000)).toBe(400);
});

test("natives are judged by their own pay, unless a house rule says the list price", () => {
  const horseman = { listPay: 2000, native: true, level: 1 };
  expect(levyPay(horseman, BY_THE_BOOK)).toBe(1000);
  expect(levyPay(horseman, HouseRules.of(BOOKS, [[{ key: "heard.levy pay", value: "list price" }]]))).toBe(2000);
});

test("recruits expect a month's pay, a fraction of it under threat, and more in a comfortable town", () => {
  expect(reeve("RECRUITBONUS", 60)).toBe(60);
  expect(reeve("RECRUITBONUS", 60, "threatened", 1)).toBe(30);
  expect(reeve("RECRUITBONUS", 60, "threatened")).toBe((30 + 20 + 15 + 12) / 4);
  expect(reeve("RECRUITBONUS", 60, "comfortable", 50)).toBe(90);
  expect(() => reeve("RECRUITBONUS", 60, "threatened", 5)).toThrow(/^roll: 1d4 cannot roll 5/);
});

test("peasants serve 40 days free, then take 2 sp for each month begun", () => {
  expect([40, 41, 68, 69].map((days) => reeve("PEASANTLEVY", 1000, days)[2][1])).toEqual([0, 20, 20, 40]);
});

test("press gangs take 1% or 20 people, but no more than there are", () => {
  expect([10000, 500, 12].map((civilians) => reeve("PRESSGANG", civilians))).toEqual([100, 20, 12]);
});

describe("supply", () => {
  const supply = (...args) => Object.fromEntries(reeve("ARMYSUPPLY", ...args));

  test("100 hunters in the wilderness feed 80, and its farmers sell nothing", () => {
    expect(supply(100, "wilderness", 400)).toMatchObject({ "Fed by hunting": 80, "Fed by cart": 20, Cost: 2 });
  });

  test.each([
    [101, "wilderness", "", "", 0.7],
    [151, "wilderness", "", "", 0.6],
    [100, "borderland", "", "", 0.6],
    [100, "rural", "", "", 0.4],
    [100, "wilderness", "moderate", "few", 0.5],
    [100, "wilderness", "moderate", "none", 0.2],
    [500, "rural", "little", "", 0.1],
    [100, "suburban", "", "", 0],
  ])("%d troops in %s with '%s' game and '%s' bows hunt %d", (troops, category, wildlife, missiles, rate) => {
    expect(supply(troops, category, null, wildlife, missiles)["Hunting rate"]).toBe(rate);
  });

  test("farmers near by feed what hunting does not, and a suburb feeds all", () => {
    expect(supply(100, "rural", 200)).toMatchObject({ "Fed locally": 50, "Fed by cart": 10, Cost: 1 });
    expect(supply(100, "suburban")).toMatchObject({ "Fed locally": 100, Cost: 0 });
  });
});
