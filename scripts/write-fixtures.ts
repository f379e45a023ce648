// Writes the workbooks that every later version must open. A file that is there is never written again.
//   npx tsx scripts/write-fixtures.ts [folder]
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { saveXlsx } from "../src/hosts/browser/xlsx/save/save";
import { openXlsx } from "../src/hosts/browser/xlsx/open/open";
import { FORMAT } from "../src/ledger/tables/settings";
import { refreshSheets } from "../src/workbook/domain-sheets/keeper";
import type { Workbook } from "../src/workbook/sheets/workbook";
import { upgradeWorkbook } from "../src/workbook/upgrade/upgrade";
import { fixtureFile } from "../tests/compatibility/fixtures";
import { duchy, families, wendmere } from "../tests/support/eventful-campaigns";
import { headlessWorkbook } from "../tests/support/univer";

/** `from` is the fixture of format 1 that it starts as. */
const CAMPAIGNS: Record<string, { from?: string; play(workbook: Workbook): Promise<void> }> = {
  duchy: { play: duchy },
  wendmere: { play: wendmere },
  families: { play: families },
  upgraded: { from: "marches", play: upgradeWorkbook },
};

async function writeFixtures(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const [name, { from, play }] of Object.entries(CAMPAIGNS)) {
    const file = `${folder}/${name}.xlsx`;
    if (existsSync(file)) continue;
    const { workbook, close } = headlessWorkbook(from ? (await openXlsx(fixtureFile(from))).stored : undefined);
    await play(workbook);
    await refreshSheets(workbook);
    writeFileSync(file, (await saveXlsx(workbook)).xlsx);
    await close();
    console.log(`Wrote ${file}`);
  }
}

void writeFixtures(process.argv[2] ?? `tests/fixtures/format-${FORMAT}`);
