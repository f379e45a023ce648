import { traitsOf } from "../../../src/books/silver/ledger/events";
import { readDraft } from "../../../src/edition/drafts";
import { warningsOf } from "../../../src/ledger/budget/warnings";
import { act, later, monthsOf, tryAction } from "../../support/actions";
import { amountsOf, pageOf, problemsOf, vale } from "../../support/campaign";

/** 100 families: a hamlet, with four slots. */
const holding = (Holdings, settings = {}) =>
  vale(
    "silver",
    {},
    {
      Hexes: [{ Hex: "Home", Category: "rural", People: 500 }],
      Holdings: Holdings.map((row, at) => ({ Holding: `H${at}`, ...row })),
    },
    settings,
  );
const traits = (...rows) => traitsOf(pageOf(holding(rows)) as any);
const warnings = (...rows) =>
  warningsOf(pageOf(holding(rows)))
    .map(({ reason }) => reason)
    .join();
const having = (...rows) => readDraft(holding(rows));

describe("trait bonuses", () => {
  test.each([
    [
      { Kind: "military order", Tier: "IV" },
      { governance: 5, economics: 3, education: 2 },
    ],
    [
      { Kind: "confraternity", Tier: "III" },
      { culture: 3, governance: 1 },
    ],
    [
      { Kind: "pilgrimage route", Length: 2, Relic: "major" },
      { culture: 4, education: 2, governance: 2 },
    ],
    [{ Kind: "heralds' college" }, { governance: 4 }],
    [
      { Kind: "temple", Tier: "II", "Traits raised": "culture, ED" },
      { culture: 2, education: 2 },
    ],
    [{ Kind: "organization", Tier: "IV", "Traits raised": "criminal" }, { criminal: 2 }],
    [{ Kind: "heralds' college", "Bonus typed in": "yes" }, { governance: 1 }],
    [{ Kind: "heralds' college", From: "Y1 M2" }, { governance: 1 }],
  ])("%j", (row, expected) => expect(traits(row)).toMatchObject(expected));

  test("they add up, to 6 at most", () =>
    expect(traits({ Kind: "heralds' college" }, { Kind: "military order", Tier: "III" }).governance).toBe(6));

  test("an organization raises as many traits as its tier allows", () => {
    expect(warnings({ Kind: "temple", Tier: "II", "Traits raised": "culture" })).toMatch("1 more trait");
    expect(problemsOf(holding([{ Kind: "temple", Tier: "I", "Traits raised": "culture, education" }]))).toEqual([
      expect.stringMatching("tier I raises only 1 trait"),
    ]);
  });

  test("a workbook of format 1 has them typed in already", () =>
    expect(traitsOf(pageOf(holding([{ Kind: "heralds' college" }], { Format: 1 })) as any).governance).toBe(1));
});

test("upgrades are held to the demesne's slots", () => {
  const couriers = (count) => Array(count).fill({ Kind: "courier network", Tier: "I" });
  const mill = { Project: "Mill", Cost: 100, Trait: "infrastructure" };
  const built = act(having(...couriers(3)), "build upgrade", mill);
  expect(monthsOf(built, 2).map((budget) => traitsOf(budget).infrastructure)).toEqual([1, 2]);
  expect(() => act(built, "build upgrade", mill)).toThrow("All 4 of its upgrade slots are taken");
  expect(warnings(...couriers(5))).toMatch("5 upgrades are more than the 4 slots");
});

describe("a free company", () => {
  const hired = act(having(), "hire a free company", { Company: "Hawks", Months: 4, Strength: 3, Reputation: 2 });
  const discipline = (campaign, months) => (later(campaign, months).domains[0].holdings[0] as any).Discipline;

  test("takes half of 4 × 600 in advance, and half on completion", () =>
    expect(monthsOf(hired, 5).map((budget) => amountsOf(budget).Hawks ?? 0)).toEqual([-1200, 0, 0, -1200, 0]));

  test("loses a point of Discipline for each season without fighting", () => {
    expect([discipline(hired, 2), discipline(hired, 3)]).toEqual([undefined, 1]);
    expect(discipline(act(hired, "declare war", { When: "Y1 M3", Months: 1 }), 4)).toBeUndefined();
    const own = having({ Kind: "free company", Strength: 1, Reputation: 1, Discipline: 4, "In garrison": "yes" });
    expect([6, 12].map((months) => discipline(own, months))).toEqual([2, 1]);
  });
});

describe("prestige", () => {
  const tally = (campaign, months) => monthsOf(campaign, months).at(-1).monthCells;

  test("a year brings a point a tier, a point a season of commutation, and a hospice's 1d4 a month", () => {
    const rows = [
      ...[
        { Kind: "temple", Tier: "III" },
        { Kind: "wizard school", Tier: "II" },
        { Kind: "commutation", Soldiers: 5 },
      ],
      { Kind: "military order", Tier: "I", "Vow of hospitality": "yes" },
      { Kind: "military order", Tier: "I", "Vow of hospitality": "yes", "Vows broken": 3 },
    ];
    expect(tally(having(...rows), 12)).toMatchObject({
      "Prayer Points": 3 + 30,
      "Arcane Points": 2,
      "Dominion Points": 4,
    });
  });

  test("points are awarded, carried and spent, but never overspent", () => {
    const won = later(act(having(), "award prestige", { For: "a victory", Points: 3 }), 1);
    expect(tally(act(won, "spend prestige", { For: "a title", Points: 2 }), 2)["Dominion Points"]).toBe(1);
    expect(() => act(won, "spend prestige", { For: "a title", Points: 4 })).toThrow("only 3 Dominion Points");
  });

  test("no Dominion Points are earned under scutage", () => {
    const paying = having({ Kind: "scutage", Knights: 1 }, { Kind: "commutation", Soldiers: 5 });
    expect(tally(paying, 3)["Dominion Points"]).toBeUndefined();
    expect(() => act(paying, "award prestige", { For: "a victory", Points: 1 })).toThrow("month of scutage");
  });
});

test("a cleric's 1d6 × 50 troops serve unpaid, and a fighter's 50 are paid", () => {
  const followers = (Class, rolls = {}) => tryAction(having(), "take in followers", { Class, rolls });
  expect(followers("cleric", { Followers: 4, "Others who come": 2 })).toMatchObject({ troops: 200, balance: 0 });
  expect(followers("fighter")).toMatchObject({ troops: 50, balance: -10_000 });
});

test("a thirteenth knight makes a chapter house a commandery", () => {
  const order = having({ Kind: "military order", Tier: "I", Knights: 10 });
  const grown = act(order, "take in knights", { Order: "H0", rolls: { "Knights who come": 3 } });
  expect(grown.domains[0].holdings[0]).toMatchObject({ Tier: "II", Knights: 13 });
  expect(() => act(later(grown, 11), "take in knights", { Order: "H0" })).toThrow("the next in Month 1, year 2");
});
