import { amountsOf, closes, pageOf, problemsOf, vale } from "../../support/campaign";
import { budgetOf } from "../../../src/ledger/budget/budget";
import { RULEBOOKS } from "../../../src/edition";
import { kindsUnder } from "../../../src/ledger/campaign/holdings";
import { readDraft } from "../../../src/edition/drafts";

/** A domain of size 4 and Governance 3 that owns one holding, named H, with these dice stored. */
function owning(holding, { month = 4, rolls = {}, book = "silver", facts = {}, rows = {} }: any = {}) {
  const Rolls = Object.entries(rolls).map(([Roll, Result]) => ({ Roll, Result, Month: `Y1 M${month}` }));
  const Hexes = [{ Hex: "1", Category: "rural", People: 5000 }];
  const tables = { Hexes, Holdings: [{ Holding: "H", ...holding }], Rolls, ...rows };
  return vale(book, { Governance: 3, ...facts }, tables, { "First year": 1, "First month": month });
}

const own = (budget) => Object.fromEntries(Object.entries(amountsOf(budget)).filter(([name]) => /^H\b/.test(name)));
const lines = (holding, options?) => own(pageOf(owning(holding, options)));
const workingOf = (budget, name) => budget.lines.find((line) => line.name === name)?.working();
const warnings = (holding, options?) => pageOf(owning(holding, options)).warnings.map(({ reason }) => reason);

test.each<any>([
  [{ Kind: "farm", Mineral: "iron", Size: "average" }, {}, { H: 800 }],
  [{ Kind: "plantation", Mineral: "iron", Size: "average", Leased: "yes" }, {}, { H: 100 }],
  [{ Kind: "manor", Yield: 3, Tenure: 2, Monopoly: 4, "Terrain factor": 1.5 }, {}, { H: 135 }],
  [{ Kind: "forest", Yield: 4, Wardenship: 3 }, {}, { H: 180, "H: upkeep": -40 }],
  [{ Kind: "fishing rights", Water: "river", Yield: 2 }, {}, { H: 60 }],
  [{ Kind: "fair", Fair: "regional trade", "Held in": 4, Stalls: 10, Fairgrounds: "yes" }, { H: 10 }, { H: 1305 }],
  [{ Kind: "fair", Fair: "regional trade", "Held in": 5 }, {}, {}],
  [{ Kind: "putting out", Nodes: 3, Guild: "contesting" }, { H: 5, "H: guild": 1 }, { H: 120 }],
  [{ Kind: "merchant guild", Tier: 3 }, { H: 2 }, { H: 1600 }],
  [{ Kind: "church", Tier: "I" }, { H: 6 }, { H: 300 }],
  [{ Kind: "fighting guild", Tier: "II", Soldiers: 40 }, { H: 3 }, { H: 600, "H: contracts": 400 }],
  [
    { Kind: "wizard school", Tier: "II" },
    { H: 1, "H: research": 6 },
    { H: 200, "H: research": 2400 },
  ],
  [{ Kind: "free company", Strength: 3, Reputation: 2, Share: "25%" }, {}, { H: 150 }],
  [{ Kind: "free company", Strength: 3, Reputation: 2, Hired: "yes" }, {}, { H: -600 }],
  [{ Kind: "scutage", Knights: 3 }, {}, { H: -60 }],
  [{ Kind: "commutation", Soldiers: 20 }, {}, { H: 300 }],
  [
    { Kind: "military order", Tier: 2, Knights: 20, Fees: 50 },
    { H: 4 },
    { H: 400, "H: contracts": 100, "H: fees": 50 },
  ],
  [{ Kind: "Herald's College", Assignments: 4, Fees: 25 }, {}, { H: 140, "H: fees": 25 }],
  [{ Kind: "couriers", Tier: 3 }, {}, { "H: upkeep": -50 }],
  [{ Kind: "couriers", Tier: 3, "Former tier": 1, From: "Y1 M4" }, {}, { "H: founding": -900, "H: upkeep": -50 }],
  [{ Kind: "supply route", "Stop value": 100, Protection: 1.4 }, {}, { H: 140 }],
  [{ Kind: "commissary", "Stop value": 100, "Supply control": "80%" }, {}, { H: 240 }],
  [{ Kind: "wardship", Income: 2000 }, {}, { H: 600 }],
])("%j with dice %j posts %j", (holding, rolls, expected) => {
  expect(lines(holding, { rolls })).toEqual(expected);
});

test("a line shows its dice, and their average until they are rolled", () => {
  const guild = { Kind: "organization", Tier: 2 };
  const [unrolled] = budgetOf(readDraft(owning(guild))).budgets;
  expect([own(unrolled), workingOf(unrolled, "H")]).toEqual([{ H: 700 }, "1d6 on average × 200 at tier II"]);
  expect(unrolled.rolls).toMatchObject([{ label: "H", dice: { count: 1, sides: 6 } }]);
  expect(workingOf(pageOf(owning(guild, { rolls: { H: 5 } })), "H")).toBe("5 on 1d6 × 200 at tier II");
});

test("the vow of tithing brings the tithe on the order's income to 30%", () => {
  const amounts = amountsOf(pageOf(owning({ Kind: "military order", Tier: 4, Tithing: "yes" }, { rolls: { H: 5 } })));
  expect(amounts.Tithe + amounts["H: vowed tithe"]).toBe(-(5000 * 0.1 + 1000 * 0.3));
});

test("pilgrims come from spring to early autumn, and throng in a holy year", () => {
  const route = { Kind: "pilgrimage", Length: 4, Relic: 4, Waystations: 2 };
  expect([2, 3, 9, 10].map((month) => lines(route, { month }).H)).toEqual([180, 500, 500, 180]);
  expect(lines({ ...route, "Holy year": 1 }, { month: 1 }).H).toBe(980);
  expect(problemsOf(owning({ ...route, Relic: "living" }))).toEqual([expect.stringMatching(/Sanctity.*living relic/)]);
});

test("an escheated domain declines from its fourth month", () => {
  const months = closes(owning({ Kind: "escheat", Income: 1000, From: "Y1 M4" }), 5);
  expect(months.map(({ budgets }) => own(budgets[0]).H)).toEqual([1000, 1000, 1000, 900, 800]);
});

test("a commenda's stake goes out and comes home, and only its profit is income", () => {
  const Rolls = [
    { Roll: "H", Month: "Y1 M6", Result: 14 },
    { Roll: "H: return", Month: "Y1 M6", Result: 100 },
  ];
  const commenda = { Kind: "commenda", Stake: 1000, Modifier: 2, From: "Y1 M4", Until: "Y1 M6" };
  const budgets = closes(owning(commenda, { rows: { Rolls } }), 4).map((close) => close.budgets[0]);
  expect(budgets.map(own)).toEqual([{ "H: stake": -1000 }, {}, { "H: stake returned": 1000, "H: profit": 1000 }, {}]);
  expect(amountsOf(budgets[2]).Tithe).toBe(-600);
});

test("a confraternity and a guild's dues are booked once a year, and prestige is noted", () => {
  const year = (holding, rolls?) => closes(owning(holding, { month: 12, rolls }), 2).map(({ budgets }) => budgets[0]);
  const [december, january] = year({ Kind: "confraternity", Tier: 3 }, { "H: year": 4 });
  expect([own(december), own(january)]).toEqual([{}, { "H: year 1": 600 }]);
  expect(workingOf(december, "H: prestige")).toBe("3 Prayer Points for the year");
  expect(own(year({ Kind: "guild membership", Member: "foreign" })[1])).toEqual({ "H: year 1": -2000 });
});

describe("monthly checks", () => {
  const noted = (holding, label, roll) => workingOf(pageOf(owning(holding, { rolls: { [label]: roll } })), label);

  test("poachers strike on a roll over Governance × 3, less Tension's penalty", () => {
    const forest = { Kind: "forest reserve", Yield: 1, Wardenship: 1, Tension: 3 };
    expect([7, 8].map((roll) => noted(forest, "H: poaching", roll))).toEqual([
      undefined,
      "Poachers strike: 8 on 1d20 is over 7",
    ]);
  });

  test("a shadow commissary is traced on a roll under its target", () => {
    const shadow = { Kind: "shadow commissary", Predation: 0.5 };
    expect([5, 4].map((roll) => noted(shadow, "H", roll))).toEqual([undefined, "Traced: 4 on 1d20 is under 5"]);
  });

  test("a secret society's evidence mounts up in secret until it is known", () => {
    const Rolls = [7, 6, 20].map((Result, at) => ({ Roll: "H", Month: `Y1 M${4 + at}`, Result }));
    const budgets = closes(owning({ Kind: "secret society", Secrecy: 2, Evidence: 1 }, { rows: { Rolls } }), 4).map(
      (close) => close.budgets[0],
    );
    expect(budgets.map((budget) => budget.holdings[0].Evidence)).toEqual([1, 2, 2, 3]);
    expect(budgets[0].lines.find(({ name }) => name === "H").shownAs).toBe("secret");
    expect(budgets[3].warnings[0].reason).toMatch(/authorities know/);
  });
});

test.each<any>([
  [{ Kind: "putting-out", Nodes: 4, "Broker Points": 1 }, "with 1 Broker Point the most is 3."],
  [{ Kind: "fair", Fair: "local market", "Held in": 4, Days: 9 }, "such a fair lasts 3 to 7 days."],
  [{ Kind: "pilgrimage", Length: 5, Relic: 1, Waystations: 2 }, "a route this long needs 3."],
  [{ Kind: "fighting guild", Tier: 1, Soldiers: 5 }, "a guild of tier I gets no contracts."],
  [{ Kind: "wardship", Income: 10, Share: 0.5 }, "the law allows a guardian 30%."],
  [{ Kind: "commenda", Stake: 10 }, "give the month in which the venture returns."],
])("%j draws a warning", (holding, reason) => expect(warnings(holding)).toEqual([reason]));

test("a fair in a month that the year lacks is a problem", () => {
  expect(problemsOf(owning({ Kind: "fair", Fair: "charter", "Held in": 13 }))).toEqual([
    expect.stringMatching(/Held in.*12 months/),
  ]);
});

describe("under Heard", () => {
  const book = "heard";

  test("knights draw 10 gp each, and an outpost pays 1 sp for each soldier whom hunting does not feed", () => {
    expect(lines({ Kind: "knights", Knights: 12 }, { book })).toEqual({ H: 120 });
    expect(lines({ Kind: "outpost", Soldiers: 100, Land: "wilderness" }, { book })).toEqual({ "H: supply": -2 });
  });

  test("clerics bring 5 sp each, clear of overhead, only while no tithe comes in", () => {
    const church = { book, facts: { Kind: "theocracy" } };
    const budget = pageOf(owning({ Kind: "clerics", Clerics: 30 }, church));
    expect([budget.totals.Receipts, budget.net]).toEqual([15_00, 650_00]);
    const Payments = [{ Payment: "Tithes", Month: "Y1 M4", Kind: "vassal dues", Amount: 100 }];
    expect(lines({ Kind: "clerics", Clerics: 30 }, { ...church, rows: { Payments } })).toEqual({});
  });

  test("Silver's kinds need a rate between the coins", () => {
    expect(problemsOf(owning({ Kind: "manor", Yield: 1, Tenure: 1, Monopoly: 1 }, { book }))[0]).toMatch(
      'a manor is Silver\'s, and counts in SP. Set "SP per gp"',
    );
  });
});

test("kinds that share a column read it in the same form", () => {
  const forms = RULEBOOKS.flatMap(kindsUnder).flatMap(({ ratings }) =>
    Object.entries(ratings).map(([header, { form }]) => [header, form]),
  );
  expect(new Set(forms.map(String)).size).toBe(new Set(forms.map(([header]) => header)).size);
});
