import { RuleError } from "../../../../core/errors";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { type Money, portion } from "../../../../core/money";
import { roundHalfUp } from "../../../../core/rounding";
import { openTable, type RowName, ruleTable } from "../../../../core/tables";
import { showRate } from "../../../../core/words";

export const TRADE_TYPES = ruleTable({
  book: "silver",
  name: "trade types",
  about: "What the guild takes from a ship's profit before the crew shares it.",
  each: "trade type",
  columns: { cut: holds.rate("of the ship's profit") },
  rows: {
    speculative: { cut: 0.2 },
    consignment: { cut: 0.3 },
    "transport for hire": { cut: 0.6 },
    privateering: { cut: 0.3 },
    piracy: { cut: 0 },
  },
  aliases: { "transport for hire": ["hire", "transport"], privateering: ["privateer", "prize"], piracy: ["pirate"] },
});
export type TradeType = RowName<typeof TRADE_TYPES>;

const rank = (shares: number, level: number, guild: string): { shares: number; level: number; guild: string } => ({
  ...{ shares, level, guild },
});

export const SHIP_RANKS = openTable({
  book: "silver",
  name: "ship ranks",
  about: "The shares of each rank aboard, with the character level and guild rank that it usually starts at.",
  each: "ship's rank",
  columns: { shares: holds.number("each"), level: holds.whole("at least"), guild: holds.text() },
  rows: {
    scupper: rank(1, 1, "Apprentice"),
    "able seaman": rank(2, 3, "Junior Journeyman"),
    "special position": rank(3, 5, "Junior Journeyman"),
    "watch chief": rank(3, 5, "Junior Journeyman"),
    "third mate": rank(4, 3, "Junior Journeyman"),
    "chief boatswain's mate": rank(4, 6, "Journeyman"),
    "ship's carpenter": rank(4, 5, "Journeyman"),
    sailmaker: rank(4, 5, "Journeyman"),
    "second mate": rank(5, 7, "Journeyman"),
    boatswain: rank(5, 9, "Senior Journeyman"),
    "ship's cook": rank(3, 1, "Journeyman"),
    quartermaster: rank(6, 10, "Senior Journeyman"),
    "first mate": rank(6, 11, "Senior Journeyman"),
    "ship's healer": rank(6, 8, "Senior Journeyman"),
    // The table of sea companies lets these three start lower, and that one governs companies.
    captain: rank(10, 15, "Master"),
    commodore: rank(15, 20, "Craft Master"),
    admiral: rank(20, 25, "Guildmaster"),
  },
  newRow: rank(1, 1, "Apprentice"),
  aliases: {
    "able seaman": ["seaman", "able seamen"],
    "special position": ["gunner", "cook's mate"],
    "watch chief": ["helmsman", "watch chief / helmsman"],
    "ship's carpenter": ["carpenter"],
    boatswain: ["bosun"],
    "ship's cook": ["cook"],
    "ship's healer": ["healer"],
  },
});

export const SEA_RATES = ruleTable({
  book: "silver",
  name: "sea rates",
  about: "The shares that the book gives as a range. House: the usual figure is the middle of it.",
  each: "rate",
  columns: { least: holds.rate(""), usual: holds.rate(""), most: holds.rate("") },
  rows: {
    consignment: { least: 0.1, usual: 0.25, most: 0.4 },
    commodore: { least: 0.1, usual: 0.125, most: 0.15 },
    protection: { least: 0.05, usual: 0.075, most: 0.1 },
  },
});

/** The rate that was agreed, which must lie in the book's range, or else the usual one. */
export function seaRate(
  name: RowName<typeof SEA_RATES>,
  agreed: number | undefined,
  rules: HouseRules,
  argument?: string,
): number {
  const { least, usual, most } = SEA_RATES.row(rules, name);
  if (agreed === undefined || (agreed >= least && agreed <= most)) return agreed ?? usual;
  const range = `from ${showRate(least)} to ${showRate(most)}`;
  throw new RuleError(`${showRate(agreed)} is out of range. It must be ${range}.`, argument);
}

/** A loss owes the guild nothing. */
export const guildCut = (type: TradeType, profit: Money, rules: HouseRules): Money =>
  portion(Math.max(0, profit), TRADE_TYPES.row(rules, type).cut);

/** What the crew divides. A loss falls on the owner, not on them. */
export const crewPot = (type: TradeType, profit: Money, rules: HouseRules): Money =>
  Math.max(0, profit) - guildCut(type, profit, rules);

export const shareValue = (type: TradeType, profit: Money, totalShares: number, rules: HouseRules): Money =>
  roundHalfUp(crewPot(type, profit, rules) / totalShares);
