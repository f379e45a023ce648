import { amountsOf, pageOf, vale } from "../support/campaign";
import { house, reeve } from "../support/functions";
import { warningsOf } from "../../src/ledger/budget/warnings";

const Month = "Y1 M1";
const Hexes = [{ Hex: "0101", Category: "rural", People: 10_000 }];
const budget = (book, rows, facts = {}) =>
  pageOf(vale(book, facts, { Hexes, ...rows }, { "First year": 1, "First month": 1 }));
const warned = (about: RegExp, ...domain: Parameters<typeof budget>) =>
  warningsOf(budget(...domain))
    .map(({ reason }) => reason)
    .filter((reason) => about.test(reason));

describe("under Heard", () => {
  test.each(["head taxes", "everything"])("an event that halves all income halves other revenue on %s", (Value) => {
    const Events = [{ Event: "Blight", Month, Affects: "all income", Change: -0.5 }];
    const rows = { Events, "House rules": [{ Rule: "heard.other revenue on", Value }] };
    expect(amountsOf(budget("heard", rows))).toMatchObject({ "Rural tax": 500, "Other revenue": 150 });
  });

  test.each([
    ["yes", -250],
    ["no", -260],
  ])("ten footmen lent to the liege, native: %s, leave a salt tax of %d", (Native, owed) => {
    const Forces = [{ Force: "Light footman", Number: 10, Lent: "yes", Native }];
    expect(amountsOf(budget("heard", { Forces }, { Liege: "outside" }))["Salt tax"]).toBe(owed);
  });

  test.each([
    [5000, "rural", "plains", 1],
    [4999, "rural", "plains", 0],
    [5000, "suburban", "plains", 0],
    [5000, "borderland", "desert", 0],
  ])("a town of %d in %s %s draws %d warnings about suburbs", (People, Category, Terrain, count) => {
    const rows = {
      Hexes: [{ Hex: "0101", Category, Terrain }],
      Settlements: [{ Settlement: "Ford", Hex: "0101", People }],
    };
    expect(warned(/Ford is large enough/, "heard", rows)).toHaveLength(count);
  });

  test("a theocracy under a higher church pays the archclerist's rate, as THEOCRACYBUDGET does", () => {
    const rule = { Rule: "heard.archclerist", Value: "25%" };
    const Payments = [{ Payment: "Tithes", Month, Kind: "vassal dues", Amount: 1000 }];
    const rows = { Hexes: [], Payments, "House rules": [rule] };
    const amounts = amountsOf(budget("heard", rows, { Kind: "theocracy", Church: "outside" }));
    // A net of 750 pays 40% and 15 points more.
    expect(amounts).toMatchObject({ Tithe: -250, Overhead: -412.5 });
    const spilled = reeve("THEOCRACYBUDGET", 1000, 0, true, house({ [rule.Rule]: rule.Value }));
    expect(Object.fromEntries(spilled)).toMatchObject({ Dues: 250, Overhead: 412.5 });
  });

  test.each<any>([
    [1, 40, undefined],
    [2, 40, -20],
    [3, 40, -20],
    [2, 56, undefined],
    [1, 0, -20],
  ])("100 peasants in their month %d, with %d free days, cost %s", (month, Value, pay) => {
    const Holdings = [{ Holding: "Fyrd", Kind: "peasant levy", Peasants: 100, From: Month }];
    const rows = { Hexes, Holdings, "House rules": [{ Rule: "heard.free service", Value }] };
    expect(amountsOf(pageOf(vale("heard", {}, rows, { "First year": 1, "First month": month })))["Fyrd: pay"]).toBe(
      pay,
    );
  });

  test.each([
    [2000, []],
    [2001, ["10,000 farmers can muster 2,000 at most."]],
  ])("a levy of %d peasants warns %j", (Peasants, warnings) => {
    const Holdings = [{ Holding: "Fyrd", Kind: "peasant levy", Peasants }];
    expect(warned(/muster/, "heard", { Holdings })).toEqual(warnings);
  });
});

describe("under Silver", () => {
  test.each<any>([
    ["a fief, which tithes a tenth of it anyway", {}, -60],
    ["a theocracy, which owes no other tithe", { Kind: "theocracy" }, -90],
    ["a theocracy under a higher church", { Kind: "theocracy", Church: "outside" }, -60],
    ["a fief whose Confidence adds a tenth", { "Opening Confidence": 320 }, -66],
  ])("the vowed tithe on donations of 300 in %s", (_, facts, due) => {
    const Holdings = [{ Holding: "Order", Kind: "military order", Tier: 2, Tithing: "yes" }];
    const Rolls = [{ Roll: "Order", Month, Result: 3 }];
    expect(amountsOf(budget("silver", { Holdings, Rolls }, facts))["Order: vowed tithe"]).toBe(due);
  });

  test.each<any>([
    [{}, 0, ["work of this cost needs 1 engineer, and Forces has none."]],
    [{}, 1, []],
    [{ Cost: 100_001 }, 1, ["work of this cost needs 2 engineers, and Forces has 1."]],
    [{ "Monthly payment": 0 }, 0, []],
    [{ From: "Y1 M2" }, 0, []],
  ])("a keep with %j and %d engineers", (project, hired, warnings) => {
    const Projects = [{ Project: "Keep", Cost: 100_000, "Monthly payment": 1000, ...project }];
    const Forces = hired ? [{ Force: "Engineer", Number: hired }] : [];
    expect(warned(/engineer/, "silver", { Projects, Forces })).toEqual(warnings);
  });

  test.each([
    ["off", "", true],
    ["on", "", false],
    ["on", "House Linton", true],
  ])("with named customers %s and the customer '%s', rents are paid: %s", (Value, Customer, isPaid) => {
    const Holdings = [
      { Holding: "Levy", Kind: "commutation", Soldiers: 20, Customer },
      { Holding: "Port", Kind: "port", Class: "F", Works: "warehouse", "Warehouse use": 0.1, Customer },
    ];
    const rows = { Holdings, "House rules": [{ Rule: "silver.named customers", Value }] };
    const amounts = amountsOf(budget("silver", rows));
    expect([amounts.Levy ?? 0, amounts["Port: warehouses"] ?? 0]).toEqual(isPaid ? [300, 1400] : [0, 0]);
    expect(warned(/customer/, "silver", rows)).toHaveLength(isPaid ? 0 : 2);
  });

  test.each<any>([
    [{ Force: "Archers", Number: 50 }, 0],
    [{ Force: "Watch", Troops: "archer", Number: 50 }, 0],
    [{ Force: "Archers", Number: 49 }, 1],
    [{ Force: "Archers", Staff: "sailor", Number: 50 }, 1],
  ])("a class C port with %j draws %d warnings about its garrison", (force, count) => {
    const rows = { Holdings: [{ Holding: "Port", Kind: "port", Class: "C" }], Forces: [force] };
    expect(warned(/in garrison/, "silver", rows)).toHaveLength(count);
  });

  test("a house rule adds a mineral that a domain can mine", () => {
    const rules = [
      { Rule: "silver.mine.add", Value: "tin" },
      { Rule: "silver.mine.tin.large", Value: 1800 },
    ];
    const Holdings = [{ Holding: "Pit", Kind: "mine", Mineral: "Tin", Size: "large", Leased: "yes" }];
    expect(amountsOf(budget("silver", { Holdings, "House rules": rules })).Pit).toBe(450);
  });
});
