import { budgetOf } from "../../../src/ledger/budget/budget";
import * as accounts from "../../../src/books/silver/ventures/accounts";
import {
  claimLog,
  logsToClaim,
  record,
  startVenture,
  strayEntries,
  undoLast,
} from "../../../src/books/silver/ventures/book";
import * as journey from "../../../src/books/silver/ventures/journey";
import * as market from "../../../src/books/silver/ventures/market";
import * as outfit from "../../../src/books/silver/ventures/outfit";
import { postToDomain, postToMxp } from "../../../src/books/silver/ventures/posting";
import { openVenture } from "../../../src/books/silver/ventures/summary";
import { MERCHANT_XP } from "../../../src/books/silver/ventures/tables";
import { HOUSE_RULES } from "../../../src/ledger/tables/settings";
import { addRow } from "../../../src/ledger/tables/changes";
import { applyChanges, createCampaign } from "../../../src/workbook";
import { changesFor, readTrade } from "../../../src/workbook/books/silver/ventures";
import { close, inMemory, open, rowsIn, typeIn } from "../ledger/support";
import { vale } from "../../support/campaign";
import { SimulatedExcel } from "../../support/excel";

const MIRA = { Venture: "Run", Merchant: "Mira", "Starts in": "Akorros", "Broker Points": 2, Bargaining: 14 };

/** A venture that is read afresh from its sheets for every step. */
function ventureIn(workbook, name = "Run") {
  const read = async () => {
    const { campaign } = await open(workbook);
    const { book } = await readTrade(workbook, campaign);
    return { campaign, ...openVenture(book, name) };
  };
  const change = async (decide) => {
    const { campaign, venture } = await read();
    await applyChanges(workbook, await changesFor(workbook, campaign, venture, (now) => decide(now, campaign)));
  };
  const step = (action, ...args) => change((venture) => record(venture, action(venture, ...args)));
  const add = (steps) => step(() => steps);
  return {
    ...{ workbook, read, change, step, add },
    async deal(side, goods, roll, loads, npcBargaining = 14, terms = {}) {
      await step(market.rollPrice, goods, roll);
      await step(market.strikeDeal, { goods, side, npcBargaining, ...terms }, loads);
    },
    /** Rolls up the market, whose first buyer takes 12 loads. */
    async buyer() {
      await step(market.rollMarket, 6, false);
      await step(market.meetBuyer, 12);
    },
    async remove(what, ...terms) {
      const { venture } = await read();
      await step(
        outfit.partWith,
        venture.entries.find(({ What }) => What === what),
        ...terms,
      );
    },
    async wagon() {
      await step(outfit.addAnimals, { animal: "draft horse", count: 3 }, false);
      await step(outfit.addWagons, { wagon: "medium wagon", count: 1, fittings: [] }, false);
    },
    house: (Rule, Value) => applyChanges(workbook, [addRow(HOUSE_RULES, { Rule, Value })]),
    toDomain: (payee, freeOfDues = false) =>
      change((venture, campaign) =>
        postToDomain(venture, payee, { campaign, domain: campaign.domains[0], freeOfDues }),
      ),
    last: async () => (await read()).venture.entries.at(-1),
    accounts: async () =>
      Object.fromEntries(accounts.accountsOf((await read()).venture).map(({ name, amount }) => [name, amount / 100])),
    payouts: async () => accounts.payoutsOf((await read()).venture).map(({ name, amount }) => [name, amount / 100]),
  };
}

async function started(facts = {}, workbook?) {
  workbook ??= await inMemory(vale("silver"));
  const { book } = await readTrade(workbook, (await open(workbook)).campaign);
  await applyChanges(workbook, startVenture(book, { ...MIRA, ...facts }));
  return ventureIn(workbook);
}

async function settledWith(profit, workbook?) {
  const run = await started({}, workbook);
  await run.add(accounts.addSum(profit < 0 ? "cost" : "income", "Fares", Math.abs(profit) * 100));
  await run.step(accounts.settle);
  return run;
}

test("Akorros to Darokin through the Excel host: every cost is as worked out, and the log adds up to 0", async () => {
  const { workbook } = new SimulatedExcel();
  await createCampaign(workbook, vale("silver"));
  const run = await started({ Guild: "yes" }, workbook);
  await run.deal("buy", "silk", 11, 4, 12);
  await run.deal("buy", "tea", 9, 6, 12);
  await run.wagon();
  await run.step(outfit.hireCrew, "Guards", 4, 300);
  await run.step(outfit.hireCrew, "Driver", 1, 200);
  await run.step(market.waitInTown, 14);
  await run.step(journey.setOut, { to: "Darokin", miles: 120, terrain: "good road" });
  for (const [weather, road] of [
    [12, 40],
    [90, 30],
    [98, 64],
    [20, 70],
    [35, 10],
  ])
    await run.step(journey.travel, { weather, road });
  await run.buyer();
  await run.deal("sell", "silk", 10, 4, 11);
  await run.deal("sell", "tea", 12, 6, 11);
  await run.step(accounts.settle);

  expect(await run.accounts()).toEqual({
    Sales: 9625.5,
    Purchases: -2925,
    Wages: -14,
    "Guild fees": -62.75,
    Provisions: -15,
    Fodder: -21,
    "Wagon upkeep": -0.96,
  });
  expect(await run.payouts()).toEqual([["Mira", 6586.79]]);
  const log = await rowsIn(workbook, "VentureLog");
  expect(log.filter(({ Step }) => Step === "day").map(({ Miles }) => Miles)).toEqual([27, 24, 20, 22, 27]);
  expect(log.reduce((total, { Amount = 0 }) => total + Math.round(Amount * 100), 0)).toBe(0);
}, 120_000);

describe("a market", () => {
  test("brings its merchants week by week, and is rolled again at −1 for each week waited after the last", async () => {
    const run = await started();
    await run.step(market.rollMarket, 1, false);
    await run.step(market.meetMerchant, [5], 3);
    await expect(run.step(market.meetMerchant, [5], 3)).rejects.toThrow("No other merchant has come yet.");
    await run.step(market.waitInTown, 7);
    await run.step(market.meetMerchant, [40, 3], 16);
    await expect(run.step(market.rollMarket, 6, true)).rejects.toThrow(/still coming/);
    expect((await run.read()).at.market.offers).toEqual([
      { goods: "oil", loads: 3 },
      { goods: "pigs", loads: 16 },
    ]);
    await expect(run.deal("buy", "oil", 10, 4)).rejects.toThrow("loads: there are only 3.");
    await run.step(market.waitInTown, 14);
    await run.step(market.rollMarket, 6, true);
    expect((await run.last()).Number).toBe(6 + 1 + 2 - 2);
  });

  test("has one price roll for each good and week", async () => {
    const run = await started();
    await run.step(market.rollPrice, "silk", 18);
    await run.step(market.waitInTown, 6);
    await expect(run.step(market.rollPrice, "silk", 3)).rejects.toThrow(/rolled here this week/);
    await run.step(market.waitInTown, 1);
    await run.deal("buy", "silk", 3, 1);
    expect((await run.last()).Price).toBe(30000);
  });

  test("will not buy back what it sold that month, unless a house rule lets it", async () => {
    const run = await started();
    const sell = () => run.step(market.strikeDeal, { goods: "silk", side: "sell", npcBargaining: 14 }, 1);
    await run.deal("buy", "silk", 10, 2);
    await run.buyer();
    await expect(sell()).rejects.toThrow(/within a month/);
    await run.house("silver.same market resale", "on");
    await sell();
    await typeIn(run.workbook, "HouseRules", {}, "Value", "off");
    await run.step(market.waitInTown, 28);
    await run.deal("sell", "silk", 10, 1);
    expect(await run.accounts()).toEqual({ Sales: 2000, Purchases: -1200 });
  });

  test("goes market, appraisal, bargain, and keeps the NPC's figures off the sheet", async () => {
    const run = await started({ Appraisal: 12 });
    // 700, misjudged 15% low as 595, less 10%. The seller's 770 less a quarter is 577.50, and holds.
    await run.deal("buy", "silk", 11, 1, 12, { ownRoll: 15, npcAppraisal: 16, npcRoll: 18 });
    expect((await run.last()).Price).toBe(57750);
    expect(JSON.stringify(await rowsIn(run.workbook, "VentureLog"))).not.toMatch(/770|16|18/);
  });

  test("refuses more than the purse holds, and asks the price of weapons only once", async () => {
    const run = await started({ Purse: 1000 });
    await expect(run.deal("buy", "silk", 11, 2)).rejects.toThrow(
      "loads: this costs 1,400 SP, and the purse holds only 1,000 SP.",
    );
    await expect(run.step(market.rollPrice, "weapons", 10)).rejects.toThrow(/^basePrice/);
    await run.step(market.rollPrice, "weapons", 10, 50000);
    await run.step(market.waitInTown, 7);
    await run.deal("buy", "weapons", 12, 2);
    expect(await run.accounts()).toEqual({ Purchases: -1000 });
  });

  test("charges livestock's fodder for the days that it is held", async () => {
    const run = await started();
    await run.step(market.waitInTown, 7);
    await run.deal("buy", "warhorses", 10, 2);
    await run.step(market.waitInTown, 14);
    expect((await run.accounts())["Livestock fodder"]).toBe(-120);
  });
});

describe("buyers", () => {
  test("take no more loads between them than were rolled for those who have come", async () => {
    const run = await started();
    const sell = (loads) => run.step(market.strikeDeal, { goods: "tea", side: "sell", npcBargaining: 14 }, loads);
    await run.deal("buy", "tea", 10, 20);
    await run.step(market.waitInTown, 28);
    await expect(run.deal("sell", "tea", 10, 1)).rejects.toThrow(/buyers you have met take none/);
    await run.step(market.rollMarket, 1, false);
    await run.step(market.meetBuyer, 5);
    await expect(run.step(market.meetBuyer, 5)).rejects.toThrow("No other merchant has come yet.");
    await sell(3);
    await expect(sell(3)).rejects.toThrow(/take only 2/);
    await run.house("silver.buyers limit sales", "off");
    await sell(17);
  });
});

describe("what is past stays as it was", () => {
  test("guards who leave keep their wages and what they ate, and Undo brings them back", async () => {
    const run = await started();
    await run.step(outfit.hireCrew, "Guards", 4, 300);
    await run.step(market.waitInTown, 10);
    await run.remove("Guards", 1);
    await run.step(market.waitInTown, 10);
    await run.remove("Guards");
    await run.step(market.waitInTown, 30);
    // One ate for two weeks, and three for three.
    expect(await run.accounts()).toEqual({ Wages: -12, Provisions: -11 });
    await run.change(undoLast);
    await run.change(undoLast);
    const { venture, at } = await run.read();
    expect(outfit.loadingOf(venture, at).load).toBe(3);
    await expect(run.remove("Guards", 4)).rejects.toThrow("count: the venture has only 3.");
  });

  test("an animal eats, and a wagon wears, only from the day that it joins", async () => {
    const run = await started();
    await run.step(market.waitInTown, 9);
    await run.step(outfit.addAnimals, { animal: "draft horse", count: 3 }, false);
    await run.step(market.waitInTown, 2);
    await run.step(journey.setOut, { to: "Darokin", miles: 500 });
    await run.step(journey.travel, { weather: 1, road: 1 });
    await run.step(outfit.addWagons, { wagon: "medium wagon", count: 1, fittings: [] }, false);
    await run.step(journey.travel, { weather: 1, road: 1 });
    // 400 hwt over 18 miles, at 1 SP for 100 hwt over 500.
    expect(await run.accounts()).toEqual({ Fodder: -3, "Wagon upkeep": -0.14 });
  });

  test("what joined today goes back at its price, and later for what the GM says", async () => {
    const run = await started();
    await run.step(outfit.addAnimals, { animal: "mule", count: 3 }, true);
    await run.remove("mule", 1);
    await run.step(market.waitInTown, 2);
    await run.remove("mule", 1);
    await run.remove("mule", 1, 1000);
    expect(await run.accounts()).toEqual({ Outfit: -50, Fodder: -2 });
  });

  test("hands who have served keep their shares, and a partner who leaves has none", async () => {
    const run = await started({ By: "ship" });
    await run.add(outfit.signOn("able seaman", 5));
    await run.step(accounts.addPartner, "Osk", 2);
    await run.step(market.waitInTown, 1);
    await run.remove("able seaman");
    await run.remove("Osk");
    await run.add(accounts.addSum("income", "Fares", 100000));
    expect(accounts.payoutsOf((await run.read()).venture).flatMap(({ shares }) => shares || [])).toEqual([10, 10]);
  });
});

test.each([
  ["animals", outfit.addAnimals, { animal: "mule", count: 4 }, true],
  ["a wagon", outfit.addWagons, { wagon: "small wagon", count: 1, fittings: [] }, true],
  ["a ship", outfit.addShip, "Heron", 1000, 72, 10001],
  ["a crew", outfit.hireCrew, "Guards", 11, 1000],
])("a purse of 100 does not stretch to %s", async (_, action, ...args) => {
  await expect((await started({ Purse: 100 })).step(action, ...args)).rejects.toThrow(/purse holds only 100 SP/);
});

test("a venture at sea cannot be split, only written off with its cargo", async () => {
  const run = await started({ By: "ship" });
  await run.step(outfit.addShip, "Heron", 1000, 72, 0);
  await run.deal("buy", "silk", 14, 1);
  await run.step(journey.setOut, { to: "Akesoli", miles: 130 });
  await expect(run.step(accounts.settle)).rejects.toThrow(/Reach Akesoli first/);
  await run.step(journey.writeOff);
  expect([(await run.read()).at.hold.size, await run.payouts()]).toEqual([0, [["Mira", -1000]]]);
});

test("Shares and a Purse of 0 are 0", async () => {
  const run = await started({ Shares: 0, Purse: 0 });
  await expect(run.deal("buy", "tea", 10, 1)).rejects.toThrow(/purse holds only 0 SP/);
  await run.add(accounts.addSum("income", "Fares", 100000));
  await expect(run.step(accounts.settle)).rejects.toThrow(/Add a partner first/);
  await run.step(accounts.addPartner, "Osk", 1);
  expect(await run.payouts()).toEqual([
    ["Mira", 0],
    ["Osk", 1000],
  ]);
});

describe("a journey", () => {
  const FAR = { to: "Darokin", miles: 500, terrain: "trail" };

  test("does not start with nothing to carry the load, or with too much", async () => {
    const run = await started();
    await expect(run.step(journey.setOut, FAR)).rejects.toThrow(/outfit/);
    await run.wagon();
    await run.deal("buy", "salt", 10, 6);
    await expect(run.step(journey.setOut, FAR)).rejects.toThrow(
      "450 hwt of cargo and food is more than the 400 that can move.",
    );
  });

  test("packs food for the whole way, which can halve the pace, and has no market on the road", async () => {
    const run = await started();
    await run.wagon();
    await run.deal("buy", "salt", 10, 2);
    await run.step(outfit.hireCrew, "Guards", 10, 0);
    await run.step(journey.setOut, FAR);
    await run.step(journey.travel, { weather: 1, road: 1 });
    expect((await run.last()).Miles).toBe(9);
    await expect(run.step(market.rollPrice, "salt", 10)).rejects.toThrow(/Reach Darokin first/);
  });

  test("uses abilities at the level that the merchant's MXP gives", async () => {
    const run = await started({ Abilities: "quicken pace, resist climate" });
    await applyChanges(run.workbook, [addRow(MERCHANT_XP, { Merchant: "mira", MXP: 20000 })]);
    await run.wagon();
    await run.step(journey.setOut, FAR);
    await run.step(journey.travel, { weather: 100, road: 1 });
    expect((await run.last()).Miles).toBe(18 + 8 - 1);
    await run.step(outfit.addAnimals, { animal: "mule", count: 18, packs: true }, true);
    await run.step(journey.travel, { weather: 100, road: 1 });
    expect((await run.last()).Miles).toBe(18 + 8 - 5);
    expect((await run.accounts()).Outfit).toBe(-540);
  });

  test("loses cargo to a tornado that strikes, and one undo takes back the day with its losses", async () => {
    const run = await started();
    await run.wagon();
    await run.deal("buy", "tea", 10, 10);
    await run.step(journey.setOut, FAR);
    await expect(run.step(journey.travel, { weather: 75, road: 1 })).rejects.toThrow(/tornado/);
    await run.step(journey.travel, { weather: 75, road: 1, strike: 6 });
    await run.step(journey.travel, { weather: 75, road: 1, strike: 5, damage: 4 });
    expect((await run.read()).at.hold.get("tea").loads).toBe(3);
    await run.change(undoLast);
    const { at } = await run.read();
    expect([at.hold.get("tea").loads, at.day, at.miles]).toEqual([10, 1, 8]);
  });

  test("by sea loses miles for each hex that the navigator strays", async () => {
    const run = await started({ By: "ship", Navigation: 12 });
    await run.step(outfit.addShip, "Heron", 1000, 72, 0);
    await run.step(journey.setOut, { to: "Akesoli", miles: 130 });
    for (const roll of [12, 15, 1]) await run.step(journey.sail, roll);
    const { at } = await run.read();
    expect([at.city, ...at.leg.days.map(({ Miles }) => Miles)]).toEqual(["Akesoli", 72, 48, 10]);
  });
});

describe("the split", () => {
  test("among partners adds up to the coin, and each earns MXP on their own part", async () => {
    const run = await started();
    await run.step(accounts.addPartner, "Osk", 2);
    await expect(run.step(accounts.addPartner, "osk", 1)).rejects.toThrow(/already has a share/);
    await run.add(accounts.addSum("income", "Fares", 100000));
    await run.step(accounts.settle);
    expect(await run.payouts()).toEqual([
      ["Mira", 333.33],
      ["Osk", 666.67],
    ]);
    await run.change((venture) => postToMxp(venture, "Osk"));
    expect(await rowsIn(run.workbook, "MerchantXP")).toMatchObject([{ Merchant: "Osk", MXP: 666 }]);
  });

  test("of a loss at sea falls on the merchant, earns no MXP, and posts as a cost", async () => {
    const run = await started({ By: "ship" });
    await run.add([...outfit.signOn("scupper", 10), ...accounts.addSum("cost", "Repairs", 30000)]);
    await run.step(accounts.settle);
    expect(await run.payouts()).toEqual([["Mira", -300]]);
    await expect(run.change((venture) => postToMxp(venture, "Mira"))).rejects.toThrow("Only a profit earns MXP.");
    await run.toDomain("Mira");
    expect(await rowsIn(run.workbook, "Payments")).toMatchObject([{ Kind: "cost", Amount: 300 }]);
  });

  test("stays as it was under a later house rule, and can be undone until it is posted", async () => {
    const run = await started({ Guild: "yes" });
    await run.deal("buy", "silk", 14, 1);
    await run.step(accounts.settle);
    await run.house("silver.guild fee", 0.1);
    expect((await run.accounts())["Guild fees"]).toBe(-5);
    await expect(run.step(market.waitInTown, 1)).rejects.toThrow(/is settled/);
    await run.change(undoLast);
    expect((await run.accounts())["Guild fees"]).toBe(-100);
    await run.step(accounts.settle);
    await run.toDomain("Mira");
    await expect(run.change(undoLast)).rejects.toThrow(/has been posted/);
  });
});

describe("posting", () => {
  test("a profit bears dues unless it is free of them", async () => {
    for (const [freeOfDues, kept] of [
      [false, 90000],
      [true, 100000],
    ] as const) {
      const run = await settledWith(1000);
      await run.toDomain("Mira", freeOfDues);
      expect(budgetOf((await run.read()).campaign).budgets[0].balance).toBe(kept);
    }
  });

  test("happens once, even in a later month or after the payment's row is renamed", async () => {
    const run = await settledWith(1000);
    await run.toDomain("Mira");
    await close(run.workbook);
    await typeIn(run.workbook, "Payments", {}, "Payment", "Silk money");
    await expect(run.toDomain("Mira")).rejects.toThrow(/already been posted/);
  });

  test("into another coin needs the campaign's rate", async () => {
    const without = await settledWith(1000, await inMemory(vale("heard")));
    await expect(without.toDomain("Mira")).rejects.toThrow(/Run pays in SP and Vale counts in gp/);
    const run = await settledWith(1000, await inMemory(vale("heard", {}, {}, { "SP per gp": 4 })));
    await run.toDomain("Mira");
    expect(await rowsIn(run.workbook, "Payments")).toMatchObject([{ Amount: 250 }]);
  });

  test.each([
    ["Payments", (run) => run.toDomain("Mira")],
    ["MerchantXP", (run) => run.change((venture) => postToMxp(venture, "Mira"))],
  ])("to %s counts once if a write fails at any point and is tried again", async (table, post) => {
    const { workbook } = await settledWith(1000);
    for (let edits = 0, failed = true; failed; edits++) {
      const run = ventureIn(workbook.clone());
      run.workbook.failAfter(edits);
      failed = await post(run).then(
        () => false,
        () => true,
      );
      run.workbook.failAfter(Infinity);
      await post(run).catch((error) => expect(error.message).toMatch(/already been posted/));
      const figures = (await rowsIn(run.workbook, table)).map((row) => row.Amount ?? row.MXP);
      expect([edits, figures.filter(Boolean)]).toEqual([edits, [1000]]);
    }
  });
});

test("a step that was chosen before someone else's is refused", async () => {
  const run = await started();
  const { campaign, venture } = await run.read();
  await run.step(market.waitInTown, 7);
  await expect(changesFor(run.workbook, campaign, venture, () => [])).rejects.toThrow(/has just been changed/);
});

test("a bad cell in the log is named", async () => {
  const run = await started();
  await run.deal("buy", "silk", 10, 1);
  await typeIn(run.workbook, "VentureLog", { Step: "buy" }, "What", "slk");
  await expect(run.read()).rejects.toThrow(
    /^Venture log row 5 .*What: "slk" is not a known trade good. Did you mean silk/,
  );
});

describe("a renamed venture", () => {
  test("goes on where it was, is posted once, and leaves its old name free", async () => {
    const run = await settledWith(1000);
    await run.change((venture) => postToMxp(venture, "Mira"));
    await typeIn(run.workbook, "Ventures", {}, "Venture", "Other");
    const other = ventureIn(run.workbook, "Other");
    expect(await other.payouts()).toEqual([["Mira", 1000]]);
    await expect(other.change((venture) => postToMxp(venture, "Mira"))).rejects.toThrow(/already been posted/);
    expect((await (await started({}, run.workbook)).read()).venture.entries).toEqual([]);
  });

  test("whose Logged as is blank is offered the log that has no venture", async () => {
    const run = await settledWith(1000);
    await typeIn(run.workbook, "Ventures", {}, "Logged as", "");
    await typeIn(run.workbook, "Ventures", {}, "Venture", "Other");
    const other = ventureIn(run.workbook, "Other");
    expect(logsToClaim((await other.read()).venture)).toEqual(["Run"]);
    await other.change((venture) => claimLog(venture, "Run"));
    expect([await other.payouts(), strayEntries((await other.read()).venture.book)]).toEqual([[["Mira", 1000]], []]);
  });
});
