import { reeve } from "../../../support/functions";

const check = (...args) => Object.fromEntries(reeve("SEACHECK", ...args));

test("the guild takes 60%, 30% or 20% by trade type, 30% of prizes and nothing from pirates", () => {
  const types = ["Transport for Hire", "consignment", "speculative", "privateer", "piracy"];
  expect(types.map((type) => reeve("SHAREVALUE", type, 10000, 80))).toEqual([50, 87.5, 100, 87.5, 125]);
});

test("a loss pays no shares, and there must be shares to pay", () => {
  expect(reeve("SHAREVALUE", "speculative", -500, 80)).toBe(0);
  expect(() => reeve("SHAREVALUE", "speculative", 500, 0)).toThrow(/^totalShares: /);
});

test("on consignment the ship earns 10% to 40% of the sale", () => {
  expect([0.1, "40%"].map((rate) => reeve("CONSIGNMENTFEE", 8000, rate))).toEqual([800, 3200]);
  expect(() => reeve("CONSIGNMENTFEE", 8000, 0.5)).toThrow("rate: 50% is out of range. It must be from 10% to 40%.");
});

test("shares by rank add up to the profit, and a commodore's cut comes from the captain alone", () => {
  const crew = [["Captain"], ["first mate"], ["helmsman", 2], ["scuppers", 8]];
  // 800 over 30 shares: 266.67, 160, 160 and 213.33, and a tenth of the first is 26.67.
  expect(reeve("CREWSHARES", "speculative", 1000, crew, 0.1).map((row) => row[4])).toEqual([
    "In all",
    200,
    240,
    160,
    160,
    213.33,
    26.67,
  ]);
});

test("a skill check succeeds at or under its score, and artillery 10 under is a critical", () => {
  expect([6, 7, 16, 17].map((roll) => check("artillery", 16, roll).Result)).toEqual([
    "Critical: triple damage",
    "Success",
    "Success",
    "Failure",
  ]);
});

test.each([
  ["navigation", 4],
  ["rigging", 9],
  ["ship carpentry", 10],
  ["ship sailing", 3],
  ["swimming", 14],
  ["long sight", 0],
])("untrained %s at 14 succeeds on %d or less", (skill, target) => {
  expect(check(skill, 14, null, true)).toEqual({ "Roll at most": target, Chance: target / 20 });
});

test("circumstances and a port's aids add to the score", () => {
  expect(check("vessel identification", 12, null, false, 0, "long-sight first")["Roll at most"]).toBe(14);
  expect(check("navigation", 16, null, false, 6).Chance).toBe(1);
});

test("loyalty runs from 1 to 12, with mutiny at 2 and obedience at 8", () => {
  const after = (...args) => reeve("SHIPLOYALTY", ...args).map(([, figure]) => figure);
  expect(after(11, 2, 2)).toEqual([12, "Obeys without question"]);
  expect(after(8, 0, 0, 1)).toEqual([7, "Steady"]);
  expect(after(5, 0, 0, 0, 0, 1)).toEqual([2, "Mutiny is imminent"]);
  expect(after(2, 0, 0, 0, 9)[0]).toBe(1);
});

test("a company's tier follows its ships, and the first tier earns from its ships alone", () => {
  const tiers = [2, 3, 5, 6, 10, 11, 30].map((ships) => reeve("SEACOMPANY", ships)[0][0].slice(5));
  expect(tiers).toEqual(["I", "II", "II", "III", "III", "IV", "IV"]);
  const total = (ships) => reeve("SEACOMPANY", ships, 1000, 800, 300, 3, 10000).at(-1)[1];
  expect([total(2), total(3)]).toEqual([1000, 1000 + 100 + 300 + 375 + 750]);
});
