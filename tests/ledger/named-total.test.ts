import { closeMonth } from "../../src/ledger/close/close";
import { amountsOf, pageOf, problemsOf, vale } from "../support/campaign";
import { readDraft } from "../../src/edition/drafts";

const TOWER = { Project: "Tower", Cost: 900, "Monthly payment": 50 };
const MILL = { Project: "Mill", Cost: 400, "Monthly payment": 70 };
const spent = (rows) => -closeMonth(readDraft(vale("silver", {}, rows))).budgets[0].totals.Costs / 100;

describe.each(["Total", "Sum", "Grand total", "Summe", "All"])("a row named %s", (name) => {
  test.each([
    ["Projects", "Project", { Cost: 300, "Monthly payment": 30 }],
    ["Forces", "Force", { Pay: 3, Number: 10 }],
    ["Holdings", "Holding", { Kind: "other", Income: 80 }],
  ])("counts in %s like any other", (table, key, cells) => {
    const closing = (called) =>
      pageOf(vale("silver", {}, { [table]: [{ [key]: called, Domain: "Vale", ...cells }] })).closingTreasury;
    expect([closing(name), closing("Plain") === 0]).toEqual([closing("Plain"), false]);
  });
});

test("a project named Total counts below others, once it has a Domain", () => {
  const Projects = [TOWER, MILL, { Project: "Total", Domain: "Vale", Cost: 300, "Monthly payment": 30 }];
  expect(amountsOf(pageOf(vale("silver", {}, { Projects })))).toMatchObject({ Tower: -50, Mill: -70, Total: -30 });
});

test.each([
  ["sums every column", { Cost: 1300, "Monthly payment": 120 }],
  ["sums every column for a domain", { Domain: "Vale", Cost: 1300, "Monthly payment": 120 }],
  ["could be no project", { "Monthly payment": 999 }],
  ["is only a label", {}],
])("a row of totals that %s is passed over", (_, cells) => {
  expect(spent({ Projects: [TOWER, MILL, { Project: "Total", ...cells }] })).toBe(120);
});

test.each([
  [[TOWER, MILL, { Project: "Total", Cost: 1300, "Monthly payment": 30 }], "fill in its Domain"],
  [[TOWER, { ...TOWER, Project: "Total", Domain: "Vale" }], "rename it"],
])("a row that may be either is asked about", (Projects, answer) => {
  expect(problemsOf(vale("silver", {}, { Projects }))).toEqual([
    expect.stringContaining(`is "Total" a row of totals? If so, remove it. If it is a project, ${answer}.`),
  ]);
});

test("a domain may be named Total, but not outside", () => {
  const named = (Domain) => problemsOf({ settings: {}, rows: { Domains: [{ Domain, Rulebook: "silver" }] } });
  expect([named("Total"), named(" Outside")]).toEqual([[], [expect.stringContaining("Give the domain another name")]]);
});
