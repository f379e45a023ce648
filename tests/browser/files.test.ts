import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Tab, useSite } from "./support";
import { savedByLibreOffice } from "./support/libreoffice";
import { paneOf } from "./support/pane";
import { schemaErrors } from "./support/validator";

const site = useSite();
const folder = mkdtempSync(path.join(tmpdir(), "reeve-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function saveCopy(tab: Tab) {
  await tab.menu("Save a copy as .xlsx…");
  const save = tab.page.getByRole("dialog").getByRole("button", { name: "Save" });
  await save.click({ trial: true });
  expect(await tab.axe("[role=dialog]")).toEqual([]);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), save.click()]);
  const file = path.join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

async function choose(tab: Tab, file) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.menu("Open an .xlsx file…")]);
  await chooser.setFiles(file);
}

async function openFile(tab: Tab, file) {
  await choose(tab, file);
  await tab.switching(() => tab.page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click());
}

const closingTreasuries = async (tab: Tab) => (await tab.table("ReeveMonths")).rows.map(({ Treasury }) => Treasury);

test("a campaign is saved as a valid file, and opens again as it is and by way of LibreOffice", async () => {
  const tab = await site.open();
  await paneOf(tab).closeMonth();
  await tab.call("write", [{ kind: "addSheet", sheet: "Plots" }]);
  await tab.type("Plots!A1", "'=1+1", '=REEVE.PORTFEE("D",2,3,11)+SUM(ReeveSettlements[People])');
  await tab.page.evaluate(`{
    const sheet = reeve.api.getActiveWorkbook().getSheetByName("Plots");
    const bar = { min: { type: "min" }, max: { type: "max" }, positiveColor: "#107c41", nativeColor: "#ff0000" };
    const rule = sheet.newConditionalFormattingRule().setDataBar(bar).setRanges([sheet.getRange("B1").getRange()]);
    sheet.addConditionalFormattingRule(rule.build());
  }`);
  const sheets = ["Budget", "Statement", "Hexes", "Journal", "Months", "Plots"];
  const contents = () => Promise.all(sheets.map((name) => tab.sheet(name)));
  const before = await contents();
  expect(before.at(-1)).toEqual([["=1+1", 132 + 3150]]);

  const file = await saveCopy(tab);
  expect(path.basename(file)).toBe("Gullhaven (sample).xlsx");
  expect(schemaErrors(file)).toEqual([]);

  for (const [at, copy] of [file, await savedByLibreOffice(file)].entries()) {
    await openFile(tab, copy);
    await tab.page.getByRole("button", { name: `Campaign: Gullhaven (sample) ${at + 2}` }).waitFor();
    expect(await contents()).toEqual(before);
    await paneOf(tab).closeMonth();
    expect(await closingTreasuries(tab)).toEqual([11547.9, expect.any(Number)]);
  }
}, 400_000);

test("a damaged file is refused, and the open campaign stays as it was", async () => {
  const tab = await site.openEmpty();
  await tab.type("Sheet1!A1", "Mine");
  const file = await saveCopy(tab);
  writeFileSync(file, readFileSync(file).subarray(0, 2000));

  await choose(tab, file);
  await tab.page.getByRole("alert").getByText("This file is damaged").waitFor();
  await tab.page.getByRole("button", { name: "Close", exact: true }).click();
  await tab.reload();
  expect(await tab.cell("Sheet1!A1")).toBe("Mine");
  await tab.page.getByRole("button", { name: "Campaign: Test" }).click();
  expect(await tab.page.getByRole("menuitemradio").allTextContents()).toEqual(["Test"]);
});
