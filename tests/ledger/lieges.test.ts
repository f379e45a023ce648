import { amountsOf, closes, problemsOf, rangesOf } from "../support/campaign";
import { reeve } from "../support/functions";

/** Domains that each gross 1,000 of their coin, as one typed sum. */
const realm = (domains, rows: any = {}, settings = {}) => ({
  settings,
  rows: {
    ...rows,
    Domains: domains.map((domain) => ({ Rulebook: "silver", ...domain })),
    Holdings: [
      ...domains.map(({ Domain }) => ({ Holding: "Lands", Domain, Kind: "other", Income: 1000 })),
      ...(rows.Holdings ?? []),
    ],
  },
});
const monthsOf = (draft, months) =>
  closes(draft, months).map(({ budgets }) =>
    Object.fromEntries(budgets.map((budget) => [budget.domain.name, amountsOf(budget)])),
  );
const booksOf = (draft) => monthsOf(draft, 1)[0];

const CHAIN = [{ Domain: "King" }, { Domain: "Baron", Liege: "Count" }, { Domain: "Count", Liege: "king" }];

test("dues go up any depth, bearing the liege's share again but no second tithe", () => {
  expect(booksOf(realm(CHAIN))).toEqual({
    Baron: { Lands: 1000, "Liege's share": -200, Tithe: -100 },
    Count: { Lands: 1000, "Liege's share from Baron": 200, "Liege's share": -240, Tithe: -100 },
    King: { Lands: 1000, "Liege's share from Count": 240, Tithe: -100 },
  });
});

test("lent troops count towards the share, and the vassal pays them", () => {
  const Forces = [{ Force: "Archers", Domain: "Baron", Number: 30, Lent: "yes" }];
  const { Baron, Count } = booksOf(realm(CHAIN, { Forces }));
  expect(Baron).toMatchObject({ "Liege's share": -50, "Troop pay": -150 });
  expect(Count).toMatchObject({ "Liege's share from Baron": 50, "Liege's share": -210 });
});

test("a theocracy takes tithes and pays no salt tax; a free town and it pay 15 points more overhead", () => {
  const heard = [
    { Domain: "See", Kind: "theocracy", Liege: "Town" },
    { Domain: "Town", Kind: "free town", Liege: "outside", Church: "See" },
    { Domain: "Knights", Kind: "order", Liege: "Town", Church: "See" },
  ].map((domain) => ({ ...domain, Rulebook: "heard" }));
  expect(booksOf(realm(heard))).toEqual({
    Town: { Lands: 1000, "Salt tax": -200, Tithe: -100, Overhead: -385 },
    Knights: { Lands: 1000, Tithe: -100, Overhead: -405 },
    See: { Lands: 1000, "Tithe from Town": 100, "Tithe from Knights": 100, Overhead: -780 },
  });
});

test("a loop of lieges is a clear error", () => {
  const loop = realm([
    { Domain: "A", Liege: "B" },
    { Domain: "B", Liege: "A" },
  ]);
  expect(problemsOf(loop)[0]).toMatch(/Liege: these domains answer to each other in a loop: (A → B → A|B → A → B)/);
});

test("a payment between two coins needs a rate", () => {
  const mixed = [
    { Domain: "Baron", Liege: "Count" },
    { Domain: "Count", Rulebook: "heard" },
  ];
  expect(problemsOf(realm(mixed))).toEqual([
    expect.stringContaining('Baron pays in SP and Count counts in gp. Set "SP per gp"'),
  ]);
  expect(booksOf(realm(mixed, {}, { "SP per gp": 8 })).Count["Liege's share from Baron"]).toBe(25);
});

test("a repeating payment is on both books until its last month", () => {
  const Payments = [
    { Payment: "Loan", Domain: "King", Month: "Y1 M1", Until: "Y1 M2", Kind: "cost", Amount: 75, To: "Baron" },
  ];
  const months = monthsOf(realm(CHAIN, { Payments }), 3);
  expect(months.map(({ King, Baron }) => [King.Loan, Baron["Loan from King"], Baron["Liege's share"]])).toEqual([
    [-75, 75, -200],
    [-75, 75, -200],
    [undefined, undefined, -200],
  ]);
});

test("a due left unpaid reaches the liege a month late, and bears his own due then", () => {
  const Overrides = [{ Override: "Liege's share", Domain: "Baron", Month: "Y1 M1", Unpaid: "yes", Reason: "Siege" }];
  const budgets = closes(realm(CHAIN, { Overrides }), 3).map((close) => close.budgets);
  expect(
    budgets.map(([, baron, count]) =>
      [baron.totals.Dues, count.totals.Vassals, count.totals.Dues].map((sum) => sum / 100),
    ),
  ).toEqual([
    [-100, 0, -300],
    [-500, 400, -380],
    [-300, 200, -340],
  ]);
});

test("domains begin and end in their months", () => {
  const domains = [
    { Domain: "Old", Until: "Y1 M2" },
    { Domain: "New", From: "Y1 M2", "Opening treasury": 5 },
  ];
  const months = closes(realm(domains), 3).map(({ budgets }) =>
    budgets.map((budget) => [budget.domain.name, budget.closingTreasury / 100]),
  );
  expect(months).toEqual([
    [["Old", 900]],
    [
      ["Old", 1800],
      ["New", 905],
    ],
    [["New", 1805]],
  ]);
  expect(
    problemsOf(
      realm([
        { Domain: "A", Liege: "B" },
        { Domain: "B", From: "Y2 M1" },
      ]),
    )[0],
  ).toContain("B does not exist in Month 1, year 1");
});

test("in BUDGET a bad input replaces the totals of its domain and its lieges, and no others", () => {
  const draft = realm([...CHAIN, { Domain: "Free" }], { Hexes: [{ Hex: "a", Domain: "Count", Category: "rurl" }] });
  const rows = reeve("BUDGET", "*", ...rangesOf(draft));
  const withSection = (section) => [...new Set(rows.filter((row) => row[1] === section).map((row) => row[0]))];
  expect([withSection("Problem"), withSection("Total")]).toEqual([
    ["King", "Count"],
    ["Baron", "Free"],
  ]);
  expect(reeve("DOMAININCOME", "King", ...rangesOf(draft))).toBe(1000);
});
