import fc from "fast-check";
import { amountsOf, closes, pageOf, problemsOf, rangesOf, vale } from "../../support/campaign";
import { reeve } from "../../support/functions";
import { warningsOf } from "../../../src/ledger/budget/warnings";
import { drawRolls } from "../../../src/ledger/close/close";
import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { turnOf } from "../../../src/books/kingdom/ledger/turn";
import { seededRoller } from "../../../src/core/random";
import { readDraft } from "../../../src/edition/drafts";

const rolls = (Month, faces) => Object.entries(faces).map(([Roll, Result]) => ({ Roll, Month, Result }));
const houseRules = (rules) => ({ "House rules": Object.entries(rules).map(([Rule, Value]) => ({ Rule, Value })) });
const turns = (draft, count, options?) => closes(draft, count, options).map(({ budgets }) => budgets[0]);

/** Economy 100, Loyalty 100, Stability 99, control DC 50. */
const realm = (facts = {}, rows = {}) =>
  vale("kingdom", facts, { Hexes: [{ Hex: "Farms", Count: 50, Level: "settled" }], ...rows });

describe("Gullhaven's turn", () => {
  test("closes at 18 BP with unrest 1, and the next opens at 39, 37, 39 and DC 31", () => {
    const [first, second] = turns(KINGDOM_SAMPLE, 2);
    expect(amountsOf(first)).toEqual({ Upkeep: -4, "Claimed hexes": -1, "Promoting hex Saltmarsh": -15, Taxes: 8 });
    expect(first.closingTreasury).toBe(1800);
    expect(first.monthCells).toEqual({
      Economy: 38,
      Loyalty: 36,
      Stability: 38,
      "Control DC": 28,
      Unrest: 1,
      Rebate: 0,
    });
    expect(turnOf(first).checks.loyalty.working).toBe("8 + 3 + 1 = 12. Loyal citizens");
    expect(second.monthCells).toMatchObject({ Economy: 39, Loyalty: 37, Stability: 39, "Control DC": 31, Unrest: 1 });
    expect(amountsOf(second)).toEqual({ Upkeep: -4, Taxes: 7 });
  });

  test("closes at 61 with the literal tax rule and the 5 BP promotion", () => {
    const rules = houseRules({ "kingdom.tax divisor": 1, "kingdom.hex promotion": "5 BP" });
    expect(pageOf({ ...KINGDOM_SAMPLE, rows: { ...KINGDOM_SAMPLE.rows, ...rules } }).closingTreasury).toBe(6100);
  });

  test("is the same in a formula", () => {
    expect(reeve("DOMAININCOME", "Gullhaven", ...rangesOf(KINGDOM_SAMPLE))).toBe(8);
    expect(reeve("BUDGET", "*", ...rangesOf(KINGDOM_SAMPLE)).find((row) => /^Closing/.test(row[2]))[3]).toBe(18);
  });
});

describe("checks", () => {
  const asked = (draft) =>
    pageOf(draft)
      .rolls.map(({ label }) => label)
      .filter((label) => label.endsWith("die"));

  test("until it is rolled, a check has no effect", () => {
    const budget = pageOf(realm({ "Opening unrest": 4 }));
    expect([amountsOf(budget).Taxes, budget.monthCells.Unrest]).toEqual([20, 4]);
  });

  test("a shaken realm takes the lower of two dice on the check that the GM picks, for that turn only", () => {
    const Rolls = rolls("Y1 M1", { "Stability check": 9, "Accounting check": 20, "Accounting check, second die": 4 });
    const [first, second] = turns(realm({}, { Rolls }), 2);
    expect(amountsOf(first).Taxes).toBe(16);
    expect(second.rolls).toHaveLength(3);
    expect(asked(realm({ "Disadvantage on": "Loyalty" }, { Rolls }))).toEqual(["Loyalty check, second die"]);
  });

  test("Loyalty under the control DC is a disadvantage too, and two do not stack", () => {
    const rows = { Hexes: [{ Hex: "Wilds", Count: 5 }], Rolls: rolls("Y1 M1", { "Stability check": 1 }) };
    expect(asked(realm({ "Disadvantage on": "loyalty" }, rows))).toEqual(["Loyalty check, second die"]);
  });

  test("drawing a turn's dice draws the second die that the first calls for", () => {
    const changes = drawRolls(readDraft(realm()), { dice: () => 2 });
    expect(changes.map(({ cells }: any) => cells.Roll)).toEqual([
      "Stability check",
      "Accounting check",
      "Accounting check, second die",
      "Loyalty check",
    ]);
  });

  test("unrest carries, even when it has fallen to 0", () => {
    const Rolls = [...rolls("Y1 M1", { "Loyalty check": 1 }), ...rolls("Y1 M3", { "Stability check": 20 })];
    expect(turns(realm({ "Opening unrest": 2 }, { Rolls }), 4).map((budget) => budget.monthCells.Unrest)).toEqual([
      12, 12, 0, 0,
    ]);
  });

  test("generous citizens take a fifth off the next upkeep, and only that one", () => {
    const draft = realm({ Holidays: 24, Overhead: 5 }, { Rolls: rolls("Y1 M1", { "Loyalty check": 13 }) });
    expect(turns(draft, 3).map((budget) => amountsOf(budget).Upkeep)).toEqual([-13, -10, -13]);
  });

  test("each check may have its own leadership", () => {
    const Rolls = rolls("Y1 M1", { "Stability check": 10, "Accounting check": 10 });
    const { checks } = turnOf(pageOf(realm({ Leadership: 2, "Accounting bonus": 3 }, { Rolls })));
    expect([checks.stability.result?.name, checks.accounting.result?.name]).toEqual(["stable", "loopholes closed"]);
  });

  test("Stability and unrest touch no check, until a house rule says so", () => {
    const Rolls = rolls("Y1 M1", { "Stability check": 18, "Accounting check": 12, "Loyalty check": 10 });
    const workings = (rows) => {
      const { checks } = turnOf(pageOf(realm({ "Opening unrest": 4 }, { Rolls, ...rows })));
      return [checks.stability, checks.accounting, checks.loyalty].map(({ working }) => working.split(".")[0]);
    };
    expect(workings({})).toEqual(["18", "12", "10 + 2 = 12"]);
    expect(workings(houseRules({ "kingdom.stability and unrest count": "on" }))).toEqual([
      "18 + 1 − 4 = 15",
      "12 − 3 = 9",
      "10 + 2 − 3 = 9",
    ]);
  });

  test("an impossible die names its row", () => {
    expect(problemsOf(realm({}, { Rolls: rolls("Y1 M1", { "Loyalty check": 21 }) }))).toEqual([
      expect.stringMatching(/^Rolls, 1st row under the header .*cannot roll 21/),
    ]);
  });
});

describe("orders", () => {
  test("a town's promotion is paid once, takes six turns, and counts from the seventh", () => {
    const budgets = turns(
      vale("kingdom", {}, { Settlements: [{ Settlement: "Ash", Level: "town", Order: "promote" }] }),
      8,
    );
    expect(budgets.map((budget) => amountsOf(budget)["Promoting Ash"] ?? 0)).toEqual([-150, 0, 0, 0, 0, 0, 0, 0]);
    expect(budgets.map((budget) => budget.monthCells.Economy)).toEqual([15, 15, 15, 15, 15, 15, 25, 25]);
  });

  test("every hex of a row is promoted, and a site becomes a roadhouse", () => {
    const rows = {
      Hexes: [{ Hex: "Moor", Count: 3, Order: "promote" }],
      Settlements: [{ Settlement: "Inn", Level: "site", Order: "found" }],
    };
    const [first, second] = turns(vale("kingdom", {}, rows), 2);
    expect(amountsOf(first)).toEqual({ "Promoting hex Moor": -45, "Promoting Inn": -15 });
    expect([first, second].map(({ monthCells }) => [monthCells.Economy, monthCells["Control DC"]])).toEqual([
      [0, 3],
      [4, 4],
    ]);
  });

  test("claims round up once a turn, conquests cost by twenties and ranks, and unclaimed land waits", () => {
    const Hexes = [
      { Hex: "A", Count: 4, Order: "claim" },
      { Hex: "B", Count: 6, Order: "claim" },
      { Hex: "C", Count: 21, Order: "annex" },
      { Hex: "D", Count: 99, Order: "unclaimed" },
    ];
    const [first, second] = turns(
      vale("kingdom", {}, { Hexes, Settlements: [{ Settlement: "E", Level: "small town", Order: "annex" }] }),
      2,
    );
    expect(amountsOf(first)).toEqual({ "Claimed hexes": -1, "Annexed hexes": -2, "Annexed settlements": -6 });
    expect([first, second].map((budget) => budget.monthCells["Control DC"])).toEqual([0, 37]);
  });

  test.each([
    [{ Level: "metropolis", Order: "promote" }, /Order: metropolis is the top level/],
    [{ Level: "town", Order: "promote", "Turns left": 2 }, /Order: a promotion is already under way/],
    [{ People: 400 }, /Level: Kingdom needs its level/],
  ])("a settlement with %j is refused", (cells, message) => {
    expect(problemsOf(vale("kingdom", {}, { Settlements: [{ Settlement: "Ash", ...cells }] }))).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test("orders that only this turn's taxes would cover bring a warning, and still close", () => {
    const budget = pageOf(
      realm({ "Opening treasury": 10 }, { Settlements: [{ Settlement: "Inn", Level: "site", Order: "promote" }] }),
    );
    expect(warningsOf(budget).map(({ reason }) => reason)).toEqual([expect.stringMatching(/5 BP short/)]);
    expect(budget.closingTreasury).toBe(1500);
  });
});

describe("vassals and events", () => {
  test("a vassal pays a tenth of its own taxes, on both books, and no tithe", () => {
    const Domains = [{ Domain: "Fen", Rulebook: "kingdom", Liege: "Vale" }];
    const Hexes = [{ Hex: "All", Domain: "Fen", Count: 325, Level: "fully settled" }];
    const [liege, vassal] = closes(vale("kingdom", { Liege: "outside" }, { Domains, Hexes }), 1)[0].budgets;
    expect(amountsOf(vassal)).toEqual({ Taxes: 195, Tribute: -19 });
    expect(amountsOf(liege)).toEqual({ "Tribute from Fen": 19 });
  });

  test("an event's sums and unrest count once, and taxes that it changes stay whole", () => {
    const Events = [
      {
        Event: "Riot",
        Month: "Y1 M1",
        Until: "Y1 M2",
        Cost: 2,
        Gain: 1,
        Unrest: 3,
        Affects: "all income",
        Change: -0.33,
      },
    ];
    const budgets = turns(realm({}, { Events }), 3);
    expect(budgets.map(amountsOf)).toEqual([{ Taxes: 13, Riot: -2, "Riot: gain": 1 }, { Taxes: 13 }, { Taxes: 20 }]);
    expect(budgets.map((budget) => budget.monthCells.Unrest)).toEqual([3, 3, 3]);
  });

  test("over years of random dice, BP stay whole, unrest never goes below 0, and each turn opens where the last closed", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const budgets = turns(KINGDOM_SAMPLE, 36, { dice: seededRoller([String(seed)]) });
      for (const [at, budget] of budgets.entries()) {
        expect(Number.isInteger(budget.closingTreasury / 100)).toBe(true);
        expect(budget.monthCells.Unrest).toBeGreaterThanOrEqual(0);
        expect(budget.domain.opening.treasury).toBe(budgets[at - 1]?.closingTreasury ?? 3000);
      }
    });
    fc.assert(property, { seed: 7, numRuns: 10 });
  });
});
