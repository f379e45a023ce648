import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

async function setUp(answers) {
  const tab = await site.openEmpty();
  const gm = paneOf(tab);
  await gm.press("New campaign");
  await gm.fill(answers);
  await gm.press("Create campaign");
  await gm.view("month").waitFor();
  return { tab, gm };
}

test("a campaign under own is set up, given rules and a vassal, played for a year and corrected", async () => {
  const { tab, gm } = await setUp({
    Rulebook: "own",
    Name: "Ash",
    Settled: 2,
    "People in a hex": 250,
    "It has a liege": false,
  });
  await gm.press("Own lines");
  await gm.press(/^An economy by families/);
  // 100 families give 10 in kind and 1 + 2 + 1 + 3 in coin, and a tenth of all 17 is tithed.
  await gm.shows("With these rules", "+530 gp");
  await gm.press("Bring in");

  await gm.press("Add a line");
  await gm.fill({ Name: "Road menders", "It is": "cost", Rate: 4, "For each": ["Hexes"] });
  await gm.press("More");
  await gm.fill({ Times: "Roads", Figure: 3 });
  await gm.shows("This month", "−24 gp");
  expect(await tab.axe("[data-view=own-line]")).toEqual([]);
  await gm.press("Add");
  await gm.sees("Cost: 4 × hexes × Roads");

  await gm.press(/^Road menders/);
  await gm.press("More");
  await gm.fill({ Times: "Mineral" });
  expect(await gm.input("Figure").inputValue()).toBe("1");
  await gm.fill({ Name: "Tithe", Rate: 9 });
  await gm.press("Save");
  await gm.sees('Another own line is called "Tithe".');
  await gm.press("Cancel");
  await gm.sees("Cost: 4 × hexes × Roads");

  await gm.go("Realm");
  await gm.press(/^Add a domain/);
  await gm.fill({ Name: "Elm", Liege: "Ash" });
  await gm.press("Add");
  await gm.add("Add to Hexes", { Name: "Elm farms", People: 50 });
  await gm.go("Month");
  // Elm's 10 families give 110, of which its liege takes 22 and the church 11.
  await gm.shows("Closing treasury", "−23 gp");
  await gm.press("Close month");
  await gm.sees("Elm is 23 gp short");
  await gm.press("Borrow");
  await gm.fill({ Principal: 400, Lender: "Ash", Interest: 1 });
  await gm.press("Borrow");
  await gm.confirm();

  await gm.press("Close several months");
  await gm.fill({ Months: 11 });
  await gm.press("Close 11 months");
  await gm.sees("11 months closed");
  await gm.go("Month");
  await gm.fill({ Domain: "Ash" });
  // Twelve months of 530 - 24 + 22, less the loan, and eleven of its interest.
  await gm.shows("Opening treasury", "5,980 gp");

  await gm.tool("Correct a past month");
  await gm.fill({ Month: "Y1 M3", "What was wrong": "Tax", "It should have been": 200 });
  await gm.shows("In all", "+90 gp");
  await gm.press("Post the correction");
  await gm.shows("Correction to Y1 M3: Tithe", "−10 gp");
});

test("Andrievski's Fenswick keeps 305.09 gp", async () => {
  const { gm } = await setUp({ Rulebook: "heard", Name: "Fenswick" });
  await gm.go("Realm");
  await gm.add("Add to Hexes", { Name: "Farms", Category: "rural", People: 1463 });
  await gm.add("Add to Hexes", { Name: "Fells", Category: "borderland", People: 252 });
  await gm.tool("Own lines");
  await gm.press(/^Resources and service/);
  await gm.press("Bring in");
  await gm.go("Month");
  await gm.shows("Gross income", "2,224.60 gp");
  await gm.shows("Closing treasury", "305.09 gp");
});
