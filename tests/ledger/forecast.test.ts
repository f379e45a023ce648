import { addRow } from "../../src/ledger/tables/changes";
import { forecast, forecasting } from "../../src/ledger/forecast/forecast";
import { withChanges } from "../../src/ledger/reader/read";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { FORCES } from "../../src/ledger/tables/forces";
import { closes, vale } from "../support/campaign";
import { EXPECTED, gullhavenStory } from "../support/gullhaven";
import { readDraft } from "../../src/edition/drafts";

const sample = readDraft(gullhaven("silver"));
const options = { domain: "Gullhaven", months: 12, runs: 40, seed: "a" };
const medians = ({ treasury }) => treasury.map(({ median }) => median / 100);

describe.each(["silver", "heard"] as const)("under %s, with fixed dice", (book) => {
  const draft = gullhavenStory(book, { count: true });
  const dice = ({ count, sides }) => count * Math.ceil(sides * 0.6);

  test.each(["Gullhaven", "The County"])("%s's forecast equals 30 months closed one by one", (domain) => {
    const closed = closes(draft, 30, { dice }).map(({ budgets }) =>
      budgets.find((budget) => budget.domain.name === domain),
    );
    const result = forecast(readDraft(draft), { ...options, domain, months: 30, runs: 2, dice });
    expect(medians(result)).toEqual(closed.map((budget) => budget.closingTreasury / 100));
  });

  test("stored dice and events hold in every run", () => {
    const { treasury } = forecast(readDraft(draft), { ...options, months: 3 });
    expect(treasury.map(({ low, high }) => [low / 100, high / 100])).toEqual(
      EXPECTED[book].treasury.map((sum) => [sum, sum]),
    );
  });
});

test("a seed repeats, and another differs", () => {
  expect(forecast(sample, options)).toEqual(forecast(sample, options));
  expect(forecast(sample, { ...options, seed: "b" })).not.toEqual(forecast(sample, options));
});

test("the band of a month is that of its dice", () => {
  // Month 11 is month 10's −452.10 with 3d6 in place of 11, at 12 SP a pip less 30% dues. 3d6 has deciles of 7 and 14.
  const [, month] = forecast(sample, { ...options, months: 2, runs: 2000 }).treasury;
  const closing = (roll) => 11547_90 - 452_10 + (roll - 11) * 8_40;
  expect(Math.abs(month.low - closing(7))).toBeLessThanOrEqual(8_40);
  expect(Math.abs(month.high - closing(14))).toBeLessThanOrEqual(8_40);
});

test("fifty more archers meet the same dice, so the two futures differ by their pay alone", () => {
  const more = withChanges(sample, [addRow(FORCES, { Force: "More", Troops: "archer", Number: 50 })]);
  const [without, withThem] = [sample, more].map((campaign) => forecast(campaign, options).treasury);
  expect(without.map(({ median }, at) => median - withThem[at].median)).toEqual(
    without.map((_, at) => 250_00 * (at + 1)),
  );
});

test("gives the chance and month of going broke, and when projects finish", () => {
  const Projects = [
    { Project: "Wall", Cost: 1000, "Monthly payment": 100 },
    { Project: "Folly", Cost: 1000 },
  ];
  const campaign = readDraft(vale("heard", { "Opening treasury": 250 }, { Projects }));
  expect(forecast(campaign, { ...options, domain: "Vale", months: 6, runs: 3 })).toMatchObject({
    chanceBroke: 1,
    brokeIn: campaign.month + 2,
    projects: [
      { name: "Wall", finishes: campaign.month + 9 },
      { name: "Folly", finishes: undefined },
    ],
  });
});

test("pauses after every month, and refuses more than ten years", () => {
  expect([...forecasting(sample, { ...options, months: 2, runs: 2 })]).toEqual([0.25, 0.5, 0.75, 1]);
  expect(() => forecast(sample, { ...options, months: 121 })).toThrow("10 years at most");
});
