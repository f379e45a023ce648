import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

test("a new campaign under way, closed in its GM's name", async () => {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  await gm.press("New campaign");
  await gm.fill({ Rulebook: "heard" });
  await gm.press("Create campaign");
  await gm.sees("This is blank. What is the domain called?");
  await gm.press(/^A campaign under way/);
  await gm.press(/^Rulings/);
  await gm.fill({ Name: "Thornvale", Treasury: "1,000", Settled: 4, "Its people": 2400, "Game master": "Ada" });
  await gm.fill({ Year: 1000, Month: 13, "Overhead peak": 700, "Other revenue on": "itemised" });
  await gm.press("Create campaign");
  await gm.sees("A year has only 12 months.");
  await gm.fill({ Month: 3 });
  await gm.press("Create campaign");

  // 4 × 500 farmers at 1 sp and 2,400 townsfolk at 3 sp, less 30% in dues and the earlier overhead.
  await gm.sees("Month 3, year 1000");
  await gm.shows("Gross income", "920 gp");
  await gm.press("Close month");
  await gm.press("Confirm as Ada");
  await gm.sees("is closed, with 944 gp in the treasury.");
  expect((await tab.table("ReeveHouseRules")).rows).toMatchObject([
    { Rule: "heard.other revenue on", Value: "itemised" },
  ]);
});

test("a holding's form asks only for its kind's ratings, and it then earns in the budget", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.go("Realm");
  await gm.press("Add to Holdings");
  await gm.press(/^Mine /);
  expect(await tab.pane.locator("form label").allTextContents()).toEqual(["Name", "Mineral", "Size", "Leased", "Hex"]);
  await gm.fill({ Name: "iron MINE", Mineral: "iron", Size: "average", Hex: "9" });
  await gm.press("Add");
  await gm.sees("is listed twice");
  await gm.fill({ Name: "Deep mine" });
  await gm.press("Add");
  await gm.sees('Added "Deep mine" to Holdings.');
  await gm.go("Month");
  await gm.shows("Deep mine", "1,200.00 SP");
  await gm.shows("Gross income", "8,497.00 SP");

  await gm.go("Realm");
  await gm.press(/^Holdings/);
  await gm.press(/^Deep mine/);
  await gm.press("Remove");
  await tab.pane.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
  await gm.sees('Removed "Deep mine".');
  await gm.go("Month");
  await gm.shows("Gross income", "7,297.00 SP");
});

test("an edit writes only what was changed, and a real zero as none", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const before = (await tab.table("ReeveHexes")).rows;
  await gm.go("Realm");
  await gm.press(/^Hexes/);
  await gm.press(/^2 Rural/);
  await gm.fill({ People: 0 });
  await gm.press("Save");
  await gm.shows("People", "7,120");
  const after = (await tab.table("ReeveHexes")).rows;
  expect(after).toEqual(before.map((row) => (row.Hex === "2" ? { ...row, People: "none" } : row)));
});

test("a second domain claims the blank Domain cells, and receives its vassal's dues", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const owner = (await tab.table("ReeveSettlements")).place("Wrack", "Domain");
  await tab.call("write", [{ kind: "cells", at: owner, cells: [[""]] }]);
  await gm.tool("Add a domain");
  await gm.fill({ Name: "The County", Title: "count" });
  await gm.press("Add");
  await gm.sees("Added The County.");
  expect(await tab.cell(owner)).toBe("Gullhaven");
  await gm.fill({ Domain: "Gullhaven" });
  await gm.press("Edit the domain");
  await gm.fill({ Liege: "The County" });
  await gm.press("Save");
  await gm.sees("vassal of The County");
  await gm.go("Month");
  await gm.fill({ Domain: "The County" });
  await gm.shows("Money in", "+1,459.40 SP");
});

test("names that look like formulas, dates or markup stay text", async () => {
  const names = ["=1+1", "+1 morale", "1-2", "0101", "<b>x</b>"];
  const tab = await site.open();
  const gm = paneOf(tab);
  for (const Name of names) await gm.add("Add sum", { Name, Amount: 1 });
  await gm.closeMonth();
  await gm.go("History");
  await gm.press(/^Month 10, year 1/);
  await gm.shows("Closing treasury", "11,542.90 SP");
  for (const name of names) await tab.pane.getByRole("rowheader", { name: `${name} As typed`, exact: true }).waitFor();
  expect((await tab.table("ReevePayments")).rows.map((row) => row.Payment)).toEqual(names);
  expect((await tab.table("ReeveJournal")).rows.map((row) => row.Line)).toEqual(expect.arrayContaining(names));
});

test("a house rule is found, set beside the book's figure, and cleared", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const openTithe = async () => {
    await gm.tool("House rules");
    await gm.fill({ "Search rules": "silver dues tithe" });
    await gm.sees("1 figure");
    await gm.press(/^Silver › dues › tithe/);
  };
  await openTithe();
  await gm.fill({ "For all domains": 0 });
  await gm.press("Set");
  await gm.button("Silver › dues › tithe 10% 0%").waitFor();
  expect((await tab.table("ReeveHouseRules")).rows).toMatchObject([{ Rule: "silver.dues.tithe", Value: 0 }]);
  await gm.go("Month");
  await gm.shows("Closing treasury", "12,277.60 SP");

  await openTithe();
  await gm.press("Clear");
  await gm.button("Silver › dues › tithe 10%").waitFor();
  await gm.go("Month");
  await gm.shows("Closing treasury", "11,547.90 SP");
});

test("the catalogue inserts a formula, asks before it overwrites, and a #VALUE! is explained", async () => {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  const { sheet } = await tab.call("selection");
  await tab.type(`${sheet}!B2`, "mine");
  await tab.select(`${sheet}!B2`);
  await gm.go("Functions");
  const featured = tab.pane.getByRole("group", { name: "Start here" }).getByRole("button");
  await featured.first().waitFor();
  const names = (await featured.allTextContents()).map((text) => text.split(" ")[0]);
  expect(names).toEqual(["DOMAININCOME", "PORTFEE", "TRADEPRICE", "OVERHEAD", "LEVYRATE"]);

  await gm.fill({ "Search functions": "overhead peak" });
  await gm.press(/^OVERHEAD /);
  await gm.button("Insert").first().click();
  await gm.press("Cancel");
  expect(await tab.cell(`${sheet}!B2`)).toBe("mine");
  await gm.button("Insert").first().click();
  await gm.press("Overwrite");
  await gm.sees("OVERHEAD is in");
  expect(await tab.cell(`${sheet}!B2`)).toBe(4200);

  await tab.type(`${sheet}!B4`, '=REEVE.TRADEPRICE("silk","Darokn")');
  await tab.select(`${sheet}!B4`);
  await gm.sees('city: "Darokn" is not a known city. Did you mean Darokin?');
});

test("a quiet month closes from the keyboard alone", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const tabTo = async (name) => {
    await gm.button(name).waitFor();
    for (let presses = 0; !(await gm.button(name).evaluate((it) => it === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(50);
      await tab.page.keyboard.press("Tab");
    }
    await tab.page.keyboard.press("Enter");
  };
  await tab.pane.getByRole("tab", { name: "Month" }).focus();
  await tabTo("Close month");
  await tabTo("Confirm and close");
  await gm.sees("is closed, with 11,547.90 SP");
});

test("a house rule for one domain leaves the others alone, and a table takes a new row", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.tool("Add a domain");
  await gm.fill({ Name: "Thornvale" });
  await gm.press("Add");
  await gm.sees("Added Thornvale.");
  await gm.tool("House rules");
  await gm.press(/^Silver \d+ tables/);
  await gm.press("Staff");
  await gm.fill({ "Rules for": "Thornvale" });
  await tab.pane.getByLabel(/^Your own /).fill("dragon keeper");
  await gm.press("Add");
  await gm.sees(/^Dragon keeper/);
  await gm.fill({ "Search rules": "silver dues tithe" });
  await gm.sees("1 figure");
  await gm.press(/^Silver › dues › tithe/);
  await gm.fill({ "For Thornvale": 15 });
  await gm.press("Set");
  await gm.button("Silver › dues › tithe 10% 15%").waitFor();
  await gm.fill({ "Rules for": "Gullhaven" });
  await gm.button("Silver › dues › tithe 10%").waitFor();
  expect((await tab.table("ReeveHouseRules")).rows).toMatchObject([
    { Rule: "silver.staff.add", Value: "dragon keeper", Domain: "Thornvale" },
    { Rule: "silver.dues.tithe", Value: 0.15, Domain: "Thornvale" },
  ]);
});

test("a mine typed in a sheet that was hidden gets its columns from its form, and a close stays on that sheet", async () => {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  await gm.press("New campaign");
  await gm.fill({ Rulebook: "heard", Name: "Thornvale", Borderland: 2 });
  await gm.press("Create campaign");
  await gm.sees("Your campaign is ready");
  expect(await tab.cell("Hexes!A4")).toBe("Borderland");

  await gm.go("Realm");
  await gm.press(/^Holdings/);
  await gm.press("Show the Holdings sheet");
  await tab.page.waitForFunction(
    () => (window as any).reeve.api.getActiveSheet().worksheet.getSheetName() === "Holdings",
  );
  await tab.type("Holdings!A4", "Old Delve", "Thornvale", "mine");
  await gm.go("Month");
  await gm.button("Open its form").first().click();
  await gm.fill({ Mineral: "silver", Size: "small" });
  await gm.press("Save");
  await gm.sees('Saved "Old Delve".');
  expect((await tab.table("ReeveHoldings")).rows).toMatchObject([{ Mineral: "silver", Size: "small" }]);

  await gm.closeMonth();
  expect((await tab.call("selection")).sheet).toBe("Holdings");

  expect((await tab.call("outline")).sheets.map(({ name }) => name)).not.toContain("Sheet1");
  await tab.reload();
  expect((await tab.call("selection")).sheet).toBe("Realm");
});
