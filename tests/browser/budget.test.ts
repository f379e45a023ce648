import { useSite } from "./support";

const site = useSite();

/** Every line of Gullhaven's month 10 under Silver, worked out here from its rural and urban tax. */
function silverBudget({ rural = 4570, urban = 600 } = {}) {
  const gross = rural + urban + 90 + 1200 + 300 + 350 + 55 + 132;
  const share = (permille) => Math.round((gross * permille) / 10) / 100;
  const change = (gross * 7 - 55600) / 10;
  return [
    ...[rural, urban, 90, 1200, 300, 350, 55, 132, gross],
    ...[-share(200), -share(100), -share(300)],
    ...[-115, -100, -370, -225, -1750, -3000, -5560],
    ...[change, 12000, (gross * 7 + 64400) / 10],
    ...[340, 245, 90, 23, 2].map(share),
  ];
}

const lines = async (tab) => (await tab.sheet("Budget")).slice(3);
const amounts = async (tab) => (await lines(tab)).filter((line) => line[1] !== "Notes").map((line) => line[3]);
const amountOf = async (tab, name) => (await lines(tab)).find((line) => line[2] === name)?.[3];
const paneShows = (tab, text) => tab.pane.getByText(text).first().waitFor();

async function openHeard() {
  const tab = await site.openEmpty();
  await tab.pane.getByRole("button", { name: "Gullhaven under Heard" }).click();
  await paneShows(tab, "1,883.50");
  return tab;
}

async function closeMonth(tab) {
  await tab.pane.getByRole("button", { name: "Close month" }).click();
  await tab.pane.getByRole("button", { name: /^Confirm/ }).click();
  await tab.pane.getByRole("button", { name: "Close month" }).waitFor();
}

test("the first visit opens the Silver sample, whose month 10 closes at 11,547.90 SP and stays closed", async () => {
  const tab = await site.firstVisit();
  expect(await amountOf(tab, "Gross income")).toBe(7297);
  expect(await amounts(tab)).toEqual(silverBudget());
  await paneShows(tab, "7,297");

  await closeMonth(tab);
  await tab.reload();
  expect(await amountOf(tab, "Opening treasury")).toBe(11547.9);
  await paneShows(tab, "11,547.90");
});

test("the Heard sample grosses 1,883.50 gp and closes at 1,227.97", async () => {
  const tab = await openHeard();
  expect(await amountOf(tab, "Gross income")).toBe(1883.5);
  await closeMonth(tab);
  expect(await amountOf(tab, "Opening treasury")).toBe(1227.97);
  await paneShows(tab, "1,227.97");
});

test("a larger town changes the Budget sheet and the pane alike", async () => {
  const tab = await site.open();
  await tab.type((await tab.table("ReeveSettlements")).place("Gullhaven", "People"), 2900);
  expect(await amounts(tab)).toEqual(silverBudget({ urban: 600 + 500 * 0.3 }));
  await paneShows(tab, "7,447");
});

test("a typed formula gives its answer, and a bad one says why in the pane", async () => {
  const tab = await site.open();
  await tab.type("By hand!A60", "=REEVE.OVERHEAD(7000)", '=reeve.tradeprice("silk","Darokn")');
  expect(await tab.cells("By hand!A60:B60")).toEqual([[4200, { error: "#VALUE!" }]]);
  await tab.select("By hand!B60");
  await paneShows(tab, /"Darokn" is not a known city. Did you mean Darokin\?/);
});

test("a misspelt terrain gives a message that names its cell and leads to it", async () => {
  const tab = await site.open();
  await tab.type("Hexes!E11", "hils");
  const problems = (await lines(tab)).filter((line) => line[1] === "Problem");
  expect(problems.join(" ")).toMatch(/Terrain.*"hils".*hills/);
  expect(await amountOf(tab, "Gross income")).toBeUndefined();

  await paneShows(tab, /"hils"/);
  await tab.pane.getByText("Hexes!E11").first().click();
  await tab.selects({ row: 10 });
  expect(await tab.call("selection")).toMatchObject({ sheet: "Hexes", row: 10, column: 4 });
});

test("the whole Budget is right after a typed row, an inserted row, an inserted column, undoing and reloading", async () => {
  const tab = await site.open();
  const extent = async () => (await tab.table("ReeveHexes")).area;

  await tab.type("Hexes!A16", "0113", "Gullhaven", "", "rural", "plains", "", 400);
  expect((await tab.table("ReeveHexes")).rows.at(-1)).toMatchObject({ Hex: "0113", People: 400 });
  expect(await amounts(tab)).toEqual(silverBudget({ rural: 4970 }));

  await tab.select("Hexes!A6");
  await tab.command("sheet.command.insert-row-before", { value: 1 });
  await tab.type("Hexes!A6", "0114", "Gullhaven", "", "rural", "plains", "", 100);
  expect(await amounts(tab)).toEqual(silverBudget({ rural: 5070 }));

  await tab.select("Hexes!C6");
  await tab.command("sheet.command.insert-col-before", { value: 1 });
  expect(await extent()).toMatchObject({ rows: 15, columns: 9 });
  expect(await amounts(tab)).toEqual(silverBudget({ rural: 5070 }));

  await tab.page.keyboard.press("Control+z");
  expect(await extent()).toMatchObject({ rows: 15, columns: 8 });
  for (let step = 0; step < 6; step++) await tab.page.keyboard.press("Control+z");
  expect(await extent()).toMatchObject({ rows: 14, columns: 8 });
  expect(await amounts(tab)).toEqual(silverBudget({ rural: 4970 }));

  const before = await tab.sheet("Budget");
  await tab.reload();
  expect(await tab.sheet("Budget")).toEqual(before);
  const boldAt = (row) => (window as any).reeve.workbook.book.sheet("Budget").getComposedCellStyle(row, 3).bl === 1;
  expect([await tab.page.evaluate(boldAt, 10), await tab.page.evaluate(boldAt, 11)]).toEqual([false, true]);
  await tab.type("Hexes!A17", "0115", "Gullhaven", "", "rural", "plains", "", 50);
  expect(await amounts(tab)).toEqual(silverBudget({ rural: 5020 }));
  await paneShows(tab, "7,747");
});

test("the hand-laid ledger gives Gullhaven's income, net and overhead for months 10 to 12", async () => {
  const rows = await (await site.open()).sheet("By hand");
  const figures = (label) => rows.filter((row) => row[0] === label).map((row) => row.slice(1, 4));
  expect(figures("Income")).toEqual([
    [7297, 7046.5, 7808.55],
    [1883.5, 1686.95, 1880.9],
  ]);
  expect(figures("Net of dues")).toEqual([
    [5107.9, 4932.55, 5465.98],
    [1318.45, 1180.86, 1316.63],
  ]);
  expect(figures("Overhead")).toEqual([[659.23, 659.23, 659.23]]);
});
