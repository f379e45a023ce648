// Writes the workbooks that every later version must open. A file that is there is never written again.
//   npx tsx scripts/write-fixtures.ts [folder]
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import type { Draft } from "../src/ledger/campaign/draft";
import { KINGDOM_SAMPLE } from "../src/books/kingdom/ledger/sample";
import { FORMAT } from "../src/ledger/tables/settings";
import { saveXlsx } from "../src/hosts/browser/xlsx/save/save";
import { createCampaign, postClose, previewClose } from "../src/workbook";
import type { Workbook } from "../src/workbook/sheets/workbook";
import { duchy, marches } from "../tests/support/eventful-campaigns";
import { gullhavenStory, withRows } from "../tests/support/gullhaven";
import { headlessWorkbook } from "../tests/support/univer";

/** A storm in month 7 and a spy ring in month 3. */
const YEAR_END_DICE = Object.entries({
  "Events next year": 2,
  ...{ "Event 1: table": 1, "Event 1": 63, "Event 1: month": 7 },
  ...{ "Event 2: table": 2, "Event 2": 83, "Event 2: month": 3 },
}).map(([Roll, Result]) => ({ Roll, Domain: "Gullhaven", Month: "Y1 M12", Result }));

const sample = (draft: Draft, months: number) => async (workbook: Workbook) => {
  await createCampaign(workbook, draft);
  for (let month = 0; month < months; month++) await postClose(workbook, await previewClose(workbook));
};

const CAMPAIGNS: Record<string, (workbook: Workbook) => Promise<void>> = {
  silver: sample(withRows(gullhavenStory("silver", { count: true }), { Rolls: YEAR_END_DICE }), 3),
  heard: sample(gullhavenStory("heard"), 2),
  kingdom: sample(KINGDOM_SAMPLE, 1),
  duchy,
  marches,
};

async function writeFixtures(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [name, play] of Object.entries(CAMPAIGNS)) {
    const file = `${folder}/${name}.xlsx`;
    if (existsSync(file)) continue;
    const { workbook, close } = headlessWorkbook();
    await play(workbook);
    await workbook.write([{ kind: "deleteSheet", sheet: "Sheet1" }]);
    writeFileSync(file, (await saveXlsx(workbook)).xlsx);
    await close();
    console.log(`Wrote ${file}`);
  }
}

void writeFixtures(process.argv[2] ?? `tests/fixtures/format-${FORMAT}`);
