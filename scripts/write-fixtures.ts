// Writes the workbooks that every later version must open. Run it once for each new format:
//   npx tsx scripts/write-fixtures.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import type { Draft } from "../src/ledger/reader/draft";
import { KINGDOM_SAMPLE } from "../src/books/kingdom/ledger/sample";
import { FORMAT } from "../src/ledger/tables/settings";
import { saveXlsx } from "../src/hosts/browser/xlsx/save/save";
import { createCampaign, postClose, previewClose } from "../src/workbook";
import { gullhavenStory, withRows } from "../tests/support/gullhaven";
import { headlessWorkbook } from "../tests/support/univer";

/** A storm in month 7 and a spy ring in month 3. */
const YEAR_END_DICE = Object.entries({
  "Events next year": 2,
  ...{ "Event 1: table": 1, "Event 1": 63, "Event 1: month": 7 },
  ...{ "Event 2: table": 2, "Event 2": 83, "Event 2: month": 3 },
}).map(([Roll, Result]) => ({ Roll, Domain: "Gullhaven", Month: "Y1 M12", Result }));

const SAMPLES: Record<string, { draft: Draft; months: number }> = {
  silver: { draft: withRows(gullhavenStory("silver", { count: true }), { Rolls: YEAR_END_DICE }), months: 3 },
  heard: { draft: gullhavenStory("heard"), months: 2 },
  kingdom: { draft: KINGDOM_SAMPLE, months: 1 },
};

async function writeFixtures(folder: string): Promise<void> {
  if (existsSync(folder)) throw new Error(`${folder} exists. A released format's fixtures are never written again.`);
  mkdirSync(folder, { recursive: true });
  for (const [name, { draft, months }] of Object.entries(SAMPLES)) {
    const { workbook, close } = headlessWorkbook();
    await createCampaign(workbook, draft);
    await workbook.write([{ kind: "deleteSheet", sheet: "Sheet1" }]);
    for (let month = 0; month < months; month++) await postClose(workbook, await previewClose(workbook));
    writeFileSync(`${folder}/${name}.xlsx`, (await saveXlsx(workbook)).xlsx);
    await close();
  }
}

void writeFixtures(`tests/fixtures/format-${FORMAT}`);
