import { BY_THE_BOOK } from "../../../../src/core/house-rules";
import { GOODS } from "../../../../src/books/silver/rules/trade/goods";
import { house, reeve } from "../../../support/functions";

const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);

test("each class has its own dice for merchants and loads", () => {
  expect([..."ABCDEF"].map((city) => reeve("MARKETMERCHANTS", city))).toEqual([5.5, 5.5, 4.5, 4.5, 3.5, 2.5]);
  expect([..."ABCDEF"].map((city) => reeve("MARKETLOADS", city))).toEqual([13.5, 13.5, 9, 9, 7, 5]);
  expect(() => reeve("MARKETLOADS", "F", 9)).toThrow(/^roll: 2d4 cannot roll 9/);
});

test("Broker Points add merchants, waiting takes them away, and there may be none", () => {
  expect(reeve("MARKETMERCHANTS", "Akorros", 3, 2)).toBe(6);
  expect(reeve("MARKETMERCHANTS", "Akorros", 3, null, null, 3)).toBe(1);
  expect([reeve("MARKETMERCHANTS", "F", 1), reeve("MARKETMERCHANTS", "F", 1, null, null, 2)]).toEqual([0, 0]);
});

test("half come in the first week and a quarter in the second, rounded up, and then one a week", () => {
  const weeks = (city, roll, points) => upTo(5).map((week) => reeve("MARKETMERCHANTS", city, roll, points, week));
  expect(weeks("A", 6, 0)).toEqual([4, 2, 1, 1, 0]);
  expect(weeks("A", 6, 1)).toEqual([5, 3, 1, 0, 0]);
  expect(weeks("E", 1, 0)).toEqual([1, 0, 0, 0, 0]);
});

test("18 rolls in 100 lead to the precious table, and every path ends at a good", () => {
  const follow = (rolls) => {
    const found = reeve("CARGOTYPE", ...rolls);
    const sides = /roll 1d(\d+)/.exec(found)?.[1];
    return sides ? upTo(Number(sides)).flatMap((roll) => follow([...rolls, roll])) : [found];
  };
  expect(upTo(100).filter((roll) => reeve("CARGOTYPE", roll).startsWith("precious"))).toHaveLength(18);
  const reached = new Set(upTo(100).flatMap((roll) => follow([roll])));
  expect(GOODS.names(BY_THE_BOOK).all.filter((name) => !reached.delete(name))).toEqual(["animals", "mounts", "camels"]);
  expect([...reached]).toEqual([]);
});

test("mounts are horses, warhorses or elephants", () => {
  expect(upTo(3).map((roll) => reeve("CARGOTYPE", 83, 10, roll))).toEqual(["horses", "warhorses", "elephants"]);
  expect(() => reeve("CARGOTYPE", 40, 9)).toThrow(/^secondRoll: 1d8 cannot roll 9/);
});

test("a monster's asterisks compound", () => {
  expect([0, 1, 2].map((asterisks) => reeve("MONSTERPRICE", 3, asterisks))).toEqual([300, 3000, 30000]);
});

test("a missed appraisal is 5% out a point, and the die's own parity says which way", () => {
  expect([13, 14, 15, 20].map((roll) => reeve("APPRAISE", 1000, 13, roll))).toEqual([1000, 1050, 900, 1350]);
  // Misses of +5, −10, +15, −20, +25, −30 and +35% leave +20% over twenty rolls.
  expect(reeve("APPRAISE", 1000, 13)).toBe(1010);
});

describe("bargaining", () => {
  const bargain = (...args) => reeve("BARGAIN", ...args);
  const under = (rules, ...args) => bargain(...Object.assign(Array(9).fill(null), args), house(rules));

  test("moves the price 5% a point towards the better bargainer", () => {
    expect([bargain(75, "buy", 14, 12), bargain(1800, "sell", 14, 11), bargain(195, "sell", 14, 11)]).toEqual([
      67.5, 2070, 224.25,
    ]);
    expect([bargain(100, "buy", 10, 12), bargain(100, "sell", 10, 12), bargain(100, "buy", 9, 9)]).toEqual([
      110, 90, 100,
    ]);
  });

  test("stops at 25% unless the NPC is carried away, and never goes below nothing", () => {
    expect([bargain(1000, "buy", 14, 0), bargain(1000, "buy", 14, 0, true)]).toEqual([750, 300]);
    expect(bargain(1000, "buy", 25, 0, true)).toBe(0);
  });

  test("limits only the NPC, unless a house rule protects the party too", () => {
    expect(bargain(1000, "buy", 0, 14)).toBe(1700);
    expect(under({ "silver.bargaining limit binds": "both" }, 1000, "buy", 0, 14)).toBe(1250);
  });

  test("starts from the better bargainer's appraisal, and holds to the NPC's", () => {
    expect(bargain(1000, "sell", 14, 12, false, 900)).toBe(990);
    expect(bargain(1000, "sell", 12, 14, false, 900, 1200)).toBe(1080);
    expect(bargain(1000, "buy", 14, 12, false, null, 1400)).toBe(1050);
  });

  test("takes the unskilled at half Charisma under one house rule", () => {
    expect(under({ "silver.unskilled bargaining": "50%" }, 1000, "buy", 0, 12, null, null, null, 17)).toBe(1200);
  });
});

test("a house rule that brings more than 1,000 merchants is refused", () => {
  const rules = house({ "silver.city class.A.merchants": "1d6+999999999" });
  expect(() => reeve("MARKETMERCHANTS", "A", 1, 0, 3, 0, rules)).toThrow(/limit of 1,000 merchants/);
});
