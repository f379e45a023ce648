import { reeve } from "../../support/functions";

const labelled = (name, ...args) => Object.fromEntries(reeve(name, ...args));

test.each([
  [{ 1: 1, 2: 4 }, "unskilled", "Vestige", 3],
  [{ 3: 9, 4: 16 }, "untrained", "Distortion", 4],
  [{ 5: 25, 6: 36 }, "basic", "Manifestation", 8],
  [{ 7: 49, 8: 64, 9: 81 }, "skilled", "Incantation", 10],
  [{ 10: 100, 11: 121, 12: 144, 15: 225 }, "expert", "Invocation", 14],
  [{ 16: 256, 18: 324, 19: 361, 20: 400 }, "master", "Devastation", 18],
  [{ 21: 441, 25: 625, 30: 900, 40: 1600 }, "grand master", "Culmination", 21],
])("scrolls of %j ss take a day a magan and need %s mastery", (costs, Mastery, Class, dc) => {
  for (const [magan, ss] of Object.entries(costs)) {
    expect(reeve("SCROLLCOST", magan)).toBe(ss * 12 + 1);
    expect(labelled("SCROLLPLAN", magan)).toMatchObject({
      Supplies: ss,
      Days: Number(magan),
      Mastery,
      Class,
      "Use DC": dc,
    });
  }
});

test("there is a trial only above the Form DC, and no scribing above one's mastery", () => {
  expect(labelled("SCROLLTRIAL", 5, 5, "basic", 3)).toEqual({ "Trial DC": "No trial", Chance: 1 });
  expect(labelled("SCROLLTRIAL", 6, 5, "basic", 3)).toMatchObject({ "Trial DC": 3, Chance: 15 / 16 });
  expect(() => reeve("SCROLLTRIAL", 7, 5, "basic", 3)).toThrow(/^mastery: .*needs skilled/);
});

test("abandoning spends three quarters, rounded up, and the vellum", () => {
  expect(labelled("SCROLLTRIAL", 5, 2, "basic", 3)).toMatchObject({
    "Abandon (sp)": 19 * 12 + 1,
    "Abandon (days)": 4,
    "Commit (sp)": 301,
    "Commit (days)": 5,
  });
});

test("a thief and another tradition always roll, and an unknown Form cannot be read", () => {
  const odds = (reader) => reeve("READSCROLL", 3, "basic", 3, reader);
  expect(["own", "other", "thief", "unknown form"].map(odds)).toEqual([1, 13 / 16, 13 / 16, 0]);
  expect(reeve("READSCROLL", 5, "untrained", 4)).toBe(3 / 18);
});

test("a grimoire needs no vellum and no mastery", () => {
  expect(labelled("GRIMOIRE", 30)).toEqual({ Supplies: 900, "Cost (sp)": 10800, Days: 30, Pages: 30 });
});
