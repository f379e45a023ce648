import { BY_FAMILIES } from "../../../src/books/own/families";
import type { Draft } from "../../../src/ledger/campaign/draft";
import { createCampaign } from "../../../src/workbook";
import { put } from "../../../src/workbook/sheets/sheet";
import { withRows } from "../../support/gullhaven";
import { Chance, randomCampaign } from "../../support/random-campaign";
import { headlessWorkbook } from "../../support/univer";

export type LiveBook = "heard" | "silver" | "own";

const TERRAINS = ["plains", "hills", "mountains", "swamp", "desert", "steppe", "broken land", "jungle", "light forest"];
const FEATURES = [
  "",
  "river",
  "coast, road",
  "light forest, trail",
  "Heavy forest,lake",
  "road, trail, oasis, volcano",
];
const CATEGORIES = ["suburban", "rural", "borderland", "wilderness"];

const RULES = {
  heard: [
    ["heard.tax.rural", 0.125],
    ["heard.dues.salt tax", 0.15],
    ["heard.terrain.hills", 3],
    ["heard.hunger cost", 0.1],
    ["heard.officers", 0.4],
    ["heard.overhead.4.share", 0.47],
    ["heard.settlements.small town", 400],
    ["heard.line.tithe", "off"],
    ["silver.troops.archer.human", 7],
  ],
  silver: [
    ["silver.tax.rural", 0.75],
    ["silver.dues.tithe", 0.05],
    ["silver.hex people.plains.settled", 450],
    ["silver.urban rates", "x10"],
    ["silver.budget mode", "quick"],
    ["silver.small domain pay", 0.1],
    ["silver.family size", 3],
    ["silver.war pay", 3],
  ],
  own: [
    ["own.family size", 4],
    ["own.war pay", 1.5],
  ],
};

const OWN_LINES = [
  { "Own line": "Hearth tax", Kind: "income", Rate: 0.35, Per: "rural families, townsfolk families" },
  { "Own line": "Labour", Kind: "in kind", Rate: 0.5, Per: "farmers", "Follows Confidence": "yes" },
  { "Own line": "Timber", Kind: "income", Rate: 3, Per: "light forest hexes, plains, rural hexes", Times: "Mineral" },
  { "Own line": "Scribes", Kind: "cost", Rate: 0.15, Per: "Hearth tax, net", To: "liege" },
  { "Own line": "Aid", Kind: "dues", Rate: 0.03, Per: "gross with vassals", To: "liege" },
  { "Own line": "Boots", Kind: "cost", Rate: 0.25, Per: "troops, settlements", Dice: "1d6" },
  { "Own line": "Usury", Kind: "receipt", Rate: 0.01, Per: "treasury" },
  { "Own line": "Zebra bribes", Kind: "cost", Rate: 0.02, Per: "people", "Shown as": "Alms" },
];

const hexOf = ({ pick, whole, maybe }: Chance) => ({
  ...{ Category: pick(CATEGORIES), Terrain: pick(TERRAINS), Features: pick(FEATURES) },
  ...{ ...maybe(3, { People: pick([whole(1, 3000), "none"]) }), ...maybe(3, { Count: whole(2, 5) }) },
});

function ownCampaign(seed: number): Draft {
  const heard = randomCampaign(seed, ["heard"]);
  const { Domains, Hexes, Settlements, Projects, Payments, Events } = heard.rows as any;
  const rows = {
    Domains: Domains.map(({ Domain, Liege }) => ({ Domain, Liege, Rulebook: "own", Animal: 2, Vegetable: 1 })),
    Hexes: Hexes.map((hex, at) => ({ ...hex, People: 300 * at })),
    Settlements: Settlements.map((town) => ({ ...town, Fishers: undefined })),
    Forces: Domains.map(({ Domain }, at) => ({ Force: "Guard", Domain, Number: 21 + at, Pay: 1.5 })),
    Events: Events.map((event) => ({ ...event, Confidence: undefined })),
    ...{ Projects, Payments, "Own lines": BY_FAMILIES.ownLines },
  };
  return { ...heard, rows };
}

/** A random campaign under one book, with own lines, loans, wars, house rules, and `more` hexes in its first domain. */
export function variedCampaign(seed: number, book: LiveBook, more = 3): Draft {
  const chance = new Chance(1000 + seed);
  const { pick, whole, maybe, oneIn, money } = chance;
  const base = book === "own" ? ownCampaign(seed) : randomCampaign(seed, [book]);
  const [Domain, Lender] = base.rows.Domains.map((row) => row.Domain);
  const Domains = base.rows.Domains.map((row) => ({ ...row, Mineral: whole(0, 3) }));
  const taken = (base.rows["House rules"] ?? []).map((row) => row.Rule);
  return withRows(
    { ...base, rows: { ...base.rows, Domains } },
    {
      Hexes: Array.from({ length: more }, (_, at) => ({ Hex: `Far ${at}`, Domain, ...hexOf(chance) })),
      Settlements: Array.from({ length: Math.ceil(more / 3) }, (_, at) => ({
        ...{ Settlement: `Stead ${at}`, Domain, Hex: `Far ${at}`, People: whole(60, pick([900, 20_000])) },
      })),
      "Own lines": OWN_LINES.filter((_, at) => at === 0 || !oneIn(3)),
      "House rules": RULES[book]
        .filter(([Rule]) => oneIn(4) && !taken.includes(Rule))
        .map(([Rule, Value]) => ({ Rule, Value, ...maybe(2, { Domain }) })),
      Loans: [{ Loan: "Bond", Domain, Lender, Month: "Y1 M10", Principal: money(900), Interest: 0.02, Instalment: 40 }],
      Events: oneIn(2)
        ? []
        : [
            {
              Event: "War",
              Domain,
              Month: "Y1 M10",
              Until: "Y1 M11",
              "Part of war": "War",
              "Share at war": pick([1, 0.4]),
            },
          ],
    },
  );
}

/** A campaign in Univer with only its tables: no formula of Reeve's, and none of the looks that take long to make. */
export async function bareCampaign(draft: Draft) {
  const host = headlessWorkbook();
  const { workbook } = host;
  const write = workbook.write.bind(workbook);
  const isNeeded = (edit) =>
    edit.kind === "cells"
      ? !["Budget", "Statement", "Year"].includes(edit.at.sheet)
      : !["style", "dropDown", "highlight", "widths"].includes(edit.kind);
  workbook.write = (edits) => write(edits.filter(isNeeded));
  await createCampaign(Object.assign(Object.create(workbook), { read: async () => [] }), {
    ...draft,
    handLaid: undefined,
  });
  workbook.write = write;
  return host;
}

/** A table as a player sees it, and ways to type in it. */
export async function typingIn(workbook, table: string) {
  const { area } = (await workbook.outline()).tables.find(({ name }) => name === `Reeve${table}`);
  const [headers, ...body] = (await workbook.read([area]))[0].values;
  const rows = body
    .filter((cells) => cells[0] !== null)
    .map((cells) => Object.fromEntries(headers.map((header, at) => [header, cells[at]])));
  const type = (row: number, cells: object) =>
    workbook.write([put({ ...area, row: area.row + 1 + row }, [headers.map((header) => cells[header] ?? null)])]);
  const sort = (order: (a, b) => number) =>
    workbook.write([
      put(
        { ...area, row: area.row + 1 },
        [...rows].sort(order).map((row) => headers.map((header) => row[header] ?? "")),
      ),
    ]);
  return { rows, type, sort, add: (cells: object) => type(rows.length, cells) };
}

type Typing = (workbook, chance: Chance, book: LiveBook) => Promise<unknown>;

const inAnyRow =
  (table: string, cells: (chance: Chance) => object): Typing =>
  async (workbook, chance) => {
    const { rows, type } = await typingIn(workbook, table);
    return rows.length > 0 && type(chance.whole(0, rows.length - 1), cells(chance));
  };

const added =
  (table: string, cells: (chance: Chance, book: LiveBook) => object): Typing =>
  async (workbook, chance, book) => {
    const { Domain } = chance.pick((await typingIn(workbook, "Domains")).rows);
    return (await typingIn(workbook, table)).add({ Domain, ...cells(chance, book) });
  };

const sorted =
  (table: string, by: string): Typing =>
  async (workbook) =>
    (await typingIn(workbook, table)).sort(
      (a, b) => a.Domain.localeCompare(b.Domain) || String(b[by]).localeCompare(String(a[by])),
    );

/** What a player with no add-in might do. */
export const EDITS: Record<string, Typing> = {
  "head count": inAnyRow("Hexes", ({ whole, pick }) => ({
    People: pick([whole(1, 2500), whole(1, 2500), "", "none"]),
  })),
  terrain: inAnyRow("Hexes", (chance) => ({ ...hexOf(chance), People: "" })),
  "town grown": inAnyRow("Settlements", ({ whole, pick }) => ({ People: whole(200, pick([1500, 16_000])) })),
  "hex added": added("Hexes", (chance) => ({ Hex: `New ${chance.whole(1, 999)}`, ...hexOf(chance) })),
  "village added": added("Settlements", ({ whole }) => ({
    Settlement: `New ${whole(1, 999)}`,
    Hex: "Hex 2",
    People: whole(50, 2000),
  })),
  "hexes sorted": sorted("Hexes", "Terrain"),
  "settlements sorted": sorted("Settlements", "People"),
  "forces sorted": sorted("Forces", "Number"),
  "troops counted": inAnyRow("Forces", ({ whole }) => ({ Number: whole(1, 90) })),
  levy: added("Forces", ({ whole }) => ({
    Force: `Levy ${whole(1, 999)}`,
    Troops: "archer",
    Number: 9,
    From: "Y1 M10",
    "Raised from": "Hex 2",
  })),
  "house rule added": added("HouseRules", ({ pick, oneIn }, book) => {
    const [Rule, Value] = pick<any[]>(RULES[book]);
    return { Rule, Value, ...(oneIn(2) && { Domain: "" }) };
  }),
  "house rule changed": inAnyRow("HouseRules", ({ pick }) => ({ Value: pick([0.2, 0.45, 1]) })),
  "own rate": inAnyRow("OwnLines", ({ whole }) => ({ Rate: whole(1, 99) / 200 })),
  "own figure": inAnyRow("Domains", ({ whole }) => ({ Mineral: whole(0, 9) })),
  "tax level": inAnyRow("Domains", ({ pick }) => ({ "Tax level": pick(["low", "High", "normal"]) })),
  payment: inAnyRow("Payments", ({ money }) => ({ Amount: money(900) })),
  project: inAnyRow("Projects", ({ money }) => ({ "Monthly payment": money(2000), Paid: money(500) })),
  holding: inAnyRow("Holdings", ({ money }) => ({ Upkeep: money(90) })),
  setting: async (workbook, { whole }) => (await typingIn(workbook, "Campaign")).type(6, { Value: whole(20, 40) }),
  slip: (workbook, chance, book) =>
    chance.pick([
      inAnyRow("Hexes", ({ pick }) =>
        pick([
          { People: -5 },
          { People: "many" },
          { People: 1.5 },
          { Terrain: "h*" },
          { Features: "rivr" },
          { Hex: "Hex 1" },
          { Hex: "Total" },
          { Domain: "Nowhere" },
        ]),
      ),
      inAnyRow("Settlements", ({ pick }) => pick([{ Hex: "Atlantis" }, { People: "1 200" }, { Settlement: "" }])),
    ])(workbook, chance, book),
};
