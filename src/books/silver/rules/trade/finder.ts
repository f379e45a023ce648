import { waysToRoll } from "../../../../core/dice";
import { holds } from "../../../../core/figures";
import type { HouseRules } from "../../../../core/house-rules";
import { money, type Money } from "../../../../core/money";
import { roundDown, roundHalfUp, roundUp, sum } from "../../../../core/rounding";
import { ruleFigure, ruleGrid } from "../../../../core/tables";
import { bargain } from "./bargaining";
import { CITIES } from "./cities";
import { GOODS } from "./goods";
import { loadDice, usualDemand } from "./markets";
import { guildFee } from "./merchants";
import { marketPrice, PRICE_DICE, priceModifier, type Side } from "./prices";

export const DISTANCES = ruleGrid({
  book: "silver",
  name: "distances",
  about: "House: the miles between two cities on your own map, for the trade finder. One direction serves for both.",
  rows: CITIES,
  columns: CITIES,
  holds: holds.number("miles", { max: 1e5 }),
  cells: {},
});

export const FINDER_PACE = ruleFigure({
  book: "silver",
  name: "finder pace",
  about: "House: the pace at which the trade finder turns a distance into days. It starts as a draft horse's.",
  holds: holds.number("miles a day", { min: 0.1, max: 1e4 }),
  value: 18,
});

export const FINDER_COSTS = ruleFigure({
  book: "silver",
  name: "finder daily costs",
  about: "House: the wages and food that the trade finder charges for each day on the way.",
  holds: holds.coins("SP a day"),
  value: 0,
});

const milesBetween = (from: string, to: string, rules: HouseRules): number | undefined =>
  DISTANCES.at(rules, from, to) || DISTANCES.at(rules, to, from) || undefined;

export interface Search {
  readonly from: string;
  /** Absent: every other city. */
  readonly to?: string;
  readonly purse: Money;
  /** In hwt. */
  readonly capacity: number;
  readonly brokerPoints: number;
  /** The party's Bargaining less the NPCs', at both ends. */
  readonly edge: number;
  readonly guild: boolean;
  /** What the trip costs whatever is carried. It does not come out of the purse. */
  readonly costs: Money;
  /** What each day on the way costs besides, and the miles made in it. Absent: the house rules' figures. */
  readonly dailyCosts?: Money;
  readonly pace?: number;
  /** Weeks of fodder for livestock. 0: the days on the way. */
  readonly weeks: number;
  /** Absent: the most that one merchant of the city can bring. */
  readonly mostLoads?: number;
}

/** One good carried to one city. Loads, outlay and profit are averages over every pair of price rolls. */
export interface Run {
  readonly goods: string;
  readonly to: string;
  readonly loads: number;
  readonly outlay: Money;
  readonly profit: Money;
  readonly chanceOfLoss: number;
  /** Both are absent where the distance is not known. */
  readonly days?: number;
  readonly profitADay?: Money;
}

type Price = { ways: number; price: Money };
type Purchase = { ways: number; loads: number; paid: Money };

function pricesAt(base: Money, modifier: number, side: Side, search: Search, rules: HouseRules): Price[] {
  return waysToRoll(PRICE_DICE(rules)).map(({ total, ways }) => ({
    ways,
    price: bargain(marketPrice(base, modifier, total, rules), { side, edge: search.edge }, rules).price,
  }));
}

/** At each price, the trader buys all that the purse, the wagons and the markets at both ends allow. */
function purchases(
  prices: readonly Price[],
  weight: number,
  demand: number,
  search: Search,
  rules: HouseRules,
): Purchase[] {
  const dice = loadDice(search.from, rules);
  const offered = Math.max(0, search.mostLoads ?? dice.count * dice.sides + dice.plus);
  const most = Math.min(offered, demand, weight ? roundDown(search.capacity / weight) : Infinity);
  return prices.map(({ ways, price }) => {
    let loads = Math.min(most, price ? Math.floor(search.purse / price) : Infinity);
    while (search.guild && loads * price + guildFee(loads * price, rules) > search.purse) loads--;
    return { ways, loads, paid: loads * price };
  });
}

function oddsOf(
  bought: readonly Purchase[],
  sold: readonly Price[],
  fodder: number,
  days: number,
  search: Search,
  rules: HouseRules,
): Omit<Run, "goods" | "to"> {
  const [costs, weeks] = [
    search.costs + (search.dailyCosts ?? money(FINDER_COSTS(rules))) * days,
    search.weeks || days / 7,
  ];
  const falls = sum(sold, ({ ways }) => ways);
  let [loads, outlay, profit, losses] = [0, 0, 0, 0];
  for (const buy of bought) {
    // Where not one load can be had, no one sets out.
    if (buy.loads === 0) continue;
    loads += buy.ways * buy.loads;
    outlay += buy.ways * buy.paid;
    const spent = buy.paid + costs + money(buy.loads * fodder * weeks);
    for (const sale of sold) {
      const received = buy.loads * sale.price;
      const gain = received - spent - (search.guild ? guildFee(buy.paid + received, rules) : 0);
      profit += buy.ways * sale.ways * gain;
      if (gain < 0) losses += buy.ways * sale.ways;
    }
  }
  return {
    loads: loads / falls,
    outlay: roundHalfUp(outlay / falls),
    profit: roundHalfUp(profit / falls ** 2),
    chanceOfLoss: losses / falls ** 2,
    ...(days > 0 && { days, profitADay: roundHalfUp(profit / falls ** 2 / days) }),
  };
}

/** Runs whose days are known come first, by their profit a day. The rest can only go by their profit. */
const bestFirst = (a: Run, b: Run): number =>
  Number(!a.days) - Number(!b.days) ||
  (b.profitADay ?? 0) - (a.profitADay ?? 0) ||
  b.profit - a.profit ||
  a.chanceOfLoss - b.chanceOfLoss;

/** Every run that can be afforded on some roll, best first. Goods with no price or weight are left out. */
export function findRuns(search: Search, rules: HouseRules): Run[] {
  const { from, brokerPoints } = search;
  const markets = (search.to ? [search.to] : CITIES.names(rules).all.filter((city) => city !== from)).map((to) => ({
    to,
    demand: usualDemand(to, brokerPoints, rules),
    days: roundUp((milesBetween(from, to, rules) ?? 0) / (search.pace ?? FINDER_PACE(rules))),
  }));
  const runs = GOODS.rows(rules).flatMap(({ name: goods, price, weight, fodder }) => {
    if (price === null || weight === null) return [];
    const modifierIn = (market: string, side: Side): number =>
      priceModifier({ goods, market, side, brokerPoints }, rules);
    const asked = pricesAt(money(price), modifierIn(from, "buy"), "buy", search, rules);

    // Many cities are alike in all that counts, and so share their odds.
    const known = new Map<string, Omit<Run, "goods" | "to">>();
    return markets.flatMap(({ to, demand, days }) => {
      const modifier = modifierIn(to, "sell");
      const key = [modifier, demand, days].join();
      const odds =
        known.get(key) ??
        oddsOf(
          purchases(asked, weight, demand, search, rules),
          pricesAt(money(price), modifier, "sell", search, rules),
          fodder,
          days,
          search,
          rules,
        );
      known.set(key, odds);
      return odds.loads > 0 ? { goods, to, ...odds } : [];
    });
  });
  return runs.sort(bestFirst);
}
