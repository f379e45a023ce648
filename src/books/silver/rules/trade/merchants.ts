import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { inCoins, money, type Money, portion } from "../../../../core/money";
import { roundDown } from "../../../../core/rounding";
import { ruleFigure, ruleTable } from "../../../../core/tables";

export const ABILITY_LEVELS = ["1st", "2nd", "3rd", "4th"] as const;

type Level = { title: string; mxp: number } & Record<(typeof ABILITY_LEVELS)[number], number>;

const level = (title: string, mxp: number, first = 0, second = 0, third = 0, fourth = 0): Level => ({
  ...{ title, mxp },
  ...{ "1st": first, "2nd": second, "3rd": third, "4th": fourth },
});

const slots = holds.whole("abilities");

export const MERCHANT_LEVELS = ruleTable<string, Level>({
  book: "silver",
  name: "merchant levels",
  about: "The MXP that each merchant level takes, and how many special abilities of each level it allows.",
  each: "level",
  columns: { title: holds.text(), mxp: holds.whole("MXP"), "1st": slots, "2nd": slots, "3rd": slots, "4th": slots },
  rows: {
    1: level("Apprentice", 0),
    2: level("Peddler", 5_000, 1),
    3: level("Vendor", 10_000, 2),
    4: level("Bargainer", 20_000, 2, 1),
    5: level("Seller", 40_000, 3, 2),
    6: level("Trader", 80_000, 4, 2, 1),
    7: level("Dealer", 150_000, 5, 3, 1),
    8: level("Magnate", 300_000, 6, 4, 2),
    9: level("Junior Merchant", 750_000, 6, 4, 2, 1),
    10: level("Merchant", 1_500_000, 7, 5, 3, 1),
    11: level("Senior Merchant", 3_000_000, 7, 6, 3, 2),
    12: level("Merchant Prince", 6_000_000, 8, 6, 4, 2),
    13: level("Merchant Prince", 12_000_000, 8, 7, 4, 3),
    14: level("Merchant Prince", 25_000_000, 9, 7, 5, 3),
    15: level("Merchant Prince", 50_000_000, 10, 8, 6, 4),
  },
});

const LAST_LEVEL = 15;

export const MXP_BEYOND = ruleFigure({
  book: "silver",
  name: "merchant levels past 15",
  about: "What each merchant level past the 15th takes. Each adds one ability of every level.",
  holds: holds.whole("MXP", { min: 1 }),
  value: 25_000_000,
});

export const MXP_RATE = ruleFigure({
  book: "silver",
  name: "mxp",
  about: "The merchant experience that a venture's net profit earns.",
  holds: holds.number("MXP an SP", { max: 1000 }),
  value: 1,
});

export const GUILD_DUES = ruleTable({
  book: "silver",
  name: "guild dues",
  about: "What a member of the Merchant Guild pays each year.",
  each: "kind of member",
  columns: { dues: holds.coins("SP a year") },
  rows: { native: { dues: 1_000 }, foreign: { dues: 2_000 } },
});

export const GUILD_FEE = ruleFigure({
  book: "silver",
  name: "guild fee",
  about: "What a member sets aside for the Merchant Guild, on purchases and sales alike.",
  holds: holds.rate("of the price"),
  value: 0.005,
});

/** Charged once on all that was bought and sold, so that it is rounded once. */
export const guildFee = (turnover: Money, rules: HouseRules): Money => portion(turnover, GUILD_FEE(rules));

export const guildDues = (member: "native" | "foreign", years: number, rules: HouseRules): Money =>
  money(GUILD_DUES.row(rules, member).dues * years);

/** A loss takes no MXP away. */
export const mxpEarned = (profit: Money, rules: HouseRules): number =>
  roundDown(Math.max(0, inCoins(profit)) * MXP_RATE(rules));

export function merchantLevel(mxp: number, rules: HouseRules): number {
  const reached = MERCHANT_LEVELS.rows(rules).filter((row) => mxp >= row.mxp);
  const top = reached.at(-1);
  if (!top) return 1;
  return Number(top.name) < LAST_LEVEL ? Number(top.name) : LAST_LEVEL + roundDown((mxp - top.mxp) / MXP_BEYOND(rules));
}

export function merchantRank(of: number, rules: HouseRules): { title: string; mxp: number; slots: number[] } {
  const row = MERCHANT_LEVELS.row(rules, String(Math.min(of, LAST_LEVEL)));
  const beyond = Math.max(0, of - LAST_LEVEL);
  return {
    title: row.title,
    mxp: row.mxp + beyond * MXP_BEYOND(rules),
    slots: ABILITY_LEVELS.map((each) => row[each] + beyond),
  };
}
