import { Tab, useSite } from "./support";

const site = useSite();

async function anotherTab(first) {
  const tab = new Tab(await first.page.context().newPage());
  await tab.page.goto(site.url);
  return tab;
}

const isElsewhere = (tab) => tab.page.getByRole("heading", { name: "This campaign is open in another tab" }).waitFor();

/** Makes the browser refuse to store anything, as it does when its storage is full. */
const fillStorage = (tab, full) =>
  tab.page.evaluate((refuse) => {
    const records: any = IDBObjectStore.prototype;
    records.realPut ??= records.put;
    records.put = function (...given) {
      if (refuse) throw new DOMException("Full", "QuotaExceededError");
      return this.realPut(...given);
    };
  }, full);

test("each campaign is saved apart, can be renamed and deleted, and the last one opens", async () => {
  const tab = await site.open();
  await tab.type("Settlements!D4", 2500);
  await tab.newCampaign("Vale");
  await tab.type("Sheet1!A1", "Only in the Vale");

  await tab.menu("Rename…");
  await tab.page.getByLabel("Campaign name").fill("gullhaven (SAMPLE)");
  await tab.page.keyboard.press("Enter");
  await tab.page.getByText("There is already a campaign named").waitFor();
  await tab.page.getByLabel("Campaign name").fill("<b>High</b> Vale");
  await tab.page.keyboard.press("Enter");
  await tab.saved();

  await tab.switching(() => tab.page.goto(site.url));
  expect(await tab.page.title()).toBe("<b>High</b> Vale – Reeve");
  expect(await tab.cell("Sheet1!A1")).toBe("Only in the Vale");

  await tab.menu("Delete…");
  await tab.page.getByRole("button", { name: "Cancel" }).click();
  await tab.menu("Delete…");
  await tab.switching(() => tab.page.getByRole("button", { name: "Delete for good" }).click());
  expect(await tab.cell("Settlements!D4")).toBe(2500);
  await tab.page.getByRole("button", { name: /^Campaign: / }).click();
  await tab.page.getByRole("menuitemradio").first().waitFor();
  expect(await tab.page.getByRole("menuitemradio").allTextContents()).toEqual(["Gullhaven (sample)"]);
});

test("one tab writes at a time, and hands over even a half-typed cell", async () => {
  const first = await site.open();
  await first.select("Settlements!D4");
  await first.page.keyboard.type("2600");

  const second = await anotherTab(first);
  await isElsewhere(second);
  await second.page.getByRole("button", { name: "Use it here" }).click();
  await second.opened();
  await isElsewhere(first);
  expect(await second.cell("Settlements!D4")).toBe(2600);

  await second.type("Settlements!D4", 2700);
  await first.switching(() => first.page.getByRole("button", { name: "Use it here" }).click());
  await isElsewhere(second);
  expect(await first.cell("Settlements!D4")).toBe(2700);
});

test("a failed save is shown, keeps the campaign from another tab, and is made good later", async () => {
  const tab = await site.open();
  await tab.saved();
  await fillStorage(tab, true);
  await tab.type("Settlements!D4", 2800);
  await tab.page.getByRole("alert").getByText("This browser's storage is full.").waitFor();

  const second = await anotherTab(tab);
  await second.page.getByRole("button", { name: "Use it here" }).click();
  await second.page.getByRole("button", { name: "Use it here anyway" }).waitFor();
  await second.page.close();

  await fillStorage(tab, false);
  await tab.page.getByRole("button", { name: "Try again" }).click();
  await tab.reload();
  expect(await tab.cell("Settlements!D4")).toBe(2800);
});

test("the page says that storage is tied to this browser and address", async () => {
  const tab = await site.open();
  await tab.page.getByRole("button", { name: "Saved in this browser" }).click();
  expect(await tab.page.getByLabel("Where campaigns are kept").textContent()).toContain(
    `in this browser, for the address ${new URL(site.url).host}`,
  );
});
