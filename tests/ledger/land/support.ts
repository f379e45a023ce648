import { readDraft } from "../../../src/edition/drafts";
import { budgetOf } from "../../../src/ledger/budget/budget";
import { peopleIn } from "../../../src/ledger/campaign/people";
import { afterClose, closeMonth } from "../../../src/ledger/close/close";
import { nameOf } from "../../../src/ledger/tables/rows";
import { amountsOf } from "../../support/campaign";

const own = (Domain, rows) => rows.map((row) => ({ Domain, ...row }));

/** Vale, with a port town, a village, a mine and a mill, and its neighbour Moor. Under Heard a farmer pays 0.1 gp. */
export function marches(book = "heard", more: any = {}, settings = {}) {
  const rows = {
    Domains: [
      { Domain: "Vale", Rulebook: book, "Opening treasury": 10_000 },
      { Domain: "Moor", Rulebook: book },
    ],
    Hexes: [
      ...own("Vale", [
        { Hex: "0202", Category: "rural", People: 1000 },
        { Hex: "0203", Category: "rural", People: 600 },
        { Hex: "0303", Category: "borderland", Terrain: "hills", People: 200 },
        { Hex: "0402", Category: "wilderness", People: 20 },
      ]),
      ...own("Moor", [{ Hex: "0502", Category: "rural", People: 400 }]),
    ],
    Settlements: own("Vale", [
      { Settlement: "Quay", Hex: "0202", People: 2000 },
      { Settlement: "Mill, North", Hex: "0203", People: 300 },
    ]),
    Holdings: own("Vale", [{ Holding: "Pit", Kind: "mine", Hex: "0303", Mineral: "iron", Size: "average" }]),
    Projects: own("Vale", [
      { Project: "Mill", Cost: 2000, Paid: 2000, Finished: "Y0 M6", Income: 50, Upkeep: 10, "Built at": "0203" },
    ]),
  };
  const all = Object.keys({ ...rows, ...more }).map((name) => [
    name,
    [...(rows[name] ?? []), ...own("Vale", more[name] ?? [])],
  ]);
  return { settings, rows: Object.fromEntries(all) };
}

export const begin = (...given: Parameters<typeof marches>) => readDraft(marches(...given));

export const budgetIn = (campaign, name = "Vale") =>
  closeMonth(campaign).budgets.find(({ domain }) => domain.name === name);

export const sumsIn = (campaign, name = "Vale") => amountsOf(budgetIn(campaign, name));

export const notesIn = (campaign, name = "Vale") =>
  budgetIn(campaign, name).lines.flatMap((line) => (line.section === "Notes" ? `${line.name}: ${line.working()}` : []));

export function after(campaign, months = 1, options = {}) {
  for (let month = 0; month < months; month++) campaign = afterClose(closeMonth(campaign, options));
  expect(budgetOf(campaign).problems).toEqual([]);
  return campaign;
}

/** Each place's people, by name. */
export function headsIn(campaign, name = "Vale") {
  const domain = campaign.domainNamed(name);
  return Object.fromEntries(
    [...domain.hexes, ...domain.settlements].map((place) => [nameOf(place.raw), peopleIn(place, domain)]),
  );
}

export const estateOf = (campaign, name) =>
  ["hexes", "settlements", "holdings", "projects"].flatMap((part) =>
    campaign.domainNamed(name)[part].map(({ raw }) => nameOf(raw)),
  );
