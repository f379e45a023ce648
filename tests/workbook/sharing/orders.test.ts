import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { planOrder } from "../../../src/ledger/sharing/orders";
import { createCampaign, previewClose } from "../../../src/workbook";
import { acceptOrder, ordersIn, refuseOrder } from "../../../src/workbook/sharing/orders";
import { HOSTS } from "../ledger/hosts";
import { close, inMemory, open, reopen, rowsIn, tableOf, typeIn } from "../ledger/support";
import { EXPECTED, gullhavenStory } from "../../support/gullhaven";
import { giveOrders, inExcel } from "./players";

const Domain = "Gullhaven";
const FEAST = { Order: "spend", What: "a feast", Amount: 200 };

const waiting = async (workbook) => ordersIn(await open(workbook)).waiting;
const acceptNext = async (workbook) => acceptOrder(workbook, (await waiting(workbook))[0]);
const posted = async (workbook, domain = Domain) =>
  Object.fromEntries(
    (await rowsIn(workbook, "Journal")).flatMap((r) => (r.Domain === domain ? [[r.Line, r.Amount]] : [])),
  );

async function ordering(draft, ...orders) {
  const workbook = await inMemory(draft);
  await giveOrders(workbook, ...orders);
  return workbook;
}

test("an order to recruit 0 recruits nobody", async () => {
  const workbook = await ordering(gullhavenStory("silver"), { Order: "recruit", Domain, What: "archer", Number: 0 });
  await expect(acceptNext(workbook)).rejects.toThrow(/Number: this cannot be 0/);
});

test.each(HOSTS)("each kind of order reaches the Journal, and a refused one does not, in $name", ({ using }) =>
  using(async (workbook) => {
    await createCampaign(workbook, gullhavenStory("silver", { count: true }));
    await giveOrders(
      workbook,
      { Order: "Hire", Domain, What: "Archers", Number: 10, Amount: 2 },
      { Order: "build", Domain, What: "watchtower", Amount: 4000, "Each month": 1000 },
      { Order: "spend", Domain: "gullhaven ", What: "=1+1", Amount: "1,200" },
      { Order: "give", Domain, To: "the county", Amount: 50 },
      { Order: "note", Domain, What: "We ride north" },
      { Order: "spend", Domain, What: "a dragon", Amount: 9000 },
    );
    const effects = [];
    for (let order = 0; order < 5; order++) effects.push((await acceptNext(workbook)).effect / 100);
    // An archer costs 5 a month.
    expect(effects).toEqual([-70, -1000, -1200, -50, 0]);
    await refuseOrder(workbook, (await waiting(workbook))[0], "None is for sale.");
    await close(workbook);

    expect(await posted(workbook)).toMatchObject({
      "Archer (order 1): bounty": -20,
      "Watchtower (order 2)": -1000,
      "=1+1 (order 3)": -1200,
      "Gift (order 4)": -50,
    });
    expect(await posted(workbook, "The County")).toMatchObject({ "Gift (order 4) from Gullhaven": 50 });
    const journal = await rowsIn(workbook, "Journal");
    expect(journal.find((row) => row.Line === "Note (order 5)").Working).toBe("We ride north");
    expect(JSON.stringify(journal)).not.toContain("dragon");
    const month = (await rowsIn(workbook, "Months")).find((row) => row.Domain === Domain);
    expect(month.Treasury).toBeCloseTo(EXPECTED.silver.treasury[0] - 2320, 2);
    expect((await rowsIn(workbook, "Orders")).map((row) => row.Outcome)).toEqual([
      "Accepted in Y1 M10. Recruit 10 × archer, at a bounty of 2 SP each",
      "Accepted in Y1 M10. Build watchtower for 4,000 SP, at 1,000 a month",
      "Accepted in Y1 M10. Spend 1,200 SP on =1+1",
      "Accepted in Y1 M10. Give 50 SP to The County",
      "Accepted in Y1 M10. Note: We ride north",
      "Refused in Y1 M10. None is for sale.",
    ]);
  }),
);

test("an order counts for nothing until it is accepted, and waits through a close", async () => {
  const workbook = await ordering(gullhavenStory("silver"), FEAST, { Order: "nonsense" });
  expect((await previewClose(workbook)).inputsChanged).toEqual([]);
  await close(workbook);
  expect((await rowsIn(workbook, "Months"))[0].Treasury).toBe(EXPECTED.silver.treasury[0]);
  await acceptNext(workbook);
  expect(await rowsIn(workbook, "Payments")).toMatchObject([{ Month: "Y1 M11", Amount: 200 }]);
});

test("an accepted order is posted again, once, after its month is reopened", async () => {
  const workbook = await ordering(gullhavenStory("silver"), FEAST);
  await acceptNext(workbook);
  await close(workbook);
  await reopen(workbook);
  await close(workbook);
  expect((await rowsIn(workbook, "Months"))[0].Treasury).toBeCloseTo(EXPECTED.silver.treasury[0] - 200, 2);
});

test.each([
  [gullhavenStory("silver"), "HIGH", { "Tax level": "high" }],
  [KINGDOM_SAMPLE, "heavy", { Taxation: "heavy" }],
])("taxes change in each book's own terms (%#)", async (draft, What, cells) => {
  const workbook = await ordering(draft, { Order: "change taxes", What });
  await acceptNext(workbook);
  expect(await rowsIn(workbook, "Domains")).toMatchObject([cells]);
});

test("Heard's recruits from a village are natives, and leave it", async () => {
  const order = { Order: "recruit", What: "light footmen", Number: 20, "Raised from": "Millford" };
  const workbook = await ordering(gullhavenStory("heard"), order);
  await acceptNext(workbook);
  await close(workbook);
  expect((await rowsIn(workbook, "Forces")).at(-1)).toMatchObject({ Number: 20, Native: "yes" });
  expect((await rowsIn(workbook, "Settlements"))[1]).toMatchObject({ Settlement: "Millford", People: 430 });
});

test("what is paid to another domain reaches its books", async () => {
  const order = { Order: "pay", Domain, What: "toll", To: "the county", Amount: 50 };
  const workbook = await ordering(gullhavenStory("silver", { count: true }), order);
  expect((await acceptNext(workbook)).words).toBe("Spend 50 SP on toll, paid to The County");
  await close(workbook);
  expect(await posted(workbook)).toMatchObject({ "Toll (order 1)": -50 });
  expect(await posted(workbook, "The County")).toMatchObject({ "Toll (order 1) from Gullhaven": 50 });
});

test("a gift may go to someone who has no domain", async () => {
  const workbook = await ordering(gullhavenStory("silver"), { Order: "give", To: "the abbey", Amount: 50 });
  expect((await acceptNext(workbook)).words).toBe("Give 50 SP to the abbey, outside this ledger");
  await close(workbook);
  expect(await posted(workbook)).toMatchObject({ "Gift to the abbey (order 1)": -50 });
});

test.each([
  [{ Order: "invade", Domain }, /^Order: "invade" is not/],
  [{ Domain, What: "a feast", Amount: 5 }, /^Order: /],
  [FEAST, /^Domain: this is blank/],
  [{ ...FEAST, Domain: "Nowhere" }, /^Domain: "Nowhere" is not a known domain/],
  [{ ...FEAST, Domain, Amount: -500 }, /^Amount: /],
  [{ ...FEAST, Domain, Amount: "lots" }, /^Amount: /],
  [{ Order: "build", Domain, What: "a wall" }, /^Amount: this is blank/],
  [{ Order: "recruit", Domain, What: "archr" }, /^What: .*Did you mean archer/],
  [{ Order: "recruit", Domain, What: "archer", Number: 2.5 }, /^Number: /],
  [{ Order: "recruit", Domain, What: "archer", Number: 9999, "Raised from": "Wrack" }, /300/],
  [{ Order: "give", Domain, To: "The Conty", Amount: 5 }, /^To: .*Did you mean The County/],
  [{ Order: "give", Domain, To: Domain, Amount: 5 }, /^To: /],
  [{ Order: "change taxes", Domain, What: "ruinous" }, /^What: /],
  [{ Order: "buy", Domain, What: "horses", Number: 10, Amount: 75 }, /^Number: "spend" has no use/],
  [{ Order: "build", Domain, What: "towers", Number: 3, Amount: 100 }, /^Number: /],
  [{ Order: "give", Domain, To: "The County", Amount: 50, "Each month": 50 }, /^Each month: /],
  [{ Order: "note", Domain, What: "For the poor", Amount: 50 }, /^Amount: /],
  [{ Order: "recruit", Domain, What: "archer", To: "The County" }, /^To: /],
  [{ ...FEAST, Domain, "Raised from": "Wrack" }, /^Raised from: /],
  [{ ...FEAST, Domain, To: "The Conty" }, /^To: .*Did you mean The County/],
  [{ Order: "recruit", Domain, What: "archer", Number: 1e7, Amount: 1e9 }, /more than a ledger can count/],
])("%j cannot be accepted, and says why", async (order, message) => {
  const workbook = await ordering(gullhavenStory("silver", { count: true }), order);
  await expect(acceptNext(workbook)).rejects.toThrow(message);
  expect(await rowsIn(workbook, "Orders")).toEqual([order]);
});

test("a problem elsewhere in the month is not blamed on the order", async () => {
  const workbook = await ordering(gullhavenStory("silver"), FEAST);
  await typeIn(workbook, "Hexes", { Hex: "1" }, "Terrain", "custard");
  const [{ raw, number }] = await waiting(workbook);
  expect(planOrder(raw, number, (await open(workbook)).campaign)).toMatchObject({
    message: expect.stringMatching(/^Mend the month/),
  });
});

test("an order that a player changes while the GM reads it is not accepted", async () => {
  const workbook = await ordering(gullhavenStory("silver"), FEAST);
  const [seen] = await waiting(workbook);
  await typeIn(workbook, "Orders", FEAST, "Amount", 2);
  await expect(acceptOrder(workbook, seen)).rejects.toThrow(/just been changed/);
  expect(await rowsIn(workbook, "Payments")).toEqual([]);
});

test("clearing an outcome does not repeat the order, but a copy of its row is a new one", async () => {
  const workbook = await ordering(gullhavenStory("silver"), FEAST);
  await acceptNext(workbook);
  await typeIn(workbook, "Orders", FEAST, "Outcome", "");
  await acceptNext(workbook);
  expect(await rowsIn(workbook, "Payments")).toHaveLength(1);
  await giveOrders(workbook, { ...FEAST, Ref: 1 });
  await acceptNext(workbook);
  expect((await rowsIn(workbook, "Payments")).map((row) => row.Payment)).toEqual([
    "A feast (order 1)",
    "A feast (order 2)",
  ]);
});

test("two orders alike are answered one at a time", async () => {
  const workbook = await ordering(gullhavenStory("silver"), FEAST, FEAST);
  await refuseOrder(workbook, (await waiting(workbook))[1], "");
  await acceptNext(workbook);
  expect((await rowsIn(workbook, "Orders")).map((row) => row.Outcome.split(" ")[0])).toEqual(["Accepted", "Refused"]);
});

test("wherever Excel fails in accepting an order, accepting again pays once", async () => {
  const start = await inExcel(gullhavenStory("silver"));
  await giveOrders(start.workbook, FEAST);
  const whole = start.clone();
  await acceptNext(whole.workbook);
  expect(whole.steps).toBeGreaterThan(3);
  for (let steps = 0; steps < whole.steps; steps++) {
    const excel = start.clone();
    excel.failAfter(steps);
    const failed = jest.fn();
    excel.workbook.onRefusedLooks(failed);
    await acceptNext(excel.workbook).catch(failed);
    expect(failed).toHaveBeenCalledTimes(1);
    if ((await waiting(excel.workbook)).length > 0) await acceptNext(excel.workbook);
    expect([steps, (await rowsIn(excel.workbook, "Payments")).map((row) => row.Amount)]).toEqual([steps, [200]]);
  }
});

test("an order typed below the table is pointed out", async () => {
  const { workbook, user } = await inExcel(gullhavenStory("silver"));
  const { area } = await tableOf(workbook, "Orders");
  const place = { sheet: area.sheet, row: area.row + 5, column: 0 };
  user.type(place, "note");
  expect(ordersIn(await open(workbook)).stranded).toMatchObject({ place });
});
