import { finishingMonth } from "../../src/ledger/budget/projects";
import { warningsOf } from "../../src/ledger/budget/warnings";
import { writeMonth } from "../../src/core/calendar";
import { afterClose } from "../../src/ledger/close/close";
import { messageOf } from "../../src/ledger/tables/rows";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { amountsOf, closes, pageOf, rangesOf } from "../support/campaign";
import { reeve } from "../support/functions";
import { EXPECTED, gullhavenStory, withRows } from "../support/gullhaven";
import { readDraft } from "../../src/edition/drafts";

describe.each(["silver", "heard"] as const)("Gullhaven under %s", (book) => {
  const expected = EXPECTED[book];
  const months = closes(gullhavenStory(book, { count: true }), 3);
  const each = (figure) => months.map((close) => figure(close.budgets[0], close));

  test("three months come out to the coin", () => {
    expect(each((budget) => budget.totals.Income / 100)).toEqual(expected.gross);
    expect(each((budget) => -amountsOf(budget)[book === "heard" ? "Salt tax" : "Liege's share"])).toEqual(
      expected.liege,
    );
    expect(each((budget) => -amountsOf(budget).Tithe)).toEqual(expected.tithe);
    expect(each((budget) => budget.closingTreasury / 100)).toEqual(expected.treasury);
    expect(each((budget) => budget.carried.confidence)).toEqual(expected.confidence);
    expect(each((_, close) => afterClose(close).domains[0].projects[0].Paid / 100)).toEqual(expected.keepPaid);
  });

  test("the count receives what the baron pays, and pays his own dues on it", () => {
    expect(each((_, close) => close.budgets[1].balance / 100)).toEqual(expected.countKeeps);
  });

  test("DOMAININCOME and BUDGET give the open month from the tables, in any order", () => {
    const ranges = rangesOf(gullhaven(book)).reverse();
    expect(reeve("DOMAININCOME", "gullhaven", ...ranges)).toBe(expected.gross[0]);
    const closing = reeve("BUDGET", "*", ...ranges).find((row) => row[2] === "Closing treasury");
    expect(closing[3]).toBe(expected.treasury[0]);
  });
});

test("Silver's shares stand beside real spending", () => {
  const targets = closes(gullhavenStory("silver"), 3).map(({ budgets }) => budgets[0].targets);
  expect(targets.map((month) => month.map(({ amount }) => amount / 100))).toEqual([
    [2480.98, 1787.77, 656.73, 167.83, 14.59],
    [2395.81, 1726.39, 634.19, 162.07, 14.09],
    [2654.91, 1913.09, 702.77, 179.6, 15.62],
  ]);
  expect(targets[0][0].spent).toBe(595_00);
});

test.each([
  [{ "silver.rural tax unit": "family" }, 3641, -11.3],
  [{ "silver.urban rates": "x10" }, 12697, 6327.9],
  [{ "silver.tax.rural": 0.1 }, 3184, -331.2],
])("the tax rulings move month 10: %j", (rules, gross, beforeTheKeep) => {
  const rows = Object.entries(rules).map(([Rule, Value]) => ({ Rule, Value }));
  const budget = pageOf(withRows(gullhaven("silver"), { "House rules": rows }));
  expect([budget.totals.Income / 100, (budget.balance + 3000_00) / 100]).toEqual([gross, beforeTheKeep]);
});

test.each([
  ["everything", 1943.5],
  ["itemised", 1495],
])("Heard's other revenue on %s", (Value, gross) => {
  const draft = withRows(gullhaven("heard"), { "House rules": [{ Rule: "heard.other revenue on", Value }] });
  expect(pageOf(draft).totals.Income / 100).toBe(gross);
});

test("under Heard, overhead never falls, the barony is hungry, and the count is just over a cliff", () => {
  const months = closes(gullhavenStory("heard", { count: true }), 3);
  expect(months.map(({ budgets }) => amountsOf(budgets[0]).Overhead)).toEqual([-659.23, -659.23, -659.23]);
  const [barony, county] = months[0].budgets.map((budget) => warningsOf(budget).map(messageOf).join("\n"));
  expect(barony).toContain("feeds 1,537 of 2,750 other mouths, 1,213 short");
  expect(county).toContain("at 5,000 gp the domain would keep 209.46 gp more");
});

test("the keep finishes five months into the new year under Silver, and 54 under Heard", () => {
  const finish = (book) => {
    const campaign = readDraft(gullhaven(book));
    return writeMonth(campaign.calendar, finishingMonth(campaign.domains[0].projects[0], campaign));
  };
  expect([finish("silver"), finish("heard")]).toEqual(["Y2 M5", "Y6 M6"]);
});
