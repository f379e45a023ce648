import type { Cells } from "../../../ledger/tables/changes";
import type { Draft } from "../../../ledger/campaign/draft";

const Domain = "Gullhaven";

const rolled = (Roll: string, Result: number): Cells => ({ Roll, Domain, Month: "Y1 M10", Dice: "1d20", Result });

/** The invented barony under Kingdom, with its orders given and its dice rolled for the tenth month. */
export const KINGDOM_SAMPLE: Draft = {
  settings: { Name: "Gullhaven", "First year": 1, "First month": 10 },
  rows: {
    Domains: [
      {
        ...{ Domain, Rulebook: "kingdom", Ruler: "The Baron", "Opening treasury": 30, "Opening unrest": 2 },
        ...{ Leadership: 3, Holidays: "6 a year", Publicity: "standard", Taxation: "normal" },
      },
    ],
    Hexes: [
      { Hex: "Home farms", Domain, Count: 6, Level: "settled" },
      { Hex: "The marches", Domain, Count: 4, Terrain: "hills", Level: "partially settled" },
      { Hex: "Saltmarsh", Domain, Terrain: "swamp", Level: "wilderness", Order: "promote" },
      { Hex: "High fells", Domain, Terrain: "mountains", Level: "wilderness" },
      { Hex: "North shore", Domain, Count: 3, Level: "wilderness", Order: "claim" },
    ],
    Settlements: [
      { Settlement: "Gullhaven", Domain, Hex: "Home farms", Level: "small town" },
      { Settlement: "Millford", Domain, Hex: "Home farms", Level: "village" },
      { Settlement: "Wrack", Domain, Hex: "The marches", Level: "village" },
    ],
    Rolls: [rolled("Stability check", 13), rolled("Accounting check", 14), rolled("Loyalty check", 8)],
  },
};
