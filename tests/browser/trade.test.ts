import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

function hands(tab) {
  const { pane } = tab;
  const driver = paneOf(tab);
  const gm = {
    ...driver,
    figures: async (name) => (await pane.getByRole("table", { name, exact: true }).innerText()).replace(/\s+/g, " "),
    async dice(totals) {
      for (const [label, total] of Object.entries(totals)) await driver.dice(label, total);
    },
    /** Presses a button that writes to the log, and waits for the line that reports it. */
    async step(name, report) {
      await gm.press(name);
      await pane.locator("[data-footer]").getByText(report).waitFor();
    },
    async add(form, answers, submit, report) {
      await gm.press(form);
      await gm.fill(answers);
      await gm.step(submit, report);
    },
    async deal(side, goods, roll, terms) {
      await gm.press(`${side} ${goods}`);
      await gm.dice({ Price: roll });
      await gm.step("Ask the price", `Price of ${goods}`);
      await gm.fill(terms);
      await gm.step(side, new RegExp(`^(Bought|Sold) \\d+ ${goods}`));
    },
    audit: async () => expect(await tab.axe()).toEqual([]),
  };
  return gm;
}

test("Akorros to Darokin, put down half-way, makes 6,586.79 SP and merchant level 2", async () => {
  const tab = await site.open();
  const gm = hands(tab);
  await gm.tool("Trade");
  await gm.press("New venture");
  await gm.fill({ Name: "Silk run", Merchant: "Mira", "Starts in": "Akorros", Purse: 3200, "Broker Points": 2 });
  await gm.fill({ Bargaining: 14, Appraisal: 13, "Guild member": true });
  await gm.press("Start the venture");

  await gm.dice({ Merchants: 3 });
  await gm.fill({ "Add Broker Points": false });
  await gm.step("Roll up the market", "4 merchants due");
  await gm.sees("Week 1: 2 of 4 merchants here.");
  await gm.dice({ Cargo: 90, "Which kind": 70, Loads: 4 });
  await gm.step("Meet the next merchant", "4 loads of silk");
  await gm.dice({ Cargo: 37, "Which kind": 1, Loads: 9 });
  await gm.step("Meet the next merchant", "9 loads of tea");
  await gm.deal("Buy", "silk", 11, { "Their Bargaining": 12 });
  await gm.deal("Buy", "tea", 9, { Loads: 6, "Their Bargaining": 12 });
  await gm.audit();

  await gm.press("Next: fit out");
  await gm.add("Add animals", { Animal: "draft horse", "How many": 3 }, "Add", "draft horse × 3");
  await gm.add("Add a wagon", { Wagon: "medium wagon" }, "Add", "medium wagon × 1");
  await gm.add("Hire crew", { Role: "Guards", "How many": 4, "Wage each": 3 }, "Hire", "Guards × 4");
  await gm.add("Hire crew", { Role: "Driver", "Wage each": 2 }, "Hire", "Driver × 1");
  expect(await gm.figures("Load")).toContain("Cargo and food 145 hwt Room at full speed 175 hwt");

  await gm.add("Hire crew", { Role: "Cook", "Wage each": 9 }, "Hire", "Cook × 1");
  await gm.step("Remove Cook", "Parted with Cook × 1, for 9 SP");
  await gm.press("Market");
  await gm.add("Wait in town", { Days: 7 }, "Wait", "7 days in town");

  await gm.press("Travel");
  await gm.fill({ Destination: "Darokin", Miles: 120, Terrain: "good road" });
  await gm.step("Set out", "Set out for Darokin");
  const day = async (Weather, Road, report) => {
    await gm.dice({ Weather, Road });
    await gm.step("Travel a day", report);
  };
  await day(12, 40, "Clear; road clear");
  await day(90, 30, "Light rain; road clear");

  await tab.reload();
  await gm.tool("Trade");
  await gm.press(/^Silk run Mira · Day 10, 69 miles from Darokin/);
  await day(98, 64, "Heavy rain; road rough");
  await day(20, 95, "Clear; road mired");
  await gm.step("Undo", "Heavy rain; road rough");
  await day(20, 70, "Clear; road muddy; 1 mishap");
  await gm.audit();
  await day(35, 10, "Partly cloudy");

  await gm.press("Go to market");
  await gm.step("Roll up the market", /merchants due/);
  await gm.dice({ "Loads wanted": 10 });
  await gm.step("Find a buyer", "A buyer for 10 loads");
  await gm.deal("Sell", "silk", 10, { "Their Bargaining": 11 });
  await gm.deal("Sell", "tea", 12, { "Their Bargaining": 11 });
  await gm.add("Wait in town", { Days: 7 }, "Wait", "7 days in town");
  await gm.press("Next: the accounts");
  expect(await gm.figures("Accounts")).toMatch(/^Sales 9,625.50 SP Purchases −2,925 SP .* Profit 6,586.79 SP$/);
  await gm.audit();
  await gm.step("Split the profit", "Split of 6,586.79 SP");
  await gm.step("Add 6,586 MXP", "merchant level 2");
  await gm.add("Post to a domain", {}, "Post", "Posted 6,586.79 SP to Gullhaven");
  expect(await tab.pane.getByRole("button", { name: /MXP|Post|Undo/ }).count()).toBe(0);

  expect((await tab.table("ReeveMerchantXP")).rows).toMatchObject([{ Merchant: "Mira", MXP: 6586 }]);
  expect((await tab.table("ReevePayments")).rows).toMatchObject([
    { Month: "Y1 M10", Kind: "windfall", Amount: 6586.79 },
  ]);
  expect((await tab.sheet("Budget")).flat()).toContain("Silk run: Mira's share");
}, 300_000);

test("the finder leads to a voyage that is run on the pane's own dice and paid out in shares", async () => {
  const tab = await site.open({ dark: true });
  const gm = hands(tab);
  await gm.tool("Trade finder");
  await gm.fill({ From: "Akorros", Purse: 9000, "Capacity (hwt)": 20, "Broker Points": 2 });
  await gm.sees("Gems to Freiburg");
  await gm.press("Give a distance");
  await gm.fill({ "From Akorros to": "Darokin", Miles: 120 });
  await gm.press("Keep it");
  await gm.sees(/in 7 days/);
  expect(await gm.figures("Best runs")).toMatch(/^Run A day Risk Gems to Darokin/);
  await gm.audit();
  await gm.press("Start a venture here");
  await gm.fill({
    Name: "Lake crossing",
    Merchant: "Osk",
    By: "ship",
    Navigation: 20,
    "Trade type": "transport for hire",
  });
  await gm.press("Start the venture");

  await gm.dice({ Merchants: 9 });
  await gm.press("Roll up the market");
  await gm.sees("1d6 cannot roll 9");
  await gm.dice({ Merchants: "" });
  await gm.step("Roll up the market", /merchants due/);
  await gm.step("Meet the next merchant", /on offer/);

  await gm.press("Outfit");
  await gm.add("Add a ship", { Ship: "Heron", Hold: 1000, "Miles a day": 72 }, "Add", "Added Heron");
  await gm.add("Sign on for shares", { Rank: "able seaman", "How many": 15 }, "Sign on", "able seaman × 15");
  await gm.press("Next: travel");
  await gm.fill({ Destination: "Akesoli", Miles: 60 });
  await gm.step("Set out", "Set out for Akesoli");
  await gm.step("Sail a day", "Navigation: success");
  await gm.press("Accounts");
  await gm.add("Add income", { "What for": "Freight", Amount: 1015 }, "Add", "Freight");
  await gm.step("Split the profit", "Split of 1,000 SP");
  expect(await gm.figures("Shares")).toBe(
    "The guild's cut 600 SP Osk 10 shares 100 SP Able seaman × 15 30 shares 300 SP",
  );

  await gm.tool("Port");
  expect(await gm.figures("What Port lacks")).toMatch(/Deep dock .* In all 14,000 SP$/);
}, 300_000);

test("a volatile day asks for four more rolls, and a tornado for the party's choice and its strike", async () => {
  const tab = await site.open();
  const gm = hands(tab);
  await gm.tool("Trade");
  await gm.press("New venture");
  await gm.fill({ Name: "Mule train", Merchant: "Osk", "Starts in": "F" });
  await gm.press("Start the venture");
  await gm.press("Buy other goods");
  await gm.fill({ Goods: "weapons" });
  await gm.press("Ask the price");
  await gm.fill({ "Base price": 400 });
  await gm.dice({ Price: 11 });
  await gm.step("Ask the price", "Price of weapons");
  await gm.fill({ Loads: 5 });
  await gm.press("Appraisal and more");
  await gm.fill({ "Their Appraisal": 10 });
  await gm.dice({ "Their appraisal": 20 });
  // The seller takes 400 for 600, and will go no lower than a quarter off that.
  await gm.step("Buy", "Bought 5 weapons at 450");

  await gm.press("Outfit");
  await gm.add("Add animals", { Animal: "mule", "How many": 2 }, "Add", "mule × 2");
  await gm.press("Next: travel");
  await gm.fill({ Destination: "Darokin", Miles: 100 });
  await gm.step("Set out", "Set out");
  await gm.dice({ Weather: 63, Road: 1, "Volatile 1": 10, "Volatile 2": 62, "Volatile 3": 50, "Volatile 4": 90 });
  await gm.dice({ "Volatile 5": 90 });
  await gm.step("Travel a day", "Volatile");
  await gm.dice({ Weather: 75, Road: 1 });
  await gm.fill({ "Push on": true });
  await gm.dice({ "Tornado strike": 20, "Tornado damage": 2 });
  await gm.step("Travel a day", "60% of wagons, animals and cargo");
  await gm.sees("46 of 100 miles");
  await gm.press("Market");
  await gm.audit();
  expect(await gm.figures("Your cargo")).toBe("Weapons Cost 900 SP, 20 hwt 2 loads");
}, 300_000);
