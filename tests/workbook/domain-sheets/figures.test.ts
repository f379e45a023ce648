import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { DUCHY } from "../../../src/edition/duchy";
import { refreshSheets } from "../../../src/workbook/domain-sheets/keeper";
import { EXPECTED, gullhavenStory } from "../../support/gullhaven";
import { Chance } from "../../support/random-campaign";
import { close } from "../ledger/support";
import { bareCampaign, EDITS, type LiveBook, typingIn, variedCampaign } from "./campaigns";
import { expectLedgerOrDoubt, isLive, pageOn, pagesByLedger } from "./support";

const closers = [];
afterEach(() => Promise.all(closers.splice(0).map((each) => each())));

async function withSheets(draft) {
  const { workbook, close } = await bareCampaign(draft);
  closers.push(close);
  expect(await refreshSheets(workbook)).toEqual([]);
  return workbook;
}

/** Checks every domain's sheet against the ledger, and gives how many show figures. */
const shownIn = async (workbook) =>
  expectLedgerOrDoubt(await pagesByLedger(workbook), (domain) => pageOn(workbook, domain));

test.each(["silver", "heard"] as const)("under %s, Gullhaven's sheet has its three worked months", async (book) => {
  const workbook = await withSheets(gullhavenStory(book, { count: true }));
  for (const treasury of EXPECTED[book].treasury) {
    expect(await refreshSheets(workbook)).toEqual([]);
    const page = await pageOn(workbook, "Gullhaven");
    expect([isLive(page), page.closing]).toEqual([true, Math.round(treasury * 100)]);
    expect(await shownIn(workbook)).toBe(2);
    if (treasury === EXPECTED[book].treasury[2]) return;
    await close(workbook);
    expect(await shownIn(workbook)).toBe(0);
  }
});

test("a head count typed with no add-in reaches the vassal's sheet and its liege's", async () => {
  const workbook = await withSheets(DUCHY.draft);
  const closings = () =>
    Promise.all(["Harrowfield", "Wendmere"].map(async (name) => (await pageOn(workbook, name)).closing));
  expect(await closings()).toEqual([104_247, 77_772]);
  const { rows, type } = await typingIn(workbook, "Hexes");
  await type(
    rows.findIndex(({ Hex }) => Hex === "0307"),
    { People: 600 },
  );
  // 100 more farmers pay 10 gp, and 3 of other revenue. The count keeps 60% of what 30% of dues leave. His liege gets
  // a fifth of the 13, and keeps 45% of what her own salt tax leaves.
  expect(await closings()).toEqual([104_247 + 546, 77_772 + 94]);
});

test("Kingdom's sheet is stored, and says so when a hex changes", async () => {
  const workbook = await withSheets(KINGDOM_SAMPLE);
  expect((await pageOn(workbook, "Gullhaven")).status).toMatch(/stored/);
  expect(await shownIn(workbook)).toBe(1);
  await (await typingIn(workbook, "Hexes")).type(0, { Count: 9 });
  expect(await pageOn(workbook, "Gullhaven")).toMatchObject({ status: expect.stringMatching(/^Hexes has a change/) });
});

const BOOKS: LiveBook[] = ["heard", "silver", "own"];
const names = Object.keys(EDITS);

/** `SHEET_SEEDS=40 npx jest domain-sheets/figures` tries more. */
const seeds = Array.from({ length: Number(process.env.SHEET_SEEDS ?? 2) }, (_, seed) => seed);

describe.each(BOOKS)("under %s", (book) => {
  test.each(seeds)(
    "any edit with no add-in gives the ledger's figure, or the status says why not (%s)",
    async (seed) => {
      const workbook = await withSheets(variedCampaign(seed, book, seed % 2 ? 70 : 3));
      const domains = (await pagesByLedger(workbook)).size;
      expect(await shownIn(workbook)).toBe(domains);
      const chance = new Chance(seed);
      let followed = 0;
      // Each seed tries half of the edits. A slip comes last, since the ledger cannot be played on after it.
      for (const name of [...names.filter((name, at) => at % 2 === seed % 2 && name !== "slip"), "slip"]) {
        await EDITS[name](workbook, chance, book);
        const shown = await shownIn(workbook).catch((error) => {
          throw Object.assign(error, { message: `After "${name}": ${error.message}` });
        });
        if (shown === domains) followed++;
        else expect(await refreshSheets(workbook)).toEqual([]);
      }
      expect(followed).toBeGreaterThan(0);
    },
  );
});
