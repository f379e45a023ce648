import * as functions from "./functions";
import { income, settle, warn } from "./ledger/budget";
import { KINGDOM_TABLES } from "./rule-tables";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import {
  KINGDOM_DOMAIN_COLUMNS,
  KINGDOM_EVENT_COLUMNS,
  KINGDOM_HEX_COLUMNS,
  KINGDOM_MONTH_COLUMNS,
  KINGDOM_SETTLEMENT_COLUMNS,
  type KingdomFacts,
} from "./ledger/columns";
import type { WithFunctions } from "../../functions/declare";
import { RuleError } from "../../core/errors";
import { changingTaxes } from "../../ledger/actions/rule";
import { field } from "../../core/fields";
import { KINGDOM_SAMPLE } from "./ledger/sample";
import { KINGDOM_LINES } from "./rules/lines";
import { TAXATION } from "./rules/edicts";

export const KINGDOM: Rulebook<KingdomFacts> & WithFunctions = {
  ...{ name: "kingdom", title: "Kingdom", tables: KINGDOM_TABLES, functions: [functions], income, settle, warn },
  coin: { label: "BP", worth: { bp: 1 } },
  earnsWholeCoins: true,
  lineSwitches: KINGDOM_LINES,
  columns: {
    Domains: KINGDOM_DOMAIN_COLUMNS,
    Hexes: KINGDOM_HEX_COLUMNS,
    Settlements: KINGDOM_SETTLEMENT_COLUMNS,
    Events: KINGDOM_EVENT_COLUMNS,
    Months: KINGDOM_MONTH_COLUMNS,
  },
  opening: (facts, last) => ({ unrest: last?.Unrest ?? facts["Opening unrest"], rebate: last?.Rebate ?? 0 }),
  readHandLaid() {
    throw new RuleError("Kingdom taxes land and settlements by level, not people. Pass its tables, or use KINGDOMTAX.");
  },
  actions: [changingTaxes("Taxation", field.name(TAXATION, "Heavier taxes bring in more, at a cost in Loyalty."))],
  about: { hex: ({ Level }) => Level, settlement: ({ Level }) => [Level] },
  forms: { event: ["Gain", "Cost", "Unrest"] },
  unrolled: "An unrolled check has no effect.",
  annexing: { Order: "annex" },
  setup: {
    about: "Counts in Build Points: edicts, unrest and three checks a turn.",
    hasLiege: false,
    land: {
      Settled: { Level: "settled" },
      "Partly settled": { Level: "partially settled" },
      Wilderness: { Level: "wilderness" },
    },
    town: { label: "Its level", column: "Level" },
    village: { cells: { Level: "village" } },
    standing: { Unrest: "Opening unrest" },
    switches: ["tax divisor", "hex promotion"],
    sample: { about: "Build Points, edicts and three checks a turn.", draft: KINGDOM_SAMPLE },
  },
};
