import { waysToRoll } from "../../../../core/dice";
import type { HouseRules } from "../../../../core/house-rules";
import { money, type Money } from "../../../../core/money";
import { roundDown, roundHalfUp } from "../../../../core/rounding";
import { bargain } from "./bargaining";
import { CITIES } from "./cities";
import { GOODS } from "./goods";
import { loadDice } from "./markets";
import { guildFee } from "./merchants";
import { marketPrice, PRICE_DICE, priceModifier, type Side } from "./prices";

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
  /** Weeks of fodder for livestock. */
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
}

const ROLLS = waysToRoll(PRICE_DICE);
const FALLS = PRICE_DICE.sides ** PRICE_DICE.count;

type Price = { ways: number; price: Money };
type Purchase = { ways: number; loads: number; paid: Money };

function pricesAt(base: Money, modifier: number, side: Side, search: Search, rules: HouseRules): Price[] {
  return ROLLS.map(({ total, ways }) => ({
    ways,
    price: bargain(marketPrice(base, modifier, total, rules), { side, edge: search.edge }, rules).price,
  }));
}

/** At each price, the trader buys all that the purse, the wagons and the market allow. */
function purchases(prices: readonly Price[], weight: number, search: Search, rules: HouseRules): Purchase[] {
  const dice = loadDice(search.from, rules);
  const offered = Math.max(0, search.mostLoads ?? dice.count * dice.sides + dice.plus);
  const most = Math.min(offered, weight ? roundDown(search.capacity / weight) : Infinity);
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
  search: Search,
  rules: HouseRules,
): Omit<Run, "goods" | "to"> {
  let [loads, outlay, profit, losses] = [0, 0, 0, 0];
  for (const buy of bought) {
    // Where not one load can be had, no one sets out.
    if (buy.loads === 0) continue;
    loads += buy.ways * buy.loads;
    outlay += buy.ways * buy.paid;
    const spent = buy.paid + search.costs + money(buy.loads * fodder * search.weeks);
    for (const sale of sold) {
      const received = buy.loads * sale.price;
      const gain = received - spent - (search.guild ? guildFee(buy.paid + received, rules) : 0);
      profit += buy.ways * sale.ways * gain;
      if (gain < 0) losses += buy.ways * sale.ways;
    }
  }
  return {
    loads: loads / FALLS,
    outlay: roundHalfUp(outlay / FALLS),
    profit: roundHalfUp(profit / FALLS ** 2),
    chanceOfLoss: losses / FALLS ** 2,
  };
}

/** Every run that can be afforded on some roll, best first. Goods with no price or weight are left out. */
export function findRuns(search: Search, rules: HouseRules): Run[] {
  const { from, brokerPoints } = search;
  const markets = search.to ? [search.to] : CITIES.names(rules).all.filter((city) => city !== from);
  const runs = GOODS.rows(rules).flatMap(({ name: goods, price, weight, fodder }) => {
    if (price === null || weight === null) return [];
    const modifierIn = (market: string, side: Side): number =>
      priceModifier({ goods, market, side, brokerPoints }, rules);
    const asked = pricesAt(money(price), modifierIn(from, "buy"), "buy", search, rules);
    const bought = purchases(asked, weight, search, rules);
    if (bought.every(({ loads }) => loads === 0)) return [];

    // Most cities share a modifier, and so their odds.
    const byModifier = new Map<number, Omit<Run, "goods" | "to">>();
    return markets.map((to) => {
      const modifier = modifierIn(to, "sell");
      const odds =
        byModifier.get(modifier) ??
        oddsOf(bought, pricesAt(money(price), modifier, "sell", search, rules), fodder, search, rules);
      byModifier.set(modifier, odds);
      return { goods, to, ...odds };
    });
  });
  return runs.sort((a, b) => b.profit - a.profit || a.chanceOfLoss - b.chanceOfLoss);
}
