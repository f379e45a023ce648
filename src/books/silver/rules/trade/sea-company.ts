import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { money, type Money, portion } from "../../../../core/money";
import { clamp, sum } from "../../../../core/rounding";
import { type RowName, ruleFigure, ruleTable } from "../../../../core/tables";
import { counted, showMoney, showRate } from "../../../../core/words";
import { seaRate } from "./shares";

export const LOYALTY_CHANGES = ruleTable({
  book: "silver",
  name: "ship loyalty",
  about: "What each deed does to an officer's Ship Loyalty Rating, which runs from 1 to 12.",
  each: "deed",
  columns: { change: holds.whole("points", { min: -12, max: 12 }) },
  rows: {
    victories: { change: 1 },
    "fair seasons": { change: 1 },
    "ships lost": { change: -1 },
    deaths: { change: -1 },
    "cheating found": { change: -3 },
  },
});

export const MOODS = ruleTable({
  book: "silver",
  name: "ship mood",
  about: "How a crew behaves, by Ship Loyalty Rating.",
  each: "mood",
  columns: { "up to": holds.whole("loyalty") },
  rows: {
    "mutiny is imminent": { "up to": 2 },
    "morale checks are likely": { "up to": 4 },
    steady: { "up to": 7 },
    "obeys without question": { "up to": 12 },
  },
});

export function shipLoyalty(
  start: number,
  deeds: Readonly<Record<RowName<typeof LOYALTY_CHANGES>, number>>,
  rules: HouseRules,
): { rating: number; mood: string } {
  const rating = clamp(start + sum(LOYALTY_CHANGES.rows(rules), ({ name, change }) => deeds[name] * change), 1, 12);
  return { rating, mood: MOODS.band(rules, (mood) => rating <= mood["up to"]).name };
}

export const SEA_COMPANIES = ruleTable({
  book: "silver",
  name: "sea company",
  about: "The tiers of sea company by ships, and the level that each asks of its leader, which is a guide.",
  each: "tier",
  columns: { title: holds.text(), ships: holds.whole("at most"), level: holds.whole("at least") },
  rows: {
    I: { title: "Shipping Company", ships: 2, level: 13 },
    II: { title: "Trading Fleet", ships: 5, level: 18 },
    III: { title: "Sea Consortium", ships: 10, level: 20 },
    IV: { title: "Maritime Power", ships: 20, level: 22 },
  },
});

export const AGENT_INCOME = ruleFigure({
  book: "silver",
  name: "sea company agent",
  about: "What a resident port agent brings in. House: the middle of the book's 50 to 200.",
  holds: holds.coins("SP a month"),
  value: 125,
});

export const companyTier = (ships: number, rules: HouseRules): ReturnType<typeof SEA_COMPANIES.row> =>
  SEA_COMPANIES.band(rules, (tier) => ships <= tier.ships);

/** A company's month. The sums are the GM's, from its voyages. */
export interface SeaCompany {
  readonly ships: number;
  readonly shipIncome: Money;
  /** What its captains took as their own shares. */
  readonly captainsShares: Money;
  /** What its established routes clear after transport. */
  readonly routeIncome: Money;
  readonly agents: number;
  /** The value of the cargo that paid for safe passage. */
  readonly protectedCargo: Money;
}

/** A company of the first tier earns from its ships alone. */
export function companyIncome(
  company: SeaCompany,
  rules: HouseRules,
): { line: string; amount: Money; working: string }[] {
  const share = (of: Money, rate: number): { amount: Money; working: string } => ({
    amount: portion(of, rate),
    working: `${showRate(rate)} of ${showMoney(of)}`,
  });
  const ships = {
    line: "Ships",
    amount: company.shipIncome,
    working: `As typed, for ${counted(company.ships, "ship")}`,
  };
  if (companyTier(company.ships, rules).name === "I") return [ships];
  return [
    ships,
    { line: "Fleet percentage", ...share(company.captainsShares, seaRate("commodore", undefined, rules)) },
    { line: "Routes", amount: company.routeIncome, working: "As typed" },
    {
      line: "Port agents",
      amount: money(company.agents * AGENT_INCOME(rules)),
      working: `${counted(company.agents, "agent")} × ${showMoney(money(AGENT_INCOME(rules)))}`,
    },
    { line: "Protection fees", ...share(company.protectedCargo, seaRate("protection", undefined, rules)) },
  ];
}
