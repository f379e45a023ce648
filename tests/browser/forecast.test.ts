import { useSite } from "./support";

const site = useSite();

async function openTool(name, options = {}) {
  const tab = await site.open(options);
  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await tab.pane.getByRole("button", { name }).click();
  return tab;
}

const figures = (tab, label) => tab.pane.getByRole("row", { name: label }).getByRole("cell").allInnerTexts();
const coins = (text) => Number(text.replace("−", "-").replace(/[^\d.-]/g, ""));

test("can we afford fifty more archers? Both futures show, and the ledger changes only when told", async () => {
  const tab = await openTool(/^Forecast/);
  const forces = async () => (await tab.table("ReeveForces")).rows;
  const before = await forces();
  await tab.pane.getByRole("button", { name: "What if…" }).click();
  await tab.pane.getByLabel("Troops", { exact: true }).selectOption("archer");
  await tab.pane.getByLabel("Number").fill("50");
  await tab.pane.getByRole("button", { name: "Compare" }).click();
  await tab.pane.getByRole("columnheader", { name: "What if" }).waitFor();
  await tab.pane.getByRole("progressbar").waitFor({ state: "detached" });

  const [asItIs, whatIf] = (await figures(tab, "Treasury at the end")).map(coins);
  expect(asItIs - whatIf).toBeCloseTo(50 * 5 * 24);
  expect(await figures(tab, "Square keep finishes")).toEqual(["Y2 M5", "Y2 M5"]);
  expect(await tab.axe()).toEqual([]);
  expect(await forces()).toEqual(before);

  await tab.pane.getByRole("button", { name: "Apply to the ledger" }).click();
  await tab.pane.getByText("Applied to the ledger").waitFor();
  expect((await forces()).slice(before.length)).toMatchObject([{ Troops: "archer", Number: 50, From: "Y1 M10" }]);
});

test("a long forecast leaves the functions free, and keeps its picture when it is stopped", async () => {
  const tab = await openTool(/^Forecast/);
  await tab.pane.getByLabel("Years").fill("10");
  await tab.pane.getByLabel("Runs").fill("10000");
  await tab.pane.getByRole("button", { name: "Run forecast" }).click();
  await tab.pane.getByRole("table", { name: "Forecast" }).waitFor();
  await tab.type("Hexes!M1", "=REEVE.OVERHEAD(7000)");
  expect(await tab.cell("Hexes!M1")).toBe(4200);
  await tab.pane.getByRole("button", { name: /Cancel|Stop/ }).click();
  await tab.pane.getByRole("progressbar").waitFor({ state: "detached" });
  expect(await figures(tab, "Treasury at the end")).toHaveLength(1);
});

test("a click on the map selects the hex's row", async () => {
  const tab = await openTool(/^Map/, { dark: true });
  await tab.pane.getByRole("tab", { name: "Income" }).click();
  const { x, y } = await tab.pane.getByText("10", { exact: true }).boundingBox();
  await tab.page.mouse.click(x + 5, y + 10);
  await tab.pane.getByText("200 people, and about 1,400 SP a month").waitFor();
  await tab.selects({ sheet: "Hexes" });
  expect(await tab.call("selection")).toMatchObject((await tab.table("ReeveHexes")).place("10", "Hex"));
  expect(await tab.axe()).toEqual([]);
});

test("the charts show where the month's money comes from and goes", async () => {
  const tab = await openTool(/^Charts/);
  const text = (name) => tab.pane.getByRole("group", { name }).innerText();
  expect(await text("Where it comes from")).toMatch(/7,297 SP\s+Rural tax\s+4,570/);
  expect(await text("Where it goes")).toMatch(/7,749.10 SP\s+Square keep\s+3,000/);
});
