import { budgetOf } from "../../src/ledger/budget/budget";
import { HEARD } from "../../src/books/heard";
import { KINGDOM } from "../../src/books/kingdom";
import { SILVER } from "../../src/books/silver";
import { RULEBOOKS } from "../../src/edition";
import { draftFrom, questionsFor, usualAnswers } from "../../src/taskpane/welcome/questions";
import { readDraft } from "../../src/edition/drafts";

const draft = (book, answers) => draftFrom(book, { ...usualAnswers(book), Name: "Vale", Villages: "", ...answers });
const budget = (book, answers) => budgetOf(readDraft(draft(book, answers))).budgets[0];

test.each(RULEBOOKS)("under $name a name is enough, and the usual rulings add no house rule", (book) => {
  expect(budget(book, {}).problems).toEqual([]);
  expect(Object.keys(questionsFor(book).rulings)).toHaveLength({ kingdom: 2, own: 1 }[book.name] ?? 3);
  expect(draft(book, {}).rows["House rules"]).toEqual([]);
});

test("Silver's towns and rulings reach the budget", () => {
  const answers = { "Its people": 2000, Villages: 2, "People in each": 300, "Urban rates": "x10" };
  // (2,000 × 0.3 + 600 × 0.1) × 10, of which the liege takes 20% and the church 10%.
  expect(budget(SILVER, answers).totals).toMatchObject({ Income: 660000, Dues: -198000 });
});

test("Kingdom's land and towns are given levels", () => {
  const answers = { Settled: 6, "Partly settled": 4, Wilderness: 2, "Its level": "small town", Villages: 2 };
  // Economy 12 + 4 + 10 + 10 = 36, at 1 BP a point.
  expect(budget(KINGDOM, { ...answers, "Tax divisor": "1" }).totals.Income).toBe(3600);
});

test("a town or village with no size is refused at that question", () => {
  expect(() => draft(HEARD, { "Chief town": "Ford" })).toThrow(/^Its people/);
  expect(() => draft(HEARD, { Villages: 3 })).toThrow(/^People in each/);
});
