import { addRow } from "../../src/ledger/tables/changes";
import { DOMAINS } from "../../src/ledger/tables/domains";
import { GLANTRI } from "../../src/books/heard/glantri";
import { BY_FAMILIES } from "../../src/books/own/families";
import { CATALOGUE } from "../../src/edition/catalogue";
import { readDraft } from "../../src/edition/drafts";
import { call } from "../../src/functions/call";
import { budgetOf } from "../../src/ledger/budget/budget";
import { monthsRows } from "../../src/ledger/close/close";
import { withChanges } from "../../src/ledger/reader/read";
import { arrivalsOf, readRuleSet, ruleSetOf, ruleSetText } from "../../src/ledger/sharing/rule-sets";
import { amountsOf, closes, pageOf, problemsOf, vale } from "../support/campaign";

const line = (name, Kind, Rate, Per = "", more = {}) => ({ "Own line": name, Kind, Rate, Per, ...more });
const Hexes = [
  { Hex: "A", Domain: "Vale", Category: "rural", People: 1463, Count: 3, Features: "river" },
  { Hex: "B", Domain: "Vale", Category: "borderland", People: 252, Terrain: "hills", Count: 2 },
];
const land = (book, lines, facts = {}, rows = {}, settings = {}) =>
  vale(book, facts, { Hexes, "Own lines": lines, ...rows }, settings);
const amounts = (...args: Parameters<typeof land>) => amountsOf(pageOf(land(...args)));
const all = (draft) =>
  Object.fromEntries(budgetOf(readDraft(draft)).budgets.map((each) => [each.domain.name, amountsOf(each)]));
const bringing = (campaign, set, isForAll = true) =>
  withChanges(
    campaign,
    arrivalsOf(campaign, set, campaign.domains[0], isForAll).flatMap(({ changes }) => changes),
  );

describe("Andrievski's Fenswick", () => {
  const PRINTED = {
    ...{
      "Rural tax": 146.3,
      "Borderland tax": 12.6,
      Resources: 794.5,
      "Rural service": 1170.4,
      "Borderland service": 100.8,
    },
    ...{ "Salt tax": -444.92, "Used in kind": -1271.2, Overhead: -203.39 },
  };

  test("from the ready-made set", () => {
    const [budget] = budgetOf(bringing(readDraft(land("heard", [], { Liege: "outside" })), GLANTRI)).budgets;
    expect(amountsOf(budget)).toEqual(PRINTED);
    expect([budget.totals.Income, budget.net, budget.balance]).toEqual([222460, 50848, 30509]);
  });

  test("in one call on hand-laid ranges", () => {
    const people = [
      ["Rural", 1463],
      ["Borderland", 252],
      ["heard.other revenue", 0],
      ["heard.dues.tithe", 0],
    ];
    const lines = [
      ["Own line", "Kind", "Rate", "Per"],
      ["Resources", "Income", 5, "Head Taxes"],
      ["Rural service", "in-kind", "8 sp", "rural people"],
      ["Borderland service", "In kind", 0.4, "borderlands"],
    ];
    const run = (name) =>
      (
        call(
          CATALOGUE.find((each) => each.name === name),
          ["heard", [people, lines]],
        ) as any
      ).value;
    expect(run("DOMAININCOME")).toBe(2224.6);
    expect(Object.fromEntries(run("BUDGET").map((row) => [row[2], row[3]]))).toMatchObject({
      ...PRINTED,
      "Closing treasury": 305.09,
    });
  });
});

test.each([
  ["people", 1715 + 600],
  ["families", 463],
  ["Rural Families", 292],
  ["rural, borderland", 1715],
  ["village", 600],
  ["hexes", 5],
  ["hills", 2],
  ["river hexes", 3],
  ["borderland hexes", 2],
  ["settlements", 1],
  ["troops", 20],
  ["the treasury", 700],
  ["head taxes", 218.9],
  ["Other revenue", 65.67],
  ["gross", 284.57],
  ["net", 256.11],
  ["tithe", 28.46],
  ["", 1],
])("a receipt of 1 for each of %p is %d", (Per, expected) => {
  const rows = {
    Settlements: [{ Settlement: "Ford", People: 600 }],
    Forces: [
      { Force: "Bows", Troops: "archer", Number: 20 },
      { Force: "Cook", Pay: 1 },
    ],
  };
  expect(amounts("heard", [line("Mine", "receipt", 1, Per)], { "Opening treasury": 700 }, rows).Mine).toBe(expected);
});

test("each kind stands where it should against dues and overhead", () => {
  const lines = [
    line("Rents", "income", 1000),
    line("Alms", "receipt", 50),
    line("Guild", "dues", 300),
    line("Feast", "cost", "10%", "net"),
  ];
  // Net is 1,000 less a tithe of 100 and the guild's 300, in the 40% bracket.
  expect(amountsOf(pageOf(vale("heard", {}, { "Own lines": lines })))).toEqual({
    ...{ Rents: 1000, Alms: 50, Tithe: -100, Guild: -300, Overhead: -240, Feast: -60 },
  });
});

test("a line may count one that is listed after it, as it is overridden", () => {
  const lines = [line("Share", "income", 0.5, "Rents"), line("Rents", "income", 100)];
  const Overrides = [{ Override: "Rents", Month: "Y1 M1", Amount: 80, Reason: "Lean" }];
  expect(amounts("own", lines, {}, { Overrides })).toEqual({ Share: 40, Rents: 80 });
});

test("a line that has a measure's name is counted as line: and that name", () => {
  const lines = [line("Hexes", "income", 100), line("A", "income", 1, "hexes"), line("B", "income", 1, "line: Hexes")];
  expect(amounts("own", lines)).toEqual({ Hexes: 100, A: 5, B: 100 });
});

test.each([
  [[line("A", "income", 1, "B"), line("B", "income", 1, "A")], /Per: .* loop: A → B → A/],
  [[line("A", "income", 1, "gross")], /loop: A → gross → A/],
  [[line("A", "dues", 1, "net")], /loop: A → net → A/],
  [[line("A", "income", 1, "famillies")], /Per: "famillies" is not a measure.*Did you mean families\?/],
  [[line("A", "income", 1, "Overhead")], /"Overhead" is not a measure, or a line that is worked out before this one/],
  [[line("A", "income", 1, "town")], /could mean small town or large town/],
  [[line("A", "income", 1, "rural, head taxes")], /head taxes is money and rural is a count/],
  [[line("A", "income", 1, "", { Times: "Mines" })], /Times: Domains has no column headed "Mines"/],
  [[line("A", "income", 1, "", { To: "liege" })], /To: only dues or a cost/],
  [[line("A", "cost", 1, "", { To: "Nowhere" })], /"Nowhere" is not a known domain/],
  [[line("A", "income", 1), line("a", "cost", 1)], /listed twice/],
  [[line("A", "income", 1, "", { Coin: "BP" })], /Coin: no domain counts in "BP"/],
])("bad lines are refused: %#", (lines, message) =>
  expect(problemsOf(land("heard", lines))).toEqual([expect.stringMatching(message)]),
);

test("a line keeps to its months", () => {
  const lines = [
    line("Span", "income", 1, "", { From: "Y1 M2", Until: "Y1 M3" }),
    line("Named", "income", 1, "", { "In months": "thaw, 4" }),
    line("Round the year", "income", 1, "", { "In months": "Fall-Frost" }),
  ];
  const months = closes(land("own", lines, {}, {}, { "Month names": "Frost, Thaw, Sun, Fall" }), 4);
  expect(months.map(({ budgets }) => Object.keys(amountsOf(budgets[0])).join())).toEqual([
    "Round the year",
    "Span,Named",
    "Span",
    "Named,Round the year",
  ]);
});

test("dice, events and Confidence multiply a line, which is rounded once", () => {
  const lines = [
    line("Tolls", "income", 0.333, "hexes", { Dice: "1d6+1", "Follows Confidence": "yes" }),
    line("Plain", "income", 10),
  ];
  const rows = {
    Rolls: [{ Roll: "Tolls", Month: "Y1 M1", Result: 2 }],
    Events: [{ Event: "Flood", Month: "Y1 M1", Affects: "all income", Change: -0.5 }],
  };
  // 5 × 0.333 × 3 × 0.5 × 1.1 = 2.74725.
  expect(amounts("silver", lines, { "Opening Confidence": 320 }, rows)).toMatchObject({ Tolls: 2.75, Plain: 5 });
});

test("a line with no Domain holds for all in its coin, each with its own figure, and is paid on both books", () => {
  const lines = [
    line("Ore", "income", 10, "", { Times: "mines" }),
    line("Homage", "dues", 0.5, "gross with vassals", { To: "Liege" }),
  ];
  const Domains = [
    { Domain: "Shire", Rulebook: "own", Liege: "Crown", Mines: 1 },
    { Domain: "Crown", Rulebook: "silver", Mines: 9 },
  ];
  expect(all(vale("own", { Liege: "Shire", Mines: 3 }, { Domains, "Own lines": lines }, { "SP per gp": 10 }))).toEqual({
    Vale: { Ore: 30, Homage: -15 },
    Shire: { Ore: 10, "Homage from Vale": 15, Homage: -12.5 },
    Crown: { "Homage from Shire": 125 },
  });
});

test("a coin of the GM's choosing needs a rate of its own", () => {
  const rows = {
    Domains: [{ Domain: "Shire", Rulebook: "heard" }],
    "House rules": [{ Rule: "own.coin", Value: "crowns" }],
    "Own lines": [line("Gift", "cost", "4 crowns", "", { To: "Shire" })],
  };
  expect(problemsOf(vale("own", {}, rows))[0]).toContain('Add a row "gp per crowns" to Campaign');
  const campaign = readDraft(vale("own", {}, rows));
  const [table] = campaign.tables.keys();
  const rated = withChanges(campaign, [{ kind: "add", table, cells: { Setting: "Crowns per GP", Value: 2 } }]);
  expect(budgetOf(rated).budgets.map(({ domain, balance }) => [domain.coin, balance])).toEqual([
    ["crowns", -400],
    ["gp", 200],
  ]);
});

test("an economy by families pays in coin and in kind, and totals experience by month and year", () => {
  const campaign = bringing(
    readDraft(land("own", [], { Liege: "outside", Mineral: 0, Animal: 2, Vegetable: 1 })),
    BY_FAMILIES,
  );
  const [budget] = budgetOf(campaign).budgets;
  // 343 families: 10 in kind, 1 of tax, 2 × 2 and 1 × 1 from resources. Dues are 30% of all 16.
  expect([budget.totals.Income, budget.balance]).toEqual([343 * 1600, 343 * (600 - 480)]);

  const months = closes(
    land("own", [line("Tax", "income", 1, "families"), line("Ruling", "experience", 1, "Tax")]),
    13,
  ).map((close) => monthsRows(close)[0]);
  expect([0, 11, 12].map((at) => [months[at].Experience, months[at]["Experience this year"]])).toEqual([
    [343, 343],
    [343, 4116],
    [343, 343],
  ]);
});

test("a set goes through a file to another campaign, and bringing it in twice changes nothing", () => {
  const from = bringing(
    readDraft(land("heard", [line("Mine", "cost", 2, "", { Domain: "Vale", From: "Y1 M1" })])),
    GLANTRI,
  );
  const set = readRuleSet(ruleSetText(ruleSetOf(from, from.domains[0])));
  const to = bringing(readDraft(land("heard", [line("Resources", "income", 1, "people")], { Liege: "outside" })), set);
  expect(budgetOf(to).budgets[0].balance).toBe(30509 - 200);
  expect(arrivalsOf(to, set, to.domains[0], true).map(({ outcome }) => outcome)).toEqual(
    Array(6).fill("already there"),
  );
  for (const text of ["", "null", "{}", '{"kind":"Reeve rules","ownLines":[{"Rate":{}}]}'])
    expect(() => readRuleSet(text)).toThrow("not a file of rules");
});

test("a house rule turns any of a book's lines off", () => {
  const rules = ["overhead", "salt tax", "troop pay", "borderland tax"].map((name) => ({
    Rule: `heard.line.${name}`,
    Value: "off",
  }));
  const rows = { "House rules": rules, Forces: [{ Force: "Bows", Troops: "archer", Number: 20 }] };
  expect(amounts("heard", [], { Liege: "outside" }, rows)).toEqual({
    "Rural tax": 146.3,
    "Other revenue": 43.89,
    Tithe: -19.02,
  });
});

test("another book's holding earns in its own coin, at the campaign's rate", () => {
  const Holdings = [{ Holding: "Nets", Kind: "fishery", Water: "river", Yield: 3, Upkeep: 1 }];
  expect(problemsOf(vale("heard", {}, { Holdings }))).toEqual([
    expect.stringContaining('is Silver\'s, and counts in SP. Set "SP per gp"'),
  ]);
  // 3 × 20 SP × 0.5 for winter, at 10 SP to the gp. Its upkeep is typed in gp.
  expect(amountsOf(pageOf(vale("heard", {}, { Holdings }, { "SP per gp": 10 })))).toMatchObject({
    Nets: 3,
    "Nets: running costs": -1,
  });
});

test("a domain that is added has 0 in a column that Times names", () => {
  const campaign = readDraft(land("own", [line("Ore", "income", 10, "", { Times: "Mines" })], { Mines: 3 }));
  const added = withChanges(campaign, [addRow(DOMAINS, { Domain: "Dale", Rulebook: "own" })]);
  expect(budgetOf(added).budgets.map(({ problems, balance }) => [problems, balance])).toEqual([
    [[], 3000],
    [[], 0],
  ]);
});

test("a set that is brought back into its own campaign leaves a line's payee", () => {
  const Domains = [{ Domain: "Abbey", Rulebook: "heard" }];
  const from = readDraft(
    land("heard", [line("Alms", "dues", 0.1, "gross", { Domain: "Vale", To: "Abbey" })], {}, { Domains }),
  );
  const set = readRuleSet(ruleSetText(ruleSetOf(from, from.domains[0])));
  expect(bringing(from, set, false).domains[0].ownLines).toMatchObject([{ To: "Abbey" }]);
});
