import { BY_FAMILIES } from "../../src/books/own/families";
import { addSum, settle } from "../../src/books/silver/ventures/accounts";
import { record, startVenture } from "../../src/books/silver/ventures/book";
import { postToDomain, postToMxp } from "../../src/books/silver/ventures/posting";
import { openVenture } from "../../src/books/silver/ventures/summary";
import { endDomain, handOver } from "../../src/ledger/amendments/succession";
import { applyChanges, createCampaign } from "../../src/workbook";
import { changesFor, readTrade } from "../../src/workbook/books/silver/ventures";
import { acceptOrder, ordersIn, refuseOrder } from "../../src/workbook/sharing/orders";
import { playDuchy } from "../../src/workbook/samples/story";
import { keepDraft } from "../../src/workbook/tables/drafts";
import { close, open, reopen } from "../workbook/ledger/support";
import { change, correct } from "../workbook/sharing/evenings";
import { giveOrders } from "../workbook/sharing/players";
import { tryAction } from "./actions";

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

/** The sample duchy with its last month reopened, a hand-over set aside until it is closed, and a castle in draft. */
export async function wendmere(workbook) {
  await playDuchy(workbook);
  await keepDraft(workbook, ["Castle", "Coldfell"], [{ component: "square keep", quantity: 1 }]);
  await change(workbook, (campaign, named) =>
    handOver(campaign, named("Coldfell"), { Ruler: "Elin", Liege: "Wendmere" }),
  );
  await reopen(workbook);
}

/** A month under the GM's own book, in its own coin, with land that is to be ceded and a loan. */
export async function families(workbook) {
  const Domain = "Holt";
  await createCampaign(workbook, {
    settings: { Name: "The families" },
    rows: {
      Domains: [
        { Domain, Rulebook: "own", Liege: "Weald", "Opening treasury": 500, Mineral: 1 },
        { Domain: "Weald", Rulebook: "own", Animal: 1, Vegetable: 1 },
      ],
      Hexes: [land(Domain, 1000), { ...land(Domain, 500), Hex: "2" }, land("Weald", 2000)],
      "Own lines": BY_FAMILIES.ownLines,
      "House rules": [{ Rule: "own.coin", Value: "crowns" }],
      Loans: [
        { Loan: "Bond", Domain, Lender: "Weald", Month: "Y1 M1", Principal: 1000, Interest: 0.02, Instalment: 300 },
      ],
    },
  });
  await change(workbook, (campaign) => tryAction(campaign, "cede", { Land: "2", To: "Weald", When: "Y1 M3" }).changes);
  await close(workbook);
}
