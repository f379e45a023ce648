import fc from "fast-check";
import { house, reeve } from "../../support/functions";

describe("coins", () => {
  test.each([
    ["gold ingot", 1000, 2],
    ["sbar", 100, 2],
    ["gold pieces", 10, 200],
    ["marks", 1, 200],
    ["sm", 1, 200],
    ["pence", 0.1, 200],
  ])("%s: worth %d sp, and %d weigh one unit", (coin, worth, count) => {
    expect(reeve("COINS", "adventuring", 1, coin, "sp")).toBe(worth);
    expect(reeve("COINWEIGHT", count, coin)).toBe(1);
  });

  test.each([
    ["wrong coin", 8, 109, 116],
    ["change size", 4, 95, 92],
    ["change foreign", 8, 95, 88],
    ["spend foreign", 12, 109, 120],
  ])("%s: fees come off and surcharges go on", (kind, sides, lowest, highest) => {
    expect([1, sides].map((roll) => reeve("EXCHANGE", 100, kind, roll))).toEqual([lowest, highest]);
    expect(reeve("EXCHANGE", 100, kind)).toBe((lowest + highest) / 2);
    expect(() => reeve("EXCHANGE", 100, kind, sides + 1)).toThrow(/^roll: /);
  });

  test("a 10 pence meal paid in gold costs 12% more on a roll of 4", () => {
    expect(reeve("EXCHANGE", "10 cp", "wrong coin", 4)).toBe(1.12);
  });
});

describe("prices", () => {
  test("haggling takes off half at most", () => {
    expect(reeve("HAGGLE", 200, "50%")).toBe(100);
    expect(() => reeve("ITEMPRICE", "mule", 1, 0.6)).toThrow(/^discount: .*50% at most/);
  });

  test.each([
    ["Horse, riding", 200],
    ["Horse, battle trained", 2000],
    ["Sheep or goat", 5],
    ["River ferry, per passenger", 1],
    ["Carriage travel, per mile", 1],
    ["cart travel", 0.5],
    ["Cart, one-horse", 50],
    ["Arrows, 20", 2],
    ["Rope, 50’", 2],
    ["Tinder box", 1],
    ["Clothes, noble", 500],
    ["Healer’s pouch", 5],
    ["Bribe to overlook a capital crime", 10000],
  ])("%s costs %d sp, named as the book prints it", (item, price) => {
    expect(reeve("ITEMPRICE", item)).toBe(price);
  });

  test("a word that could be several things is refused, and a house rule can add gear", () => {
    expect(() => reeve("ITEMPRICE", "horse")).toThrow(/could mean riding horse, draft horse or warhorse/);
    const rules = house({ "adventuring.gear.add": "Long sword", "adventuring.gear.long sword.cost": "3 gp" });
    expect(reeve("ITEMPRICE", "long swords", 2, null, rules)).toBe(60);
  });
});

describe("hirelings", () => {
  test("there is a sergeant for each full ten guards, counting those already hired", () => {
    expect([9, 10, 19, 20].map((guards) => reeve("SERGEANTS", guards))).toEqual([0, 1, 1, 2]);
    const keep = reeve(
      "PARTYKEEP",
      [[""]],
      [
        ["guard", 15],
        ["guards", 16],
        ["sergeant", 1],
      ],
      1,
    );
    expect(keep.slice(-2)).toEqual([
      ["Sergeant (needed)", 2, 20, 0, 20],
      ["Total", 34, 92, 0, 92],
    ]);
  });

  test("a sage is paid by the question, and has no keep or share", () => {
    expect(reeve("HIRELINGPAY", "sage", 2, 7)).toBe(400);
    expect(
      reeve("PARTYKEEP", [[""]], [["sage", 1, "rich"]])
        .at(-1)
        .slice(2),
    ).toEqual([200, 0, 200]);
    expect(reeve("LOOTSPLIT", 10, [["Ada"]], [["sage"]])[1]).toEqual(["Ada", 1, 1, 10, 10]);
  });

  test("keep is by the week, on top of pay", () => {
    expect(["impoverished", "common", "rich", "noble"].map((life) => reeve("LIFESTYLECOST", life))).toEqual([
      5, 20, 200, 1000,
    ]);
    expect(reeve("PARTYKEEP", [[""]], [["guide", 1, "common"]], 14).at(-1)).toEqual(["Total", 1, 140, 40, 180]);
  });

  test("a hired artisan earns 5 sp, and an adventurer 1 a level, at least 1", () => {
    expect(reeve("HIRELINGPAY", "Skilled Artisan")).toBe(5);
    expect([0, 1, 3].map((skill) => reeve("PIECEWORK", skill))).toEqual([1, 1, 3]);
  });

  test("a half-share counts a half in the divisor", () => {
    expect(reeve("LOOTSHARE", 900, 4, 1)).toBe(200);
    expect(() => reeve("LOOTSHARE", 900, 0)).toThrow(/^shares: /);
  });

  test("a split with its leftover is exactly the loot", () => {
    const property = fc.property(fc.nat(1e7), fc.integer({ min: 1, max: 30 }), (hundredths, guards) => {
      const split = reeve(
        "LOOTSPLIT",
        hundredths / 100,
        [
          ["Ada", 2],
          ["Bram", ""],
          ["Cy", "none"],
        ],
        [["guard", guards]],
      ).slice(1);
      expect(split.map(([who]) => who)).toEqual(["Ada", "Bram", "Guard", "Left over"]);
      expect(split.reduce((total, row) => total + Math.round(row[4] * 100), 0)).toBe(hundredths);
      expect(split[3][4]).toBeGreaterThanOrEqual(0);
    });
    fc.assert(property, { seed: 7, numRuns: 50 });
  });
});

describe("encumbrance", () => {
  const load = (...gear) => Object.fromEntries(reeve("ENCUMBRANCE", 11, gear));

  test("bundles of three round up across rows, and only empty skins bundle", () => {
    expect(load(["torch", 2], ["Torches", 1]).Stowed).toBe(1);
    expect(load(["oil", 4]).Stowed).toBe(2);
    expect(load(["empty waterskins", 3], ["waterskin", 3]).Stowed).toBe(4);
    expect(load(["torch", 1, "readied"], ["torch", 1, "stowed"])).toMatchObject({ Readied: 1, Stowed: 1 });
  });

  test("worn clothes are free, worn armor is readied, and what is stored weighs nothing", () => {
    expect(
      load(["noble clothes", 1, "worn"], ["mail", 1, "worn", 2], ["boots", 1, ""], ["cart", 1, "stored"]),
    ).toMatchObject({ Readied: 2, Stowed: 1 });
  });

  test("coins stay fractional, and small things are free", () => {
    expect(load(["gp", 250], ["candle", 10], ["ring", 1, "", "none"]).Stowed).toBe(1.25);
  });

  test("unlisted gear needs its own figure, and a cart cannot be carried", () => {
    expect(() => load(["lantren"])).toThrow(/^gear: "lantren" .* Did you mean lantern\?/);
    expect(() => load(["cart"])).toThrow(/no one can carry a cart/);
  });

  test.each([
    [5, 11, 30],
    [6, 0, 20],
    [7, 15, 20],
    [0, 16, 15],
    [9, 19, 15],
    [10, 0, 0],
    [0, 19.5, 0],
  ])("Strength 11 with %d readied and %d stowed moves %d feet: the worse load counts", (readied, stowed, feet) =>
    expect(reeve("MOVESPEED", 11, readied, stowed)).toBe(feet),
  );

  test("a party's gear needs an owner who is in it", () => {
    const gear = (owner) => [
      ["Item", "Owner"],
      ["rope", owner],
    ];
    expect(
      reeve(
        "PARTYLOAD",
        [
          ["Ada", 8],
          ["Bram", 8],
        ],
        gear("BRAM"),
      ).map((row) => row[3]),
    ).toEqual(["Stowed", 0, 2]);
    expect(reeve("PARTYLOAD", [["Bram", 8]], gear("Brum"))[2].at(-1)).toMatch(
      /^rope needs an Owner.*Did you mean Bram\?/,
    );
  });

  test("an incomplete row is that adventurer's problem and no other's", () => {
    const members = [
      ["Ada", 11],
      ["Bram", ""],
      ["Cade", 9],
      ["", 12],
    ];
    const gear = [
      ["Item", "Owner"],
      ["rope", "Ada"],
      ["ropr", "Cade"],
    ];
    expect(
      reeve("PARTYLOAD", members, gear)
        .slice(1)
        .map((row) => [row[0], ...row.slice(6)]),
    ).toEqual([
      ["Ada", "Unburdened", 2],
      ["Bram", "Problem", expect.stringMatching(/^Strength: this is blank/)],
      ["Cade", "Problem", expect.stringMatching(/Did you mean rope/)],
      ["", "Problem", expect.stringMatching(/^Name: this is blank/)],
    ]);
  });
});
