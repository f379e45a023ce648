import { BY_THE_BOOK } from "../../../src/core/house-rules";
import { categoryOf, isPastLimit } from "../../../src/books/heard/rules/land";
import { suburbanHexes } from "../../../src/books/dominion/rules/settlements";
import { house, reeve } from "../../support/functions";

const people = (category, terrain, features?) => reeve("HEXPEOPLE", "heard", category, terrain, features);

test("two borderland oases hold 300 people, and 400 with a trail", () => {
  expect(2 * people("borderland", "desert", "oasis") + 50).toBe(350);
  expect(2 * people("borderland", "desert", "oasis, trail") + 50).toBe(450);
});

test.each([
  ["rural", "plains", "coast, road", 700, 900],
  ["rural", "plains", "coast", 600, 700],
  ["rural", "plains", "river, road", 700, 900],
  ["rural", "plains", "road", 600, 700],
  ["rural", "plains", "river, coast", 600, 900],
  ["rural", "plains", "light forest, trail", 500, 500],
  ["borderland", "plains", "coast, trail", 275, 400],
  ["borderland", "hills", "road", 225, 300],
  ["borderland", "hills", "light forest", 150, 100],
  ["borderland", "hills", "trail", 200, 250],
  ["wilderness", "swamp", "coast", 20, 20],
  ["wilderness", "mountains", "heavy forest", 0, 5],
])("Gullhaven's %s %s with %s holds %d under Silver and %d under Heard", (category, terrain, features, ...both) => {
  expect(["silver", "heard"].map((book) => reeve("HEXPEOPLE", book, category, terrain, features))).toEqual(both);
});

test("a road hides a trail, the densest vegetation counts, and like waters count once", () => {
  expect(people("rural", "plains", "trail, road")).toBe(700);
  expect(people("borderland", "plains", "light forest, jungle")).toBe(100);
  expect(people("rural", "plains", "river, oasis, lake, coast")).toBe(900);
  expect(people("suburban", "hills", [["volcano"], ["volcano"]])).toBe(1500);
});

test.each(["grassland", "steppe", "marsh", "badlands", "broken lands"])(
  "%s doubles the basic population",
  (terrain) => {
    expect(people("borderland", terrain)).toBe(100);
  },
);

test("a swampy jungle holds one person, and is wilderness", () => {
  expect(people("borderland", "swamp", "jungle")).toBe(1);
  expect(people("borderland", "swamp", "heavy forest")).toBe(1);
  expect(categoryOf({ category: "rural", terrain: "swamp", features: ["jungle"] }, BY_THE_BOOK)).toBe("wilderness");
});

test.each([
  ["plains", "", "", "suburban"],
  ["hills", "road", "", "suburban"],
  ["light forest", "", "", "rural"],
  ["hills", "light forest", "", "borderland"],
  ["jungle", "", "", "borderland"],
  ["desert", "oasis", "", "borderland"],
  ["mountains", "", "elves", "borderland"],
  ["mountains", "", "dwarves", "suburban"],
  ["heavy forest", "", "elves", "suburban"],
  ["swamp", "jungle", "", "wilderness"],
])("%s with '%s', settled by '%s', stops at %s", (terrain, features, folk, limit) => {
  expect(reeve("LANDLIMIT", terrain, features, folk)).toBe(limit);
});

test("rural mountains are past their limit, and rural light forest is not", () => {
  expect(isPastLimit({ category: "rural", terrain: "mountains", features: [] }, "human", BY_THE_BOOK)).toBe(true);
  expect(isPastLimit({ category: "rural", terrain: "plains", features: ["light forest"] }, "human", BY_THE_BOOK)).toBe(
    false,
  );
});

test("settlements change size at 50, 1,000, 5,000 and 15,000", () => {
  expect([49, 50, 999, 1000, 4999, 5000, 14999, 15000].map((n) => reeve("SETTLEMENTSIZE", n)).join()).toBe(
    "hamlet,village,village,small town,small town,large town,large town,city",
  );
});

test("a large town makes its hex a suburb, and a city of 100,000 its neighbours too", () => {
  expect([4999, 5000, 99999, 100000].map((n) => suburbanHexes(n, BY_THE_BOOK))).toEqual([0, 1, 1, 7]);
});

test("the oasis has three people to the square mile, and under one with ten hexes of desert", () => {
  expect(Math.floor(reeve("POPULATIONDENSITY", 350, 2))).toBe(3);
  expect(reeve("POPULATIONDENSITY", 350 + 10 * people("wilderness", "desert"), 12)).toBeCloseTo(0.6, 1);
});

test("hexes of 5,096, 202 and 73 people have the book's medieval densities of 91, 4 and 1", () => {
  const perHex = [5096, 202, 73];
  expect(perHex.map((n) => Math.round(reeve("POPULATIONDENSITY", n, 1)))).toEqual([91, 4, 1]);
});

test("one provost serves 2,800 people, and Gullhaven needs four", () => {
  expect([2800, 2801, 8825].map((n) => reeve("PROVOSTS", n))).toEqual([1, 2, 4]);
});

describe("food", () => {
  test("300 farmers feed 75 others; 150 feed 37 of 50 soldiers", () => {
    expect(reeve("FOODBALANCE", 300, 0)).toBe(75);
    expect(reeve("FOODBALANCE", 150, 50)).toBe(-13);
  });

  test("Gullhaven is 1,213 short, and 407 with its ports fishing all they can", () => {
    expect(reeve("FOODBALANCE", 6150, 2750)).toBe(-1213);
    const more = reeve("MAXFISHERS", 2400) + reeve("MAXFISHERS", 300) - 750;
    expect(reeve("FOODBALANCE", 6150 + more, 2750 - more)).toBe(-407);
  });

  test.each([
    ["land-oriented", [200, 600, 2000, 2000]],
    ["average", [325, 1000, 3500, 4000]],
    ["sea oriented", [450, 1400, 5000, 6000]],
  ])("fishers among %s people", (seafaring, most) => {
    expect([500, 2000, 10000, 20000].map((n) => reeve("MAXFISHERS", n, seafaring))).toEqual(most);
  });

  test("a house rule makes farms richer", () => {
    expect(reeve("FOODBALANCE", 300, 0, house({ "heard.farmers per mouth": 2 }))).toBe(150);
  });
});
