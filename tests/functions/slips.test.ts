import { reeve } from "../support/functions";

test.each([
  ["slik", "silk"],
  ["eta", "tea"],
  ["gesm", "gems"],
])("two letters in the wrong order are one slip: %s suggests %s", (typed, meant) => {
  expect(() => reeve("TRADEPRICE", typed, "Darokin")).toThrow(`Did you mean ${meant}?`);
});

test.each<[string, string, ...unknown[]]>([
  ["taxLevel", "HEADTAX", "heard", "rural", 100, "high"],
  ["leased", "MINEINCOME", "heard", "iron", "average", true],
  ["native", "TROOPPAY", "silver", "archer", 1, null, null, true],
  ["level", "TROOPPAY", "silver", "archer", 1, null, null, null, 3],
  ["officers", "TROOPPAY", "silver", "archer", 1, null, null, null, null, true],
  ["title", "STAFFPAY", "silver", "engineer", null, "duke"],
  ["skill", "STAFFPAY", "silver", "engineer", null, null, null, 12],
  ["wisdom", "STAFFPAY", "silver", "engineer", null, null, null, null, null, 12],
])("%s is refused in %s under the book that has no use for it", (argument, name, ...args) => {
  expect(() => reeve(name, ...args)).toThrow(new RegExp(`^${argument}: only (Silver|Heard) uses this`));
});

test("a tax level is refused in a ledger laid out by hand under a book that has none", () => {
  expect(() => reeve("DOMAININCOME", "own", "rural", 100, "tax level", "high")).toThrow(/Own has no tax levels/);
});

test("another book's argument may be given at its default", () => {
  expect(reeve("HEADTAX", "heard", "small town", 2400, "medium")).toBe(720);
  expect(reeve("TROOPPAY", "silver", "light foot", 40, null, null, false, 1)).toBe(80);
});
