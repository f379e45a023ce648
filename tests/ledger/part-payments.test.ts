import { amountsOf, closes, pageOf, problemsOf, vale } from "../support/campaign";

const [Domain, Month] = ["Vale", "Y1 M1"];
const sum = (Payment, Kind, Amount, more = {}) => ({ Payment, Domain, Month, Kind, Amount, ...more });
const override = (Override, cells) => ({ Override, Domain, Month, Reason: "Short of coin", ...cells });

test.each([
  [{ Amount: 30 }, 30, 70],
  [{ Amount: 30, "Owed in all": 80 }, 30, 50],
  [{ Amount: 120 }, 0, 120],
])("a cost of 100 that is Unpaid with %j pays %s now and %s next month", (cells, now, next) => {
  const Overrides = [override("Wages", { Unpaid: "yes", ...cells })];
  const months = closes(vale("silver", {}, { Payments: [sum("Wages", "cost", 100)], Overrides }), 2);
  expect(months.map(({ budgets: [{ balance }] }) => 0 - balance / 100)).toEqual([now, next]);
});

describe("a project of 1,000, with 700 paid", () => {
  const Projects = [{ Project: "Keep", Domain, Cost: 1000, Paid: 700, "Monthly payment": 200 }];
  const paying = (cells) => vale("silver", {}, { Projects, Overrides: [override("Keep", cells)] });

  test("cannot be overpaid", () => {
    expect(problemsOf(paying({ Amount: 301 }))).toEqual([expect.stringContaining("only 300 is left to pay")]);
  });

  test("costs 300 more in all, though one payment is made in part", () => {
    const months = closes(paying({ Amount: 50, Unpaid: "yes" }), 3);
    expect(months.map(({ budgets: [{ balance }] }) => 0 - balance / 100)).toEqual([50, 150 + 100, 0]);
  });
});

describe("under Heard, a one-off stays one all the way up", () => {
  const realm = (rows) =>
    vale(
      "heard",
      { Liege: "Shire" },
      {
        Domains: [
          { Domain: "Shire", Rulebook: "heard", Liege: "Crown" },
          { Domain: "Crown", Rulebook: "heard" },
        ],
        ...rows,
        Payments: [sum("Rents", "income", 5000, { Until: "no end" }), ...(rows.Payments ?? [])],
      },
    );
  const overheads = (rows) =>
    closes(realm(rows), 3).map(({ budgets }) => budgets.map((each) => amountsOf(each).Overhead));
  const [usual] = overheads({});

  test("a windfall pays overhead once at every level", () => {
    const [first, second] = overheads({ Payments: [sum("Wreck", "windfall", 50_000)] });
    expect(first.map((overhead, at) => overhead < usual[at])).toEqual([true, true, true]);
    expect(second).toEqual(usual);
  });

  test("two months' salt tax at once raises no peak", () => {
    expect(overheads({ Overrides: [override("Salt tax", { Unpaid: "yes" })] })[2]).toEqual(usual);
  });
});

describe("a line under an event is rounded once", () => {
  const Events = [{ Event: "Bandits", Month, Affects: "all income", Change: -0.5 }];

  test("for a head tax", () => {
    // 25 people at 0.505 is 12.625, and half of that 6.3125.
    const rows = { Events, Hexes: [{ Hex: "1", Category: "rural", People: 25 }] };
    const rules = [{ Rule: "heard.tax.rural", Value: 0.505 }];
    expect(amountsOf(pageOf(vale("heard", {}, { ...rows, "House rules": rules })))["Rural tax"]).toBe(6.31);
  });

  test("for a holding", () => {
    const Holdings = [{ Holding: "Ward", Kind: "wardship", Income: 25.25, Share: 0.5 }];
    expect(amountsOf(pageOf(vale("silver", {}, { Events, Holdings }))).Ward).toBe(6.31);
  });
});

test.each([
  [20, "on", 0, 0],
  [160, "on", 0, 50],
  [20, "off", 130, 100],
  [400, "on", 130, 100],
])("under Heard at Confidence %s, with its losses %s, people pay %s and an inn %s", (Confidence, Value, taxes, inn) => {
  const rows = {
    Hexes: [{ Hex: "1", Category: "rural", People: 1000 }],
    Holdings: [{ Holding: "Inn", Kind: "other", Income: 100 }],
    "House rules": [{ Rule: "heard.confidence losses", Value }],
  };
  expect(pageOf(vale("heard", { "Opening Confidence": Confidence }, rows)).totals.Income / 100).toBe(taxes + inn);
});
