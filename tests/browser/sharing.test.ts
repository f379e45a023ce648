import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { useSite } from "./support";
import { paneOf } from "./support/pane";
import { schemaErrors } from "./support/validator";

const site = useSite();

test("players' orders are answered in the close preview, which lists a quiet edit and confirms as the GM", async () => {
  const tab = await site.open();
  const pane = paneOf(tab);
  await tab.type((await tab.table("ReeveCampaign")).place("GM", "Value"), "Morgan");
  await tab.type("Orders!A4", "recruit", "Gullhaven", "archers", 10, 2);
  await tab.type("Orders!A5", "spend", "Gullhaven", "a dragon", "", 90000);
  await tab.type((await tab.table("ReeveSettlements")).place("Millford", "People"), 950);
  await pane.sees("2 orders from players wait");

  await pane.press("Close month");
  await pane.sees('Settlements "Millford", People: 450 → 950');
  await pane.sees("overdraws the treasury");
  expect(await tab.axe()).toEqual([]);
  await tab.pane
    .getByRole("group", { name: /^Recruit 10/ })
    .getByRole("button", { name: "Accept" })
    .click();
  await pane.sees("1 order from players");
  await pane.press("Refuse…");
  await pane.fill({ Reason: "None is for sale." });
  await tab.page.keyboard.press("Enter");
  await pane.sees("Refused. Spend 90,000 SP on a dragon");
  await pane.press("Confirm as Morgan");
  await pane.sees("is closed");

  expect((await tab.table("ReeveOrders")).rows.map((row) => row.Outcome)).toEqual([
    "Accepted in Y1 M10. Recruit 10 × archer, at a bounty of 2 SP each",
    "Refused in Y1 M10. None is for sale.",
  ]);
  expect((await tab.table("ReeveJournal")).rows.find((row) => row.Line === "Archer (order 1): bounty").Amount).toBe(
    -20,
  );
  // The sample's 11,547.90, less the archers' 70, plus 50 in tax from 500 villagers less three tenths in dues.
  expect(await tab.cell("Statement!C13")).toBe(11512.9);

  await pane.go("History");
  await pane.press("Reopen month");
  await pane.press("Reopen as Morgan");
  await pane.sees("is open again");
});

test("a secret sum reaches the Statement, chat and the players' copy only under its label", async () => {
  const tab = await site.open();
  const pane = paneOf(tab);
  await pane.press("Add sum");
  await pane.fill({ Name: "The reeve embezzles", Amount: 123 });
  await tab.pane.getByRole("button", { name: /^More/ }).click();
  await pane.fill({ "Shown as": "Spoilage" });
  await pane.press("Add");
  await pane.closeMonth();

  await pane.press("Copy last month for chat");
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await pane.sees(/^[1-9][\d,]* of 2,000 characters/);
  await pane.press("Copy");
  await pane.sees("Copied.");
  const chat = await tab.page.evaluate(() => navigator.clipboard.readText());

  await pane.tool("Players' copy");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), pane.press("Make the copy")]);
  expect(download.suggestedFilename()).toBe("Gullhaven for players, Y1 M11.xlsx");
  const file = `${await download.path()}.xlsx`;
  await download.saveAs(file);
  expect(schemaErrors(file)).toEqual([]);
  const parts = Object.values(unzipSync(readFileSync(file)));
  for (const text of [
    JSON.stringify(await tab.sheet("Statement")),
    chat,
    parts.map((part) => strFromU8(part)).join(),
  ]) {
    expect(text).toContain("Spoilage");
    expect(text).not.toContain("embezzles");
  }
});

test("the pane notices a formula that was typed over, and repairs it", async () => {
  const tab = await site.open();
  const pane = paneOf(tab);
  await pane.closeMonth();
  await tab.type("Statement!C13", 99999);
  await pane.sees("1 formula to repair");
  await pane.press("Repair formulas");
  await pane.sees(/^Entered \d+ formulas again/);
  expect(await tab.cell("Statement!C13")).toBe(11547.9);
  await tab.pane.getByText("to repair").waitFor({ state: "detached" });
});
