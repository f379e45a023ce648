import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

test("a workbook from version 1.0.0 is upgraded, taken back, upgraded again and played on", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.menu("Open an .xlsx file…")]);
  await chooser.setFiles("tests/fixtures/format-1/duchy.xlsx");
  await tab.switching(() => tab.page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click());

  await gm.sees(/Storm.*Kind becomes .storm./);
  expect(await tab.axe()).toEqual([]);
  await gm.press("Upgrade");
  await gm.sees("The workbook is upgraded.");

  await gm.tool("Undo the upgrade");
  await gm.press("Undo the upgrade");
  await gm.sees("The upgrade is undone.");
  await gm.go("Month");
  await gm.press("Upgrade");
  await gm.closeMonth();
  // As version 1.0.0 closes that month.
  expect((await tab.table("ReeveMonths")).rows.at(-4)).toMatchObject({ Domain: "Vale", Treasury: 19_927.5 });
});
