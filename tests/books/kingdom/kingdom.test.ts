import { house, reeve } from "../../support/functions";

const labelled = (name, ...args) => Object.fromEntries(reeve(name, ...args));
const GULLHAVEN = [
  ["Level", "Count"],
  ["settled", 6],
  ["partly settled", 4],
  ["wild", 2],
  ["Small Town", ""],
  ["villages", 2],
];

describe("taxes", () => {
  test("200 Economy yields 40 BP by the example, and 200 by the stated rule", () => {
    expect(reeve("KINGDOMTAX", 200)).toBe(40);
    expect(reeve("KINGDOMTAX", 200, null, house({ "kingdom.tax divisor": 1 }))).toBe(200);
  });

  test.each([
    [-3, 32],
    ["none", 32],
    [4, 32],
    [9, 32],
    [10, 40],
    [14, 40],
    [15, 44],
    [19, 44],
    [20, 48],
    [31, 48],
  ])("an accounting total of %s takes the highest band reached, or the bottom one", (total, taxes) =>
    expect(reeve("KINGDOMTAX", 200, total)).toBe(taxes),
  );

  test("they are rounded down once, after the accounting result", () => {
    expect(reeve("KINGDOMTAX", 38)).toBe(7);
    expect(reeve("KINGDOMTAX", 38, 17)).toBe(8);
  });

  test("a vassal pays a tenth, rounded down", () => {
    expect([9, 10, 29].map((taxes) => reeve("KINGDOMTRIBUTE", taxes))).toEqual([0, 1, 2]);
  });
});

describe("scores and edicts", () => {
  test("modifiers are totals, and the control DC counts hexes and settlement ranks", () => {
    expect(labelled("KINGDOMSCORES", GULLHAVEN, 6, "standard", "normal")).toEqual({
      Economy: 38,
      Loyalty: 36,
      Stability: 38,
      "Control DC": 28,
    });
  });

  test.each([
    ["none", "none", "none", 0, 0, -1, 0],
    [1, "token", "light", 1, 0, 1, 2],
    [6, "standard", "normal", 2, 0, 2, 4],
    [12, "aggressive", "heavy", 3, -1, 3, 8],
    [24, "expansionist", "overwhelming", 4, -4, 4, 16],
  ])(
    "%s holidays, %s publicity and %s taxation",
    (holidays, publicity, taxation, Economy, Loyalty, Stability, upkeep) => {
      expect(labelled("KINGDOMSCORES", [[""]], holidays, publicity, taxation)).toMatchObject({
        Economy,
        Loyalty,
        Stability,
      });
      expect(reeve("KINGDOMUPKEEP", holidays, publicity)).toBe(upkeep);
    },
  );

  test("upkeep adds the typed overhead, and a rebate leaves the nearest BP", () => {
    expect(reeve("KINGDOMUPKEEP", 6, "standard", 3)).toBe(7);
    expect(reeve("KINGDOMUPKEEP", 6, "standard", 3, "20%")).toBe(6);
  });

  test("holidays that the table lacks are refused", () => {
    expect(() => reeve("KINGDOMUPKEEP", 7)).toThrow(/^holidays: .*6 a year/);
  });
});

describe("promotions and claims", () => {
  test.each([
    ["wilderness", "partially settled", 15, 1],
    ["partially settled", "settled", 15, 1],
    ["settled", "fully settled", 15, 1],
    ["site", "roadhouse", 15, 1],
    ["roadhouse", "homestead", 15, 1],
    ["homestead", "thorp", 15, 1],
    ["thorp", "hamlet", 15, 1],
    ["hamlet", "village", 15, 1],
    ["village", "small town", 75, 1],
    ["small town", "town", 75, 2],
    ["town", "city", 150, 6],
    ["city", "metropolis", 300, 12],
  ])("leaving %s for %s costs %d BP and %d turns", (from, To, cost, Turns) => {
    expect(labelled("KINGDOMPROMOTION", from)).toEqual({ To, "Cost (BP)": cost, Turns });
  });

  test("several steps add up, and there is none past the top or across ladders", () => {
    expect(labelled("KINGDOMPROMOTION", "village", "city")).toMatchObject({ "Cost (BP)": 300, Turns: 9 });
    expect(() => reeve("KINGDOMPROMOTION", "metropolis")).toThrow(/top level/);
    expect(() => reeve("KINGDOMPROMOTION", "settled", "town")).toThrow(/^to: /);
  });

  test("a switch makes a hex cost the text's 5 BP, and leaves settlements alone", () => {
    const rules = house({ "kingdom.hex promotion": "5 BP" });
    expect(labelled("KINGDOMPROMOTION", "wilderness", null, rules)["Cost (BP)"]).toBe(5);
    expect(labelled("KINGDOMPROMOTION", "thorp", null, rules)["Cost (BP)"]).toBe(15);
  });

  test("part-lots of hexes round up, and a settlement costs its rank", () => {
    expect([10, 11].map((hexes) => reeve("KINGDOMCLAIM", hexes))).toEqual([1, 2]);
    expect([20, 21].map((hexes) => reeve("KINGDOMCLAIM", 0, hexes))).toEqual([1, 2]);
    expect(reeve("KINGDOMCLAIM", 0, 0, "roadhouse, metropolis")).toBe(10);
  });
});

describe("checks", () => {
  test.each([
    [1, 5, true],
    [9, 5, true],
    [10, 5, false],
    [15, 4, false],
    [20, 0, false],
  ])("a stability total of %d leaves unrest 5 at %d", (total, Unrest, Disadvantage) =>
    expect(labelled("KINGDOMCHECK", "stability", total, 5)).toMatchObject({ Unrest, Disadvantage }),
  );

  test("unrest stops at 0", () => {
    expect(labelled("KINGDOMCHECK", "stability", 15, 0).Unrest).toBe(0);
  });

  test.each([
    [-2, 11, 0],
    [4, 11, 0],
    [5, 4, 0],
    [10, 1, 0],
    [15, 1, 0.2],
  ])("a loyalty total of %d leaves unrest 1 at %d", (total, Unrest, rebate) =>
    expect(labelled("KINGDOMCHECK", "faction", total, 1)).toMatchObject({ Unrest, "Upkeep rebate": rebate }),
  );

  test.each([
    [27, 28, 0, true],
    [28, 28, 1, false],
    [83, 28, 2, false],
    [-4, 2, 0, true],
    [5, 0, 0, false],
  ])("Loyalty %d against a control DC of %d", (loyalty, dc, Bonus, Disadvantage) =>
    expect(labelled("KINGDOMFACTIONS", loyalty, dc)).toEqual({ Bonus, Disadvantage }),
  );

  test("disadvantage takes the lower of two d20", () => {
    expect(labelled("KINGDOMODDS", "accounting", 0, true)).toEqual({
      Swindled: 279 / 400,
      "Right amount": 85 / 400,
      "Loopholes closed": 35 / 400,
      "Economic miracle": 1 / 400,
    });
  });
});
