// Retakes the manual's pictures from the build in dist: npx tsx scripts/screenshots.ts
// It needs Chromium, LibreOffice Calc and pdftoppm.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { startSite } from "../tests/browser/support";
import { paneOf } from "../tests/browser/support/pane";

const imageNamed = (name: string): string => path.join(__dirname, "../docs/images", `${name}.png`);

type Site = Awaited<ReturnType<typeof startSite>>;

/** Three screens of the players' page on a phone, side by side. */
async function takePlayersPage(site: Site, file: string): Promise<void> {
  const page = await (await site.browser.newContext({ viewport: { width: 390, height: 760 } })).newPage();
  await page.goto(pathToFileURL(file).href);
  const shots = [await page.screenshot()];
  await page.getByRole("link", { name: "Land" }).click();
  shots.push(await page.screenshot());
  await page.getByLabel("New order").selectOption("Recruit");
  await page.getByLabel(/^Troops/).selectOption("Archer");
  await page.getByLabel("Number").fill("10");
  await page.getByRole("button", { name: "Add to my orders" }).click();
  await page.getByLabel("Your name").fill("Anna");
  await page.getByRole("link", { name: "Orders" }).click();
  shots.push(await page.screenshot());

  await page.goto("about:blank");
  await page.setViewportSize({ width: 3 * 390 + 4 * 8, height: 760 + 2 * 8 });
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`);
  await page.setContent(`<!doctype html><body style="display: flex; gap: 8px; background: #ccc">${images.join("")}`);
  await page.screenshot({ path: imageNamed("players-page") });
}

/** The head of a workbook's second printed page, which is its first domain's. */
function takePrint(xlsx: string): void {
  execFileSync("soffice", ["--headless", "--convert-to", "pdf", "--outdir", path.dirname(xlsx), xlsx]);
  const crop = ["-r", "110", "-x", "60", "-y", "70", "-W", "800", "-H", "845"];
  const [pdf, image] = [xlsx.replace(/xlsx$/, "pdf"), imageNamed("domain-sheet").replace(/\.png$/, "")];
  execFileSync("pdftoppm", ["-png", "-f", "2", "-singlefile", ...crop, pdf, image]);
}

async function takeDuchy(site: Site): Promise<void> {
  const tab = await site.open({ height: 760 });
  const gm = paneOf(tab);
  await tab.newCampaign("Wendmere");
  await gm.press(/^The Duchy of Wendmere/);
  await gm.press("Dismiss");
  await tab.page.locator("#chrome").getByRole("button", { name: "Dismiss" }).click();
  await tab.page.getByRole("tab", { name: "Wendmere" }).click();
  await tab.page.waitForTimeout(3000);
  await tab.saved();
  await tab.page.screenshot({ path: imageNamed("reeve"), animations: "disabled" });

  await tab.menu("Save a copy as .xlsx…");
  const save = tab.page.getByRole("dialog").getByRole("button", { name: "Save" });
  const [download] = await Promise.all([tab.page.waitForEvent("download"), save.click()]);
  const file = `${await download.path()}.xlsx`;
  await download.saveAs(file);
  takePrint(file);

  await gm.tool("Actions");
  await gm.press(/^Declare war/);
  await gm.fill({ Against: "Skarn" });
  await gm.sees("Troop pay");
  await tab.pane
    .getByText("Change to the month")
    .last()
    .evaluate((it) => it.scrollIntoView({ block: "center" }));
  await tab.page.mouse.move(0, 0);
  await tab.pane.screenshot({ path: imageNamed("war"), animations: "disabled" });
}

async function takeBarony(site: Site): Promise<void> {
  const tab = await site.firstVisit({ height: 760 });
  const gm = paneOf(tab);
  const take = async (name: string): Promise<void> => {
    await tab.page.mouse.move(0, 0);
    await tab.pane.screenshot({ path: imageNamed(name), animations: "disabled" });
  };

  await gm.shows("Closing treasury", "11,547.90 SP");
  await gm.go("Realm");
  await gm.press(/^Holdings/);
  await take("realm");

  await gm.go("Month");
  await gm.closeMonth();
  await gm.dice("Port", 7);
  await gm.add("Add event", { Name: "Bandits", Affects: ["Tolls"], Change: -50, Confidence: 10 });
  await gm.add("Add visitor", { Name: "The count's visit", Visitor: "count", Days: 3 });
  await gm.press("Dismiss");
  await take("month");

  await gm.press("Close month");
  await gm.sees("What will change");
  await take("close");

  await gm.confirm();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), gm.press("Make the players' page")]);
  const file = `${await download.path()}.html`;
  await download.saveAs(file);
  await takePlayersPage(site, file);

  await gm.press("Close month and year");
  await gm.sees("Population growth");
  await take("year-end");

  await tab.newCampaign("Thornvale");
  await gm.press("New campaign");
  await gm.fill({ Name: "Thornvale", Treasury: 5000, Settled: 6, Borderland: 4, Wilderness: 2 });
  await take("new-campaign");
}

void startSite().then((site) =>
  takeBarony(site)
    .then(() => takeDuchy(site))
    .finally(site.stop),
);
