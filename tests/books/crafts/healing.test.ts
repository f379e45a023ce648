import { reeve } from "../../support/functions";

const figures = (name, ...args) => reeve(name, ...args).map(([, figure]) => figure);

test.each([
  [1, 3, 1],
  [2, 4, 12],
  [3, 5, 60],
  [4, 10.5, 240],
  [5, 18, 480],
  [6, 27.5, 960],
  [7, 39, 1920],
])("T%d supplies heal %d on average and cost %d sp", (tier, average, cost) => {
  expect(reeve("HEALING", tier, "unskilled", 1)).toBe(average + 1.5 + 1.5);
  expect(reeve("HEALINGCOST", tier)).toBe(cost);
  expect(reeve("TRIAGE", tier)).toBe(tier);
});

test("healing stops at full health, and its roll must be possible", () => {
  expect(reeve("HEALING", 3, "skilled", 4, 15, 9)).toBe(9);
  expect(reeve("HEALING", 1, "unskilled", 1, null, 5)).toBe(5 - 1 / 16);
  expect(reeve("TRIAGE", 5, 2)).toBe(2);
  expect(() => reeve("HEALING", 3, "skilled", 4, 21)).toThrow(/^roll: .*from 4 to 20/);
});

test.each([
  [1, [0]],
  [2, [1]],
  [3, [2, 0]],
  [4, [3, 1]],
  [5, [4, 2, 0]],
  [6, [5, 3, 1]],
  [7, [6, 4, 2]],
])("T%d supplies treat a condition with the bonuses %j, and no deeper", (tier, bonuses) => {
  const bonus = (tiers) => figures("TREATCONDITION", tier, "basic", 3, 8, tiers)[0];
  expect(bonuses.map((_, at) => bonus(at + 1))).toEqual(bonuses);
  expect(() => bonus(bonuses.length + 1)).toThrow(/^tiers: /);
});

test("three spare tiers heal 2d4, and only spare tiers use up the encounter's healing", () => {
  expect(figures("TREATINJURIES", 4, 1, 8)).toEqual([1, 8, true]);
  expect(() => reeve("TREATINJURIES", 4, 1, 9)).toThrow(/2d4 cannot roll 9/);
  expect(figures("TREATINJURIES", 4, 4)).toEqual([4, 0, false]);
  expect(figures("TREATINJURIES", 2, 5)).toEqual([2, 0, false]);
});

test("trauma is automatic with the mastery, a trial without it, and refused with poorer supplies", () => {
  expect(figures("TREATTRAUMA", 3, "basic", 1, 3, 10)).toEqual([1, 0, 10]);
  expect(figures("TREATTRAUMA", 2, "unskilled", 1, 2, 3)).toEqual([0.75, 0, 4]);
  expect(figures("TREATTRAUMA", 3, "unskilled", 1, 3)).toEqual([0, 0, "It cannot succeed"]);
  expect(() => reeve("TREATTRAUMA", 2, "expert", 5, 3)).toThrow(/^supplies: /);
});

test("a bone is set badly on missing by 5 or more, which only a harder treatment allows", () => {
  // d2 + d2 + 3 against 10 misses by 5 on two ones.
  expect(figures("TREATTRAUMA", 4, "unskilled", 1, 4)[1]).toBe(0.25);
});
