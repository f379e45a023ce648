import { strFromU8, unzipSync } from "fflate";
import { closedMonthsOf } from "../../../src/ledger/campaign/past";
import { isActive } from "../../../src/ledger/campaign/campaign";
import { makePlayersPage } from "../../../src/taskpane/players-page/make";
import { chatFor } from "../../../src/workbook/sharing/chat";
import { openPlayersCopy } from "../../../src/workbook/sharing/players-copy";
import { close, inMemory, open } from "../ledger/support";
import { tryAction } from "../../support/actions";
import { vale } from "../../support/campaign";
import { withRows } from "../../support/gullhaven";
import { Play, playedCampaign } from "../../support/play";
import { Chance } from "../../support/random-campaign";
import { change, correct } from "./evenings";

async function chat({ workbook, campaign }) {
  const texts = [];
  for (const domain of campaign.domains)
    for (const { Month } of closedMonthsOf(campaign, domain))
      texts.push(await chatFor(workbook, campaign, domain, Month));
  return texts.join("\n");
}

async function playersCopy({ workbook, campaign }) {
  await openPlayersCopy(
    workbook,
    campaign.domains.map(({ name }) => name),
  );
  return Object.values(unzipSync(workbook.copies.at(-1).xlsx))
    .map((part) => strFromU8(part))
    .join();
}

async function playersPage({ workbook, campaign }) {
  const names = campaign.domains.filter(({ facts }) => isActive(facts, campaign.month)).map(({ name }) => name);
  return (await makePlayersPage(workbook, names)).html;
}

/** All that players get, as text. Another output is one more entry. */
const OUTPUTS = [chat, playersCopy, playersPage];

async function allThatPlayersGet(workbook) {
  const { campaign } = await open(workbook);
  let text = "";
  for (const output of OUTPUTS) text += await output({ workbook, campaign });
  return text;
}

const [Domain, Month, Secret] = ["Vale", "Y1 M12", "yes"];
const lastMonth = (book, rows, facts = {}) =>
  vale(
    book,
    facts,
    { Hexes: [{ Hex: "1", Domain, Category: "rural", People: 9000 }], ...rows },
    { "Players can open": "no", "First month": 12 },
  );

test.each([
  ["heard", "plague", /plague/i],
  ["silver", "population change", /doubled/i],
])("under %s, the year end tells of a %s only if it was no secret", async (book, Kind, telltale) => {
  for (const secrecy of [{ Secret }, {}]) {
    const workbook = await inMemory(
      lastMonth(book, { Events: [{ Event: "Omen", Domain, Month, Kind, "Toll at year end": "yes", ...secrecy }] }),
    );
    await close(workbook);
    expect(telltale.test(await allThatPlayersGet(workbook))).toBe(!("Secret" in secrecy));
  }
});

test("a liege's players hear of lent troops only if they are no secret", async () => {
  for (const secrecy of [{ Secret }, {}]) {
    const Forces = [{ Force: "Guard", Domain, Troops: "archer", Number: 20, Lent: "yes", ...secrecy }];
    const Domains = [{ Domain: "Shire", Rulebook: "silver" }];
    const workbook = await inMemory(lastMonth("silver", { Forces, Domains }, { Liege: "Shire" }));
    await close(workbook);
    expect(/soldiers lent/.test(await allThatPlayersGet(workbook))).toBe(!("Secret" in secrecy));
  }
});

test("a secret sum that was left out stays secret when it is corrected, and corrected again", async () => {
  const Events = [{ Event: "Zebra's plot", Domain, Month, Secret }];
  const workbook = await inMemory(lastMonth("silver", { Events }));
  await close(workbook);
  const cost = { domain: Domain, month: Month, kind: "cost" };
  await correct(workbook, { ...cost, line: "Zebra's plot", right: 70 });
  await correct(workbook, { ...cost, line: "Zebra's bribe", right: 40, shownAs: "Alms" });
  await correct(workbook, { ...cost, line: "Zebra's bribe", right: 55 });
  await close(workbook);
  const text = await allThatPlayersGet(workbook);
  expect(text).not.toMatch(/zebra/i);
  expect(text).toContain("Correction 3 to Y1 M12: Alms: −15");
});

const KEYS = {
  Holdings: "Holding",
  Forces: "Force",
  Events: "Event",
  Payments: "Payment",
  "Own lines": "Own line",
  Loans: "Loan",
};

/** Half the rows that can be secret are, with a telltale word in their names and notes. */
function withTelltales(draft, chance: Chance) {
  const rows = { ...draft.rows };
  for (const [table, key] of Object.entries(KEYS)) {
    rows[table] = rows[table].map((row) =>
      /Pension|Hearth/.test(row[key]) || chance.oneIn(2)
        ? row
        : {
            ...row,
            [key]: `Zebra ${row[key]}`,
            Secret,
            ...(/Events|Payments|Own/.test(table) && { Note: "Zebra knows" }),
          },
    );
  }
  const plague = { Event: "Zebra pox", Domain: rows.Domains[0].Domain, Month: "Y1 M11", Kind: "invasion", Secret };
  const Events = rows.Domains[0].Rulebook === "heard" ? [plague] : [];
  return withRows({ settings: { ...draft.settings, "Players can open": "no" }, rows }, { Events });
}

test.each([0, 5, 7])("no byte that players get in two years tells a secret (%s)", async (seed) => {
  const play = await Play.of(withTelltales(playedCampaign(seed), new Chance(seed)), seed);
  const between = ["correct a sum", "correct a sum", "leave unpaid", "correct a sum", "end"];
  for (let month = 0; month < 24; month++) {
    await play.take("close");
    if (month < 4 || month % 5 === 0) await play.take(between[month % 5]);
  }
  const text = await allThatPlayersGet(play.workbook);
  expect(text).toMatch(/Sundries/);
  expect(text).toMatch(/Correction/);
  expect(text.match(/.{0,60}(zebra|invasion).{0,60}/i)?.[0]).toBeUndefined();
});

const SECRET_CAUSES = {
  "a blockade of a secret port": {
    Holdings: [{ Holding: "Zebra cove", Domain, Kind: "port", Class: "D", "Blockade from": "Y1 M9" }],
  },
  "secret scutage": {
    Payments: [{ Payment: "Zebra's fee", Domain, Month, Kind: "cost", Amount: 60, "Paid as scutage": "yes" }],
  },
};

test.each(Object.entries(SECRET_CAUSES))("what follows from %s is secret too", async (_, rows: any) => {
  for (const secrecy of [{ Secret }, {}]) {
    const [[table, [row]]] = Object.entries<any>(rows);
    const workbook = await inMemory(lastMonth("silver", { [table]: [{ ...row, ...secrecy }] }, { Economics: 4 }));
    await close(workbook, 3);
    expect(/Blockade of|down for scutage/.test(await allThatPlayersGet(workbook))).toBe(!("Secret" in secrecy));
  }
});

test("a secret holding that is ceded is not named to either side's players", async () => {
  const Holdings = [{ Holding: "Zebra lodge", Domain, Kind: "other", Income: 5, Secret }];
  const workbook = await inMemory(lastMonth("silver", { Holdings, Domains: [{ Domain: "Moor", Rulebook: "silver" }] }));
  await change(workbook, (campaign) => tryAction(campaign, "cede", { Land: "Zebra lodge", To: "Moor" }).changes);
  await close(workbook);
  expect(await allThatPlayersGet(workbook)).not.toMatch(/zebra/i);
});
