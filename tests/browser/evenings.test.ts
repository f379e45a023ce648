import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

const column = async (tab, table, header) => (await tab.table(table)).rows.map((row) => row[header]);

test("downtime stops at the year end, and a month of it is corrected", async () => {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  await gm.press(/^Gullhaven under Heard/);
  await gm.press("Close several months");
  await gm.fill({ Months: 6, Dice: "average" });
  await gm.press("Close 6 months");
  await gm.sees("2 months closed");
  await gm.sees("It ends the year");
  // 1,200 gp and two months of 27.97.
  await gm.shows("Closing treasury", "1,255.94 gp");

  await gm.tool("Correct a past month");
  await gm.fill({ Month: "Y1 M11", "What was wrong": "Rural tax", "It should have been": 560 });
  // 100 more in tax and 30 in other revenue, less 30% in dues and half of the rest in overhead.
  await gm.shows("In all", "+45.50 gp");
  await gm.sees("Gullhaven from 659.23 to 704.73");
  expect(await tab.axe()).toEqual([]);
  await gm.press("Post the correction");
  await gm.shows("Correction to Y1 M11: Other revenue", "30.00 gp");
  await gm.shows("Overhead", "−704.73 gp");
});

test("a domain renamed in its sheet is followed, and pasted months leave its treasury alone", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.closeMonth();
  await tab.type((await tab.table("ReeveDomains")).place("Gullhaven", "Domain"), "Ternhaven");
  await gm.sees('"Gullhaven" is not a known domain');
  await gm.press("Use it everywhere");
  await gm.shows("Opening treasury", "11,547.90 SP");
  expect(new Set(await column(tab, "ReeveJournal", "Domain"))).toEqual(new Set(["Ternhaven"]));

  await gm.tool("Rename");
  await gm.fill({ "What to rename": "hex", "Present name": "10", "New name": "Iron Hills" });
  await gm.press("Rename");
  await gm.sees("10 is now Iron Hills.");
  expect(await column(tab, "ReeveHoldings", "Hex")).toContain("Iron Hills");

  await gm.go("Realm");
  await gm.press(/^Hexes/);
  await gm.press(/^Iron Hills/);
  await gm.fill({ Name: "Red Hills", Terrain: "mountains" });
  await gm.press("Save");
  await gm.sees("Every row that refers to it has the new name.");
  expect(await column(tab, "ReeveHoldings", "Hex")).toContain("Red Hills");
  expect((await column(tab, "ReeveHexes", "Terrain"))[9]).toBe("mountains");

  await gm.tool("Paste earlier months");
  await tab.pane.getByRole("textbox").fill("Month\tTreasury\nY1 M8\t50,000\nY1 M9\t48,000");
  await gm.press("Add 2 months");
  await gm.sees("48,000 SP");
  await gm.go("Month");
  await gm.shows("Opening treasury", "11,547.90 SP");
});
