import { reeve } from "../../support/functions";

const figures = (name, ...args) => reeve(name, ...args).map(([, figure]) => figure);

describe("modifications", () => {
  test("a fitting takes a week for each of its levels, and a quarter of that at best", () => {
    const days = (...help) => figures("MODIFICATION", "thirsting blade", ...help)[3];
    expect([days(), days(true), days(false, true), days(true, true)]).toEqual([21, 11, 11, 6]);
  });

  test("a masterwork's first doubles both silver and salvage", () => {
    expect(figures("MODIFICATION", "automatic reload", false, false, true)).toEqual([2, 20000, 4, 14]);
  });

  test("razor edge needs salvage, and three others need none", () => {
    const salvage = (name) => figures("MODIFICATION", name)[2];
    expect(["Razor Edge", "customized", "omened aim", "tailored harness"].map(salvage)).toEqual([1, 0, 0, 0]);
  });

  test("maintenance is two modifiers and thrice Craft, never below 0, and double at full time", () => {
    expect(reeve("MAINTENANCESCORE", 1, 0, 0)).toBe(1);
    expect(reeve("MAINTENANCESCORE", -2, 1, 0)).toBe(0);
    expect(reeve("MAINTENANCESCORE", 1, -2, 2, true)).toBe(10);
  });
});

describe("making gear", () => {
  test("it takes an hour for one or a bundle of six, a day, or a week", () => {
    const days = (size, quantity) => figures("MAKEGEAR", 1, size, null, quantity)[1];
    expect([days("bundled", 7), days("simple", 7), days("skilled", 2), days("large", 1)]).toEqual([2 / 8, 7 / 8, 2, 7]);
  });

  test("a rush halves the time against 9, or 7 with help, and a botched one buys half its materials again", () => {
    expect(figures("MAKEGEAR", 100, "large", "rushed")).toEqual([50, 4, 9]);
    expect(figures("MAKEGEAR", 100, "large", "rushed", 1, true)[2]).toBe(7);
    expect(figures("MAKEGEAR", 100, "large", "botched").slice(0, 2)).toEqual([75, 7]);
  });

  test("masterwork materials are ten times retail, and Crafts has no such method", () => {
    expect(reeve("CRAFTMATERIALS", "adventuring", 100, "masterwork")).toBe(1000);
    expect(() => reeve("CRAFTMATERIALS", "crafts", 100, "masterwork")).toThrow(/^method: only Adventuring/);
  });

  test("jury-rigging takes 5, 15 or 60 minutes against 7 to 10", () => {
    expect([figures("JURYRIG", "simple"), figures("JURYRIG", "skilled"), figures("JURYRIG", "large", true)]).toEqual([
      [5, 7],
      [15, 7],
      [60, 10],
    ]);
  });
});

describe("building", () => {
  test("ten skilled workers build 10,000 sp in 40 days, and five unskilled count as one", () => {
    expect(reeve("BUILDDAYS", 10000, 10)).toBe(40);
    expect(reeve("BUILDDAYS", 10001, 9, 5)).toBe(41);
    expect(() => reeve("BUILDDAYS", 10000, 0)).toThrow(/^skilled: no one is building/);
  });

  test("overseeing saves money but no time, and under a tenth skilled is a warning", () => {
    expect(figures("BUILDPLAN", 7000, 1, 9, true)).toEqual([6300, 100, false]);
    expect(figures("BUILDPLAN", 7500, 1, 10)).toEqual([7500, 100, true]);
  });
});
