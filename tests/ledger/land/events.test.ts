import { listOfNames, namesListed } from "../../../src/core/name-lists";
import { readDraft } from "../../../src/edition/drafts";
import { actionNamed } from "../../../src/ledger/actions/catalogue";
import { sceneOf } from "../../../src/ledger/actions/perform";
import { hexesApart } from "../../../src/ledger/budget/map";
import { closeMonth, postedLines } from "../../../src/ledger/close/close";
import { forecast } from "../../../src/ledger/forecast/forecast";
import { publicLine } from "../../../src/ledger/sharing/public-lines";
import { EVENTS } from "../../../src/books/dominion/rules/events";
import { act, tryAction } from "../../support/actions";
import { problemsOf, vale } from "../../support/campaign";
import { after, begin, budgetIn, headsIn, marches, notesIn, sumsIn } from "./support";

const Month = "Y1 M1";

test("a list of names gives back each name, whatever is in it", () => {
  const names = ["Mill, North", 'The "Quay"', "3,4", "0304"];
  expect(namesListed(listOfNames(names))).toEqual(names);
});

describe("an event that strikes chosen places", () => {
  const blight = { Event: "Blight", Where: "0203", Affects: "rural tax", Change: -0.5, Months: 2 };

  test("spoils only their harvest, for its months", () => {
    const campaign = act(begin(), "event", blight);
    // 1,000 + half of 600 farmers, at 0.1.
    expect([0, 1, 2].map((months) => sumsIn(after(campaign, months))["Rural tax"])).toEqual([130, 130, 160]);
  });

  test("that two events strike bears both, and its neighbour neither", () => {
    const twice = act(act(begin(), "event", blight), "event", { ...blight, Event: "Hail" });
    expect(sumsIn(twice)["Rural tax"]).toBe(115);
    expect(sumsIn(act(twice, "event", { ...blight, Event: "Flood", Where: "0202", Change: -1 }))["Rural tax"]).toBe(15);
  });

  test("is weighed by what each pays, not by its people", () => {
    const { lines } = tryAction(begin("silver"), "event", {
      Event: "Riot",
      Where: "Quay",
      Affects: "all income",
      Change: -1,
    });
    const without = sumsIn(begin("silver", {}));
    // A villager pays 0.1 SP.
    expect(without["Urban tax"] + lines["Urban tax"]).toBeCloseTo(30);
    expect(lines["Rural tax"]).toBeUndefined();
  });

  test("stops one mine and no other, while its upkeep goes on", () => {
    const Holdings = [{ Holding: "Delve", Kind: "mine", Hex: "0402", Mineral: "salt", Size: "small", Upkeep: 5 }];
    const stopped = act(begin("heard", { Holdings }), "event", {
      Event: "Cave-in",
      Where: "Delve",
      Affects: "all income",
      Change: -1,
    });
    expect(sumsIn(stopped)).toMatchObject({ Pit: 200, Delve: 0, "Delve: running costs": -5, "Rural tax": 160 });
  });

  test("reaches a GM's own line by what that counts there", () => {
    const more = { "Own lines": [{ "Own line": "Grain", Kind: "income", Rate: 1, Per: "rural" }] };
    const draft = marches("own", more);
    draft.rows.Holdings = [];
    expect(tryAction(readDraft(draft), "event", { ...blight, Affects: "all income" }).lines).toEqual({ Grain: -300 });
  });

  test("refuses a place that is not there", () => {
    const Events = [{ Event: "Blight", Month, "Hexes struck": "0204", Affects: "rural tax", Change: -0.5 }];
    expect(problemsOf(marches("heard", { Events }))[0]).toMatch(
      /Hexes struck: "0204" is not a known hex. Did you mean/,
    );
  });
});

test("raised costs are a line of their own, on the costs chosen", () => {
  const Forces = [{ Force: "Guard", Troops: "archer", Number: 10, Pay: 4 }];
  const dearth = { Event: "Dearth", "Rise in costs": 0.25 };
  const raised = (more) => tryAction(begin("silver", { Forces }), "event", { ...dearth, ...more }).lines;
  expect(raised({ "Costs raised": "troop pay" })).toEqual({ "Dearth: costs": -10 });
  expect(raised({})).toEqual({ "Dearth: costs": -12.5 });
  expect(raised({ Where: "Mill" })).toEqual({ "Dearth: costs": -2.5 });
});

test("a damaged building is of no use until its repair is paid for", () => {
  const burnt = after(act(begin(), "event", { Event: "Fire", Where: "Mill", "Building damage": 0.3 }));
  expect(burnt.domains[0].projects[0]).toMatchObject({ Paid: 140_000, Finished: undefined });
  expect(sumsIn(after(burnt))["Mill: income"]).toBeUndefined();
  const mending = act(burnt, "change payment", { Project: "Mill", "Monthly payment": 1000 });
  expect([sumsIn(mending).Mill, sumsIn(after(mending))["Mill: income"]]).toEqual([-600, 50]);
});

describe("a plague", () => {
  const rolls = { "Per cent lost in the country": 10, "Per cent lost in settlements": 20 };
  const plague = (campaign) => act(campaign, "plague", { Kind: "plague", rolls });

  test("takes its dead off the tax in its own month, and off the land once", () => {
    const campaign = plague(begin());
    expect(sumsIn(campaign)).toMatchObject({ "Rural tax": 144, "Town tax": 480, "Village tax": 24 });
    const heads = { "0202": 900, "0203": 540, "0303": 180, "0402": 18, Quay: 1600, "Mill, North": 240 };
    expect([headsIn(after(campaign)), headsIn(after(campaign, 3))]).toEqual([heads, heads]);
  });

  test("is not counted again at the year end, even in a forecast", () => {
    const december = after(plague(begin()), 11);
    const steps = closeMonth(december).steps.filter(({ budget }) => budget.domain.name === "Vale");
    expect(steps.map(({ step }) => step.id)).not.toContain("plague");
    // A town grows 3% at middling Confidence.
    expect(headsIn(after(december)).Quay).toBe(1648);
  });

  test("of a released workbook still waits for the year end", () => {
    const Events = [{ Event: "Plague", Month }];
    const campaign = begin("heard", { Events }, { Format: 1 });
    expect(headsIn(after(campaign)).Quay).toBe(2000);
    // 3% less the 21 points of 6d6.
    expect(headsIn(after(campaign, 12)).Quay).toBe(1640);
  });

  test("spares a port that has a quarantine station", () => {
    const Holdings = [{ Holding: "Port", Kind: "port", Hex: "0202", Class: "F", Works: "quarantine station" }];
    expect(headsIn(after(plague(begin("silver", { Holdings }))))).toMatchObject({ Quay: 2000, "Mill, North": 240 });
  });

  test("that is secret is named in nothing that players see", () => {
    const close = closeMonth(act(begin(), "plague", { Kind: "plague", Secret: "yes", Confidence: -5, rolls }));
    const seen = postedLines(close, close.budgets[0]).map(({ section, name, amount, working, shownAs = "" }) =>
      publicLine({ section, line: name, amount, working: working(), shownAs }),
    );
    expect(JSON.stringify(seen)).not.toMatch(/plague|lost/i);
  });
});

describe("people who move", () => {
  test("pay the tax of their new home that month", () => {
    const moved = tryAction(begin(), "move people", { From: "Quay", Number: 500, To: "0202" });
    expect(moved).toMatchObject({ people: 0, lines: { "Rural tax": 50, "Town tax": -150 } });
  });

  test("to another domain arrive there, and the forecast of that domain has them", () => {
    const campaign = act(begin(), "move people", { From: '0203, "Mill, North"', "Or to domain": "Moor" });
    const next = after(campaign);
    expect([headsIn(next)["0203"], headsIn(next)["Mill, North"], headsIn(next, "Moor")]).toEqual([
      0,
      0,
      { "0502": 1300 },
    ]);
    const { treasury } = forecast(campaign, { domain: "Moor", months: 1, runs: 1, seed: "1" });
    expect(treasury[0].median).toBe(budgetIn(campaign, "Moor").closingTreasury);
    expect(notesIn(campaign, "Moor")).toContain("People from Vale: 900 arrive");
  });

  test("are no more than live there", () => {
    expect(() => tryAction(begin(), "move people", { From: "0402", Number: 21, To: "Quay" })).toThrow(
      "only 20 live there",
    );
  });
});

describe("an earthquake", () => {
  test("spreads over the 6, 12 and 18 hexes of the book's rings", () => {
    const map = Array.from({ length: 400 }, (_, at): [number, number] => [at % 20, Math.floor(at / 20)]);
    for (const centre of [
      [9, 9],
      [10, 10],
    ] as const)
      expect([1, 2, 3].map((ring) => map.filter((hex) => hexesApart(hex, centre) === ring).length)).toEqual([
        6, 12, 18,
      ]);
    expect(
      [
        [3, 2],
        [3, 3],
        [3, 1],
      ].map(([x, y]) => hexesApart([x, y], [2, 2])),
    ).toEqual([1, 1, 2]);
  });

  const rolls = { "Reach, in rings": 3, "Dead at the centre": 27, "Dead in ring 1": 13, "Dead in ring 2": 9 };
  const quake = (Epicentre, more = {}) => act(begin(), "earthquake", { Kind: "earthquake", Epicentre, rolls, ...more });

  test("kills 8d6+3, 4d6+2 and 2d6+1 per cent, and half ruins what stands at the centre", () => {
    const next = after(quake("0203"));
    expect(headsIn(next)).toEqual({
      "0203": 420,
      "Mill, North": 210,
      "0202": 850,
      Quay: 1700,
      "0303": 170,
      "0402": 18,
    });
    expect(next.domains[0].projects[0].Paid).toBe(100_000);
    expect(headsIn(next, "Moor")).toEqual({ "0502": 400 });
  });

  test("halves a mine's takings until it is rebuilt, and may reach a neighbour", () => {
    const campaign = quake("0303", { "Months to rebuild": 2, "Neighbours too": "yes" });
    expect([0, 1, 2].map((months) => sumsIn(after(campaign, months)).Pit)).toEqual([100, 100, 200]);
    expect(headsIn(after(campaign), "Moor")).toEqual({ "0502": 360 });
  });
});

describe("Silver's events", () => {
  const proposed = (campaign, answers) => {
    const scene = sceneOf(campaign, "Vale");
    return { ...actionNamed(scene.domain.book, "event").initial(scene, answers), ...answers };
  };

  test("each propose effects that can be accepted as they stand", () => {
    const campaign = begin("silver");
    for (const Kind of EVENTS.names(campaign.rules).all) {
      const answers = proposed(campaign, { Kind });
      const { notes } = tryAction(campaign, "event", answers);
      const isInNotes = notes.filter(Boolean).length > 1 || Kind === "population change";
      expect([Kind, Object.keys(answers).length > 1 || isInNotes]).toEqual([Kind, true]);
    }
  });

  test("propose one hex for a tornado, with what stands in it", () => {
    expect(proposed(begin("silver"), { Kind: "tornado" }).Where).toBe("0202, Quay");
  });

  test("that were drawn are filled in where they stand, and stay secret", () => {
    const campaign = begin("silver", { Events: [{ Event: "Flood", Kind: "flood", Month: "Y1 M3", Secret: "yes" }] });
    const accepted = act(campaign, "event", { ...proposed(campaign, { "In place of": "Flood, Y1 M3" }), Change: -0.1 });
    expect(accepted.domains[0].events).toMatchObject([
      { Event: "Flood", Secret: true, Change: -0.1, Affects: ["rural tax"] },
    ]);
    // 1,820 farmers at 1 SP.
    expect(sumsIn(after(accepted, 3))["Rural tax"]).toBe(1638);
  });

  test("use the figures that the GM has kept, unless one has been changed", () => {
    const flood = { Kind: "flood", Affects: "rural tax", Change: -0.5, Months: 2, Cost: 70, "People lost": 0.1 };
    const Events = [{ Event: "Flood", Kind: "flood", Month: "Y1 M4" }];
    const april = after(act(begin("silver", { Events }), "event", { ...flood, When: "Y1 M9", Keep: "yes" }), 3);
    expect(sumsIn(april)).toMatchObject({ "Rural tax": 819, Flood: -70 });
    expect([1, 2].map((months) => sumsIn(after(april, months))["Rural tax"])).toEqual([819, 1638]);
    expect(proposed(april, { Kind: "flood" })).toEqual(flood);
    const spared = act(april, "event", { Kind: "flood", "In place of": "Flood, Y1 M4" });
    expect(sumsIn(spared)["Rural tax"]).toBe(1820);
  });

  test("that have no figure are named by the forecast", () => {
    const Events = ["flood", "storm", "bandits"].map((Kind) => ({ Event: Kind, Kind, Month: "Y1 M2" }));
    const run = (rules) =>
      forecast(readDraft(vale("silver", {}, { Events, "House rules": rules })), {
        domain: "Vale",
        months: 3,
        runs: 2,
        seed: "1",
      });
    const priced = run([{ Rule: "silver.event sum.bandits.cost", Value: 40 }]);
    expect([run([]).unpriced, priced.unpriced]).toEqual([["bandits", "flood"], ["flood"]]);
    expect(run([]).treasury[2].median - priced.treasury[2].median).toBe(4000);
  });
});

test("a preview leaves out the cost of an event that is already entered", () => {
  const campaign = act(begin(), "event", { Event: "Fire", Cost: 40, Confidence: -2, "People lost": 0.01 });
  expect(tryAction(campaign, "spend", { On: "bread", Amount: 3 }).lines).toEqual({ Bread: -3 });
});

test("paid work that has not begun is damaged like any other", () => {
  const Projects = [{ Project: "Tower", Cost: 900, Paid: 500, From: "Y1 M3", "Monthly payment": 100 }];
  const burnt = after(
    act(begin("heard", { Projects }), "event", { Event: "Fire", Where: "Tower", "Building damage": 0.5 }),
  );
  expect(burnt.domains[0].projects[1].Paid).toBe(25_000);
});
