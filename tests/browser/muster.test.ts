import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

/** The pane turns to Month as a sample is finished, so nothing else is opened until then. */
async function openSample(book, options = {}) {
  const tab = await site.openEmpty(options);
  await tab.pane.getByRole("button", { name: `Gullhaven under ${book}` }).click();
  await tab.pane.getByRole("tab", { name: "Month" }).waitFor();
  await tab.pane.getByText("Laying out the sheets").waitFor({ state: "detached" });
  return tab;
}

async function openMuster(book, options = {}) {
  const tab = await openSample(book, options);
  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await tab.pane.getByRole("button", { name: /^Muster/ }).click();
  const view = tab.pane.locator("[data-view=muster]");
  const row = async (name) => (await view.getByRole("row", { name }).innerText()).replace(/\s+/g, " ");
  return { tab, view, row };
}

test("a Heard baron sees who can be levied, is held to the ceiling, and recruits twenty footmen", async () => {
  const { tab, view, row } = await openMuster("Heard");
  expect(await row(/^Heavy horseman/)).toBe("Heavy horseman 10 gp 7% 617");
  await view.getByText("The land leaves 1,213 unfed.").waitFor();

  await view.getByLabel("Number").fill("2000");
  await view.getByText("Only 1,312 can be levied").waitFor();

  await view.getByLabel("Number").fill("20");
  expect(await row(/^Change to the month/)).toBe("Change to the month −45.91 gp");
  await view.getByText("1,238 unfed, 25 more than now").waitFor();
  expect(await tab.axe("[data-view=muster]")).toEqual([]);

  await view.getByLabel("Region", { exact: true }).selectOption("threatened");
  await view.getByRole("textbox", { name: /Mood of the region/ }).fill("3");
  await view.getByRole("textbox", { name: /Mood of the region/ }).press("Enter");
  await view.getByText("20 × 0.25").waitFor();

  await view.getByRole("button", { name: "Recruit" }).click();
  await tab.pane.getByText("Entered: Recruit").waitFor();
  expect((await tab.table("ReeveForces")).rows.at(-1)).toMatchObject({
    ...{ Troops: "light footman", Number: 20, Native: "yes" },
    ...{ From: "Y1 M10", Bounty: 0.25, "Raised from": "1" },
  });
  // 16% of the 8,805 who are left, less the 120 who now serve.
  expect(await row(/^Light footman 1 gp/)).toBe("Light footman 1 gp 16% 1,288");
});

test("a Silver baron hires mercenaries, and is told of a type that a race lacks", async () => {
  const { tab, view, row } = await openMuster("Silver", { dark: true });
  await view.getByLabel("Number").fill("50");
  await view.getByLabel("Race").selectOption("dwarf");
  await view.getByText("There is no dwarf light footman for hire").waitFor();
  await view.getByLabel("Troops").selectOption("archer");
  expect(await row(/^Troop pay/)).toBe("Troop pay −300 SP");

  await view.getByRole("button", { name: "Recruit" }).click();
  await tab.pane.getByText("Entered: Recruit").waitFor();
  expect((await tab.table("ReeveForces")).rows.at(-1)).toMatchObject({ Troops: "archer", Number: 50, Race: "dwarf" });
});

test("a name that Reeve supplies is numbered the second time", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  for (const name of ["Visit", "Visit 2"]) {
    await gm.press("Add visitor");
    await gm.fill({ Visitor: "duke" });
    await gm.press("Add");
    await gm.sees(`Added "${name}"`);
  }
});

test("a Heard baron fights a war of one month, and the survivors of his levy go home", async () => {
  const tab = await openSample("Heard");
  const gm = paneOf(tab);
  async function act(title, answers, line?, change?) {
    await gm.tool("Actions");
    await gm.view("actions").getByText(title, { exact: true }).click();
    await gm.fill(answers);
    if (line) await gm.shows(line, change);
    expect(await tab.axe("[data-view=action]")).toEqual([]);
    await gm.press(title);
    await gm.view("action").waitFor({ state: "detached" });
  }

  await act("Recruit", { Number: 40, "Raised from": "1" }, "Troop pay", "−50.00 gp");
  await act("Declare war", { Against: "the orcs" });
  await act("Record losses", { Force: "Light footman", Number: 10 }, "Troop pay", "+25 gp");
  await gm.go("Month");
  await gm.closeMonth();
  await act("End a war", {});
  await act("Disband", { Force: "Light footman" }, "Troop pay", "+37.50 gp");
  await gm.go("Month");
  await gm.closeMonth();
  expect((await tab.table("ReeveForces")).rows.at(-1)).toMatchObject({ Number: "none", Until: "Y1 M11" });
  expect((await tab.table("ReeveHexes")).rows[0]).toMatchObject({ People: 900 - 10 });
});
