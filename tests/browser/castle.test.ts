import { useSite } from "./support";

const site = useSite();

async function planner() {
  const tab = await site.open();
  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await tab.pane.getByRole("button", { name: /Castle planner/ }).click();
  const input = (label) => tab.pane.getByLabel(label, { exact: true });
  const press = (name) => tab.pane.getByRole("button", { name }).click();
  const row = (table, label) => tab.pane.getByRole("table", { name: table }).getByRole("row", { name: label });
  const figure = (label, table = "Cost and time") => row(table, label).getByRole("cell").last().innerText();
  return { tab, input, press, figure };
}

test("Gullhaven's keep is priced, housed and started as a project", async () => {
  const { tab, input, press, figure } = await planner();
  await press("Add component");
  await input("Leadership").selectOption("good");
  expect([await figure(/^Cost to/), await figure(/^Time/)]).toEqual(["31,500 SP", "51 days"]);

  await press(/Household and rooms/);
  await input("People of status").fill("13");
  expect([await figure(/^Household/, "Household"), await figure(/^Smithy/, "Rooms")]).toEqual(["138", "650 sq ft"]);

  // The plan is in the workbook, so it is still there after a reload.
  while (!JSON.stringify((await tab.table("ReeveDrafts")).rows).includes("13")) await tab.page.waitForTimeout(50);
  await tab.reload();
  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await press(/Castle planner/);
  await tab.pane.getByText("51 days").waitFor();

  await input("Name").fill("=North keep");
  await input("Monthly payment").fill("3000");
  await tab.pane.getByText(/11 months.*Month 8, year 2.*8,547.90 SP/).waitFor();
  expect(await tab.axe("[data-view=castle]")).toEqual([]);
  await press("Start as a project");
  await tab.pane.getByText("=North keep is now in Projects").waitFor();
  expect((await tab.table("ReeveProjects")).rows.at(-1)).toMatchObject({
    Project: "=North keep",
    Cost: 31500,
    Days: 51,
    "Monthly payment": 3000,
    From: "Y1 M10",
    Components: "square keep",
  });
  expect((await tab.sheet("Budget")).find((cells) => cells.includes("=North keep"))).toContain(-3000);
});

test("a larger castle hires the engineer that it lacks, and a name in use is refused", async () => {
  const { tab, input, press, figure } = await planner();
  await tab.pane.getByRole("checkbox", { name: "Near a town" }).uncheck();
  await press("Add component");
  await input("Component").selectOption("castle wall");
  await input("Lengths of 100 feet").fill("5");
  await press("Add component");
  await press("Add component");
  await tab.pane.getByRole("button", { name: "Remove castle wall" }).last().click();
  await input("Subsidy").fill("50");
  await tab.pane.getByRole("tab", { name: "Month" }).click();
  await tab.pane.getByRole("tab", { name: "Tools" }).click();
  await press(/Castle planner/);
  // 100,000 and a tenth for graft, of which half is given.
  expect([await figure(/^Cost to/), await figure(/^Time/), await figure(/^Engineers/)]).toEqual([
    "55,000 SP",
    "200 days",
    "2",
  ]);

  const [{ Project: taken }] = (await tab.table("ReeveProjects")).rows;
  await input("Name").fill(taken);
  await input("Monthly payment").fill("11000");
  await press("Start as a project");
  await tab.pane.locator("[aria-invalid=true]").waitFor();
  expect((await tab.table("ReeveProjects")).rows).toHaveLength(1);

  await input("Name").fill("Citadel");
  await press("Start as a project");
  await tab.pane.getByText("Citadel is now in Projects").waitFor();
  expect((await tab.table("ReeveForces")).rows.at(-1)).toMatchObject({ Staff: "engineer", Number: 1, Until: "Y2 M5" });
});
