import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { traitsOf } from "../../src/books/silver/ledger/events";
import { readDraft } from "../../src/edition/drafts";
import { actionNamed } from "../../src/ledger/actions/catalogue";
import { ORDERS } from "../../src/ledger/actions/orders-table";
import { sceneOf } from "../../src/ledger/actions/perform";
import { warningsOf } from "../../src/ledger/budget/warnings";
import { populationOf } from "../../src/ledger/campaign/people";
import { closeMonth } from "../../src/ledger/close/close";
import { narrowedTo } from "../../src/ledger/forecast/narrow";
import { changesFor } from "../../src/ledger/forecast/what-if";
import { withChanges } from "../../src/ledger/reader/read";
import { offerOf } from "../../src/ledger/sharing/order-offers";
import { planOrder } from "../../src/ledger/sharing/orders";
import { looseRow } from "../../src/ledger/tables/changes";
import { act, later, monthsOf, tryAction } from "../support/actions";
import { amountsOf, problemsOf, vale } from "../support/campaign";

/** Vale, its vassal Fen, which lends it 10 archers, and their neighbour Moor. A hired archer costs 5 a month. */
const realm = (book, facts = {}) =>
  readDraft(
    vale(book, facts, {
      Domains: [
        { Domain: "Fen", Rulebook: book, Liege: "Vale", Governance: 4 },
        { Domain: "Moor", Rulebook: book },
      ],
      Hexes: ["Vale", "Fen", "Moor"].flatMap((Domain) => [
        { Hex: "Home", Domain, Category: "rural", People: 5000 },
        { Hex: "Edge", Domain, Category: "rural", People: 1000, Count: 4 },
      ]),
      Forces: [
        { Force: "Guard", Domain: "Vale", Troops: "archer", Number: 100 },
        { Force: "Watch", Domain: "Fen", Troops: "archer", Number: 50 },
        { Force: "Loan", Domain: "Fen", Troops: "archer", Number: 10, Lent: "yes", Native: "yes" },
        { Force: "Raiders", Domain: "Moor", Troops: "archer", Number: 20 },
      ],
    }),
  );

const line = (campaign, domain, name, months = 4) =>
  monthsOf(campaign, months, domain).map((b) => amountsOf(b)[name] ?? 0);
const pay = (campaign, domain, months = 4) => line(campaign, domain, "Troop pay", months);
const [silver, heard] = [realm("silver"), realm("heard")];
const atWar = (campaign, more = {}) => act(campaign, "declare war", { Against: "Moor", ...more });

describe("a war", () => {
  test("doubles pay for just its months, for both sides and for lent troops", () => {
    const war = atWar(silver, { When: "Y1 M2", Months: 2 });
    expect(pay(war, "Vale")).toEqual([-500, -1000, -1000, -500]);
    expect(pay(war, "Moor")).toEqual([-100, -200, -200, -100]);
    expect(pay(war, "Fen")).toEqual([-300, -350, -350, -300]);
  });

  test("lent troops on war pay meet more of the liege's share, in a forecast of the vassal alone too", () => {
    const war = atWar(silver);
    expect(line(war, "Fen", "Liege's share", 1)).toEqual([-(1200 - 100)]);
    expect(pay(narrowedTo(war, war.domainNamed("Fen")), "Fen", 1)).toEqual([-350]);
  });

  test("under Heard, officers come on top", () => expect(pay(atWar(heard), "Vale", 1)).toEqual([-1250]));

  test("ends on a date for all who are in it, or for one realm", () => {
    const war = later(atWar(silver), 1);
    const peace = act(war, "end war", { When: "Y1 M3" });
    expect([pay(peace, "Vale", 2), pay(peace, "Moor", 2)]).toEqual([
      [-1000, -500],
      [-200, -100],
    ]);
    const apart = act(war, "end war", { "Separate peace": "yes" });
    expect([pay(apart, "Vale", 1), pay(apart, "Moor", 1)]).toEqual([[-500], [-200]]);
  });

  test("one that is ended before it begins leaves no row", () =>
    expect(act(atWar(silver), "end war").domains.flatMap(({ events }) => events)).toEqual([]));

  test("two wars double pay once, and ending one leaves the other", () => {
    const wars = act(atWar(silver), "declare war", { Against: "the orcs" });
    expect(() => act(wars, "end war")).toThrow("more than one war");
    expect(pay(act(wars, "end war", { War: "War with the orcs" }), "Vale", 1)).toEqual([-1000]);
  });

  test("the At war column doubles only the domain's own pay, and can be ended on a date", () => {
    const flagged = realm("silver", { "At war": "yes" });
    expect([pay(flagged, "Vale", 1), pay(flagged, "Fen", 1)]).toEqual([[-1000], [-300]]);
    expect(pay(act(flagged, "end war", { When: "Y1 M3" }), "Vale")).toEqual([-1000, -1000, -500, -500]);
  });

  test("a near miss of a domain's name is refused, and so is a war on oneself", () => {
    expect(() => act(silver, "declare war", { Against: "Mooor" })).toThrow("Did you mean Moor?");
    expect(() => act(silver, "declare war", { Against: "Vale" })).toThrow("the domain itself");
  });

  test("an ally's name may hold a comma", () => {
    const Domains = [
      { Domain: "Mill, North", Rulebook: "own" },
      { Domain: "Mill", Rulebook: "kingdom" },
    ];
    const { words } = tryAction(readDraft(vale("own", {}, { Domains })), "declare war", {
      "Also in it": "Mill, North, Mill",
    });
    expect(words).toMatch("for Vale, Mill, North and Mill");
  });

  test("a what-if can declare a war and end it", () => {
    const asked = (name, answers) => ({ action: actionNamed(silver.domains[0].book, name), answers });
    const changes = changesFor(silver, "Vale", [asked("declare war", {}), asked("end war", { When: "Y1 M3" })]);
    expect(pay(withChanges(silver, changes), "Vale")).toEqual([-1000, -1000, -500, -500]);
  });
});

describe("vassals", () => {
  test("bring 80% of their troops at their own cost, until the war ends", () => {
    const called = act(atWar(silver), "call to arms");
    // 40 of the watch at 10, 10 at 5, and the 10 who are lent at 10.
    expect(pay(act(called, "end war", { When: "Y1 M2" }), "Fen", 2)).toEqual([-550, -300]);
    expect(() => act(atWar(heard), "call to arms", { Share: "90%" })).toThrow("80% at most");
    expect(() => act(called, "take scutage", { Vassal: "Fen", Knights: 3 })).toThrow("already serves");
    expect(() => act(silver, "call to arms")).toThrow("Declare a war first");
  });

  test("three knights for a campaign of three months pay 180, on both books", () => {
    const paid = act(atWar(silver, { Months: 3 }), "take scutage", { Vassal: "Fen", Knights: 3 });
    expect(line(paid, "Fen", "Scutage")).toEqual([-60, -60, -60, 0]);
    expect(line(paid, "Vale", "Scutage from Fen")).toEqual([60, 60, 60, 0]);
    expect(() => act(paid, "call to arms", { Vassals: "Fen" })).toThrow("pays scutage instead");
    expect(line(act(paid, "end war", { When: "Y1 M2" }), "Fen", "Scutage", 2)).toEqual([-60, 0]);
  });

  test("scutage costs a point of Governance until a year has passed without it", () => {
    const paid = act(silver, "pay scutage", { domain: "Fen", Knights: 1, Months: 2 });
    const governance = monthsOf(paid, 16, "Fen").map((budget) => traitsOf(budget).governance);
    expect(governance).toEqual([...Array(14).fill(3), 4, 4]);
  });

  test("the third payment in a row draws the liege's demand, unless it served in between", () => {
    const paying = (campaign) => act(campaign, "pay scutage", { domain: "Fen", Knights: 1 });
    const demands = (campaign) =>
      warningsOf(sceneOf(campaign, "Fen").budget).some(({ reason }) => /renewed/.test(reason));
    const twice = later(paying(later(paying(silver), 1)), 1);
    expect(demands(paying(twice))).toBe(true);
    expect(demands(paying(later(act(atWar(twice, { Months: 1 }), "call to arms"), 1)))).toBe(false);
  });

  test("part of a force is lent, and recalled", () => {
    const { changes, lines, troops } = tryAction(silver, "lend troops", { domain: "Fen", Force: "Watch", Number: 20 });
    expect([lines, troops]).toEqual([{ "Liege's share": 100 }, 0]);
    const back = tryAction(withChanges(silver, changes), "recall troops", { domain: "Fen", Force: "Watch 2" });
    expect(back.lines).toEqual({ "Liege's share": -100 });
    expect(() => act(heard, "lend troops", { domain: "Fen", Force: "Watch" })).toThrow("no troops to lend");
  });
});

describe.each([
  ["heard", 0.1, {}],
  ["silver", 1, {}],
  ["own", 0, { Pay: 2 }],
])("under %s, levies", (book, tax, terms) => {
  const recruits = { Troops: "light footman", Number: 100, "Raised from": "Edge", ...terms };
  const raised = later(act(realm(book), "recruit", recruits), 1);
  const Force = "Light footman";
  const edge = (campaign) => campaign.domains[0].hexes[1].People;

  test("who fall leave the rolls, and only the rest come home to pay tax", () => {
    const fought = act(raised, "record losses", { Force, Number: 30 });
    expect(tryAction(raised, "record losses", { Force, Number: 30 })).toMatchObject({ troops: -30, people: 0 });
    const home = tryAction(fought, "disband", { Force });
    expect([home.troops, home.people, home.lines["Rural tax"] ?? 0]).toEqual([-70, 70, 70 * tax]);
    const after = later(withChanges(fought, home.changes), 1);
    expect([edge(raised), edge(after), after.domains[0].forces[1].Number]).toEqual([900, 970, 0]);
    expect(monthsOf(after, 2).map(populationOf)).toEqual([5970, 5970]);
  });

  test("cannot leave twice, whatever the dates", () => {
    const planned = act(raised, "disband", { Force, Number: 80, When: "Y1 M4" });
    expect(monthsOf(planned, 3).map(populationOf)).toEqual([5900, 5900, 5980]);
    expect(() => act(planned, "record losses", { Force, Number: 21 })).toThrow("Number: only 20 are left");
  });
});

test("mercenaries who are let go leave the domain, and bandits do not come home", () => {
  const paidOff = tryAction(silver, "disband", { Force: "Guard", Number: 40, "Parting pay": 75 });
  expect([paidOff.lines, paidOff.people]).toEqual([{ "Troop pay": 200, "Parting pay of Guard": -75 }, 0]);
  expect(tryAction(heard, "disband", { domain: "Fen", Force: "Loan", "Turn bandit": 4 })).toMatchObject({
    people: 6,
    troops: -10,
  });
});

test("typed losses that name no force, or too many, are a problem", () => {
  const Forces = [{ Force: "Guard", Troops: "archer", Number: 10 }];
  const typed = (cells) =>
    problemsOf(vale("silver", {}, { Forces, Events: [{ Event: "Rout", Month: "Y1 M1", ...cells }] }));
  expect(typed({ "Troops fallen": 11, "Force affected": "Guard" })).toEqual([expect.stringMatching("only 10 are in")]);
  expect(typed({ "Troops fallen": 1, "Force affected": "Gaurd" })).toEqual([
    expect.stringMatching("Did you mean Guard"),
  ]);
});

test("the losses of a secret force are secret", () => {
  const Forces = [{ Force: "Knives", Troops: "archer", Number: 10, Secret: "yes" }];
  const { after } = tryAction(readDraft(vale("silver", {}, { Forces })), "record losses", {
    Force: "Knives",
    Number: 1,
  });
  expect(after.lines.find(({ name }) => /Knives/.test(name)).shownAs).toBe("secret");
});

describe("Heard's other ways to raise and keep troops", () => {
  test("press gangs take 1% a month, for no bounty and one Confidence check", () => {
    const first = tryAction(heard, "press men", { Number: 40, "Raised from": "Home" });
    // A quarter of a hired spearman's 1 gp, and a quarter again for officers.
    expect([first.lines["Troop pay"], first.people, first.confidence]).toEqual([-12.5, -40, -5]);
    const pressed = withChanges(heard, first.changes);
    expect(tryAction(pressed, "press men", { "Raised from": "Edge" })).toMatchObject({ troops: 20, confidence: 0 });
    expect(() => act(pressed, "press men", { Number: 21, "Raised from": "Edge" })).toThrow("only 20 more");
  });

  test("peasants are a fifth of the farmers at most, and their dead leave the land", () => {
    expect(() => act(heard, "muster peasants", { Number: 1201 })).toThrow("only 1,200 more");
    const levy = act(heard, "muster peasants", { Number: 500, "Mostly from": "Edge" });
    expect(line(levy, "Vale", "Peasant levy: pay", 2)).toEqual([0, -100]);
    const fought = act(levy, "record losses", { Force: "Peasant levy", Number: 200 });
    expect(line(fought, "Vale", "Peasant levy: pay", 2)).toEqual([0, -60]);
    expect(later(fought, 1).domains[0].hexes[1].People).toBe(800);
  });

  test("peasants go home unpaid when their leader fails a Charisma check", () => {
    const levy = later(act(heard, "muster peasants", { Number: 500, "Leader's Charisma": 12 }), 1);
    const paid = (roll) => amountsOf(closeMonth(levy, { dice: ({ sides }) => (sides === 20 ? roll : 1) }).budgets[0]);
    expect([paid(12)["Peasant levy: pay"], paid(13)["Peasant levy: pay"]]).toEqual([-100, undefined]);
  });

  test("a rural dominion equips 100 at half price, and 10 at the list's", () => {
    const equip = (Number) =>
      tryAction(heard, "equip", { domain: "Fen", Force: "Loan", "List price": 30, Number }).balance;
    expect([equip(100), equip(undefined)]).toEqual([-150_000, -30_000]);
  });

  test("an order's founder draws twice his retainers besides the dice, once a year", () => {
    const order = realm("heard", { Kind: "order" });
    const sworn = act(order, "take in knights", { Situation: "best", Retainers: 5, rolls: { "Knights who come": 10 } });
    expect(line(sworn, "Vale", "Knights of year 1", 1)).toEqual([(10 + 2 + 10) * 10]);
    expect(() => act(sworn, "take in knights", { When: "Y1 M12" })).toThrow("the next in Month 1, year 2");
  });

  test("100 besiegers in the wilderness hunt for 80, and the rest are carted until the peace", () => {
    const siege = act(atWar(heard), "supply a siege", { "Siege of": "Moorgate", Land: "wilderness" });
    expect(line(act(siege, "end war", { When: "Y1 M3" }), "Vale", "Siege of Moorgate", 3)).toEqual([-2, -2, 0]);
    expect(tryAction(heard, "lay in stores", { Months: 12 }).balance).toBe(-100 * 12 * 10);
  });
});

describe("spoils", () => {
  test("plunder stops a hex's farming for a month, and the loot is on both books", () => {
    const raid = act(silver, "plunder", { Victim: "Moor", Hexes: "Edge", "How many": 1, Loot: 300 });
    expect(line(raid, "Moor", "Rural tax", 2)).toEqual([5750, 6000]);
    expect([line(raid, "Moor", "Loot", 1), line(raid, "Vale", "Loot from Moor", 1)]).toEqual([[-300], [300]]);
  });

  test("plundering one's own land costs Confidence", () =>
    expect(tryAction(heard, "plunder", { Victim: "Vale", Hexes: "Edge" })).toMatchObject({
      confidence: -10,
      lines: { "Rural tax": -100 },
    }));

  test("a ransom is asked in the captor's coin, and paid in the payer's", () => {
    const mixed = readDraft(
      vale("heard", {}, { Domains: [{ Domain: "Fen", Rulebook: "silver" }] }, { "SP per gp": 10 }),
    );
    const balances = (name, answers) => tryAction(mixed, name, answers).differences.map(({ balance }) => balance / 100);
    expect(balances("take ransom", { Captive: "Sir Odo", Amount: 50, From: "Fen" })).toEqual([50, -500]);
    expect(balances("pay ransom", { Captive: "Sir Odo", Amount: 50, To: "Fen" })).toEqual([-50, 500]);
  });
});

describe("one path", () => {
  const barony = readDraft(gullhaven("heard"));
  const large = readDraft(vale("heard", {}, { Hexes: [{ Hex: "Home", Category: "rural", People: 40_000 }] }));
  const order = (cells, campaign) => planOrder(looseRow(ORDERS, cells), 1, campaign);

  test("an order for 5,000 archers is held to the levy's limit", () => {
    // 2,600 less the tithe is a net 2,340, so overhead is 55% and the rate 18%. Pay of 2.5 leaves 16.5% of 20,000.
    const small = readDraft(vale("heard", {}, { Hexes: [{ Hex: "Home", Category: "rural", People: 20_000 }] }));
    expect(order({ Order: "recruit", What: "archers", Number: 5000, "Raised from": "Home" }, small)).toMatchObject({
      message: expect.stringMatching(/^Number: only 3,300 can be levied/),
    });
  });

  test("a what-if that hires 3,000 natives pays their bonus and loses their tax", () => {
    const answers = { Troops: "light footman", Number: 3000, "Raised from": "Home" };
    const request = { action: actionNamed(large.domains[0].book, "recruit"), answers };
    const [budget] = monthsOf(withChanges(large, changesFor(large, "Vale", [request])), 1);
    expect(amountsOf(budget)).toMatchObject({ "Light footman: bounty": -3000, "Rural tax": 3700, "Troop pay": -3750 });
    expect(() => changesFor(barony, "Gullhaven", [{ ...request, answers: { ...answers, "Raised from": 1 } }])).toThrow(
      "can be levied",
    );
  });

  test.each([
    [{ Order: "declare war", To: "Moor", Domain: "Vale" }, -500 - 50],
    [{ Order: "disband", What: "Guard", Number: 10, Domain: "Vale" }, 50],
    [{ Order: "scutage", Number: 3, Domain: "Fen" }, -60],
    [{ Order: "lay in stores", Number: 50, "Order option": 6, Domain: "Vale" }, -30],
  ])("%j is an order", (cells, effect) => {
    // At war, Fen's lent archers meet 50 more of its share, which Vale, having no liege, would have kept whole.
    expect(order(cells, silver)).toMatchObject({ effect: effect * 100 });
  });

  test("players are offered a ruler's orders, but not the GM's", () => {
    const names = offerOf(sceneOf(atWar(silver), "Vale"), ["Vale"]).orders.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["end war", "call to arms", "take scutage", "disband", "plunder"]));
    expect(names.filter((name) => ["record losses", "award prestige"].includes(name))).toEqual([]);
  });
});
