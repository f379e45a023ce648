import { BY_THE_BOOK } from "../../../../src/core/house-rules";
import { ABILITIES } from "../../../../src/books/silver/rules/trade/abilities";
import { mxpEarned } from "../../../../src/books/silver/rules/trade/merchants";
import { reeve } from "../../../support/functions";

const labelled = (name, ...args) => Object.fromEntries(reeve(name, ...args));

test("a level is reached at its MXP exactly, and each 25,000,000 past the 15th is another", () => {
  const thousands = [0, 5, 10, 20, 40, 80, 150, 300, 750, 1500, 3000, 6000, 12000, 25000, 50000, 75000, 100000];
  thousands.forEach((mxp, at) => {
    expect(reeve("MERCHANTLEVEL", mxp * 1000)).toBe(at + 1);
    if (at) expect(reeve("MERCHANTLEVEL", mxp * 1000 - 1)).toBe(at);
  });
});

test("each level past the 15th adds one ability of every level", () => {
  expect(reeve("MERCHANTRANK", 1e8).map(([, figure]) => figure)).toEqual([17, "Merchant Prince", 25e6, 12, 10, 8, 6]);
});

test("profit earns whole MXP, and a loss none", () => {
  expect([mxpEarned(658679, BY_THE_BOOK), mxpEarned(-50000, BY_THE_BOOK)]).toEqual([6586, 0]);
});

test("Broker Points come at merchant levels 4, 9, 13 and 17", () => {
  expect([3, 4, 8, 9, 12, 13, 16, 17].map((level) => reeve("BROKERPOINTS", level))).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
});

test("they come at character levels 10 and 21, at 5 and 16 years, and with both skills", () => {
  expect([9, 10, 20, 21].map((level) => reeve("BROKERPOINTS", 1, level))).toEqual([0, 1, 1, 2]);
  expect([4, 5, 15, 16].map((years) => reeve("BROKERPOINTS", 1, 1, years))).toEqual([0, 1, 1, 2]);
  expect(reeve("BROKERPOINTS", 1, 1, 1, true)).toBe(1);
});

test("Minrothad adds one point once a milestone is reached, and nothing passes five", () => {
  expect([1, 4, 9].map((level) => reeve("BROKERPOINTS", level, 1, 0, false, true))).toEqual([0, 2, 3]);
  expect(reeve("BROKERPOINTS", 4, 1, 0, false, false, true)).toBe(2);
  expect(reeve("BROKERPOINTS", 13, 21, 16, true, true, true)).toBe(5);
});

test("there are 29 abilities: ten, eight, six and five, which take 1, 2, 4 and 8 weeks", () => {
  const weeks = ABILITIES.names(BY_THE_BOOK).all.map((name) => labelled("MERCHANTABILITY", name, 9)["Weeks to learn"]);
  expect([1, 2, 4, 8].map((each) => weeks.filter((taken) => taken === each).length)).toEqual([10, 8, 6, 5]);
});

test.each([
  ["Resist Climate", 5, { "Pack animals covered": 25, "Or wagons covered": 10 }],
  ["Quicken Pace", 8, { "Miles added to the day": 16 }],
  ["Count Coins", 3, { "Coins counted": 6000, "Lasts (turns)": 1 }],
  ["Embezzling", 9, { "SP concealed": 900 }],
  ["Clear Sight", 4, { "Lasts (rounds)": 8 }],
  ["Calm Animal", 2, { "Uses a day": 3 }],
  ["Check Caravan", 9, { "Uses a week": 1 }],
])("%s at merchant level %d", (ability, level, figures) => {
  expect(labelled("MERCHANTABILITY", ability, level)).toMatchObject(figures);
});

test("guild dues are 1,000 a year, and twice that for a foreigner", () => {
  expect([reeve("GUILDFEE", 0, 1), reeve("GUILDFEE", 0, 3, "yes")]).toEqual([1000, 6000]);
});

test("a Merchant-Prince's admission starts at 40%, stops at 100%, and needs the prerequisites", () => {
  const apply = (...args) => labelled("PRINCEADMISSION", ...args);
  expect(apply(12, 9, 14, 29999, 4)).toMatchObject({ "Chance of admission": 0.4, "Years of training": 5.5 });
  expect(apply(12, 9, 9, 20000, 4, "craft master, sea magic, second mastery")["Chance of admission"]).toBe(0.85);
  expect(apply(18, 9, 18, 90000, 9, "ship, sea magic")["Chance of admission"]).toBe(1);
  expect(apply(11, 9, 18, 20000, 3)).toMatchObject({
    "Chance of admission": 0,
    "Still needs": "Intelligence 12 and 4 years of that income",
  });
});

test("a Merchant-Prince's 12th level comes at the printed 900,000", () => {
  expect(reeve("PRINCESPELLS", 900000).map(([, figure]) => figure)).toEqual([12, 6, 5, 4, 3, 2, 2]);
  expect(labelled("PRINCESPELLS", 899999).Level).toBe(11);
});
