import { reeve } from "../../support/functions";

test.each([
  ["salt", 22, 38, 50],
  ["marble", 39, 53, 75],
  ["iron", 54, 66, 100],
  ["ornamental stones", 67, 76, 150],
  ["copper", 77, 85, 200],
  ["silver", 86, 92, 300],
  ["gold", 93, 97, 400],
  ["gems", 98, 99, 500],
])("%s is found on %d to %d, and a small mine clears %d gp, a sixth of Silver's", (mineral, from, to, income) => {
  expect([from, to].map((roll) => reeve("MINEFOUND", roll, 1))).toEqual(Array(2).fill(`small ${mineral}`));
  expect(["heard", "silver"].map((book) => reeve("MINEINCOME", book, mineral, "small"))).toEqual([income, 6 * income]);
});

test("21 or less is a spent mine, 100 is two, and a modifier stays on the table", () => {
  expect(reeve("MINEFOUND", 21, 100)).toBe("depleted");
  expect(reeve("MINEFOUND", 100, 1)).toMatch(/^two mines/);
  expect(reeve("MINEFOUND", 30, 1, -50)).toBe("depleted");
});

test("sizes change after 50, 80 and 95, and multiply income by 1 to 4", () => {
  const sizes = [50, 51, 80, 81, 95, 96].map((roll) => reeve("MINEFOUND", 60, roll).split(" ")[0]);
  expect(sizes.map((size) => reeve("MINEINCOME", "heard", "iron", size))).toEqual([100, 200, 200, 300, 300, 400]);
});

test("120 mountain, 40 hill and 20 flat hexes give one mine and 20%, 20% and 2%", () => {
  const land = Object.entries({ mountains: 120, hills: 40, clear: 20, "broken land": 10, badlands: 10, swamp: 500 });
  expect(land.map(([terrain, hexes]) => reeve("MINECHANCE", terrain, hexes))).toEqual([1.2, 0.2, 0.02, 0.05, 0.01, 0]);
});

test("a dwarf finds 30% in 20 mountain hexes, not 20%, and gains nothing on the flat", () => {
  expect([true, false].map((dwarf) => reeve("MINECHANCE", "mountains", 20, dwarf))).toEqual([0.3, 0.2]);
  expect(reeve("MINECHANCE", "plains", 20, true)).toBe(0.02);
});

test.each([
  ["large", 10, "depleted"],
  ["large", 11, "average"],
  ["small", 20, "depleted"],
  ["small", 21, "small"],
  ["large", 99, "large"],
  ["large", 100, "major"],
  ["major", 100, "collapsed"],
])("a %s mine that rolls %d is then %s", (size, roll, after) => {
  expect(reeve("MINEDEPLETION", size, roll)).toBe(after);
});

test("a prospector turns rogue for precious finds; a dwarf's 12 points come before an escort's half", () => {
  expect(["iron", "silver", "gold", "gems"].map((find) => reeve("ROGUECHANCE", find))).toEqual([0, 0.06, 0.12, 0.24]);
  expect(reeve("ROGUECHANCE", "precious stones", true, true)).toBe(0.18);
});

test("rolled dice set the month's trouble and the cost of opening", () => {
  expect(reeve("PROSPECTING", "hills", 4, false, 24, 10).map((row) => row[1])).toEqual([4, 0.02, 0.1, 500, 2400]);
});

test("a distance roll of 1 is the middle hex", () => {
  expect([reeve("MINESITE", 6, 1), reeve("MINESITE", 4, 2)]).toEqual(["the middle hex", "1 hex south"]);
});
