import { DUCHY } from "../../src/edition/duchy";
import { createCampaign } from "../../src/workbook";
import { duchyInMemory, LAST_TREASURIES } from "../support/duchy";
import { rowsIn } from "../workbook/ledger/support";
import { useSite } from "./support";
import { paneOf } from "./support/pane";
import type { Tab } from "./support/tab";

const site = useSite();

/** The page's workbook, called from here. */
const workbookOf = (tab: Tab): any => ({
  host: "browser",
  ...Object.fromEntries(["outline", "read", "write", "select"].map((name) => [name, tab.call.bind(tab, name)])),
});

test("the duchy's two years, entered in the pane's forms, come to the same books as the sample", async () => {
  const tab = await site.openEmpty();
  const workbook = workbookOf(tab);
  await createCampaign(workbook, DUCHY.draft);
  const gm = paneOf(tab);
  await gm.button("Close month").waitFor();

  let chosen = "Wendmere";
  async function turnTo(domain) {
    if (domain !== chosen) await gm.fill({ Domain: (chosen = domain) });
  }

  /** `more` is under More, and `dice` are typed as real ones. */
  async function act(domain, title, answers = {}, { more = undefined, dice = {} }: any = {}) {
    if (!(await gm.view("actions").isVisible())) await gm.tool("Actions");
    await turnTo(domain);
    await gm.view("actions").getByText(title, { exact: true }).click();
    await gm.fill(answers);
    if (more) await gm.press("More").then(() => gm.fill(more));
    for (const [label, total] of Object.entries(dice)) await gm.dice(label, total);
    await gm.press(title);
    await gm.view("actions").waitFor();
  }

  const note = (domain, Title, Note) => act(domain, "Make a note", { Title, Note });

  async function pass(months) {
    await gm.tool("Close several months");
    await gm.fill({ Months: months, "Stop for a new event": false });
    await gm.press(new RegExp(`^Close ${months} month`));
    await gm.sees(new RegExp(`^${months} months? closed`));
  }

  async function endYear(villages, mine) {
    await gm.go("Month");
    await gm.press("Close month and year");
    await gm.view("year-end").waitFor();
    for (const [domain, total] of Object.entries(villages)) {
      await turnTo(domain);
      await gm.dice("New villages", total);
      if (domain === "Coldfell") await gm.dice("Old Tom silver mine: depletion", mine);
    }
    await gm.press("Preview the close");
    await gm.confirm();
  }

  await note(
    "Wendmere",
    "A new duchess",
    "Ysolde takes her father's seat at nineteen. The Margrave of Skarn sends no gift",
  );
  const tower = { Project: "Beacon tower", Cost: 750, "Monthly payment": 150 };
  await act("Coldfell", "Start a project", tower, { more: { "Built at": "Fellgate" } });
  await pass(5);

  await act("Coldfell", "Strike with an event", {
    ...{ Event: "Skarn burns the hill farms", Where: ["Hex 0602", "Hex 0703"] },
    ...{ Affects: ["Rural tax"], Change: -100, Months: 3, Confidence: -10 },
  });
  await act("Wendmere", "Declare war", { Against: "Skarn" }, { more: { Name: "The Silver War" } });
  await act("Wendmere", "Take scutage", { Vassal: "Saltmouth", Knights: 10 });
  await act("Wendmere", "Call vassals to arms");
  const levy = { Number: 300, "Raised from": "0403", Region: "threatened" };
  await act("Wendmere", "Recruit", levy, { more: { Name: "Lakeside levy" }, dice: { "Mood of the region": 3 } });
  await pass(2);

  const loan = { Principal: 3000, Lender: "Saltmouth", Interest: 1, Instalment: 150 };
  await act("Wendmere", "Borrow", loan, { more: { Name: "War loan" } });
  await act("Wendmere", "Record losses", { Force: "Lakeside levy", Number: 80 });
  await note(
    "Wendmere",
    "Battle of Fellgate",
    "The levy holds the pass until Count Odo's riders take Skarn in the flank",
  );
  await act("Wendmere", "Supply a siege", { "Siege of": "Skarn Keep", Land: "borderland", Soldiers: 400 });
  await pass(3);

  await act("Wendmere", "Take a ransom", { Captive: "the Margrave", Amount: 1200 });
  await act("Wendmere", "End a war");
  await act("Wendmere", "Disband", { Force: "Lakeside levy" });
  await gm.tool("Own lines");
  await gm.press("Add a line");
  await gm.fill({ Name: "Hearth tax", Rate: 0.2, "For each": ["Families"] });
  await gm.shows("This month", "474.80 gp");
  await gm.press("Add");
  await gm.view("own-lines").waitFor();
  await pass(1);
  await endYear({ Wendmere: 9, Harrowfield: 17, Coldfell: 14, Saltmouth: 21 }, 57);

  await act("Wendmere", "Found a village", {
    Name: "Peacehaven",
    Hex: "0503",
    People: 120,
    From: ["Hex 0503"],
    Gift: 100,
  });
  await pass(2);

  const dead = { "Per cent lost in the country": 9, "Per cent lost in settlements": 22 };
  await act("Saltmouth", "Plague or invasion", { Confidence: -10 }, { dice: dead });
  const upriver = { Where: ["Highwend", "Ashford"], Confidence: -5, When: "Lambing 413" };
  await act("Wendmere", "Plague or invasion", upriver, { dice: { "Per cent lost in settlements": 14 } });
  await pass(5);

  await act("Wendmere", "Cede land", { Land: ["Hex 0405"], To: "Harrowfield" });
  await note("Harrowfield", "A debt of honor", "The duchess gives Ashford for Fellgate, and her sister's hand with it");
  await act("Harrowfield", "Hold a festival", { Name: "The count's wedding", Cost: 400, Confidence: 10 });
  await pass(4);
  await endYear({ Harrowfield: 30, Wendmere: 12, Coldfell: 22, Saltmouth: 15 }, 100);

  const last = (await rowsIn(workbook, "Months")).slice(-4);
  expect(Object.fromEntries(last.map(({ Domain, Treasury }) => [Domain, Treasury]))).toEqual(LAST_TREASURIES);
  const sample = await duchyInMemory();
  for (const table of ["Journal", "Hexes", "Settlements", "Holdings", "Forces", "Loans"])
    expect(await rowsIn(workbook, table)).toEqual(await rowsIn(sample, table));
}, 900_000);

test("the Welcome view opens the duchy, whose history is sound", async () => {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  await gm.press(/^The Duchy of Wendmere/);
  await gm.sees("Two years are played");
  await gm.shows("Opening treasury", "6,892.14 gp");
  await gm.go("History");
  await gm.press("Check history");
  await gm.sees(/24 months/);
});
