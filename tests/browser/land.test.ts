import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

test("a GM floods a hex, loses another to a plague and a cession, and picks them on the map", async () => {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  await tab.pane.getByRole("button", { name: "Gullhaven under Silver" }).click();
  await gm.button("Close month").waitFor();
  const form = gm.view("action");
  const act = async (title) => {
    await gm.tool("Actions");
    await tab.pane.getByRole("button", { name: new RegExp(`^${title}`) }).click();
  };
  /** Clicks a hex by its label, or the dot below that. */
  async function click(hex, isDot = false) {
    const label = form
      .getByRole("application")
      .first()
      .locator("g g", { hasText: new RegExp(`^${hex}$`) });
    await label.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await label.locator(isDot ? "circle" : "text").boundingBox();
    await tab.page.mouse.click(x + width / 2, y + height / 2);
  }

  await gm.add("Add event", { Kind: "flood" });
  await gm.sees("It does nothing until you accept");
  await gm.press("See what Flood does");
  await gm.sees("those proposed are Reeve's own");
  await click(3);
  await gm.sees("Flood in hex 3 and Millford, for 2 months");
  // A quarter of the 700 on a river and a road.
  await gm.shows("Rural tax", "−175.00 SP");
  expect(await tab.axe("[data-view=action]")).toEqual([]);
  await gm.press("Strike with an event");
  await gm.sees("Entered: Flood");
  expect((await tab.table("ReeveEvents")).rows).toMatchObject([{ Event: "Flood", "Hexes struck": "3", Change: -0.25 }]);

  await act("Plague or invasion");
  await click(1, true);
  await gm.dice("Per cent lost in settlements", 25);
  await gm.shows("People", "−600");
  await gm.press("Plague or invasion");
  await gm.sees("Entered: Plague in Gullhaven");

  await act("Cede land");
  await click(7);
  await gm.fill({ To: "outside", When: "Y1 M11" });
  await gm.sees("With it goes Wrack.");
  await gm.press("Cede land");
  await gm.sees("Entered: Cede hex 7");

  await gm.go("Month");
  await gm.closeMonth();
  expect((await tab.table("ReeveSettlements")).rows).toMatchObject([
    { Settlement: "Gullhaven", People: 1800 },
    { Settlement: "Millford", Domain: "Gullhaven" },
    { Settlement: "Wrack", Domain: "outside" },
  ]);
});
