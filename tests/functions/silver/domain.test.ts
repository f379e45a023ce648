import { house, reeve } from "../../support/functions";

describe("demesne size", () => {
  test.each([
    [0, 0],
    [9, 0],
    [50, 0],
    [50.8, 0],
    [51, 1],
    [400, 2],
    [401, 3],
    [1544, 4],
    [1801, 5],
    [8000, 6],
    [15000, 7],
    [15001, 8],
    [80000, 9],
    [80001, 10],
    [9e6, 10],
  ])("%d families are size %d", (families, size) => expect(reeve("DEMESNESIZE", families)).toBe(size));

  test("the size table's income base is 5 SP a family", () => {
    const base = (families) => Object.fromEntries(reeve("DEMESNE", families))["Income base"];
    expect([10, 50, 51, 80000].map(base)).toEqual([50, 250, 255, 400000]);
  });

  test("an outpost's other benchmarks are 5 and 10 a family, and a city's 4 and 8", () => {
    expect(
      reeve("DEMESNE", 50)
        .slice(4)
        .map((row) => row[1]),
    ).toEqual([250, 500]);
    expect(
      reeve("DEMESNE", 15000)
        .slice(4)
        .map((row) => row[1]),
    ).toEqual([60000, 120000]);
  });
});

describe("Confidence", () => {
  test("starts between 169 and 358", () => {
    expect([reeve("STARTINGCONFIDENCE", 18, 1), reeve("STARTINGCONFIDENCE", 108, 100)]).toEqual([169, 358]);
  });

  test("moves at most 50 a month, within 1 to 500", () => {
    expect(
      [
        [290, 80],
        [290, -80],
        [490, 20],
        [5, 0],
      ].map((args) => reeve("NEXTCONFIDENCE", ...args)),
    ).toEqual([340, 240, 500, 1]);
  });

  test("drops a tenth only when unsteady, and only on a 1", () => {
    expect(
      [
        [229, 1],
        [229, 2],
        [230, 1],
      ].map(([score, roll]) => reeve("NEXTCONFIDENCE", score, 0, "", roll)),
    ).toEqual([207, 229, 230]);
  });

  test("high tax costs 1 and low tax gives nothing, unless two house rules say 5 and 2", () => {
    const after = (rules?) => ["high", "low"].map((level) => reeve("NEXTCONFIDENCE", 290, 0, level, 0, rules));
    expect(after()).toEqual([289, 290]);
    expect(after(house({ "silver.tax level.high.confidence": -5, "silver.tax level.low.confidence": 2 }))).toEqual([
      285, 292,
    ]);
  });
});

test("reactions read the claimed title down the side, and stop at duke", () => {
  const pairs = [
    ["viscount", "marquis"],
    ["marquis", "viscount"],
    ["queen", "duke"],
    ["baron", "king"],
    ["duke", ""],
  ];
  expect(pairs.map((pair) => reeve("RULERREACTION", ...pair))).toEqual([0.6, 0.9, 0.8, 0.1, 0.5]);
});

test("followers are rolled, or are a ceiling", () => {
  const counts = (...args) => reeve("FOLLOWERS", ...args).map((row) => row[1]);
  expect(counts("fighter")).toEqual([50, 0, 0]);
  expect(counts("mystic", 2, 5)).toEqual([20, 150, 1, 0]);
  expect(counts("dwarves")).toEqual([105, 0, 0.5]);
  expect(() => counts("fighter", 3)).toThrow("roll: a fighter makes no such roll");
  expect(() => counts("mystic", 1, 7)).toThrow(/^otherRoll/);
});

test("a prince costs his other title and 100 more", () => {
  expect([reeve("VISITORCOST", "prince"), reeve("VISITORCOST", "princess", 2, "duchess")]).toEqual([200, 1400]);
});

describe("the book's budget examples", () => {
  const shares = (gross) => Object.fromEntries(reeve("BUDGETSHARES", gross).map(([name, , amount]) => [name, amount]));

  test("the six shares of 10,000 come to 9,980, and free 1,130", () => {
    const { Unassigned, ...six } = shares(10000);
    expect([Object.values<number>(six).reduce((a, b) => a + b), Unassigned]).toEqual([9980, 20]);
    expect(six["Petty cash"] + six.Savings).toBe(1130);
  });

  test("a domain of 13,000 spends 4,420 on arms and saves 3,588 a year, not a month's income", () => {
    expect([shares(13000).Military, shares(13000).Savings * 12]).toEqual([4420, 3588]);
  });

  test("4,500 pays about 540 men at the average human rate, not 250", () => {
    const rates = reeve("RULETABLE", "silver", "troops")
      .slice(1)
      .map((row) => row[1])
      .filter(Boolean);
    expect(Math.floor((4500 * rates.length) / rates.reduce((a, b) => a + b))).toBe(543);
  });
});
