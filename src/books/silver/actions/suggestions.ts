import type { Cells } from "../../../ledger/tables/changes";

/**
 * House: figures to start from where the book prints none, as answers to the event's form. They count for nothing until
 * the GM accepts them. Each follows the few words that the book has for its event.
 */
export const SUGGESTIONS: Readonly<Record<string, Cells>> = {
  "official death": { Confidence: -2 },
  earthquake: {
    "People lost": 0.02,
    "Building damage": 0.1,
    Affects: "tolls, mines, industries",
    Change: -0.25,
    Months: 3,
  },
  "major fire": { "Building damage": 0.25, Affects: "urban tax, industries", Change: -0.25, Months: 2, Confidence: -5 },
  flood: { Affects: "rural tax", Change: -0.25, Months: 2 },
  "resource gained": { Affects: "mines, fishers", Change: 0.1, "For good": true },
  "resource lost": { Affects: "mines, fishers", Change: -0.1, "For good": true },
  tornado: { Affects: "all income", Change: -1, "People lost": 0.05 },
  hurricane: { Affects: "rural tax, port, fishers", Change: -0.5, "Building damage": 0.1, Confidence: -5 },
  volcano: {
    "People lost": 0.1,
    "Building damage": 0.5,
    Affects: "all income",
    Change: -0.5,
    Months: 6,
    Confidence: -10,
  },
  waterspout: { Affects: "port, fishers", Change: -0.5 },
  whirlpool: { Affects: "port", Change: -0.25, Months: 2 },
  "assassination attempt": { Confidence: -5 },
  bandits: { Affects: "tolls", Change: -0.5, Months: 2 },
  "birth in ruling family": { Confidence: 5 },
  "border skirmish": { "Rise in costs": 0.25, "Costs raised": "troop pay" },
  "fanatic cult": { Confidence: -10 },
  insurrection: { Affects: "head taxes", Change: -0.25, Months: 2, Confidence: -10 },
  "magical happening": { Confidence: 2 },
  migration: { "People arriving": 100 },
  pretender: { Confidence: -10 },
  raiders: { Affects: "rural tax, tolls", Change: -0.25, "People lost": 0.01 },
  "specialist arrives": { Confidence: 1 },
  "spy ring": { Confidence: -2 },
  traitor: { Confidence: -5 },
  "accidental death": { Confidence: -2 },
  "VIP visitor": { Cost: 300 },
};
