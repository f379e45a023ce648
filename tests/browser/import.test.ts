import { useSite } from "./support";

const site = useSite();

async function openImport() {
  const tab = await site.open();
  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await tab.pane.getByRole("button", { name: /^Import/ }).click();
  return tab;
}

async function finish(tab, rows) {
  await tab.pane.getByRole("button", { name: "Import", exact: true }).click();
  await tab.pane.getByText(`Imported ${rows}`).waitFor();
}

const gross = async (tab) => (await tab.sheet("Budget")).find((row) => row[2] === "Gross income")[3];

test("a home-made CSV file is matched, merged and in the Budget", async () => {
  const tab = await openImport();
  const csv =
    "\ufeffThe uplands\r\nField;Category;Land;Pop;Steward\r\n0901;settled;Downs;1.200;=1+1\r\n2;rural;;650;\r\n";
  await tab.pane
    .locator("input[type=file]")
    .setInputFiles({ name: "uplands.csv", mimeType: "text/csv", buffer: Buffer.from(csv) });
  await tab.pane.getByText("Match one to Hex").waitFor();
  await tab.pane.getByLabel("Field").selectOption("Hex");
  await tab.pane.getByLabel("Land", { exact: true }).selectOption("Terrain");
  await tab.pane.getByText('"Downs" is not a known terrain').waitFor();
  expect(await tab.axe()).toEqual([]);
  await tab.pane.getByLabel("“Downs” in Terrain").selectOption("hills");
  await finish(tab, "2 rows");

  const { rows } = await tab.table("ReeveHexes");
  expect(rows[1]).toMatchObject({ Hex: "2", Features: "coast", People: 650 });
  expect(rows[12]).toMatchObject({ Hex: "0901", Terrain: "hills", People: 1200, Steward: "=1+1" });
  expect(await gross(tab)).toBe(7297 + 1200 + 50);

  await tab.pane.getByRole("button", { name: "Undo the import from uplands.csv" }).click();
  await tab.pane.getByText("Undid the import").waitFor();
  expect([(await tab.table("ReeveHexes")).rows.length, await gross(tab)]).toEqual([12, 7297]);

  const buffer = Buffer.from("Settlement,People\nK\xf6nig\x92s Ford,80", "latin1");
  await tab.pane.locator("input[type=file]").setInputFiles({ name: "plain.csv", mimeType: "text/csv", buffer });
  await tab.pane.getByText("Choose its Encoding").waitFor();
  await tab.pane.getByLabel("Encoding").selectOption("Western (Excel's plain CSV)");
  await tab.pane.getByRole("rowheader", { name: "König’s Ford" }).waitFor();
});

test("a pasted map and a selected range come in too", async () => {
  const tab = await openImport();
  await tab.pane.getByLabel("Or paste it here").fill("0901 hills\n0902 clear\n0903 sea\n0901-0902 road");
  await tab.pane.getByRole("button", { name: "Preview" }).click();
  await finish(tab, "2 rows");
  expect(await gross(tab)).toBe(7297 + 550 + 700);

  const cells = [
    ["Settlement", "Population"],
    ["Newby", 2000],
  ];
  await tab.call("write", [
    { kind: "addSheet", sheet: "Mine" },
    { kind: "cells", at: { sheet: "Mine", row: 2, column: 1 }, cells },
  ]);
  await tab.select("Mine!A1");
  await tab.pane.getByRole("button", { name: /^The selected cells/ }).click();
  await finish(tab, "1 row");
  expect(await gross(tab)).toBe(7297 + 550 + 700 + 600);
});

test("a long import that is stopped half-way leaves nothing behind", async () => {
  const tab = await openImport();
  const before = (await tab.table("ReeveHexes")).rows;
  const rows = Array.from({ length: 3000 }, (_, at) => `Far ${at},rural,100`);
  await tab.pane.getByLabel("Or paste it here").fill(["Hex,Category,People", ...rows].join("\n"));
  await tab.pane.getByRole("button", { name: "Preview" }).click();
  // From within the page, so that Stop follows the first rows however slow the test is.
  await tab.page.evaluate(`{
    const stop = reeve.workbook.onChange(() => {
      stop();
      window.wasStopped = true;
      [...document.querySelectorAll("#pane button")].find((it) => it.innerText === "Stop").click();
    });
  }`);
  await tab.pane.getByRole("button", { name: "Import", exact: true }).click();
  await tab.page.waitForFunction("window.wasStopped");
  await tab.pane.getByRole("progressbar").waitFor({ state: "detached" });
  expect([(await tab.table("ReeveHexes")).rows, await gross(tab)]).toEqual([before, 7297]);
});
