import { BY_THE_BOOK } from "../../../src/core/house-rules";
import { quakeRings } from "../../../src/books/heard/rules/earthquake";
import { hexPeople } from "../../../src/books/heard/rules/land";
import { ceilingOf, promotionOf } from "../../../src/books/heard/rules/migration";
import { reeve } from "../../support/functions";

const figures = (...args: [string, ...unknown[]]) => reeve(...args).map((row) => row[1]);

test.each([
  ["wilderness", 0.05, 0.1, 0.15],
  ["borderland", 0.16, 0.08, 0],
  ["rural", 0.18, 0.06, -0.06],
  ["village", 0.18, 0.06, -0.06],
  ["small town", 0.12, 0.03, -0.06],
  ["large town", 0.12, 0.03, -0.06],
  ["suburbs", 0.12, 0.03, -0.06],
  ["cities", 0.05, 0.01, -0.03],
])("%s grows by %d from Confidence 350, %d from 150 and %d below", (category, high, middle, low) => {
  expect([350, 349, 150, 149].map((score) => reeve("GROWTHRATE", category, score))).toEqual([
    high,
    middle,
    middle,
    low,
  ]);
});

test("the oasis gains 24, and each of Gullhaven's groups its share, fractions dropped", () => {
  const groups = Object.entries({ wilderness: 25, borderland: 800, rural: 4580, village: 450, town: 2400 });
  expect(groups.map(([group, people]) => reeve("POPULATIONGROWTH", group, people, 300))).toEqual([2, 64, 274, 27, 72]);
  expect(reeve("POPULATIONGROWTH", "borderland", 300, 300)).toBe(24);
  expect(reeve("POPULATIONGROWTH", "rural", 4580, 100)).toBe(-274);
});

test("plague strikes settlements harder, and invasion the country", () => {
  const rates = (catastrophe) => ["rural", "village"].map((group) => reeve("GROWTHRATE", group, 300, catastrophe));
  expect(rates("plague")).toEqual([-0.045, -0.15]);
  expect(rates("invasion")).toEqual([-0.15, -0.045]);
  expect(() => reeve("GROWTHRATE", "rural", 300, "plague", 20)).toThrow(/^roll: 3d6 cannot roll 20/);
  expect(() => reeve("GROWTHRATE", "rural", 300, null, 10)).toThrow(/^roll: /);
});

test("a quake covers 1, 7, 19 or 37 hexes, and doubles towards its centre", () => {
  const hexes = (extent) => quakeRings(extent, BY_THE_BOOK).reduce((sum, ring) => sum + ring.hexes, 0);
  expect([1, 2, 3, 4].map(hexes)).toEqual([1, 7, 19, 37]);
  expect([0, 1, 2, 3, 4].map((distance) => reeve("QUAKELOSS", 4, distance))).toEqual([0.6, 0.31, 0.16, 0.08, 0]);
  expect(quakeRings(4, BY_THE_BOOK).map((ring) => ring.buildings)).toEqual([1, 0.5, 0, 0]);
});

test("land is promoted at the next category's figure, unless it is capped", () => {
  const promoted = (terrain, people) =>
    promotionOf({ category: "borderland", terrain, features: [] }, people, "human", hexPeople, BY_THE_BOOK);
  expect([promoted("plains", 499), promoted("plains", 500), promoted("desert", 999)]).toEqual([
    undefined,
    "rural",
    undefined,
  ]);
});

test("growth alone never makes a suburb", () => {
  const farms = { category: "rural", terrain: "plains", features: [] } as const;
  expect(promotionOf(farms, 9999, "human", hexPeople, BY_THE_BOOK)).toBeUndefined();
});

test("capped land stops at its borderland figure, which dwarves ignore in mountains", () => {
  const ceiling = (folk) =>
    ceilingOf({ category: "wilderness", terrain: "mountains", features: [] }, folk, hexPeople, BY_THE_BOOK);
  expect([ceiling("human"), ceiling("dwarf")]).toEqual([150, undefined]);
});

test("the excess splits in thirds, and the fractions leave", () => {
  expect([figures("MIGRATION", 9), figures("MIGRATION", 8)]).toEqual([
    [3, 3, 3],
    [2, 2, 4],
  ]);
});

test("settlers take 10 gp in a prosperous dominion, and townsfolk may all give up", () => {
  expect(figures("RESETTLEMENT", "town", 1000, 350, 20, 10)).toEqual([200, 2000, 0]);
  expect(figures("RESETTLEMENT", "borderland", 1000, 349)).toEqual([105, 525, 78.75]);
  expect(() => reeve("RESETTLEMENT", "borderland", 1000, 349, 1, 5)).toThrow(/^lossRoll: 1d4/);
});

test.each([
  ["20% of 250 found one village", [250, 10000, 0, 20, 1], [50, 1, 50]],
  ["49 are too few", [249, 10000, 0, 20, 1], [49, 0, 0]],
  ["Gullhaven's 81 stay at home", [338, 5718, 2, 24, 6], [81, 0, 0]],
  ["201 found two", [1005, 50000, 0, 20, 1], [201, 2, 201]],
  ["a d6 of 1 allows three", [10000, 100000, 0, 20, 1], [2000, 3, 600]],
  ["farmers allow one more", [10000, 100000, 19, 20, 6], [2000, 1, 200]],
])("new villages: %s", (_, args, result) => {
  expect(figures("NEWVILLAGES", ...args)).toEqual(result);
});

test("Gullhaven's 605 forest dwellers could thin both heavy hexes or clear the light one", () => {
  expect([reeve("DEFORESTATION", "heavy", 605, 2), reeve("DEFORESTATION", "light", 605, 1)]).toEqual([2, 1]);
  expect(reeve("DEFORESTATION", "light", 399)).toBe(0);
});
