import type { Draft } from "../../src/ledger/campaign/draft";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";

const Domain = "Gullhaven";

/** What happens in months 11 and 12, typed in advance. Dated rows wait for their month. */
const STORY = {
  silver: {
    Events: [
      { Event: "Bandits", Domain, Month: "Y1 M11", Kind: "bandits", Affects: "tolls", Change: -0.5, Confidence: 10 },
      { Event: "The count's visit", Domain, Month: "Y1 M11", Visitor: "count", Days: 3 },
      { Event: "Storm", Domain, Month: "Y1 M12", Kind: "storm" },
    ],
    Rolls: [
      { Roll: "Port", Domain, Month: "Y1 M11", Result: 7 },
      { Roll: "Port", Domain, Month: "Y1 M12", Result: 14 },
      { Roll: "Storm", Domain, Month: "Y1 M12", Result: 4 },
    ],
  },
  heard: {
    Events: [
      { Event: "Bandits", Domain, Month: "Y1 M11", Affects: "other revenue", Change: -0.5, Confidence: 10 },
      { Event: "The count's visit", Domain, Month: "Y1 M11", Cost: 90 },
      { Event: "Storm", Domain, Month: "Y1 M12", Cost: 20 },
    ],
    Forces: [
      {
        ...{ Force: "Recruits", Domain, Troops: "light footman", Number: 20, Native: "yes" },
        ...{ From: "Y1 M11", Bounty: 1, "Raised from": "1" },
      },
    ],
  },
};

const always = { Domain: "The County", Month: "Y1 M10", Until: "no end" };

/** The baron's liege, whose own lands are one typed sum. */
const COUNT = {
  silver: {
    Domains: [{ Domain: "The County", Rulebook: "silver", Liege: "outside", Title: "count" }],
    Payments: [{ Payment: "Own lands", ...always, Kind: "income", Amount: 20000 }],
  },
  heard: {
    Domains: [{ Domain: "The County", Rulebook: "heard", Liege: "outside", Title: "count" }],
    Payments: [
      { Payment: "Own lands", ...always, Kind: "income", Amount: 6000 },
      { Payment: "Other barons", ...always, Kind: "vassal dues", Amount: 750 },
    ],
  },
};

/** A draft with more rows in some of its tables. */
export const withRows = (draft: Draft, more): Draft => ({
  ...draft,
  rows: Object.fromEntries(
    Object.keys({ ...draft.rows, ...more }).map((name) => [name, [...(draft.rows[name] ?? []), ...(more[name] ?? [])]]),
  ),
});

/** Gullhaven with its three months' events and dice, and with its count if asked. */
export function gullhavenStory(book: "silver" | "heard", { count = false } = {}): Draft {
  const draft = withRows(gullhaven(book), STORY[book]);
  if (!count) return draft;
  const Domains = draft.rows.Domains.map((row) => ({ ...row, Liege: "The County" }));
  return withRows({ ...draft, rows: { ...draft.rows, Domains } }, COUNT[book]);
}

/** Months 10, 11 and 12, worked out apart from Reeve. `countKeeps` is before the count's own costs. */
export const EXPECTED = {
  silver: {
    gross: [7297, 7046.5, 7808.55],
    liege: [1459.4, 1409.3, 1561.71],
    tithe: [729.7, 704.65, 780.86],
    treasury: [11547.9, 10020.45, 9926.43],
    keepPaid: [12000, 15000, 18000],
    confidence: [290, 300, 300],
    countKeeps: [15167.52, 15127.44, 15249.37],
  },
  heard: {
    gross: [1883.5, 1686.95, 1880.9],
    liege: [376.7, 337.39, 376.18],
    tithe: [188.35, 168.7, 188.09],
    treasury: [1227.97, 983.35, 964.5],
    keepPaid: [9400, 9800, 10200],
    confidence: [290, 300, 300],
    countKeeps: [2040.54, 2009.09, 2040.12],
  },
};
