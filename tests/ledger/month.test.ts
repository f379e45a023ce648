import { traitsOf } from "../../src/books/silver/ledger/events";
import { warningsOf } from "../../src/ledger/budget/warnings";
import { afterClose, closeMonth, drawRolls, journalRows } from "../../src/ledger/close/close";
import { withChanges } from "../../src/ledger/reader/read";
import { messageOf } from "../../src/ledger/tables/rows";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { amountsOf, closes, pageOf, problemsOf, vale } from "../support/campaign";
import { withRows } from "../support/gullhaven";
import { readDraft } from "../../src/edition/drafts";

const farms = (People) => ({ Hexes: [{ Hex: "a", Category: "rural", People }] });
const rules = (given) => ({ "House rules": Object.entries(given).map(([Rule, Value]) => ({ Rule, Value })) });
const over = (draft, months, figure) => closes(draft, months).map(({ budgets }) => figure(budgets[0]));
const confidences = (draft, months) => over(draft, months, (budget) => budget.carried.confidence);
const warnings = (draft) => warningsOf(pageOf(draft)).map(messageOf).join("\n");

describe("Confidence", () => {
  const at = (score, rows = {}, facts = {}) => vale("silver", { "Opening Confidence": score, ...facts }, rows);

  test("high tax costs a point a month", () =>
    expect(confidences(at(260, {}, { "Tax level": "high" }), 2)).toEqual([259, 258]));

  test("drifts by 5 under 200 and by 10 under 100, and stops at 1", () => {
    expect(confidences(at(104), 3)).toEqual([99, 89, 79]);
    expect(confidences(at(6), 2)).toEqual([1, 1]);
  });

  test("moves at most 50 in a month", () => {
    const Events = [40, 40].map((Confidence, n) => ({ Event: `Feast ${n}`, Month: "Y1 M1", Confidence }));
    expect(confidences(at(250, { Events }), 2)).toEqual([300, 300]);
  });

  test("an unsteady domain drops a tenth on a 1", () => {
    const rolled = (Result) => confidences(at(225, { Rolls: [{ Roll: "Sudden drop", Month: "Y1 M1", Result }] }), 1);
    expect([rolled(1), rolled(2), rolled("")]).toEqual([[203], [225], [225]]);
  });

  test("gives no bonus under Heard", () => {
    expect(pageOf(vale("heard", { "Opening Confidence": 420 }, farms(1000))).totals.Income).toBe(130_00);
  });
});

describe("events", () => {
  test("an effect lasts to its end date and then expires, while its cost counts once", () => {
    const Events = [
      { Event: "Blight", Month: "Y1 M2", Until: "Y1 M3", Affects: "rural tax", Change: "-25%", Cost: 10 },
    ];
    const months = over(vale("silver", {}, { ...farms(1000), Events }), 4, amountsOf);
    expect(months.map((month) => month["Rural tax"])).toEqual([1000, 750, 750, 1000]);
    expect(months.map((month) => month.Blight)).toEqual([undefined, -10, undefined, undefined]);
  });

  test("a lost trade route lasts a season, and a gained one for good", () => {
    const economics = (Kind) =>
      over(
        vale("silver", { Economics: 3 }, { Events: [{ Event: "News", Month: "Y1 M1", Kind }] }),
        4,
        (budget) => traitsOf(budget).economics,
      );
    expect(economics("trade route lost")).toEqual([2, 2, 2, 3]);
    expect(economics("trade route gained")).toEqual([4, 4, 4, 4]);
  });

  test("unrolled dice count as their average, and an impossible roll is a problem", () => {
    const Events = [{ Event: "Storm", Kind: "storm", Month: "Y1 M1" }];
    expect(amountsOf(pageOf(vale("silver", {}, { ...farms(1000), Events }))).Storm).toBe(-175);
    const Rolls = [{ Roll: "storm", Month: "Y1 M1", Result: 7 }];
    expect(problemsOf(vale("silver", {}, { Events, Rolls }))).toEqual([
      expect.stringMatching(/^Rolls, 1st row under the header .*Result: 1d6 cannot roll 7/),
    ]);
  });

  test("a secret one is in the Journal with its public label, and in no other line's working", () => {
    const Events = [
      {
        Event: "Embezzler",
        Month: "Y1 M1",
        Loss: 50,
        Affects: "rural tax",
        Change: -0.1,
        Secret: "yes",
        "Shown as": "Poor harvest",
      },
    ];
    const rows = journalRows(closes(vale("silver", {}, { ...farms(1000), Events }), 1)[0]);
    expect(
      rows
        .filter((row) => !row["Shown as"])
        .map((row) => `${row.Line} ${row.Working}`)
        .join(),
    ).not.toContain("Embezzler");
    expect(rows).toContainEqual(
      expect.objectContaining({ Line: "Embezzler", Amount: -50, "Shown as": "Poor harvest" }),
    );
  });

  test("drawn dice are stored, and are not drawn again", () => {
    const campaign = readDraft(
      withRows(gullhaven("silver"), { Events: [{ Event: "Storm", Kind: "storm", Month: "Y1 M10" }] }),
    );
    const rolled = withChanges(campaign, drawRolls(campaign, { dice: () => 2 }));
    expect(amountsOf(closeMonth(rolled).budgets[0])).toMatchObject({ Port: 132, Storm: -100 });
    expect(drawRolls(rolled, { dice: () => 3 })).toEqual([]);
  });
});

describe("projects", () => {
  test("the last payment is what is left, and effects start the month after", () => {
    const Projects = [
      { Project: "Mill", Cost: 250, "Monthly payment": 100, Upkeep: 5, Income: 20, Trait: "economics" },
    ];
    const Holdings = [{ Holding: "Rents", Kind: "other", Income: 7, "Waits for": "mill" }];
    const draft = vale("silver", {}, { Projects, Holdings });
    expect(over(draft, 4, (budget) => amountsOf(budget).Mill)).toEqual([-100, -100, -50, undefined]);
    const [, , third, fourth] = over(draft, 4, (budget) => ({
      ...amountsOf(budget),
      economics: traitsOf(budget).economics,
    }));
    expect(third).toEqual({ Mill: -50, economics: 1 });
    expect(fourth).toMatchObject({ "Mill: upkeep": -5, "Mill: income": 20, Rents: 7, economics: 2 });
  });

  test("one that is added in a later year with no From still takes its days", () => {
    const Months = [{ Month: "Y2 M12", Domain: "Vale", Close: "c1" }];
    const Projects = [{ Project: "Wall", Cost: 10, "Monthly payment": 10, Days: 80 }];
    const isDone = (budget) => budget.lines.some(({ name }) => name === "Wall: finished");
    expect(over(vale("silver", {}, { Months, Projects }), 3, isDone)).toEqual([false, false, true]);
  });

  test("money cannot hurry the days", () => {
    const Projects = [{ Project: "Wall", Cost: 100, "Monthly payment": 100, Days: 57, From: "Y1 M2", Upkeep: 1 }];
    expect(over(vale("heard", {}, { Projects }), 5, (budget) => budget.balance / 100)).toEqual([0, -100, 0, 0, -1]);
  });
});

describe("forces", () => {
  const Forces = [
    { Force: "Archers", Number: 50 },
    { Force: "Old Tom", Staff: "armorer" },
    { Force: "Jester", Pay: 3, Until: "Y1 M1" },
  ];

  test("war doubles troop pay only, and service ends on its date", () => {
    expect(over(vale("silver", { "At war": "yes" }, { Forces }), 2, amountsOf)).toEqual([
      { "Troop pay": -500, "Armorers and smiths": -100, Staff: -3 },
      { "Troop pay": -500, "Armorers and smiths": -100 },
    ]);
  });

  test("under Heard only the payroll above 60% of overhead is charged", () => {
    // 10,000 farmers: 1,300 gross, 1,170 after the tithe, overhead 585, of which 351 is for salaries.
    const staff = (Pay) =>
      amountsOf(pageOf(vale("heard", {}, { ...farms(10_000), Forces: [{ Force: "Sage", Pay }] }))).Staff;
    expect([staff(351), staff(400)]).toEqual([undefined, -49]);
  });

  test("recruits leave the land once", () => {
    const recruits = [{ Force: "Levy", Troops: "light foot", Number: 100, From: "Y1 M1", "Raised from": "a" }];
    expect(over(vale("silver", {}, { ...farms(1000), Forces: recruits }), 3, (budget) => budget.totals.Income)).toEqual(
      [900_00, 900_00, 900_00],
    );
    expect(problemsOf(vale("silver", {}, { ...farms(99), Forces: recruits }))[0]).toContain("it has only 99 people");
  });

  test("a house rule adds a troop type", () => {
    const added = rules({ "silver.troops.add": "pikeman", "silver.troops.pikeman.human": 4 });
    expect(
      amountsOf(pageOf(vale("silver", {}, { ...added, Forces: [{ Force: "x", Troops: "Pikemen", Number: 3 }] }))),
    ).toEqual({ "Troop pay": -12 });
  });
});

test("Silver's quick mode deducts the shares in place of real costs, and banks 2.5%", () => {
  const rows = { ...farms(10_000), ...rules({ "silver.budget mode": "quick" }), Forces: [{ Force: "Seneschal" }] };
  const Projects = [{ Project: "Keep", Cost: 9000, "Monthly payment": 3000 }];
  const [close] = closes(vale("silver", { Liege: "outside" }, { ...rows, Projects }), 1);
  expect(close.budgets[0].balance).toBe(250_00);
  expect(afterClose(close).domains[0].projects[0].Paid).toBe(2450_00);
});

describe("Heard's overhead", () => {
  const overheads = (rows, months) =>
    over(
      vale("heard", { Liege: "outside" }, { ...farms(5000), ...rows }),
      months,
      (budget) => -amountsOf(budget).Overhead,
    );
  const extra = (Kind) => ({ Payments: [{ Payment: "Ransom", Month: "Y1 M2", Kind, Amount: 1350 }] });

  // 650 gross is 455 net at 35%; 2,000 gross is 1,400 net at 50%.
  test("stays at its peak", () => expect(overheads(extra("income"), 3)).toEqual([159.25, 700, 700]));
  test("is not raised for good by a windfall", () =>
    expect(overheads(extra("windfall"), 3)).toEqual([159.25, 700, 159.25]));
  test("does not fall on loot", () => expect(overheads(extra("receipt"), 3)).toEqual([159.25, 159.25, 159.25]));
  test("may be reset", () => {
    const Overrides = [{ Override: "Overhead peak", Month: "Y1 M3", Amount: "none", Reason: "Staff let go" }];
    expect(overheads({ ...extra("income"), Overrides }, 4)).toEqual([159.25, 700, 159.25, 159.25]);
  });
});

describe("overrides", () => {
  const overriding = (cells) =>
    vale(
      "silver",
      { Liege: "outside" },
      { ...farms(1000), Forces: [{ Force: "Reeve" }], Overrides: [{ Month: "Y1 M1", Reason: "Story", ...cells }] },
    );

  test("an overridden income carries through to the dues, for one month", () => {
    const [first, second] = over(overriding({ Override: "rural tax", Amount: 600 }), 2, amountsOf);
    expect(first).toEqual({ "Rural tax": 600, "Liege's share": -120, Tithe: -60, Staff: -500 });
    expect(second["Rural tax"]).toBe(1000);
  });

  test("a wage left unpaid is owed next month", () => {
    expect(over(overriding({ Override: "Staff", Unpaid: "yes" }), 3, (budget) => budget.totals.Costs / 100)).toEqual([
      0, -1000, -500,
    ]);
  });

  test.each([
    [{ Override: "Rurel tax", Amount: 1 }, "Did you mean Rural tax?"],
    [{ Override: "Tithe" }, "Give a sum or none"],
    [{ Override: "Tithe", Amount: 1, Reason: "" }, "Reason: this is blank"],
    [{ Override: "Rural tax", Unpaid: "yes" }, "only dues and costs"],
  ])("refuses %j", (cells, message) =>
    expect(problemsOf(overriding(cells))).toEqual([expect.stringContaining(message)]),
  );
});

describe("warnings never block", () => {
  test.each<[string, any, string]>([
    ["a dry treasury", vale("silver", {}, { Forces: [{ Force: "Reeve" }] }), "runs dry this month, 500 SP short"],
    [
      "a drying one",
      vale("silver", { "Opening treasury": 1600 }, { Forces: [{ Force: "Reeve" }] }),
      "lasts 2 more months",
    ],
    ["a band's edge", vale("silver", { "Opening Confidence": 304 }), "below 300 it is steady"],
    [
      "armorers",
      vale("silver", {}, { Forces: [{ Force: "Archers", Number: 51 }] }),
      "51 soldiers need 2, and 0 are hired",
    ],
    [
      "tolls",
      vale("silver", {}, { Holdings: [{ Holding: "Road", Kind: "toll road", Links: "city road" }] }),
      "no toll station",
    ],
    ["a losing port", gullhaven("silver"), "loses"],
    [
      "land past its limit",
      vale("heard", {}, { Hexes: [{ Hex: "a", Category: "rural", Terrain: "desert" }] }),
      "borderland at best",
    ],
  ])("%s", (_, draft, warning) => expect(warnings(draft)).toContain(warning));

  test("a one-off cost is not taken to recur, and a one-off income hides nothing", () => {
    const once = (Kind, Amount) => ({ Payments: [{ Payment: "Once", Month: "Y1 M1", Kind, Amount }] });
    expect(warnings(vale("silver", { "Opening treasury": 1000 }, { ...farms(100), ...once("cost", 900) }))).toBe("");
    // 600 less its tithe of 60 pays the reeve's 500 this month only.
    const drying = vale(
      "silver",
      { "Opening treasury": 1000 },
      { Forces: [{ Force: "Reeve" }], ...once("income", 600) },
    );
    expect(warnings(drying)).toContain("losing 500 SP a month, it lasts 2 more months");
  });

  test("a roll under a name that nothing asks for", () => {
    const Rolls = [{ Roll: "Port fees", Domain: "Gullhaven", Month: "Y1 M10", Result: 11 }];
    const draft = gullhaven("silver");
    expect(warnings({ ...draft, rows: { ...draft.rows, Rolls } })).toContain("not used. Did you mean Port?");
    expect(warnings(draft)).not.toContain("not used");
  });

  test("a sound domain has none", () => expect(warnings(vale("silver", {}, farms(1000)))).toBe(""));

  test("high military priority strains after six months", () => {
    const strained = over(vale("silver", { "Military priority": "high" }), 7, (budget) => warningsOf(budget).length);
    expect(strained).toEqual([0, 0, 0, 0, 0, 0, 1]);
  });
});
