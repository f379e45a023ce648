import { contentsOf, rowsIn } from "../workbook/ledger/support";
import { useSite } from "./support";

const site = useSite();

/** The Kingdom sample, at the first phase of its turn. */
async function sample() {
  const tab = await site.openEmpty();
  const { pane } = tab;
  const press = (name) => pane.getByRole("button", { name, exact: true }).click();
  await pane.getByRole("button", { name: /Kingdom/ }).click();
  await press("Play the turn");
  return {
    tab,
    pane,
    press,
    workbook: { outline: () => tab.call("outline"), read: (...args) => tab.call("read", ...args) } as any,
    fill: (label, text) => pane.getByLabel(label, { exact: true }).fill(String(text)),
    treasury: (row) => pane.getByRole("table", { name: "Treasury" }).getByRole("row", { name: row }).waitFor(),
    async roll(label, face) {
      await pane.getByRole("textbox", { name: `${label} 1d20` }).fill(String(face));
      await tab.page.keyboard.press("Enter");
    },
  };
}

test("Gullhaven's turn, played phase by phase, closes at 18 BP and reopens exactly", async () => {
  const { tab, pane, press, workbook, fill, treasury, roll } = await sample();
  await roll("Stability check", 7);
  await pane.getByText("7 + 3 = 10. Stable.").waitFor();
  await roll("Stability check", 13);
  await pane.getByText("13 + 3 = 16. Calmer: unrest falls to 1.").waitFor();
  await treasury("After upkeep 26 BP");

  await press("Next: Edicts");
  await press("Cancel Saltmarsh");
  await treasury("After edicts 25 BP");
  await press("Cancel North shore");
  await treasury("After edicts 26 BP");
  await press("Claim…");
  await fill("Name", "Old road");
  await fill("Hexes", 3);
  await press("Claim");
  await treasury("After edicts 25 BP");
  await press("Promote…");
  await pane.getByLabel("Place").selectOption("High fells (wilderness)");
  await press("Promote");
  await treasury("After edicts 10 BP");
  expect(await tab.axe("[data-view=kingdom]")).toEqual([]);

  await press("Next: Income");
  await pane.getByText("14 + 3 = 17. Loopholes closed: taxes rise 10%.").waitFor();
  await press("Next: Events");
  await pane.getByText("8 + 3 + 1 = 12. Loyal citizens.").waitFor();
  await treasury("Closing treasury 18 BP");

  // The pane refreshes the sheets that have no table in its own time.
  async function inputs() {
    const { tables, sheets } = await contentsOf(workbook);
    return tables.map(({ name, area }) => [name, area, sheets[area.sheet]]);
  }
  const before = await inputs();
  await press("Review and close");
  await press("Confirm and close");
  await pane.getByText("is closed, with 18 BP in the treasury").waitFor();
  expect(await rowsIn(workbook, "Months")).toMatchObject([{ Treasury: 18, Unrest: 1 }]);
  const scores = pane.locator("dl", { hasText: "Control DC" }).getByRole("definition");
  expect(await scores.allTextContents()).toEqual(["39", "37", "39", "31", "1"]);

  await pane.getByRole("tab", { name: "History" }).click();
  await press("Reopen month");
  await tab.page.getByRole("button", { name: "Reopen", exact: true }).click();
  await pane.getByText(/is open again/).waitFor();
  expect(await inputs()).toEqual(before);
});

test("a shaken realm, a new edict, a conquest, a sale and two events all reach the turn", async () => {
  const { tab, pane, press, workbook, fill, treasury, roll } = await sample();
  await pane.getByRole("button", { name: "Leadership and overhead" }).click();
  await fill("Overhead", 2);
  await press("Save");
  await treasury("After upkeep 24 BP");
  await roll("Stability check", 2);
  await pane.getByRole("radio", { name: "Loyalty" }).click();
  await pane.getByRole("radio", { name: "Loyalty", checked: true }).waitFor();

  await press("Next: Edicts");
  await pane.getByLabel("Holidays").selectOption("1 a year");
  await treasury("After edicts 9 BP");
  await press("Conquest…");
  await fill("Name", "Fen");
  await fill("Hexes", 30);
  await pane.getByLabel("Fate").selectOption("vassal");
  await press("Make it a vassal");

  // Thirty settled hexes yield the vassal 12 BP, of which it pays 1.
  await press("Next: Income");
  await treasury(/Tribute from Fen.*\+1 BP/);
  await pane.getByRole("button", { name: "Sell a magic item" }).click();
  await fill("Item", "=1+1 sword");
  await fill("Price in BP", 5);
  await press("Sell");
  await treasury("After income 23 BP");

  await press("Next: Events");
  await roll("Loyalty check, second die", 1);
  await pane.getByText("1 (lower of 8 and 1) + 3 + 1 = 5. Factions rising: unrest rises to 5.").waitFor();
  await press("Story event…");
  await fill("Event", "Fire");
  await fill("Cost", 3);
  await press("Add the event");
  await treasury("Closing treasury 20 BP");

  await press("Edit the table");
  await tab.selects({ sheet: "Kingdom events" });
  const { area, rows } = await tab.table("ReeveKingdomEvents");
  const weights = rows.map(({ Event }) => [Event === "Old hoard" ? 1 : "none"]);
  await tab.call("write", [{ kind: "cells", at: { ...area, row: area.row + 1, column: 1 }, cells: weights }]);
  await press("Draw an event");
  await treasury("Closing treasury 24 BP");
  expect((await rowsIn(workbook, "Events")).map(({ Event }) => Event)).toEqual(["Fire", "Old hoard"]);
  expect(await tab.axe("[data-view=kingdom]")).toEqual([]);
});
