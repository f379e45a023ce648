import { house, reeve } from "../../support/functions";

const plan = (...args) => reeve("STRONGHOLDPLAN", ...args).map((row) => row[1]);

test("Gullhaven's keep costs 31,500 and takes 51 days", () => {
  expect(plan(reeve("STRONGHOLDCOST", "Keep, Square", 1, "yes"), "good", "", "", 0, "baron", 3)).toEqual([
    31500, 51, 1,
  ]);
});

test("near a town stone costs 40%, wood 20% and earthworks the same, unless the switch says list price", () => {
  const prices = (rules?) =>
    ["gatehouse", "wood wall", "filled moat"].map((part) => reeve("STRONGHOLDCOST", part, 1, true, 0, rules));
  expect(prices()).toEqual([2600, 200, 800]);
  expect(prices(house({ "silver.building near town": "list price" }))).toEqual([6500, 1000, 800]);
});

test("one house rule brings castle prices to a tenth", () => {
  expect(reeve("STRONGHOLDCOST", "keep", 1, false, 0, house({ "silver.castle prices": "10%" }))).toBe(7500);
});

test("a dungeon pays once for each 50 feet of depth", () => {
  expect([0, 50, 51, 150].map((depth) => reeve("STRONGHOLDCOST", "dungeon", 2, false, depth))).toEqual([
    1000, 1000, 2000, 3000,
  ]);
});

test("a bare wall or tower is refused as unclear", () => {
  expect(() => reeve("STRONGHOLDCOST", "wall")).toThrow("could mean castle wall or wood wall");
  expect(reeve("STRONGHOLDCOST", "Tower, Round II")).toBe(15000);
});

test("fair builders are dearer and slower", () => expect(plan(10000, "fair")).toEqual([11000, 22, 1]));

test("percentages add, and then time is divided by efficiency", () => {
  // Cost: 1 − 0.10 − 0.05 + 0.20. Days: 100,000 ÷ 500 × (1 − 0.25 − 0.15 − 0.10 + 0.20) ÷ 1.2 = 116.7.
  expect(plan(100000, "outstanding", "good", "fanatical", "20%")).toEqual([105000, 117, 2]);
  expect(plan(7000, "", "", "hostile")).toEqual([7000, 20, 1]);
});

test("Governance 5 against 2 is two grades of graft, 130% to 110%, and not 30% cheaper", () => {
  const cost = (title, governance) => plan(1000, "", "", "", 0, title, governance)[0];
  expect([cost("emperor", 2), cost("emperor", 5)]).toEqual([1300, 1100]);
  expect([cost("emperor", 1), cost("king", 1), cost("duke", 1), cost("baron", 6)]).toEqual([1300, 1300, 1200, 1000]);
});
