import { EXPECTED } from "../support/gullhaven";
import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

const column = async (tab, table, header) => (await tab.table(table)).rows.map((row) => row[header]);

test("Gullhaven's three months and its year end under Silver, to the coin", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.shows("Gross income", "7,297.00 SP");
  await gm.closeMonth();
  await gm.sees("Month 10, year 1 is closed, with 11,547.90 SP in the treasury.");

  await gm.dice("Port", 19);
  await gm.sees("3d6 cannot roll 19");
  await gm.dice("Port", 7);
  await gm.add("Add event", { Name: "Bandits", Affects: ["Tolls"], Change: -50, Confidence: 10 });
  await gm.add("Add visitor", { Visitor: "count", Days: 3 });
  await gm.shows("Closing treasury", "10,020.45 SP");
  await gm.press("Close month");
  await gm.shows("Confidence", "290 → 300");
  await gm.shows("Square keep", "12,000 → 15,000");
  await gm.confirm();

  await gm.add("Add event", { Kind: "storm" });
  await gm.dice("Port", 14);
  await gm.dice("Storm", 4);
  await gm.shows("Closing treasury", "9,926.43 SP");
  await gm.press("Close month and year");
  await gm.sees("+222: 6% of 3,700");
  await gm.press("Roll the remaining dice");
  await gm.press("Preview the close");
  await gm.confirm();

  expect(await column(tab, "ReeveMonths", "Income")).toEqual(EXPECTED.silver.gross);
  expect(await column(tab, "ReeveMonths", "Treasury")).toEqual(EXPECTED.silver.treasury);
  expect(await column(tab, "ReeveSettlements", "People")).toEqual([2472, 477, 318]);
  expect(await column(tab, "ReeveEvents", "Secret")).toContain("yes");
  await gm.go("Realm");
  await gm.shows("People", "8,129");
  await gm.press(/^Projects/);
  await gm.sees("18,000 paid · finishes in Month 5, year 2");
});

test("Gullhaven's three months and its year end under Heard, to the coin", async () => {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  await gm.press(/^Gullhaven under Heard/);
  await gm.shows("Gross income", "1,883.50 gp");
  await gm.closeMonth();

  await gm.add("Add event", { Name: "Bandits", Affects: ["Other revenue"], Change: -50, Confidence: 10 });
  await gm.add("Add visitor", { Visitor: "count", Cost: 90 });
  await gm.press("Add recruits");
  await gm.fill({ Troops: "light footman", Number: 20, "Raised from": "1" });
  await gm.press("Recruit");
  await gm.sees("Entered: Recruit");
  await gm.closeMonth();

  await gm.add("Add sum", { Name: "Storm", Amount: "200 sp" });
  await gm.press("Close month and year");
  await gm.dice("New villages", 24);
  await gm.dice("Iron mine: depletion", 15);
  await gm.press("Preview the close");
  await gm.confirm();

  expect(await column(tab, "ReeveMonths", "Income")).toEqual(EXPECTED.heard.gross);
  expect(await column(tab, "ReeveMonths", "Treasury")).toEqual(EXPECTED.heard.treasury);
  await gm.shows("Iron mine", "100.00 gp");
  await gm.shows("Gross income", "1,854.61 gp");
  await gm.shows("Overhead", "−659.23 gp");
});

test("a skipped step of the year end changes nothing, even after a reload", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.tool("Campaign and calendar");
  await gm.press("More");
  await gm.fill({ "First month": 12 });
  await gm.press("Save");
  await gm.sees("Saved.");
  await gm.go("Month");
  await gm.press("Close month and year");
  for (const step of ["Population growth", "Next year's events"]) {
    await tab.pane.getByRole("switch", { name: `Accept: ${step}` }).uncheck();
  }
  while ((await tab.table("ReeveRolls")).rows.length < 2) await tab.page.waitForTimeout(50);
  await tab.reload();
  await gm.press("Close month and year");
  await gm.press("Preview the close");
  await gm.confirm();
  await gm.sees("Month 1, year 2");
  expect(await column(tab, "ReeveSettlements", "People")).toEqual([2400, 450, 300]);
  expect(await column(tab, "ReeveEvents", "Event")).toEqual([null]);
});

test("the first click after typing a die counts, however slow", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.closeMonth();
  await tab.pane.getByRole("textbox", { name: /^Port 3d6/ }).fill("7");
  // Storing the die removes the hint above this button.
  await gm.button("Add event").click({ delay: 1000 });
  await gm.view("row").waitFor();
  await gm.press("Back");
  await gm.press("Close month");
  await gm.button("Confirm and close").waitFor();
  expect(await column(tab, "ReeveRolls", "Result")).toEqual([11, 7]);
});

test("house rules and unrolled dice name the domain that they belong to", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const append = async (table, cells) => {
    const { area, headers, rows } = await tab.table(table);
    const row = area.row + 1 + rows.filter((each) => each[headers[0]] !== null).length;
    await tab.call("write", [
      { kind: "cells", at: { ...area, row }, cells: [headers.map((header) => cells[header] ?? null)] },
      { kind: "growTable", table, area: { ...area, rows: row + 1 - area.row } },
    ]);
  };
  await gm.closeMonth();
  await append("ReeveDomains", { Domain: "Moor", Rulebook: "heard" });
  await append("ReeveHouseRules", { Rule: "heard.other revenue", Value: 0.2, Domain: "Moor" });
  await gm.tool("House rules");
  await gm.sees("Only in Moor");
  await gm.sees("20%");
  expect(await tab.pane.getByText("None yet").count()).toBe(0);
  await gm.go("Month");
  await gm.press("Close month");
  await gm.sees("Not rolled: Port in Gullhaven.");
});

test("a line is overridden with a reason, or left unpaid and owed next month", async () => {
  const gm = paneOf(await site.open());
  await gm.press("Override Troop pay");
  await gm.fill({ Amount: 0 });
  await gm.press("Add");
  await gm.sees("This is blank. Say why.");
  await gm.fill({ Reason: "Paid in loot" });
  await gm.press("Add");
  await gm.sees("Overridden: Paid in loot (370 by the rules)");
  await gm.add("Override Tithe", { Unpaid: true, Reason: "The bishop can wait" });
  // 11,547.90 + 370 + 729.70
  await gm.shows("Closing treasury", "12,647.60 SP");
  await gm.closeMonth();
  await gm.shows("Arrears: Tithe", "−729.70 SP");
});

test("a problem links to its cell and blocks the close until it is mended", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const terrain = (await tab.table("ReeveHexes")).place("8", "Terrain");
  await tab.call("write", [{ kind: "cells", at: terrain, cells: [["hils"]] }]);
  await gm.sees('Hex "8", Terrain: "hils" is not a known terrain. Did you mean hills?');
  expect(await gm.button("Mend 1 problem to close the month").isDisabled()).toBe(true);
  await gm.press(/^Hexes!/);
  await tab.selects({ sheet: "Hexes" });
  await tab.call("write", [{ kind: "cells", at: terrain, cells: [["hills"]] }]);
  await gm.shows("Closing treasury", "11,547.90 SP");
});

test("closing asks before it overwrites a formula, and reopening warns of later typing and puts it back", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const paid = (await tab.table("ReeveProjects")).place("Square keep", "Paid");
  await tab.call("write", [{ kind: "cells", at: paid, cells: [[{ formula: "=4000+5000" }]] }]);
  await gm.press("Close month");
  await gm.sees("Closing overwrites your formula in");
  await gm.press("Confirm and close");
  await gm.press("Overwrite and close");
  await gm.sees("is closed");
  expect(await tab.cell(paid)).toBe(12000);

  await gm.go("History");
  await gm.press("Check history");
  await gm.sees("No closed month has been changed");
  await gm.press(/^Month 10, year 1/);
  await gm.shows("Tithe", "−729.70 SP");

  await tab.call("write", [{ kind: "cells", at: paid, cells: [[12345]] }]);
  await gm.press("Reopen month");
  await gm.sees("Square keep: Paid from 12,000 to 12,345");
  await gm.press("Cancel");
  expect(await tab.cell(paid)).toBe(12345);
  await gm.press("Reopen month");
  await gm.press("Reopen");
  await gm.sees("Month 10, year 1 is open again.");
  await gm.shows("Closing treasury", "11,547.90 SP");
  const [block] = await tab.call("read", [{ ...paid, rows: 1, columns: 1 }], { formulas: true });
  expect(block.formulas).toEqual([["=4000+5000"]]);
});

test.each([
  ["Finish", "Months", "Month 11, year 1", [11547.9]],
  ["Undo", "Seen", "Month 10, year 1", [null]],
])("a close that is cut short is offered %s", async (remedy, stop, month, treasuries) => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.press("Close month");
  await tab.page.evaluate((sheet) => {
    const { workbook } = (window as any).reeve;
    const write = workbook.write.bind(workbook);
    workbook.write = async (edits) => {
      workbook.write = write;
      await write(
        edits.slice(
          0,
          edits.findIndex(({ at }) => at?.sheet === sheet),
        ),
      );
      throw new Error("The connection was lost.");
    };
  }, stop);
  await gm.press("Confirm and close");
  await gm.sees("The connection was lost.");
  await gm.sees("A month was only partly closed");
  await gm.go("Month");
  await gm.press(remedy);
  await tab.pane.getByRole("alertdialog").getByRole("button", { name: remedy }).click();
  await gm.sees(/^The month is (now fully closed|open again)/);
  await tab.pane.getByRole("heading", { name: month }).waitFor();
  expect(await column(tab, "ReeveMonths", "Treasury")).toEqual(treasuries);
});

test("a workbook in a newer format is refused", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const format = (await tab.table("ReeveCampaign")).place("Format", "Value");
  await tab.call("write", [{ kind: "cells", at: format, cells: [[99]] }]);
  await gm.sees("Made by a newer Reeve");
  expect(await gm.button("Close month").count()).toBe(0);
});

test("an old year leaves the Journal only once its file is saved", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const first = (await tab.table("ReeveCampaign")).place("First month", "Value");
  await tab.call("write", [{ kind: "cells", at: first, cells: [[12]] }]);
  await gm.press("Close month and year");
  await tab.pane.getByRole("switch", { name: "Accept: Next year's events" }).uncheck();
  await gm.press("Preview the close");
  await gm.confirm();
  await gm.closeMonth();

  const months = async () => [...new Set(await column(tab, "ReeveJournal", "Month"))];
  await gm.go("History");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), gm.press("Move old years")]);
  expect(download.suggestedFilename()).toBe("Reeve journal, year 1.xlsx");
  expect(await months()).toEqual(["Y1 M12", "Y2 M1"]);
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), gm.press("Pick the file and remove")]);
  await picker.setFiles(await download.path());
  await gm.sees("out of the Journal");
  expect(await months()).toEqual(["Y2 M1"]);
  await gm.press(/^Month 12, year 1/);
  await gm.sees("moved to another workbook");
});
