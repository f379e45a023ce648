import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { KINGDOM_SAMPLE } from "../../src/books/kingdom/ledger/sample";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { createCampaign } from "../../src/workbook";
import { close, rowsIn, tableOf } from "../workbook/ledger/support";
import { expectedStatement, shownStatement, withSecrets } from "../workbook/sharing/players";
import { REALM, shownYear } from "../workbook/sharing/realm";
import { headlessWorkbook } from "../support/univer";
import { workedOutByLibreOffice } from "./support/libreoffice";

const folder = mkdtempSync(path.join(tmpdir(), "reeve-statement-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A file for each choice of domain and month, and the Journal that they share. */
async function played(draft, months, choices, sheet = "Statement") {
  const host = headlessWorkbook();
  await createCampaign(host.workbook, { ...draft, handLaid: undefined });
  await close(host.workbook, months);
  // Players may sort Months. Newest first, its last row is no longer the latest.
  const { area, headers, rows: totals } = await tableOf(host.workbook, "Months");
  const sorted = [...totals].reverse().map((row) => headers.map((header) => row[header] ?? ""));
  await host.workbook.write([{ kind: "cells", at: { ...area, row: area.row + 1 }, cells: sorted }]);
  const files = [];
  for (const choice of choices) {
    const at = { sheet, row: 2, column: 1 };
    await host.workbook.write([{ kind: "cells", at, cells: choice.map((cell) => [cell]) }]);
    files.push((await saveXlsx(host.workbook)).xlsx);
  }
  const journal = await rowsIn(host.workbook, "Journal");
  await host.close();
  return { files, journal, totals };
}

async function cellsIn(xlsx, name) {
  const cells = (await workedOutByLibreOffice(xlsx, folder))(name);
  expect(JSON.stringify(cells)).not.toMatch(/Zebra|"error"/);
  return cells;
}

const statementIn = async (xlsx) => shownStatement(await cellsIn(xlsx, "Statement"));

test("the Statement, worked out by LibreOffice with no add-in, matches the Journal", async () => {
  const feudal = await played(withSecrets("silver"), 3, [
    ["Gullhaven", "Y1 M10"],
    ["The County", ""],
  ]);
  const kingdom = await played(KINGDOM_SAMPLE, 1, [["", ""]]);
  const [barony, county] = [await statementIn(feudal.files[0]), await statementIn(feudal.files[1])];
  const realm = await statementIn(kingdom.files[0]);

  expect(barony).toMatchObject(expectedStatement(feudal.journal, "Gullhaven", "Y1 M10"));
  expect(barony.lines).toContainEqual(["Spoilage", -123]);
  expect(barony.standing).toEqual([
    ["People", 7720],
    ["Confidence", "steady"],
  ]);
  expect(county).toMatchObject(expectedStatement(feudal.journal, "The County", "Y1 M12"));
  const counts = feudal.totals.filter((row) => row.Domain === "The County");
  expect(county.history).toEqual(counts.map((row) => [row.Month, row.Treasury]).reverse());
  expect(realm).toMatchObject({
    ...expectedStatement(kingdom.journal, "Gullhaven", "Y1 M10"),
    treasury: [30, 18],
    standing: [],
  });
}, 300_000);

test("so does the Year sheet, for a liege with its vassals", async () => {
  const { files } = await played(REALM, 3, [["Vale", "", "yes"]], "Year");
  const { heading, months, account, lines } = shownYear(await cellsIn(files[0], "Year"));
  expect([heading, months]).toEqual(["Vale and its vassals, year 2, in gp", ["Thaw", "Sun", "Frost"]]);
  expect(account.Income).toEqual([6400, 3200, 3200, 3200, null]);
  expect(Object.keys(lines)).toEqual(expect.arrayContaining(["Rents", "Eels*", "Salt tax", "Alms"]));
  expect(lines.Rents).toEqual([4400, 2200, 2200, 2200, null]);
  expect(lines.Gift).toBeUndefined();
}, 300_000);
