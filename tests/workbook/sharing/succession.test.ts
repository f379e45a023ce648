import { beginDomain, endDomain, handOver, hasLooseEnds } from "../../../src/ledger/amendments/succession";
import { checkHistory, createCampaign, previewClose } from "../../../src/workbook";
import { HOSTS } from "../ledger/hosts";
import { close, inMemory, open, rowsIn, typeIn } from "../ledger/support";
import { vale } from "../../support/campaign";
import { withRows } from "../../support/gullhaven";
import { change, correct, linesOf, treasuries } from "./evenings";

const land = (Domain, People) => ({ Hex: "1", Domain, Category: "rural", People });
const paying = (Payment, Domain, To, Amount) => ({
  Payment,
  Domain,
  To,
  Amount,
  Kind: "cost",
  Month: "Y1 M1",
  Until: "no end",
});

/** Manor answers to Vale, and Vale and Moor to Crown. Each head pays 1 SP, a liege takes 20% and the tithe is 10%. */
const realm = (rows = {}, facts = {}) =>
  withRows(
    vale(
      "silver",
      { Liege: "Crown", Ruler: "Ada", ...facts },
      {
        Domains: [
          { Domain: "Manor", Rulebook: "silver", Liege: "Vale" },
          { Domain: "Moor", Rulebook: "silver", Liege: "Crown" },
          { Domain: "Crown", Rulebook: "silver" },
        ],
        Hexes: [land("Vale", 1000), land("Manor", 100), land("Moor", 500)],
      },
      { "Players can open": "no" },
    ),
    rows,
  );

/** Vale takes 1,000 and 20 from Manor, and pays 204 and 100. */
const FIRST = { Vale: 716, Manor: 70, Moor: 350, Crown: 304 };

async function afterOneMonth(draft = realm()) {
  const workbook = await inMemory(draft);
  await close(workbook);
  return workbook;
}

const liegesIn = async (workbook) =>
  Object.fromEntries((await rowsIn(workbook, "Domains")).map((row) => [row.Domain, row.Liege]));

describe.each(HOSTS)("in $name", ({ using }) => {
  test(
    "an heir takes the land, treasury, vassals and payments, and the closed months stay",
    () =>
      using(async (workbook) => {
        const Payments = [
          paying("Loan", "Vale", "Crown", 10),
          paying("Rent", "Crown", "Vale", 3),
          paying("Toll", "Vale", "Moor", 1),
        ];
        const Settlements = [{ Settlement: "Mill", Domain: "Vale", Hex: "1", People: 100 }];
        await createCampaign(workbook, realm({ Payments, Settlements }));
        await close(workbook);
        await change(workbook, (campaign, named) => endDomain(campaign, named("Vale"), named("Moor")));
        await close(workbook);
        // The village pays 10, of which 7 are kept. So Vale had 716 + 7 − 10 + 3 − 1.
        expect(await linesOf(workbook, "Y1 M2", "Moor")).toEqual({
          ...{ "Rural tax": 1500, "Urban tax": 10, "Liege's share from Manor": 20, "Treasury from Vale": 715 },
          ...{ "Rent from Crown": 3, "Liege's share": -306, Tithe: -151, Loan: -10 },
        });
        expect(await linesOf(workbook, "Y1 M2", "Vale")).toEqual({});
        expect(await rowsIn(workbook, "Settlements")).toMatchObject([{ Domain: "Moor", Hex: "1 (Vale)" }]);
        expect((await checkHistory(workbook)).findings).toEqual([]);
      }),
    60_000,
  );
});

test("a domain has a budget from its first month to its last, and no other", async () => {
  const Domains = [
    { Domain: "Isle", Rulebook: "silver", Liege: "Crown", From: "Y1 M2", Until: "Y1 M3", "Opening treasury": 5 },
  ];
  const workbook = await inMemory(realm({ Domains, Hexes: [land("Isle", 100)] }));
  await close(workbook, 4);
  const months = (await rowsIn(workbook, "Months")).filter(({ Domain }) => Domain === "Isle");
  expect(months.map(({ Month, Treasury }) => [Month, Treasury])).toEqual([
    ["Y1 M2", 75],
    ["Y1 M3", 145],
  ]);
  expect((await treasuries(workbook)).Crown).toBe(4 * 304 + 2 * 20);
});

test("one that was to begin later can begin now", async () => {
  const Domains = [{ Domain: "Isle", Rulebook: "silver", From: "Y2 M1" }];
  const workbook = await afterOneMonth(realm({ Domains, Hexes: [land("Isle", 100)] }));
  await change(workbook, (campaign, named) => beginDomain(campaign, named("Isle")));
  await close(workbook);
  expect((await treasuries(workbook)).Isle).toBe(90);
});

test("a new liege takes the share from the open month, and the Journal notes the change", async () => {
  const workbook = await afterOneMonth();
  expect(await treasuries(workbook)).toEqual(FIRST);
  await change(workbook, (campaign, named) => handOver(campaign, named("Vale"), { Ruler: "Bran", Liege: "Moor" }));
  await close(workbook);
  // Moor passes on 20% of the 204.
  expect(await treasuries(workbook)).toEqual({ Vale: 1432, Manor: 140, Moor: 863.2, Crown: 444.8 });
  const notes = (await rowsIn(workbook, "Journal")).filter(({ Line }) => Line.startsWith("New "));
  expect(notes.map(({ Working }) => Working)).toEqual(["Now Bran, in place of Ada", "Now Moor, in place of Crown"]);
});

test("with no heir, vassals pass to the liege and payments to the domain stop", async () => {
  const workbook = await afterOneMonth(realm({ Payments: [paying("Rent", "Moor", "Vale", 3)] }));
  await change(workbook, (campaign, named) => endDomain(campaign, named("Vale")));
  await close(workbook);
  expect(await treasuries(workbook)).toEqual({ Vale: 719, Manor: 140, Moor: 697, Crown: 424 });
});

test.each([
  ["its liege", "Vale", "Crown", { Manor: "Crown", Crown: undefined }],
  ["its vassal", "Vale", "Manor", { Manor: "Crown" }],
  ["a vassal's vassal", "Crown", "Manor", { Manor: undefined, Vale: "Manor", Moor: "Manor" }],
])("an heir who was %s does not end up answering to itself", async (_, ended, heir, lieges) => {
  const workbook = await afterOneMonth();
  await change(workbook, (campaign, named) => endDomain(campaign, named(ended), named(heir)));
  expect(await liegesIn(workbook)).toMatchObject(lieges);
  await close(workbook);
});

test.each([
  [undefined, 716 + 700],
  ["Moor", 0],
])("begun again after leaving all to %s, it has %i SP", async (heir, treasury) => {
  const workbook = await afterOneMonth();
  await change(workbook, (campaign, named) => endDomain(campaign, named("Vale"), heir && named(heir)));
  await close(workbook, 2);
  await change(workbook, (campaign, named) => beginDomain(campaign, named("Vale")));
  await close(workbook);
  expect((await treasuries(workbook)).Vale).toBe(treasury);
});

test("a liege that reaches its Until blocks the close until what it left is passed on", async () => {
  const workbook = await afterOneMonth(realm({}, { Until: "Y1 M1" }));
  await expect(previewClose(workbook)).rejects.toThrow("Vale does not exist in Month 2, year 1");
  const isLoose = async () => {
    const { campaign } = await open(workbook);
    return hasLooseEnds(campaign, campaign.domains[0]);
  };
  expect(await isLoose()).toBe(true);
  await change(workbook, (campaign, named) => endDomain(campaign, named("Vale"), named("Moor")));
  expect(await isLoose()).toBe(false);
  await close(workbook);
  expect((await treasuries(workbook)).Moor).toBe(350 + 716 + 350 + 716);
});

test("an ending is refused for the last domain, an heir of another book, or over an open correction", async () => {
  const ending = (workbook, heir = "") =>
    change(workbook, (campaign, named) => endDomain(campaign, named("Vale"), named(heir)));
  await expect(ending(await inMemory(vale("silver")))).rejects.toThrow("The last domain");
  const workbook = await afterOneMonth();
  await correct(workbook, { domain: "Vale", month: "Y1 M1", line: "Rural tax", right: 900 });
  await expect(ending(workbook)).rejects.toThrow("has a correction in the open month");
  await typeIn(workbook, "Domains", { Domain: "Moor" }, "Rulebook", "heard");
  await expect(ending(workbook, "Moor")).rejects.toThrow("another rulebook");
});

test("an heir with rows of the same names is taxed once, and keeps its new troops' type", async () => {
  const both = (cells) => ["Vale", "Moor"].map((Domain) => ({ ...cells, Domain }));
  const workbook = await afterOneMonth(
    realm({
      "Own lines": both({ "Own line": "Hearth tax", Kind: "income", Rate: 0.1, Per: "people" }),
      Forces: both({ Force: "Archers", Number: 10 }),
    }),
  );
  await change(workbook, (campaign, named) => endDomain(campaign, named("Vale"), named("Moor")));
  await close(workbook);
  const lines = await linesOf(workbook, "Y1 M2", "Moor");
  expect(Object.keys(lines).filter((name) => /Hearth/.test(name))).toEqual(["Hearth tax"]);
  expect(lines).toMatchObject({ "Hearth tax": 150, "Troop pay": -20 * 5 });
});
