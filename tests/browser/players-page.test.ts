import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { useSite } from "./support";
import { paneOf } from "./support/pane";
import { Tab } from "./support/tab";

const site = useSite();

/** A player's phone with no network, showing a file. `asked` gathers its requests for anything else, and its errors. */
async function onPhone(file: string, options = {}) {
  const phone = await site.browser.newContext({
    ...{ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, offline: true, ...options },
  });
  const [page, url, asked] = [await phone.newPage(), pathToFileURL(file).href, [] as string[]];
  page.on("request", (request) => request.url() !== url && asked.push(request.url()));
  page.on("console", (line) => line.type() === "error" && asked.push(line.text()));
  page.on("pageerror", (error) => asked.push(error.message));
  await page.goto(url);
  return { page, asked };
}

const linesIn = (table): Promise<[string, number][]> =>
  table
    .locator("tr:not([class])")
    .evaluateAll((rows) =>
      rows.map(({ cells: [name, sum] }) => [
        name.textContent,
        Number(sum.textContent.replace("−", "-").replaceAll(",", "")),
      ]),
    );

test("the players' page has the Journal's figures and no secret, works offline, and its orders are paid once", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.press("Add sum");
  await gm.fill({ Name: "Zebra embezzles", Amount: 123 });
  await gm.press(/^More/);
  await gm.fill({ "Shown as": "<i>Spoilage</i>" });
  await gm.press("Add");
  await gm.closeMonth();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), gm.press("Make the players' page")]);
  expect(download.suggestedFilename()).toBe("Gullhaven for players, Y1 M11.html");
  const file = `${await download.path()}.html`;
  await download.saveAs(file);
  expect(readFileSync(file, "utf8")).not.toMatch(/zebra/i);

  const posted = (await tab.table("ReeveJournal")).rows
    .filter(({ Section }) => !/Confidence|Notes/.test(Section))
    .map((row) => [row["Shown as"] ?? row.Line, row.Amount ?? 0]);
  expect(posted).toContainEqual(["<i>Spoilage</i>", -123]);
  const { page, asked } = await onPhone(file);
  const month = page.getByRole("table", { name: "Month 10, year 1" });
  expect((await linesIn(month)).sort()).toEqual(posted.sort());
  // The sample's 11,547.90, less the 123.
  expect(await month.locator("tr").last().innerText()).toMatch(/^Closing treasury, SP\s+11,424\.90$/);
  await page.getByText("The year's account").tap();
  expect((await linesIn(page.getByRole("table", { name: /^Year 1/ }))).sort()).toEqual(posted);

  // A phone's preview of a file may run no script.
  const preview = (await onPhone(file, { javaScriptEnabled: false })).page;
  expect(await preview.locator("main").innerText()).toMatch(/11,424\.90[^]*Open the page in a web browser/);

  await page.getByRole("link", { name: "Orders" }).tap();
  await page.getByLabel("New order").selectOption("Recruit");
  await page.getByLabel(/^Troops/).selectOption("Archer");
  await page.getByLabel("Number").fill("10");
  await page.getByLabel("Bounty").fill("2");
  // An archer costs 5 a month.
  expect(await page.locator("#cost").innerText()).toBe("Costs 70 SP this month, then 50 SP a month.");
  await page.getByRole("button", { name: "Add to my orders" }).tap();
  await page.getByLabel("Your name").fill("Anna");
  await page.reload();
  await page.getByLabel("New order").selectOption("Spend");
  await page.getByLabel("On", { exact: true }).fill("a *grand* feast");
  await page.getByLabel("Amount").fill("120.5");
  await page.getByRole("button", { name: "Add to my orders" }).tap();
  await page.getByRole("button", { name: "Copy the message" }).tap();
  await page.getByText("Copied.").waitFor();

  await page.getByLabel("New order").selectOption("Found a village");
  await page.locator("details").evaluateAll((folds: any[]) => folds.forEach((fold) => (fold.open = true)));
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await new Tab(page).axe("html")).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("#orders").isVisible()).toBe(false);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(255, 255, 255)");
  expect(asked).toEqual([]);

  await gm.tool("Players' orders");
  const box = gm.input("Paste orders from chat");
  await box.press("ControlOrMeta+V");
  const message = await box.inputValue();
  expect(message.split("\n").slice(0, -1)).toEqual([
    "Reeve orders | Gullhaven | Month 11, year 1 | from Anna",
    "Order 1: Recruit | Troops: archer | Number: 10 | Bounty: 2",
    "Order 2: Spend | On: a *grand* feast | Amount: 120.5",
  ]);
  async function paste(text: string, answer: string) {
    await box.fill(text);
    await gm.press("Add to Orders");
    await gm.sees(answer);
  }
  await paste(message.replace("120.5", "12.5"), "The message from Anna has been changed");
  await paste(`Anna 9:14 PM\n${message.replaceAll("*", "")}`, "Added 2 orders.");
  expect(await tab.axe()).toEqual([]);
  for (const name of [/^Recruit 10/, /^Spend 120.50/]) {
    await tab.pane.getByRole("group", { name }).getByRole("button", { name: "Accept" }).click();
    await tab.pane.getByRole("group", { name }).waitFor({ state: "detached" });
  }
  await paste(message, "2 orders were pasted before");
  await gm.go("Month");
  await gm.closeMonth();
  const paid = (await tab.table("ReeveJournal")).rows.filter(({ Line }) => /\(order/.test(Line));
  expect(paid.map(({ Amount }) => Amount).sort((a, b) => a - b)).toEqual([-120.5, -20]);
  await gm.tool("Players' orders");
  await paste(message, "are for Month 11, year 1, which is closed");
  expect((await tab.table("ReeveOrders")).rows).toHaveLength(2);
});
