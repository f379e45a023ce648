import { scheduleOf } from "../../src/ledger/budget/loans";
import { readDraft } from "../../src/edition/drafts";
import { afterClose } from "../../src/ledger/close/close";
import { amountsOf, closes, pageOf, problemsOf, vale } from "../support/campaign";

const loan = (more = {}) => ({
  Loan: "Gold",
  Domain: "Vale",
  Lender: "Shire",
  Month: "Y1 M1",
  Principal: 1000,
  Interest: 0.02,
  Instalment: 300,
  ...more,
});
const realm = (Loans, rows = {}, lender = "own") =>
  vale("own", {}, { Domains: [{ Domain: "Shire", Rulebook: lender }], Loans, ...rows }, { "SP per gp": 10 });
const changes = (draft, months, at = 0) => closes(draft, months).map(({ budgets }) => budgets[at].balance / 100);
const owedAfter = (draft, months) => afterClose(closes(draft, months).at(-1)).domains[0].loans[0].Owed / 100;
const override = (Override, Month, more) => ({ Override, Domain: "Vale", Month, Reason: "Agreed", ...more });

test("1,000 at 2% is paid off by 300 a month, interest first, on both books", () => {
  // Interest is 20, 14.40, 8.69 and 2.86 on balances of 1,000, 720, 434.40 and 143.09.
  expect(changes(realm([loan()]), 6)).toEqual([1000, -300, -300, -300, -145.95, 0]);
  expect(changes(realm([loan()]), 6, 1)).toEqual([-1000, 300, 300, 300, 145.95, 0]);
  expect(closes(realm([loan()]), 3)[2].budgets.map(amountsOf)).toEqual([
    { "Gold: interest": -14.4, "Gold: repayment": -285.6 },
    { "Gold: interest from Vale": 14.4, "Gold: repayment from Vale": 285.6 },
  ]);
  const { domains, month } = readDraft(realm([loan()]));
  expect(scheduleOf(domains[0].loans[0], month)).toEqual({ last: month + 4, paid: 104595 });
});

test("a lender in another coin counts it at the rate, and neither side owes dues on it", () => {
  expect(changes(realm([loan()], {}, "silver"), 2, 1)).toEqual([-10000, 3000]);
  expect(pageOf(vale("heard", { Liege: "outside" }, { Loans: [loan({ Lender: "" })] })).totals).toMatchObject({
    Income: 0,
    Dues: 0,
    Costs: 0,
  });
});

test.each([
  ["no instalment pays the interest alone", { Instalment: "" }, [1000, -20, -20], 1000],
  ["an instalment of none lets it grow", { Instalment: "none" }, [1000, 0, 0], 1040.4],
  ["a small instalment leaves interest to add", { Instalment: 5 }, [1000, -5, -5], 1030.3],
  ["early repayment", { "Repay in": "Y1 M3" }, [1000, -300, -734.4], 0],
  ["default", { "In default from": "Y1 M3" }, [1000, -300, 0], 734.4],
  ["a write-off", { "Written off in": "Y1 M3" }, [1000, -300, 0], 0],
  ["one that is older than the ledger", { Month: "Y0 M3", Owed: 500 }, [-300, -214.2, 0], 0],
])("%s", (_, terms, expected, owed) => {
  expect(changes(realm([loan(terms)]), 3)).toEqual(expected);
  expect(owedAfter(realm([loan(terms)]), 3)).toBe(owed);
});

test("an override repays more, but never more than is owed", () => {
  const paying = (Amount) => realm([loan()], { Overrides: [override("Gold: repayment", "Y1 M2", { Amount })] });
  expect(owedAfter(paying(900), 2)).toBe(100);
  expect(() => closes(paying(1001), 2)).toThrow(/Overrides.*Amount: only 1,000 is owed/);
});

test("a missed instalment is owed to the lender as arrears, at the house rule's interest", () => {
  const rows = {
    Overrides: [override("Gold: repayment", "Y1 M2", { Unpaid: "yes" })],
    "House rules": [{ Rule: "debt.arrears interest", Value: "10%" }],
  };
  expect(changes(realm([loan()], rows), 3, 1)).toEqual([-1000, 20, 300 + 280 + 28]);
});

test("an overdraft is free until a house rule gives it a rate", () => {
  const overdrawn = (rules) => vale("own", { "Opening treasury": -200 }, { "House rules": rules });
  expect(changes(overdrawn([]), 2)).toEqual([0, 0]);
  expect(changes(overdrawn([{ Rule: "debt.overdraft interest", Value: 0.05 }]), 2)).toEqual([-10, -10.5]);
});

test("a loan from itself, or from no known domain, is refused", () => {
  expect(problemsOf(realm([loan({ Lender: "Vale" })]))[0]).toMatch(/Lender: this names the domain itself/);
  expect(problemsOf(realm([loan({ Lender: "Shyre" })]))[0]).toMatch(/Did you mean Shire/);
});

test("under Heard high taxes are half again, and cost a point of Confidence", () => {
  const budget = pageOf(
    vale("heard", { "Tax level": "high" }, { Hexes: [{ Hex: "1", Category: "rural", People: 1000 }] }),
  );
  expect([amountsOf(budget)["Rural tax"], amountsOf(budget)["Other revenue"], budget.carried.confidence]).toEqual([
    150, 45, 249,
  ]);
});

test("a format 1 domain under Heard keeps its taxes and its plague, whatever Tax level said", () => {
  const rows = {
    Hexes: [{ Hex: "1", Category: "rural", People: 1000 }],
    Events: [{ Event: "Plague", Month: "Y1 M12" }],
  };
  const [{ budgets, steps }] = closes(
    vale("heard", { "Tax level": "high" }, rows, { Format: 1, "First month": 12 }),
    1,
  );
  expect(amountsOf(budgets[0])["Rural tax"]).toBe(100);
  expect(steps.find(({ step }) => step.id === "plague").accepted).toBe(true);
});
