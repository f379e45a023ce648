import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { refreshSheets } from "../../src/workbook/domain-sheets/keeper";
import { gullhavenStory } from "../support/gullhaven";
import { Chance } from "../support/random-campaign";
import { bareCampaign, EDITS, type LiveBook, variedCampaign } from "../workbook/domain-sheets/campaigns";
import { expectLedgerOrDoubt, pageIn, pagesByLedger } from "../workbook/domain-sheets/support";
import { useSite } from "./support";
import { workedOutByLibreOffice } from "./support/libreoffice";
import { paneOf } from "./support/pane";

const site = useSite();
const folder = mkdtempSync(path.join(tmpdir(), "reeve-sheets-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Whether every domain's sheet shows figures in LibreOffice. Those that do must be the ledger's. */
async function isShownInLibreOffice(workbook) {
  const cellsOn = await workedOutByLibreOffice((await saveXlsx(workbook)).xlsx, folder);
  const ledger = await pagesByLedger(workbook);
  return (await expectLedgerOrDoubt(ledger, (domain) => pageIn(cellsOn(domain)))) === ledger.size;
}

test.each(["silver", "heard"] as const)("LibreOffice works out the sample's sheets under %s", async (book) => {
  const { workbook, close } = await bareCampaign(gullhavenStory(book, { count: true }));
  await refreshSheets(workbook);
  expect(await isShownInLibreOffice(workbook)).toBe(true);
  await close();
});

const FOLLOWED = ["head count", "terrain", "town grown", "own rate"];

/** `SHEET_SEEDS=10` tries more. */
const seeds = Array.from({ length: Number(process.env.SHEET_SEEDS ?? 1) }, (_, seed) => seed);

describe.each<LiveBook>(["heard", "silver", "own"])("under %s", (book) => {
  test.each(seeds)("LibreOffice gives the ledger's figures after edits, or says why not (%s)", async (seed) => {
    const { workbook, close } = await bareCampaign(variedCampaign(seed, book, seed % 2 ? 70 : 3));
    const chance = new Chance(seed);
    await refreshSheets(workbook);
    for (const name of FOLLOWED) await EDITS[name](workbook, chance, book);
    const isFollowed = await isShownInLibreOffice(workbook);
    if (seed === 0) expect(isFollowed).toBe(true);

    await refreshSheets(workbook);
    for (const name of ["hex added", "village added", chance.pick(["hexes sorted", "house rule added"])])
      await EDITS[name](workbook, chance, book);
    await isShownInLibreOffice(workbook);
    await EDITS.setting(workbook, chance, book);
    expect(await isShownInLibreOffice(workbook)).toBe(false);
    await close();
  });
});

test("the pane keeps the sample's sheet up to date without being asked", async () => {
  const tab = await site.firstVisit();
  const closingOn = async (sheet: string) =>
    (await tab.sheet(sheet)).find((row) => row.includes("Closing treasury"))?.find((cell) => typeof cell === "number");
  await tab.until(() => closingOn("Gullhaven"), 11_547.9);
  await paneOf(tab).closeMonth();
  const next = await closingOn("Budget");
  expect(next).not.toBe(11_547.9);
  await tab.until(() => closingOn("Gullhaven"), next);
});
