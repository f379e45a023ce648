import { type Cell, textOf } from "../../core/cell";
import { columnNamed, isSlipFor } from "../../core/header";
import { Names, nearest } from "../../core/names";
import { SETTINGS } from "../tables/settings";
import type { TableSpec } from "../tables/spec";
import type { Book } from "../../core/books";
import { schemaOf } from "../campaign/schema";

/** The tables and columns that format 1 had. Never edit this: whatever a spec has beyond it belongs to a later format. */
export const OLD_HEADERS: Readonly<Record<string, string>> = {
  Campaign: `Setting, Value, Note`,
  Domains: `Domain, Rulebook, Liege, Ruler, Title, Kind, Opening treasury, Opening Confidence,
    Opening overhead peak, Tax level, Military priority, Infrastructure, Economics, Education,
    Governance, Culture, Criminal, At war, Church, Seafaring, Folk, From, Until, Opening unrest,
    Leadership, Holidays, Publicity, Taxation, Overhead, Disadvantage on, Stability bonus,
    Accounting bonus, Loyalty bonus`,
  Hexes: `Hex, Domain, Count, Category, Terrain, Features, People, Map, Level, Order, Turns left`,
  Settlements: `Settlement, Domain, Hex, People, Fishers, Level, Order, Turns left`,
  Holdings: `Holding, Domain, Kind, Hex, Upkeep, From, Until, Waits for, Secret, Shown as, Clerics, Stake,
    Modifier, Insured, Soldiers, Customer, Tier, Former tier, Income, Fair, Held in, Stalls, Days,
    Fairgrounds, Mineral, Size, Leased, Water, Yield, Wardenship, Tension, Strength, Reputation, Hired,
    Share, Member, Assignments, Fees, Workers, Knights, Tenure, Monopoly, Terrain factor, Tithing, Land,
    Farmers, Wildlife, Missiles, Peasants, Length, Relic, Waystations, Sanctity, Holy year, Class, Works,
    Throughput, Dockhands, Patrol vessels, Customs, Pilotage, Warehouse use, Blockade from,
    Blockade until, Stores, Nodes, Guild, Broker Points, Ships, Captains' shares, Route income,
    Port agents, Protected cargo, Secrecy, Influence, Evidence, Predation, Stop value, Protection,
    Supply control, Links, Station`,
  Forces: `Force, Domain, Troops, Staff, Number, Race, Native, Level, Pay, From, Until, Bounty, Raised from,
    Lent, Posted, Skill, Intelligence, Wisdom, Charisma, Class, Secret, Shown as`,
  Projects: `Project, Domain, Cost, Paid, Monthly payment, Days, From, Finished, Upkeep, Income, Trait,
    Trait change, Components`,
  Events: `Event, Domain, Month, Until, Kind, Affects, Change, Loss, Cost, Confidence, Visitor, Days, Trait,
    Trait change, Gain, Unrest, Secret, Shown as, Note`,
  Payments: `Payment, Domain, Month, Until, Kind, Amount, To, Secret, Shown as, Note, Corrects, Corrects as`,
  Overrides: `Override, Domain, Month, Amount, Unpaid, Reason`,
  Rolls: `Roll, Domain, Month, Dice, Result`,
  "House rules": `Rule, Value, Domain, Note`,
  Months: `Month, Domain, Coin, Opening, Income, Vassals, Receipts, Dues, Costs, Treasury, Confidence,
    Overhead peak, Lean months, Months on high, Band, People, Unrest, Rebate, Economy, Loyalty,
    Stability, Control DC, Close, Lines, Checksum, History`,
  "Kingdom events": `Event, Weight, Cost, Gain, Unrest, Prompt`,
  Orders: `Order, Domain, What, Number, Amount, Each month, To, Outcome, Player, Raised from, Ref`,
  Journal: `Month, Domain, Section, Line, Amount, Coin, Working, Shown as`,
  Ventures: `Venture, Merchant, Starts in, By, Purse, Broker Points, Bargaining, Appraisal, Guild, Abilities,
    Charisma, Shares, Trade type, Navigation`,
  "Venture log": `Entry, Venture, Step, What, Number, Price, Amount, City, Detail, Hwt, Miles, Wetness, Dice, Note`,
  "Merchant XP": `Merchant, Venture, MXP, Note`,
  Lists: `Lists`,
  Changes: `Month, Close, Step, Action, Table, Key, Domain, Dated, Column, Before, After, Formula`,
  Seen: `Month, Part, Record`,
  Claims: `Month`,
};

export const OLD_SETTINGS = `Name, GM, Players can open, First year, First month, Months in year, Days in month,
  Month names, Seasons, SP per gp, SP per BP, gp per BP, Tables, Format`.split(/,\s+/);

export const isNewTable = ({ name }: TableSpec): boolean => !(name in OLD_HEADERS);

export function newHeadersOf(books: readonly Book[], spec: TableSpec): string[] {
  const old = OLD_HEADERS[spec.name]?.split(/,\s+/) ?? [];
  return schemaOf(books, spec).headers.all.filter((header) => !old.includes(header));
}

export const isNewSetting = (setting: string): boolean => !OLD_SETTINGS.includes(setting);

/** Whether a GM's own header in a format 1 table would now be read as one of ours, or as a slip for one. */
export function clashesWithHeader(books: readonly Book[], cell: Cell | undefined, spec: TableSpec): boolean {
  if (isNewTable(spec)) return false;
  const named = columnNamed(cell, schemaOf(books, spec).headers);
  return newHeadersOf(books, spec).some((header) => (named ? named === header : isSlipFor(cell, header)));
}

/** The same for a row of the GM's own in Campaign. */
export function clashesWithSetting(cell: Cell | undefined): boolean {
  const names = new Names("setting", Object.keys(SETTINGS));
  const named = names.match(textOf(cell)) ?? nearest(textOf(cell), names.all);
  return named !== undefined && isNewSetting(named);
}
