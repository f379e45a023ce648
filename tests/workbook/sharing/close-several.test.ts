import { drawRolls } from "../../../src/ledger/close/close";
import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { applyChanges, checkHistory, createCampaign } from "../../../src/workbook";
import { closeSeveral } from "../../../src/workbook/close/several";
import { HOSTS } from "../ledger/hosts";
import { close, contentsOf, inMemory, open, reopen, rowsIn, typeIn } from "../ledger/support";
import { vale } from "../../support/campaign";
import { gullhavenStory } from "../../support/gullhaven";
import { treasuries } from "./evenings";

const average = () => [];
/** Dice that differ from month to month, and are the same whoever throws them. */
const rolled = (campaign) =>
  drawRolls(campaign, { dice: ({ count, sides }) => count * sides - (campaign.month % sides) });

const fromSpring = (book) => ({ ...gullhaven(book), handLaid: undefined, settings: { "First month": 3 } });
const estate = (rows = {}, facts = {}, settings = {}) =>
  vale(
    "silver",
    { "Opening treasury": 100, ...facts },
    { Hexes: [{ Hex: "1", Category: "rural", People: 1000 }], ...rows },
    { "Players can open": "no", ...settings },
  );

describe.each(HOSTS)("in $name", ({ using }) => {
  test("six months at once leave every cell as six closes do", async () => {
    const played = async (play) => {
      let contents;
      await using(async (workbook) => {
        await createCampaign(workbook, fromSpring("silver"));
        await play(workbook);
        expect((await rowsIn(workbook, "Months")).map(({ Month }) => Month)).toEqual(
          [3, 4, 5, 6, 7, 8].map((m) => `Y1 M${m}`),
        );
        contents = await contentsOf(workbook);
      });
      return contents;
    };
    const atOnce = await played((workbook) => closeSeveral(workbook, { months: 6, roll: rolled }));
    const oneByOne = await played(async (workbook) => {
      for (let month = 0; month < 6; month++) {
        await applyChanges(workbook, rolled((await open(workbook)).campaign));
        await close(workbook);
      }
    });
    expect(atOnce).toEqual(oneByOne);
  }, 120_000);
});

test("one summary covers the months, with their progress and what was finished", async () => {
  const workbook = await inMemory(estate({ Projects: [{ Project: "Mill", Cost: 500, "Monthly payment": 200 }] }));
  const progress = jest.fn();
  const summary = await closeSeveral(workbook, { months: 6, roll: average, progress });
  // 1,000 SP a month, less a tithe of 100, and 500 for the mill.
  expect(summary).toMatchObject({
    stop: undefined,
    domains: [{ domain: "Vale", opening: 100_00, moneyIn: 6000_00, moneyOut: -1100_00, closing: 5000_00 }],
  });
  expect(summary.domains[0].news).toEqual(["Mill: finished in Month 3, year 1"]);
  expect(progress.mock.calls.map(([, done]) => done)).toEqual([0, 1, 2, 3, 4, 5]);
  await reopen(workbook);
  expect(await treasuries(workbook)).toEqual({ Vale: 4100 });
});

test("average dice close Gullhaven under Heard to the coin", async () => {
  const workbook = await inMemory(fromSpring("heard"));
  await closeSeveral(workbook, { months: 6, roll: average });
  // 1,200 gp and six months of 27.97.
  expect(await treasuries(workbook)).toEqual({ Gullhaven: 1367.82 });
  expect((await checkHistory(workbook)).findings).toEqual([]);
});

const cost = (Amount, Month) => ({ Payments: [{ Payment: "Ransom", Month, Kind: "cost", Amount }] });

test.each([
  ["an event", gullhavenStory("silver"), 1, "Bandits in Gullhaven"],
  ["a year end", estate({}, {}, { "First month": 9 }), 3, "It ends the year"],
  ["an empty treasury", estate(cost(3000, "Y1 M3")), 2, "The treasury of Vale would run 200 SP short."],
  ["a problem that a later month has", estate(cost(-5, "Y1 M2")), 1, "give it without a sign"],
])("it stops before %s", async (_, draft, months, why) => {
  const workbook = await inMemory(draft);
  const { closed, stop } = await closeSeveral(workbook, { months: 6, roll: average });
  expect([closed.length, (await rowsIn(workbook, "Months")).length]).toEqual([months, months]);
  expect(stop).toContain(why);
});

test("an event that the GM has before them, or a debt that they know of, does not stop it", async () => {
  const Events = [{ Event: "Fair", Month: "Y1 M1", Until: "Y1 M3", Note: "All summer" }];
  const workbook = await inMemory(estate({ Events }, { "Opening treasury": -5000 }));
  expect((await closeSeveral(workbook, { months: 3, roll: average })).closed).toHaveLength(3);
});

test("it stops for an event that its own dice have drawn", async () => {
  const workbook = await inMemory(estate({}, {}, { "Players can open": "yes" }));
  const lowest = (campaign) => drawRolls(campaign, { dice: ({ count }) => count });
  const { closed, stop } = await closeSeveral(workbook, { months: 6, roll: lowest });
  expect(closed).toHaveLength(1);
  expect(stop).toContain((await rowsIn(workbook, "Events"))[0].Event);
});

test("told to stop for nothing, it closes a year's end, an event and a debt, and sums them up", async () => {
  const Events = [{ Event: "Fair", Month: "Y1 M12", Note: "Jugglers" }];
  const workbook = await inMemory(estate({ Events, ...cost(3000, "Y1 M12") }, {}, { "First month": 11 }));
  const stops = { events: false, yearEnd: false, debt: false };
  const { closed, stop, domains } = await closeSeveral(workbook, { months: 3, stops, roll: rolled });
  expect([closed.length, stop]).toEqual([3, undefined]);
  // 100 SP, two months of 900, and a ransom of 3,000.
  expect(domains[0].news.slice(0, 3)).toEqual([
    "Fair in Month 12, year 1",
    "The treasury ran 1,100 SP short in Month 12, year 1",
    expect.stringMatching(/^End of year 1: Population growth/),
  ]);
});

test("the GM can stop it between months", async () => {
  const stopper = new AbortController();
  const progress = (_, done) => done === 1 && stopper.abort();
  const summary = await closeSeveral(await inMemory(estate()), {
    months: 6,
    roll: average,
    progress,
    signal: stopper.signal,
  });
  expect(summary).toMatchObject({ closed: { length: 2 }, stop: "You stopped it." });
});

test("it stops when someone changes an input meanwhile", async () => {
  const workbook = await inMemory(estate());
  const edits: Promise<unknown>[] = [];
  const progress = (_, done) => done === 2 && edits.push(typeIn(workbook, "Hexes", { Hex: "1" }, "People", 1500));
  workbook.pause = async (before) => void (before === "outline" && (await Promise.all(edits.splice(0))));
  const { closed, stop } = await closeSeveral(workbook, { months: 6, roll: average, progress });
  expect(closed).toHaveLength(2);
  expect(stop).toContain("Someone has just changed an input");
});

test("a write that fails keeps the months before it, and says so", async () => {
  const workbook = await inMemory(estate());
  const progress = (_, done) => done === 2 && workbook.failAfter(20);
  const summary = await closeSeveral(workbook, { months: 6, roll: average, progress });
  expect(summary).toMatchObject({ closed: { length: 2 }, stop: "The write failed" });
  expect((await open(workbook)).trouble).toMatchObject({ kind: "unfinished", months: ["Y1 M3"] });
});
