import { RuleError } from "../../../core/errors";
import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { type RowName, ruleTable } from "../../../core/tables";
import { toTheFarthing } from "./coins";
import { type Crafter, tierNumber } from "./mastery";

const DAILY = {
  serf: 1,
  laborer: 2.5,
  peasant: 5,
  expert: 10,
  knight: 45,
  burgher: 75,
  "lesser noble": 150,
  magnate: 300,
  noble: 1_500,
  "wealthy noble": 4_500,
  royalty: 30_000,
};

export const WAGES = ruleTable({
  book: "crafts",
  name: "wages",
  about: "A day's pay for each social class. The chapter lacks this table; it is from Mastery.",
  each: "social class",
  columns: { pay: holds.coins("sp a day") },
  rows: Object.fromEntries(Object.entries(DAILY).map(([name, pay]) => [name, { pay }])),
  aliases: { laborer: ["labourer"] },
});

export const PAY_PERIODS = ruleTable({
  book: "crafts",
  name: "paid days",
  about: "The most days' pay that a trade brings in over each period, however long one works.",
  each: "period",
  columns: { days: holds.number("days' pay") },
  rows: { day: { days: 1 }, week: { days: 6 }, year: { days: 240 } },
  aliases: { day: ["daily"], week: ["weekly"], year: ["yearly", "annual"] },
});

/** Each way that the chart may name a wage, with its class and multiple. */
const WAGE_CLASSES = new Map(
  Object.keys(DAILY).flatMap((name): [string, { name: string; times: number }][] => [
    [`half ${name}`, { name, times: 0.5 }],
    [name, { name, times: 1 }],
    [`${name} x2`, { name, times: 2 }],
  ]),
);

export const MARKETS = ["poor", "standard", "good"] as const;
export type Market = (typeof MARKETS)[number];

const COLUMNS = MARKETS.flatMap((market) => [market, `${market} workshop`]);
type ChartRow = Record<string, string | number | null>;
const row = (tier: number | null, ...classes: string[]): ChartRow => ({
  "int tier": tier,
  ...Object.fromEntries(COLUMNS.map((column, at) => [column, classes[at]])),
});

export const WAGE_CHART = ruleTable<string, ChartRow>({
  book: "crafts",
  name: "wage chart",
  about: "The wage class of a trade by mastery and market. A gifted row is for Intelligence of its tier or more.",
  each: "mastery",
  columns: {
    "int tier": holds.whole("or more", { min: 1, max: 7 }),
    ...Object.fromEntries(COLUMNS.map((column) => [column, holds.choice([...WAGE_CLASSES.keys()])])),
  },
  rows: {
    untrained: row(null, "half serf", "serf", "serf", "serf x2", "serf x2", "laborer"),
    "gifted untrained": row(2, "serf", "serf x2", "serf x2", "laborer", "laborer", "peasant"),
    basic: row(null, "serf", "serf x2", "serf x2", "laborer", "laborer", "peasant"),
    "gifted basic": row(3, "serf x2", "laborer", "laborer", "peasant", "peasant", "expert"),
    skilled: row(null, "serf x2", "laborer", "laborer", "peasant", "peasant", "expert"),
    "gifted skilled": row(4, "laborer", "peasant", "peasant", "expert", "expert", "expert x2"),
    expert: row(null, "laborer", "peasant", "peasant", "expert", "expert", "expert x2"),
    "gifted expert": row(5, "peasant", "expert", "expert", "expert x2", "expert x2", "knight"),
    master: row(null, "peasant", "expert", "expert", "expert x2", "expert x2", "knight"),
    "gifted master": row(6, "expert", "expert x2", "expert x2", "knight", "knight", "burgher"),
    "grand master": row(null, "expert", "expert x2", "expert x2", "knight", "knight", "burgher"),
    // The second knight is as printed, though the pattern of the other rows would give a burgher.
    "gifted grand master": row(7, "expert x2", "knight", "knight", "knight", "burgher", "lesser noble"),
  },
});

export function wageClass(
  { mastery, attribute }: Crafter,
  market: Market,
  workshop: boolean,
  rules: HouseRules,
): string {
  if (mastery === "unskilled") throw new RuleError("the wage chart starts at untrained.", "mastery");
  const gifted = WAGE_CHART.row(rules, `gifted ${mastery}`);
  const line = tierNumber(attribute) >= Number(gifted["int tier"]) ? gifted : WAGE_CHART.row(rules, mastery);
  return String(line[workshop ? `${market} workshop` : market]);
}

/** What a wage class earns in a period. That is a ceiling: more days of work than it pays for bring nothing. */
export function wage(wageClass: string, period: RowName<typeof PAY_PERIODS>, worked: number, rules: HouseRules): Money {
  const { name, times } = WAGE_CLASSES.get(wageClass) ?? { name: wageClass, times: 1 };
  const days = Math.min(worked, PAY_PERIODS.row(rules, period).days);
  return toTheFarthing(money(WAGES.row(rules, name).pay) * times * days);
}
