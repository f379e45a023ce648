import { Tab, useSite } from "./support";

const site = useSite();

test("typing follows the column's format, as in Excel", async () => {
  const tab = await site.openEmpty();
  const column = (at, numberFormat) => ({
    kind: "style",
    span: { sheet: "Sheet1", row: 1, column: at, rows: "all", columns: 1 },
    style: { numberFormat },
  });
  await tab.call("write", [column(0, "@"), column(1, "0%")]);
  await tab.type("Sheet1!A1", "0102", 15);
  await tab.type("Sheet1!A2", "0102", 15);
  await tab.type("Sheet1!A3", "1-2", "15%");
  expect(await tab.cells("Sheet1!A1:B3")).toEqual([
    [102, 15],
    ["0102", 0.15],
    ["1-2", 0.15],
  ]);
});

test("sorting any part of a table moves whole rows, and leaves its title and header", async () => {
  const tab = await site.open();
  const before = await tab.sheet("Settlements");
  await tab.select("Settlements!D4");
  const { unitId, subUnitId } = await tab.page.evaluate(() => {
    const { book } = (window as any).reeve.workbook;
    return { unitId: book.id, subUnitId: book.model.getActiveSheet().getSheetId() };
  });
  const range = { startRow: 0, endRow: 5, startColumn: 3, endColumn: 3 };
  await tab.command("sheet.command.sort-range", {
    unitId,
    subUnitId,
    range,
    orderRules: [{ type: "asc", colIndex: 3 }],
  });
  await tab.reload();
  expect(await tab.sheet("Settlements")).toEqual([...before.slice(0, 3), ...before.slice(3).reverse()]);
});

test("keys pressed in the pane stay out of the grid, and a click there enters a half-typed cell", async () => {
  const tab = await site.open();
  await tab.select("Settlements!D4");
  await tab.page.keyboard.type("2500");
  await tab.pane.getByRole("tab", { name: "Functions" }).click();
  const search = tab.pane.getByRole("searchbox");
  await search.click();
  const selected = await tab.call("selection");
  await tab.page.keyboard.type("levyx");
  for (const key of ["Backspace", "ArrowLeft", "Delete", "ArrowDown", "Control+b"]) await tab.page.keyboard.press(key);
  expect(await search.inputValue()).toBe("lev");

  await tab.pane.getByRole("tab", { name: "Functions" }).focus();
  for (const key of ["Delete", "ArrowRight", "Enter", "Control+z"]) await tab.page.keyboard.press(key);
  expect(await tab.cell("Settlements!D4")).toBe(2500);
  expect(await tab.call("selection")).toEqual(selected);
});

test.each([false, true])("the top bar, help and install pages have no serious axe finding (dark: %s)", async (dark) => {
  const tab = await site.open({ dark });
  expect(await tab.axe("#chrome")).toEqual([]);
  for (const file of ["install.html", "help/first-campaign.html"]) {
    const other = new Tab(await tab.page.context().newPage());
    await other.page.goto(site.url + file);
    expect(await other.axe("html")).toEqual([]);
  }
});

test("the manual is searched from any page, and fits a phone", async () => {
  const page = await (await site.newProfile({ width: 390 })).newPage();
  await page.goto(`${site.url}help/index.html`);
  for (const [query, file] of [
    ["overdraft", "debt.html#a-treasury-below-zero"],
    ["portfee", "functions.html#portfee"],
  ]) {
    await page.getByLabel("Search the manual").fill(query);
    await page.locator(`#found a[href$="${file}"]`).click();
    await page.waitForURL(`${site.url}help/${file}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  }
  await page.getByLabel("Search the manual").fill("xylophone");
  await page.getByText("Nothing in the manual has those words.").waitFor();
});
