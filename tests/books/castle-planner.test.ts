import { estimateOf, startChanges } from "../../src/books/dominion/ledger/castle";
import { warningsOf } from "../../src/ledger/budget/warnings";
import { pageOf, vale } from "../support/campaign";
import { reeve } from "../support/functions";

const KEEP = [{ component: "square keep", quantity: 1 }];
const PLAIN = { leadership: "average", workforce: "average", motivation: "motivated", graft: "none" } as const;
const warnings = (book, rows) => warningsOf(pageOf(vale(book, {}, rows))).map(({ reason }) => reason);

test.each([
  [[], 200],
  [[null, null, null, 0.4], 280],
  [["outstanding"], 150],
  [[null, null, null, null, "emperor"], 200],
])("work priced at 100,000 on terms %j takes %d days: no factor counts twice", (terms, days) => {
  expect(reeve("STRONGHOLDPLAN", 100000, ...terms)[1]).toEqual(["Days", days]);
});

test("engineers are hired for just the months in which the work would lack them", () => {
  const Forces = [
    { Force: "Leaving", Staff: "engineer", Until: "Y1 M3" },
    { Force: "Passing", Staff: "engineer", From: "Y1 M6", Until: "Y1 M7" },
  ];
  const budget = pageOf(vale("heard", {}, { Forces }));
  const estimate = estimateOf(budget, KEEP, { ...PLAIN, nearTown: true, conditions: 0, subsidy: 0 });
  const [, ...hires] = startChanges(budget, KEEP, estimate, { project: "Keep", payment: 300000, hireEngineers: true });
  expect(hires).toMatchObject([
    { cells: { Number: 1, From: "Y1 M4", Until: "Y1 M5" } },
    { cells: { Number: 1, From: "Y1 M8", Until: "Y1 M10" } },
  ]);
});

test.each(["silver", "heard"])("too few engineers draw a warning under %s", (book) => {
  const Projects = [{ Project: "Citadel", Cost: 150000, "Monthly payment": 10 }];
  expect(warnings(book, { Projects, Forces: [{ Force: "Engineer" }] })).toContain(
    "work of this cost needs 2 engineers, and Forces has 1.",
  );
});

test("a garrison with no smith draws a warning", () => {
  const archers = { Force: "Archers", Troops: "archer", Number: 10 };
  const ofSmiths = (Forces) => warnings("silver", { Forces }).filter((reason) => reason.includes("smiths"));
  expect([ofSmiths([archers]), ofSmiths([archers, { Force: "Smith" }])]).toEqual([
    ["Too few smiths: 10 soldiers need 1, and 0 are hired."],
    [],
  ]);
});
