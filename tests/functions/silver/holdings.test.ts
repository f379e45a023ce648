import { house, reeve } from "../../support/functions";

const values = (...args: [string, ...any[]]) => reeve(...args).map((row) => row[1]);

describe("the land", () => {
  test("a farm earns two thirds of a mine and a plantation one third", () => {
    expect([
      reeve("RESOURCEINCOME", "animal", "salt", "large"),
      reeve("RESOURCEINCOME", "plantation", "gold", "small", true),
    ]).toEqual([666.67, 200]);
  });

  test("miners run from one to four times the low figure", () => {
    expect(["small", "average", "large", "major"].map((size) => reeve("MINERS", "gems", size))).toEqual([
      50, 100, 150, 200,
    ]);
  });

  test("a resource level shifts the mineral roll within 1 to 100", () => {
    expect([reeve("MINERALROLL", 30, 0), reeve("MINERALROLL", 30, 2), reeve("MINERALROLL", 95, 3)]).toEqual([
      1, 20, 100,
    ]);
  });

  test("tolls are the middle of each range", () => {
    const bands = ["two villages", "town trail", "two small towns", "large town road", "two cities", "border crossing"];
    expect(bands.map((band) => reeve("TOLLINCOME", band))).toEqual([20, 55, 140, 350, 1000, 3000]);
  });

  test("fairgrounds add half to the floor and the stalls together", () => {
    expect(reeve("FAIRINCOME", "great annual", 5, 12, 30, 20, true)).toBe((2400 + 600) * 1.5);
    expect(reeve("FAIRINCOME", "local market", 3, "", 10)).toBe(315 + 30);
    expect(() => reeve("FAIRINCOME", "charter", 4, 19)).toThrow("roll: 3d6 cannot roll 19");
  });

  test("the poorest forest loses 5", () => expect(reeve("FORESTINCOME", 1, 1)).toBe(-5));

  test("tension lowers the poaching target", () => {
    expect([reeve("POACHINGCHANCE", 6, 1), reeve("POACHINGCHANCE", 3, 4), reeve("POACHINGCHANCE", 1, 5)]).toEqual([
      0.1, 0.75, 1,
    ]);
  });

  test("winter halves a lake's catch and leaves the deep sea 30%", () => {
    expect([reeve("FISHERYINCOME", "lake", 4, "winter"), reeve("FISHERYINCOME", "deep-sea bank", 4, "winter")]).toEqual(
      [30, 60],
    );
  });

  test("a contested node never loses money, which its average allows for", () => {
    expect(reeve("PUTTINGOUTINCOME", 5, "contesting", 2, 5)).toBe(0);
    // Of 36 pairs, 5 win by 1, 4 by 2, 3 by 3, 2 by 4 and 1 by 5: 35 pips.
    expect(reeve("PUTTINGOUTINCOME", 36, "contesting")).toBe(350);
    expect(reeve("PUTTINGOUTINCOME", 2, "pressuring", 5)).toBe(90);
  });
});

describe("institutions", () => {
  test("tiers follow membership", () => {
    const cases = [
      ["organization", 9],
      ["organization", 501],
      ["order", 30],
      ["order", 31],
      ["confraternity", 16],
    ];
    expect(cases.map((args) => reeve("INSTITUTIONTIER", ...args))).toEqual([0, 4, 2, 3, 2]);
  });

  test("contracts and research add to tier income, from tier II", () => {
    expect(reeve("ORGANIZATIONINCOME", "wizard school", 3, 2, 0, 5)).toBe(1600 + 3000);
    expect(reeve("ORGANIZATIONINCOME", "wizard school", 1)).toBe(175);
    expect(reeve("ORGANIZATIONINCOME", "fighting guild", 1, 2, 40)).toBe(100);
    expect(reeve("ORGANIZATIONINCOME", "temple", "IV")).toBe(10500);
  });

  test("standing in Darokin starts at each threshold", () => {
    expect([14999.99, 15000, 3e6].map((worth) => reeve("DAROKINSTANDING", worth))).toEqual([
      "non-voting citizen",
      "voting citizen",
      "chancellor",
    ]);
  });

  test("the best free company earns 2,500, and its shares add up", () => {
    expect(reeve("FREECOMPANYCONTRACT", 5, 5)).toBe(2500);
    const shares = reeve("FREECOMPANYSHARES", 100, [
      ["Rank", "Number"],
      ["Sergeants", 1],
      ["Common soldiers", 2],
      ["Support staff", 4],
    ]);
    expect(shares.slice(1).map((row) => row[2])).toEqual([33.34, 33.33, 33.33]);
    expect(() => reeve("FREECOMPANYSHARES", 100, "")).toThrow(/^members/);
  });

  test("a pilgrimage has one sanctity, a holy year replaces the season, and waystations stay flat", () => {
    expect(reeve("PILGRIMAGEINCOME", 2, 4, "jubilee", 2)).toBe(4 * 20 * 1.5 * 3 + 20);
    expect(reeve("PILGRIMAGEINCOME", "significant relic", 4, "winter")).toBe(80);
    expect(reeve("PILGRIMAGEINCOME", 6, 4, "", 0, 16)).toBe(1280);
    expect(() => reeve("PILGRIMAGEINCOME", "living relic", 4)).toThrow(/^sanctity/);
    expect(() => reeve("PILGRIMAGEINCOME", 1, 4, "autumn")).toThrow("could mean high or low");
  });

  test("an escheated domain loses ten points of its first income a month, from the fourth", () => {
    expect([3, 4, 8, 13, 20].map((month) => reeve("ESCHEATINCOME", 1000, month))).toEqual([1000, 900, 500, 0, 0]);
  });
});

describe("commenda", () => {
  test("an unmodified stake returns 81% on average, and needs +2 to profit", () => {
    // Of 216 rolls, 100 are modest, 71 normal and 10 excellent.
    expect(values("COMMENDA", 21600)[1]).toBe(100 * 65 + 71 * 130 + 10 * 175);
    expect([1, 2].map((modifier) => values("COMMENDA", 1000, modifier)[1] > 1000)).toEqual([false, true]);
  });

  test("a total under 3 fails, and insurance pays back a quarter", () => {
    expect(values("COMMENDA", 1000, -4, 3)).toEqual(["failed", 0, 0]);
    expect(values("COMMENDA", 1000, -4, 3, 0, true)).toEqual(["failed", 250, 0]);
  });

  test("a d% spans the range, and the partner earns a third of the investor's profit", () => {
    expect(values("COMMENDA", 900, 1, 18, 1)).toEqual(["exceptional", 1800, 300]);
    expect(values("COMMENDA", 900, 1, 18, 100)).toEqual(["exceptional", 2700, 600]);
  });
});

describe("routes", () => {
  test("Sale Value is a price, unless the switch makes it monthly income", () => {
    expect(reeve("ROUTEINCOME", 100, 1.4)).toBe(140);
    expect(reeve("ROUTEINCOME", 100, 1.4, 0, house({ "silver.sale value": "monthly income" }))).toBe(1680);
  });

  test("a monopoly lifts a route to 2.4 and never lowers one", () => {
    expect(
      [
        [1.2, 0.74],
        [1.2, 0.75],
        [2.8, 0.9],
      ].map((args) => reeve("ROUTEINCOME", 100, ...args)),
    ).toEqual([120, 240, 280]);
    expect([0.49, 0.5, 0.75].map((share) => reeve("COMMISSARYPOWER", share))).toEqual([
      "none",
      "denial authority",
      "monopoly",
    ]);
  });

  test("deniability meets or beats its target, with Governance − 3 as the modifier", () => {
    expect(
      [
        [1, 5, 3],
        [1, 6, 1],
        [0, 0, 3],
      ].map((args) => reeve("DENIABILITY", ...args)),
    ).toEqual([0.05, 0, 1]);
  });
});
