import { useSite } from "./support";

const site = useSite();

test("the check passes in the browser workbook, leaves the campaign as it was, and gives a report to copy", async () => {
  const tab = await site.open();
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const state = async () => [await tab.call("outline"), await tab.sheet("Budget"), await tab.call("selection")];
  const before = await state();

  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await tab.pane.getByRole("button", { name: /Check this browser/ }).click();
  await tab.pane.getByRole("button", { name: "Run the check" }).click();
  await tab.pane.getByRole("button", { name: "Copy report" }).click({ timeout: 240_000 });

  const report = await tab.page.evaluate(() => navigator.clipboard.readText());
  expect(report).not.toContain("FAILED");
  expect(report).toMatch(/Reading and writing: (\d+) of \1 passed\nWorked examples: (\d{3}) of \2 passed/);
  expect(await state()).toEqual(before);
  expect(await tab.axe("[data-view]")).toEqual([]);
}, 300_000);
