import { useSite } from "./support";

const site = useSite();

async function withSheet(kind, example = true) {
  const tab = await site.openEmpty();
  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await tab.pane.getByRole("button", { name: /Party and Workshop/ }).click();
  await tab.pane.getByRole("checkbox").setChecked(example);
  await tab.pane.getByRole("button", { name: `Add a ${kind} sheet` }).click();
  await tab.pane.getByText(`Added the sheet ${kind}.`).waitFor();
  return tab;
}

test("the Party sheet works out loads, the purse, the keep and the loot, and follows what is typed", async () => {
  const tab = await withSheet("Party");
  expect(await tab.axe("[data-view=party]")).toEqual([]);
  // Osric stows 4 oil in 2 bundles, 8 of rations and 100 coins, against a Strength of 9.
  expect(await tab.cells("Party!H5:O7")).toEqual([
    ["Maren", 3, 7, 10, 14, 30, "Unburdened", 279],
    ["Osric", 1, 4, 10.5, 9, 20, "Burdened", 124],
    ["Tamsin", 2, 5, 4, 11, 30, "Unburdened", 152.2],
  ]);
  expect(await tab.cells("Party!B30:B31")).toEqual([[738.5], [2.185]]);
  expect(await tab.cells("Party!H20:L20")).toEqual([["Total", 7, 105, 275, 380]]);
  expect((await tab.cells("Party!L29:L34")).flat()).toEqual([222.2, 222.2, 222.2, 111.1, 222.2, 0.1]);

  await tab.type("Party!B17", 10);
  expect(await tab.cells("Party!H20:L21")).toEqual([
    ["Sergeant (needed)", 1, 70, 5, 75],
    ["Total", 16, 287, 320, 607],
  ]);
  await tab.type("Party!B6", 11);
  expect(await tab.cell("Party!M6")).toBe(30);

  await tab.type("Party!D5", 0);
  await tab.type("Party!A8", "Newcomer");
  expect((await tab.cells("Party!H29:H30")).flat()).toEqual(["Osric", "Tamsin"]);
  expect((await tab.cells("Party!N7:N8")).flat()).toEqual(["Unburdened", "Problem"]);
});

test("the Workshop sheet plans Gullhaven's full plate and the jobs behind it", async () => {
  const tab = await withSheet("Workshop");
  expect(await tab.cells("Workshop!A27:F28")).toEqual([
    ["Full plate", "Crafts", 1840, 62, 1, 62],
    ["Shields", "Crafts", 80, 8, 63, 70],
  ]);
  expect((await tab.cells("Workshop!B22:B24")).flat()).toEqual([1840 + 80 + 109, 25 + 150, 70]);
  await tab.type("Workshop!G5", 14);
  expect(await tab.cell("Workshop!B24")).toBe(37 + 8);
});

test.each(["Party", "Workshop"])("an empty %s sheet shows no error", async (kind) => {
  const tab = await withSheet(kind, false);
  expect((await tab.sheet(kind)).flat().filter((cell) => cell?.error)).toEqual([]);
});
