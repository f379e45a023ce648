import { BY_THE_BOOK } from "../../../src/core/house-rules";
import { household } from "../../../src/books/heard/rules/household";
import { house, reeve } from "../../support/functions";

test.each([
  ["great hall", 10, 1000],
  ["chapel", 10, 500],
  ["guardroom", 3, 110],
  ["mess hall", 30, 650],
  ["kitchen", 10, 160],
  ["kitchen", 100, 250],
  ["buttery", 30, 60],
  ["pantry", 10, 80],
  ["smithy", 100, 650],
  ["armory", 90, 200],
  ["storehouse", 100, 325],
  ["stable", 12, 1200],
  ["barracks", 100, 2000],
  ["children's room", 3, 90],
  ["cellar", 150, 6000],
  ["granary", 150, 3000],
])("the %s for %d measures %d", (room, people, size) => {
  expect(reeve("ROOMSIZE", room, people)).toBe(size);
});

test("a year's stores take twice the room, and an annex follows a house rule for its main room", () => {
  expect(reeve("ROOMSIZE", "granary", 150, 12)).toBe(6000);
  expect(reeve("ROOMSIZE", "chapel", 10, null, house({ "heard.rooms.great hall.base": 1500 }))).toBe(1000);
});

test("a baron with 13 of status and 100 troops keeps 13 servants, 5 smithy hands and 7 cooks", () => {
  expect(household("baron", 13, 100, BY_THE_BOOK)).toMatchObject({
    servants: 13,
    smithyHands: 5,
    kitchenHands: 7,
    total: 138,
  });
});

test("a knight keeps half the servants, rounded up, a count twice and a duke three times", () => {
  expect(["knight", "countess", "duke"].map((title) => reeve("HOUSEHOLD", title, 5, 0))).toEqual([9, 16, 21]);
});

test("the baron's castle houses each of its 138 once", () => {
  const sizes = Object.fromEntries(reeve("CASTLEROOMS", "baron", 13, 100, 3, 10).map((row) => [row[0], row[2]]));
  expect(sizes).toMatchObject({
    "Guest rooms": 8 * 250,
    "Children's room": 90,
    "Common quarters": 125 * 20,
    "Great hall": 1150,
    Stable: 1000,
    Cellar: 138 * 40,
    "Garderobes for gentry": 3,
    "Garderobes for commoners": 7,
  });
  expect(() => reeve("CASTLEROOMS", "baron", 2, 100, 3)).toThrow(/^children: /);
});

test("30 cubic feet hold 250 gallons, three days for 100 people", () => {
  expect([reeve("CISTERNDAYS", 100, 30), reeve("CISTERNDAYS", 1, 90)]).toEqual([3, 1000]);
});

test("a keep is breached by 42 points; a wall by 20, or 40 at ten feet thick", () => {
  expect(reeve("BREACH", 2500, 60, "building")).toBe(42);
  expect([null, 5, 10, 15].map((feet) => reeve("BREACH", 500, 100, "wall", feet))).toEqual([20, 20, 40, 60]);
  expect(reeve("BREACH", 300, 100, "wall")).toBe(12);
});

test("thirty at most patch a point a day each, up to three quarters of the damage", () => {
  expect([reeve("FIELDREPAIR", 400, 10), reeve("FIELDREPAIR", 400, 99), reeve("FIELDREPAIR", 42, 30, 5)]).toEqual([
    10, 30, 31,
  ]);
});
