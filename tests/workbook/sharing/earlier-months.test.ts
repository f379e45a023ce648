import { readSummaries } from "../../../src/ledger/import/summaries";
import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { monthsOf } from "../../../src/ledger/campaign/past";
import { checkHistory, createCampaign } from "../../../src/workbook";
import { HOSTS } from "../ledger/hosts";
import { close, inMemory, open, reopen, rowsIn } from "../ledger/support";
import { EXPECTED, gullhavenStory } from "../../support/gullhaven";
import { change } from "./evenings";
import { readDraft } from "../../../src/edition/drafts";

const CLEAN = "Month,Income,Costs,Treasury\nY1 M8,7100,6900.5,50000\nY1 M9,7200,7000,50200";

const paste = (workbook, text) =>
  change(workbook, (campaign) => readSummaries(campaign, campaign.domains[0], text).changes);

/** The treasuries that the charts draw. */
async function charted(workbook) {
  const { campaign } = await open(workbook);
  return monthsOf(campaign, campaign.domains[0]).map(({ Treasury }) => Treasury / 100);
}

function read(text, settings = {}) {
  const draft = gullhaven("silver");
  const campaign = readDraft({ ...draft, settings: { ...draft.settings, ...settings } });
  return readSummaries(campaign, campaign.domains[0], text);
}

const cellsOf = (text, settings?) => read(text, settings).changes.map((each: any) => each.cells);

describe.each(HOSTS)("in $name", ({ using }) => {
  test(
    "months pasted before or after a close feed the charts and not the treasury",
    () =>
      using(async (workbook) => {
        await createCampaign(workbook, gullhavenStory("silver"));
        await paste(workbook, CLEAN);
        await close(workbook);
        await paste(workbook, "Month\tTreasury\nY0 M12\t7");
        await close(workbook);
        expect(await charted(workbook)).toEqual([7, 50_000, 50_200, ...EXPECTED.silver.treasury.slice(0, 2)]);
        expect((await checkHistory(workbook)).findings).toEqual([]);
        await reopen(workbook);
        await reopen(workbook);
        expect(await charted(workbook)).toEqual([7, 50_000, 50_200]);
        await close(workbook);
        expect((await charted(workbook)).at(-1)).toBe(EXPECTED.silver.treasury[0]);
      }),
    60_000,
  );
});

test("a month that is pasted again is replaced", async () => {
  const workbook = await inMemory(gullhaven("silver"));
  await paste(workbook, CLEAN);
  await paste(workbook, "Month,Treasury,Confidence\nY1 M9,1,290");
  expect((await rowsIn(workbook, "Months"))[1]).toEqual({
    ...{ Month: "Y1 M9", Domain: "Gullhaven", Coin: "SP", Opening: 1, Treasury: 1, Confidence: 290 },
    Band: expect.any(String),
  });
  expect(await charted(workbook)).toEqual([50_000, 1]);
});

test("costs go out, and the opening treasury is worked back from them", () => {
  expect(cellsOf(CLEAN)[0]).toMatchObject({
    Income: 7100,
    Costs: -6900.5,
    Opening: 49_800.5,
    Treasury: 50_000,
    Dues: "",
  });
});

test.each([
  [
    "from a sheet, under a title",
    "Our barony\r\n\r\nMonth\tIncome\tCosts\tTreasury\r\nY1 M8\t7,100\t(6,900.50)\t50,000 SP\r\n\t\t\t\r\nY1 M9\t7,200\t-7,000\t50,200\r\nTotal\t14,300\t\t\r\n",
  ],
  ["with semicolons and decimal commas", "Month;Income;Costs;Treasury\nY1 M8;7100;6900,5;50000\nY1 M9;7200;7000;50200"],
  [
    "under other headers, in another order",
    "balance, Expenses (SP), Notes, revenue, DATE\n50000, 6900.5, wet, 7100, month 8 year 1\n50200, 7000, , 7200, y1m9",
  ],
  [
    "with the year in a column of its own",
    "Year,Month,Income,Costs,Treasury,People\n1,8,7100,6900.5,50000,-\n1,9,7200,7000,50200,n/a",
  ],
  [
    "with the months across the columns",
    "\tY1 M8\tY1 M9\nIncome\t7100\t7200\nCosts\t6900.5\t7000\nTreasury\t50000\t50200",
  ],
])("a paste %s gives the same months", (_, text) => expect(cellsOf(text)).toEqual(cellsOf(CLEAN)));

test("months may have the campaign's own names, and a column that is not taken is named", () => {
  const settings = { "Month names": "A, B, C, D, E, F, G, Reap, Sow, J, K, L" };
  const text = "Month,Year,Treasury,Weather\nReap,1,0,wet";
  expect(cellsOf(text, settings)).toMatchObject([{ Month: "Y1 M8", Treasury: 0 }]);
  expect(read(text, settings).ignored).toEqual(["Weather"]);
});

test.each([
  ["Y1 M8,7100", "No column is headed Month"],
  ["Month,Weather\nY1 M8,wet", "No column holds a figure"],
  ["Month,Income\n\nY1 M8,lots", 'Line 3, Income: "lots" is not a number'],
  ["Month,Income\nY1 M8,7,100", "Line 2: it has more cells than there are headers"],
  ["Month;Income\nY1 M8;7,100", "could mark decimals or thousands"],
  ["Month,Income\n8,1", "does not give a year and a month"],
  ["Month,Income\nY1 M10,1", "this ledger starts in Month 10, year 1"],
  ["Month,Income\nY1 M8,1\ny1 m8,2", "Line 3, Month: this month is listed twice"],
  ["Month,Domain,Income\nY1 M8,Elsewhere,1", '"Elsewhere" is not a known domain'],
  ['Month,Income\n"Y1 M8,1', "never closed"],
  [`Month,Income${"\nY1 M8,1".repeat(5001)}`, "limit of 5,000 rows"],
])("a bad paste is refused with its cause (%#)", (text, message) => expect(() => read(text)).toThrow(message));
