import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

test("at 390 px a GM sets up, rolls, closes a month and reads it by touch, and nothing scrolls sideways", async () => {
  const tab = await site.openEmpty({ width: 390, height: 760, touch: true, assured: false });
  const { page, pane } = tab;
  const gm = paneOf(tab);
  /** Taps a button, once the page that holds it is seen to fit. */
  async function tap(name, role: any = "button") {
    const target = page.getByRole(role, { name }).last();
    await target.waitFor();
    const spills = await page.evaluate(() =>
      [...document.querySelectorAll("html, #chrome, header, [data-view], [role=tablist]")]
        .filter((it) => !it.closest("#grid") && (it.scrollWidth > it.clientWidth || it.clientWidth > 390))
        .map((it) => it.outerHTML.slice(0, 80)),
    );
    expect(spills).toEqual([]);
    await target.tap();
  }
  expect(await pane.boundingBox()).toMatchObject({ x: 0, width: 390 });

  await tap("New campaign");
  await tap("Back");
  await tap(/^Gullhaven under Silver/);
  const port = pane.getByRole("textbox", { name: /^Port 3d6/ });
  await port.fill("19");
  await tap("Close month");
  await gm.sees("3d6 cannot roll 19");
  await port.fill("7");
  await tap("Close month");
  await tap("Confirm and close");
  await gm.sees("Month 10, year 1 is closed");
  expect((await tab.table("ReeveRolls")).rows[0]).toMatchObject({ Roll: "Port", Result: 7 });
  await page.getByText("a backup is in your downloads").waitFor();
  await tap("Roll Port");
  await tap("History", "tab");
  await tap(/^Month 10, year 1/);
  await gm.sees("Gross income");
  expect(await tab.axe("#chrome")).toEqual([]);

  await tap(/^Sheets$/);
  await pane.waitFor({ state: "hidden" });
  expect(await page.locator("#grid").boundingBox()).toMatchObject({ x: 0, width: 390 });
  await tab.type("Settlements!D4", 2500);
  await tap(/^Pane$/);
  expect(await tab.cell("Settlements!D4")).toBe(2500);
  await gm.sees("Gross income");
});
