import { addSum, settle } from "../../src/books/silver/ventures/accounts";
import { record, startVenture } from "../../src/books/silver/ventures/book";
import { postToDomain, postToMxp } from "../../src/books/silver/ventures/posting";
import { openVenture } from "../../src/books/silver/ventures/summary";
import { endDomain, handOver } from "../../src/ledger/amendments/succession";
import { applyChanges, createCampaign } from "../../src/workbook";
import { changesFor, readTrade } from "../../src/workbook/books/silver/ventures";
import { acceptOrder, ordersIn, refuseOrder } from "../../src/workbook/sharing/orders";
import { close, open } from "../workbook/ledger/support";
import { change, correct } from "../workbook/sharing/evenings";
import { giveOrders } from "../workbook/sharing/players";

/* Campaigns that use every kind of row that Reeve adds for a GM. The fixtures are written by playing them. */

const land = (Domain, People) => ({ Hex: "1", Domain, Category: "rural", People });
const sum = (Payment, Domain, Month, Kind, Amount, more = {}) => ({ Payment, Domain, Month, Kind, Amount, ...more });
const always = { Until: "no end" };

const waiting = async (workbook) => ordersIn(await open(workbook)).waiting;

async function accept(workbook, ...orders) {
  await giveOrders(workbook, ...orders);
  for (let left = orders.length; left > 0; left--) await acceptOrder(workbook, (await waiting(workbook))[0]);
}

/** A venture that makes 900 SP, which go to the merchant's MXP and to a domain. */
async function trade(workbook, Venture, domain) {
  const read = async () => {
    const { campaign } = await open(workbook);
    return { campaign, book: (await readTrade(workbook, campaign)).book };
  };
  const facts = { Venture, Merchant: "Mira", "Starts in": "Akorros", "Broker Points": 2, Bargaining: 14 };
  await applyChanges(workbook, startVenture((await read()).book, facts));
  for (const decide of [
    (venture) => record(venture, addSum("income", "Fares", 90_000)),
    (venture) => record(venture, settle(venture)),
    (venture) => postToMxp(venture, "Mira"),
    (venture, campaign) =>
      postToDomain(venture, "Mira", { campaign, domain: campaign.domainNamed(domain), freeOfDues: false }),
  ]) {
    const { campaign, book } = await read();
    const { venture } = openVenture(book, Venture);
    await applyChanges(workbook, await changesFor(workbook, campaign, venture, (now) => decide(now, campaign)));
  }
}

/** Four months under Silver. Fen ends, and Vale changes hands. A correction and an order wait in the fifth. */
export async function duchy(workbook) {
  const Domain = "Vale";
  await createCampaign(workbook, {
    settings: { Name: "The duchy", "Players can open": "no" },
    rows: {
      Domains: [
        { Domain, Rulebook: "silver", Liege: "Shire", Church: "Abbey", Ruler: "Ada", "Opening treasury": 9000 },
        { Domain: "Fen", Rulebook: "silver", Liege: "Shire", "Opening treasury": 300 },
        { Domain: "Shire", Rulebook: "silver", Liege: "Crown", "Opening Confidence": 360 },
        { Domain: "Crown", Rulebook: "silver" },
        { Domain: "Abbey", Rulebook: "silver", Kind: "theocracy" },
      ],
      Hexes: [land(Domain, 4000), land("Fen", 600), land("Shire", 7000), land("Crown", 20_000), land("Abbey", 200)],
      Holdings: [{ Holding: "Spies", Domain, Kind: "other", Upkeep: 35, Secret: "yes", "Shown as": "Falconry" }],
      Forces: [{ Force: "Guard", Domain, Troops: "archer", Number: 30 }],
      Projects: [{ Project: "Mill", Domain, Cost: 1500, "Monthly payment": 500, Income: 40 }],
      Events: [
        { Event: "Storm", Domain, Month: "Y1 M2" },
        { Event: "Treason", Domain, Month: "Y1 M3", Confidence: -7, Secret: "yes" },
        { Event: "Flood", Domain, Month: "Y1 M4" },
        { Event: "minor fires", Domain: "Shire", Month: "Y1 M5" },
      ],
      Payments: [
        sum("Pension", Domain, "Y1 M1", "cost", 60, always),
        sum("Rent", Domain, "Y1 M1", "cost", 25, { ...always, To: "Crown" }),
        sum("Tribute", Domain, "Y1 M1", "dues", 80, { ...always, To: "Crown" }),
        sum("Bribe", Domain, "Y1 M1", "cost", 45, { "Shown as": "Alms" }),
        sum("Wool", Domain, "Y1 M1", "income", 700, always),
        sum("Wreck", "Fen", "Y1 M2", "windfall", 400),
      ],
      Overrides: [
        { Override: "Rural tax", Domain, Month: "Y1 M1", Amount: 3500, Reason: "A poor harvest" },
        { Override: "Liege's share", Domain, Month: "Y1 M2", Unpaid: "yes", Reason: "Defiance" },
        { Override: "Pension", Domain, Month: "Y1 M4", Unpaid: "yes", Reason: "Short of coin" },
        { Override: "Tithe", Domain, Month: "Y1 M4", Amount: 100, Unpaid: "yes", Reason: "A quarrel" },
        { Override: "Rent", Domain, Month: "Y1 M5", Amount: 10, Reason: "Remitted" },
      ],
    },
  });
  await accept(
    workbook,
    { Order: "recruit", Domain, What: "archers", Number: 10, Amount: 2 },
    { Order: "build", Domain, What: "watchtower", Amount: 4000, "Each month": 500 },
    { Order: "give", Domain, To: "Shire", Amount: 50 },
    { Order: "note", Domain, What: "We ride north" },
  );
  await giveOrders(workbook, { Order: "spend", Domain, What: "a dragon", Amount: 9000 });
  await refuseOrder(workbook, (await waiting(workbook))[0], "None is for sale.");
  await close(workbook, 2);

  await correct(workbook, { domain: Domain, month: "Y1 M1", line: "Wool", right: 900 });
  await change(workbook, (campaign, named) => endDomain(campaign, named("Fen"), named("Shire")));
  await close(workbook);

  await change(workbook, (campaign, named) => handOver(campaign, named(Domain), { Ruler: "Bran", Liege: "Crown" }));
  await correct(workbook, { domain: Domain, month: "Y1 M1", line: "Bribe", right: 55 });
  await trade(workbook, "Silk run", Domain);
  await close(workbook);

  await correct(workbook, { domain: Domain, month: "Y1 M3", line: "Toll", right: 30, kind: "cost", to: "Crown" });
  await accept(workbook, { Order: "spend", Domain, What: "a feast", Amount: 200 });
  await giveOrders(workbook, { Order: "spend", Domain, What: "new banners", Amount: 15 });
}

/** A year end under Heard, with a Kingdom vassal, arrears, and a correction that moves the overhead peak. */
export async function marches(workbook) {
  const Domain = "March";
  await createCampaign(workbook, {
    settings: { Name: "The marches", "Players can open": "no", "First month": 11, "gp per BP": 40 },
    rows: {
      Domains: [
        { Domain, Rulebook: "heard", Liege: "Throne", "Opening treasury": 5000 },
        { Domain: "Throne", Rulebook: "heard", Liege: "outside" },
        { Domain: "Wilds", Rulebook: "kingdom", Liege: "Throne", "Opening treasury": 40, Leadership: 8 },
      ],
      Hexes: [land(Domain, 9000), land("Throne", 30_000), { Hex: "1", Domain: "Wilds", Count: 6, Level: "settled" }],
      Settlements: [{ Settlement: "Ford", Domain, Hex: "1", People: 2400 }],
      Events: [{ Event: "Storm", Domain, Month: "Y1 M12", Cost: 20 }],
      Payments: [
        sum("Fair", Domain, "Y1 M11", "income", 1500),
        sum("Ransom", Domain, "Y1 M12", "cost", 90, { To: "Throne", Secret: "yes" }),
      ],
      Overrides: [
        { Override: "Salt tax", Domain, Month: "Y1 M12", Unpaid: "yes", Reason: "Snow on the road" },
        { Override: "Tithe", Domain, Month: "Y2 M1", Unpaid: "yes", Reason: "No priest came" },
      ],
    },
  });
  await accept(workbook, { Order: "recruit", Domain, What: "light footman", Number: 20, "Raised from": "Ford" });
  await close(workbook, 2);
  await correct(workbook, { domain: Domain, month: "Y1 M11", line: "Fair", right: 150 });
  await close(workbook);
}
