import { readFileSync } from "node:fs";
import { createCampaign } from "../../src/workbook/setup/create";
import { barony } from "../workbook/ledger/scenes";
import { close, rowsIn, tableOf } from "../workbook/ledger/support";
import { SimulatedExcel } from "../support/excel";
import { hostlessOfficeJs } from "../support/excel/script";
import { useSite } from "./support";
import { inExcel, openPane } from "./support/excel";

const site = useSite();

test("the built pane makes the sample in the simulated Excel and closes its month, in Office's dark theme", async () => {
  const excel = new SimulatedExcel();
  const page = await openPane(site, inExcel("#262626"), excel);
  await page.getByRole("button", { name: /Gullhaven under Silver/ }).click();
  await page.getByRole("button", { name: "Close month" }).click();
  await page.getByRole("button", { name: "Confirm and close" }).click();
  await page.getByRole("button", { name: "Close month" }).waitFor();
  expect(await rowsIn(excel.openPane(), "Months")).toMatchObject([{ Domain: "Gullhaven", Treasury: 11547.9 }]);
  const [red] = await page
    .locator("#pane > *")
    .first()
    .evaluate((root) => getComputedStyle(root).backgroundColor.match(/\d+/g));
  expect(Number(red)).toBeLessThan(100);
});

test("a quiet close takes at most 10 round trips, and old years go only once their file is picked", async () => {
  const excel = new SimulatedExcel();
  await createCampaign(excel.workbook, barony({ "First month": 12 }));
  await close(excel.workbook, 2);
  const page = await openPane(site, inExcel(), excel);
  async function atRest(button: string) {
    await page.getByRole("button", { name: button }).waitFor();
    for (let seen = -1; seen !== excel.trips.length; await page.waitForTimeout(500)) seen = excel.trips.length;
  }
  await atRest("Close month");
  excel.trips = [];
  await page.getByRole("button", { name: "Close month" }).click();
  await atRest("Confirm and close");
  await page.getByRole("button", { name: "Confirm and close" }).click();
  await atRest("Close month");
  expect(excel.trips.length).toBeLessThanOrEqual(10);

  await page.getByRole("tab", { name: "History" }).click();
  await page.getByRole("button", { name: "Move old years" }).click();
  await page.getByText("Nothing is removed yet").waitFor();
  const buffer = Buffer.from(excel.replica.copies[0]);
  await page.locator("input[type=file]").setInputFiles({ name: "Year 1.xlsx", mimeType: "", buffer });
  await page.getByText(/^Moved \d+ lines out of the Journal/).waitFor();
});

test("the pane says which looks Excel refused while another workbook was in front, and sets them when asked", async () => {
  const excel = new SimulatedExcel();
  const page = await openPane(site, inExcel(), excel);
  excel.pause = () => excel.user.lookAway(excel.replica.book.sheets.length > 2);
  await page.getByRole("button", { name: /Gullhaven under Heard/ }).click();
  await page.getByRole("button", { name: "Close month" }).waitFor();
  excel.pause = () => excel.user.lookAway(false);
  await page.getByRole("button", { name: "Set them now" }).click();
  await page.getByText("Your data is all there").waitFor({ state: "detached" });
});

test("the pane offers to repair the #NAME? that a player without the add-in leaves, and lists the edit", async () => {
  const excel = new SimulatedExcel();
  const page = await openPane(site, inExcel(), excel);
  await page.getByRole("button", { name: /Gullhaven under Silver/ }).click();
  await page.getByRole("button", { name: "Close month" }).waitFor();
  excel.user.type((await tableOf(excel.openPane(), "Settlements")).place({ Settlement: "Millford" }, "People"), 950);
  excel.user.recalculateWithoutAddIn();
  await page.reload();
  await page.getByRole("button", { name: "Repair formulas" }).click();
  await page.getByText(/^Entered \d+ formulas again/).waitFor();
  expect(JSON.stringify(excel.contents())).not.toContain("_xldudf_");
  await page.getByRole("button", { name: "Close month" }).click();
  await page.getByText('Settlements "Millford", People: 450 → 950').waitFor();
});

test("the pane shows the message that a function gave for the selected cell", async () => {
  const excel = new SimulatedExcel();
  excel.user.type({ sheet: "Sheet1", row: 0, column: 0 }, '=REEVE.OVERHEAD("much")');
  const calculateFirst = `Office.onReady = async () => {
    try { CustomFunctions._association.mappings.OVERHEAD([["much"]], { address: "Sheet1!A1" }); } catch {}
    return { host: "Excel" };
  };`;
  const page = await openPane(site, inExcel() + calculateFirst, excel);
  expect(await page.getByText(/netIncome: /).textContent()).toContain("much");
});

test("on a Mac, whose pane cannot download, the players' page is saved through the browser", async () => {
  const excel = new SimulatedExcel();
  await createCampaign(excel.workbook, barony());
  await close(excel.workbook);
  const onMac = `Office.context.platform = "Mac";
    Office.PlatformType ??= { Mac: "Mac" };
    Office.context.ui = { openBrowserWindow: (url) => window.open(url) };
    const { isSetSupported } = Office.context.requirements;
    Office.context.requirements = { isSetSupported: (set, at) => set === "OpenBrowserWindowApi" || isSetSupported(set, at) };`;
  const page = await openPane(site, inExcel() + onMac, excel);
  await page.getByRole("button", { name: "Make the players' page" }).click();
  const [saver] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("button", { name: "Copy and open" }).click(),
  ]);
  const [download] = await Promise.all([
    saver.waitForEvent("download"),
    saver.getByLabel("Paste here").press("ControlOrMeta+V"),
  ]);
  expect(download.suggestedFilename()).toMatch(/ for players, Y1 M\d+\.html$/);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^<!doctype html>[^]*Closing treasury[^]*<\/html>$/);

  await saver.getByLabel("Paste here").fill("something else");
  for (const key of "AXV") await saver.keyboard.press(`ControlOrMeta+${key}`);
  await saver.getByText("That is not what Reeve copied").waitFor();
});

test("outside Excel the page says what it is, and where to go", async () => {
  const page = await openPane(site, `${hostlessOfficeJs()}; Office.onReady = async () => ({ host: null });`);
  await page.getByRole("heading", { name: "This is Reeve's pane for Excel" }).waitFor();
  await page.getByRole("link", { name: "Install Reeve in Excel" }).click();
  await page
    .getByRole("link", { name: /manifest/ })
    .first()
    .waitFor();
});

test("the page says so too when office.js cannot be had", async () => {
  const page = await openPane(site, "");
  await page.getByText("it could not reach Microsoft's office.js").waitFor();
});

test("every file that the built manifest names is in the build", async () => {
  const manifest = await (await fetch(`${site.url}manifest.xml`)).text();
  const base = /"([^"]*)taskpane\.html"/.exec(manifest)[1];
  const files = new Set(
    [...manifest.matchAll(/DefaultValue="(https?:[^"]*)"/g)].map(([, url]) => url.slice(base.length)),
  );
  expect(files.size).toBe(8);
  for (const file of files) expect([file, (await fetch(site.url + file)).status]).toEqual([file, 200]);
});
