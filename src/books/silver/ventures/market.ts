import { checkRoll } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { inCoins, type Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { counted, showMoney, showNumber, showRate, showSigned } from "../../../core/words";
import { APPRAISAL_DIE, appraised, bargain, bargainingScore } from "../rules/trade/bargaining";
import { cargoRolled } from "../rules/trade/cargo";
import { isBareClass } from "../rules/trade/cities";
import { basePriceOf, GOODS } from "../rules/trade/goods";
import { arrivalsByWeek, BUYERS_LIMIT, loadDice, merchantDice, merchantsDue, RESALE } from "../rules/trade/markets";
import { guildFee } from "../rules/trade/merchants";
import { marketPrice, PRICE_DICE, priceModifier, priceShare, type Side } from "../rules/trade/prices";
import { RowError, within } from "../../../ledger/tables/rows";
import { affordable } from "./accounts";
import type { Step, Venture } from "./book";
import { type Dealing, isUnderWay, type Position, positionOf } from "./position";

const WEEK = 7;

function inTown(venture: Venture): Position {
  const at = positionOf(venture);
  if (isUnderWay(at)) throw new RuleError(`There is no market on the way. Reach ${at.leg?.to} first.`);
  return at;
}

/** A class letter is any town of that class, so what was done in one says nothing of the next. */
const here = (at: Position, goods: string, withinDays: number) => (each: Dealing) =>
  each.goods === goods &&
  each.city === at.city &&
  at.day - each.day < withinDays &&
  !(isBareClass(at.city) && each.entry.Entry < (at.leg?.entry.Entry ?? 0));

export interface MarketDay {
  /** From 1. */
  readonly week: number;
  /** How many merchants have come so far. */
  readonly arrived: number;
  /** Weeks since the last of them came. Above 0, the market may be rolled again. */
  readonly weeksWaited: number;
}

export function marketDay(venture: Venture, { market, day }: Position): MarketDay | undefined {
  if (!market) return undefined;
  const arrivals = arrivalsByWeek(market.due, venture.rules);
  const week = Math.floor((day - market.openedOn) / WEEK) + 1;
  const arrived = sum(arrivals.slice(0, week), (come) => come);
  return { week, arrived, weeksWaited: Math.max(0, week - Math.max(1, arrivals.length)) };
}

export function rollMarket(venture: Venture, roll: number, withBrokerPoints: boolean): Step[] {
  const at = inTown(venture);
  const weeksWaited = marketDay(venture, at)?.weeksWaited;
  if (weeksWaited === 0) throw new RuleError("This market's merchants are still coming. Wait until they all have.");
  checkRoll(merchantDice(at.city, venture.rules), roll);
  const brokerPoints = withBrokerPoints ? venture.facts["Broker Points"] : 0;
  const due = merchantsDue(at.city, roll, { brokerPoints, weeksWaited: weeksWaited ?? 0 }, venture.rules);
  return [{ Step: "market", City: at.city, Number: due, Dice: roll, Note: `${counted(due, "merchant")} due` }];
}

export function meetMerchant(venture: Venture, cargoRolls: readonly number[], loadsRoll: number): Step[] {
  const at = inTown(venture);
  if ((at.market?.offers.length ?? 0) >= (marketDay(venture, at)?.arrived ?? 0)) {
    throw new RuleError("No other merchant has come yet.");
  }
  const { goods, next } = cargoRolled(cargoRolls, venture.rules);
  if (next) throw new RuleError("The cargo needs another roll.");
  const dice = loadDice(at.city, venture.rules);
  const loads = Math.max(0, checkRoll(dice, loadsRoll) + dice.plus);
  const Dice = [...cargoRolls, loadsRoll].join(", ");
  return [
    {
      Step: "offer",
      City: at.city,
      What: goods,
      Number: loads,
      Dice,
      Note: `${counted(loads, "load")} of ${goods} on offer`,
    },
  ];
}

/** Buyers are found like sellers: each merchant who has come takes one roll's loads, of any goods. */
export function meetBuyer(venture: Venture, loadsRoll: number): Step[] {
  const at = inTown(venture);
  if (buyersToMeet(venture, at) === 0) {
    throw new RuleError(at.market ? "No other merchant has come yet." : "Roll up the market first.");
  }
  const dice = loadDice(at.city, venture.rules);
  const loads = Math.max(0, checkRoll(dice, loadsRoll) + dice.plus);
  return [
    { Step: "buyer", City: at.city, Number: loads, Dice: loadsRoll, Note: `A buyer for ${counted(loads, "load")}` },
  ];
}

export const buyersToMeet = (venture: Venture, at: Position): number =>
  Math.max(0, (marketDay(venture, at)?.arrived ?? 0) - (at.market?.buyers ?? 0));

/** The loads that the buyers who have been met will still take. */
export const loadsWanted = ({ rules }: Venture, at: Position): number =>
  BUYERS_LIMIT(rules) === "off" ? Infinity : (at.market?.wanted ?? 0);

/** The week's price for a good here, once it has been rolled. */
export function quoteFor(venture: Venture, goods: string, side: Side): { price: Money; working: string } | undefined {
  const { rules, facts } = venture;
  const at = positionOf(venture);
  const entry = at.quotes.filter(here(at, goods, WEEK)).at(-1)?.entry;
  if (!entry) return undefined;
  const [roll] = entry.Dice;
  if (roll === undefined) throw new RowError({ raw: entry.raw, column: "Dice", reason: "give the total on the dice." });
  const modifier = priceModifier({ goods, market: at.city, side, brokerPoints: facts["Broker Points"] }, rules);
  const share = showRate(priceShare(roll + modifier, rules));
  return {
    price: within(entry, "Dice", () => marketPrice(entry.Price, modifier, roll, rules)),
    working: `${roll} ${showSigned(modifier)} = ${showNumber(roll + modifier)}: ${share} of ${showMoney(entry.Price)}`,
  };
}

/** One roll for each good, city and week. A typed base price stays with the cargo, unless another is given. */
export function rollPrice(venture: Venture, goods: string, roll: number, basePrice?: Money): Step[] {
  const at = inTown(venture);
  if (quoteFor(venture, goods, "buy")) throw new RuleError(`The price of ${goods} has been rolled here this week.`);
  const base = basePriceOf(goods, basePrice ?? typedBase(venture, goods), venture.rules);
  const Dice = checkRoll(PRICE_DICE(venture.rules), roll);
  return [{ Step: "price", City: at.city, What: goods, Price: inCoins(base), Dice, Note: `Price of ${goods} rolled` }];
}

/** The last base price of goods that have none in the book. */
export function typedBase(venture: Venture, goods: string): Money | undefined {
  if (GOODS.row(venture.rules, goods).price !== null) return undefined;
  return positionOf(venture)
    .quotes.filter((each) => each.goods === goods)
    .at(-1)?.entry.Price;
}

export interface Terms {
  readonly goods: string;
  readonly side: Side;
  readonly npcBargaining: number;
  readonly npcCharisma?: number;
  readonly npcAppraisal?: number;
  /** The two appraisers' d20s. One that is not rolled is right. */
  readonly ownRoll?: number;
  readonly npcRoll?: number;
  readonly carriedAway?: boolean;
}

export interface Haggled {
  readonly market: Money;
  readonly ownAppraisal: Money;
  readonly npcAppraisal: Money;
  readonly edge: number;
  readonly price: Money;
  readonly held: boolean;
}

/** Market, then appraisal, then the bargain. */
export function haggle(venture: Venture, terms: Terms): Haggled {
  const { rules, facts } = venture;
  const market = quoteFor(venture, terms.goods, terms.side)?.price;
  if (market === undefined) throw new RuleError(`Roll the price of ${terms.goods} first.`);
  const judged = (skill: number | undefined, roll: number | undefined): Money =>
    skill && roll ? appraised(market, skill, checkRoll(APPRAISAL_DIE(rules), roll), rules) : market;
  const ownAppraisal = facts.Abilities.includes("evaluate") ? market : judged(facts.Appraisal, terms.ownRoll);
  const npcAppraisal = judged(terms.npcAppraisal, terms.npcRoll);
  const edge =
    bargainingScore(facts.Bargaining, facts.Charisma, rules) -
    bargainingScore(terms.npcBargaining, terms.npcCharisma ?? 0, rules);
  const views = { ownAppraisal, npcAppraisal, edge };
  return { market, ...views, ...bargain(market, { ...terms, ...views }, rules) };
}

/** The most loads that can change hands. Goods that no one rolled up are the GM's to offer, without limit. */
export function loadsAvailable(at: Position, goods: string, side: Side): number {
  if (side === "sell") return at.hold.get(goods)?.loads ?? 0;
  const offers = at.market?.offers.filter((offer) => offer.goods === goods) ?? [];
  return offers.length ? sum(offers, ({ loads }) => loads) : Infinity;
}

export function resaleBar(venture: Venture, at: Position, goods: string): string | undefined {
  const isBarred = RESALE(venture.rules) === "off" && at.purchases.some(here(at, goods, venture.book.daysInMonth));
  return isBarred ? `No one here will buy ${goods} within a month of selling it to you.` : undefined;
}

/** The NPC's scores and appraisal are the GM's secret, so the log keeps only the prices. */
export function strikeDeal(venture: Venture, terms: Terms, loads: number, weight?: number): Step[] {
  const { goods, side } = terms;
  const at = inTown(venture);
  const most = loadsAvailable(at, goods, side);
  if (loads > most) throw new RuleError(`there ${most === 1 ? "is" : "are"} only ${showNumber(most)}.`, "loads");
  const { price, market } = haggle(venture, terms);
  const working = `${quoteFor(venture, goods, side)?.working} is ${showMoney(market)}`;
  const Note = `${side === "buy" ? "Bought" : "Sold"} ${showNumber(loads)} ${goods} at ${showMoney(price)} (${working})`;
  const deal = { Step: side, City: at.city, What: goods, Number: loads, Price: inCoins(price), Note };
  if (side === "sell") {
    const bar = resaleBar(venture, at, goods);
    if (bar) throw new RuleError(bar);
    const wanted = loadsWanted(venture, at);
    if (loads > wanted) {
      throw new RuleError(
        `the buyers you have met take ${wanted ? `only ${showNumber(wanted)}` : "none"}. Find another.`,
        "loads",
      );
    }
    return [{ ...deal, Amount: inCoins(price * loads) }];
  }
  affordable(venture, price * loads + (venture.facts.Guild ? guildFee(price * loads, venture.rules) : 0), "loads");
  const Hwt = GOODS.row(venture.rules, goods).weight ?? weight ?? 0;
  return [{ ...deal, Amount: inCoins(-price * loads), Hwt }];
}

export function loseCargo(venture: Venture, goods: string, loads: number): Step[] {
  const held = loadsAvailable(positionOf(venture), goods, "sell");
  if (loads > held) throw new RuleError(`there ${held === 1 ? "is" : "are"} only ${showNumber(held)}.`, "loads");
  return [{ Step: "lost", What: goods, Number: loads, Note: `Lost ${showNumber(loads)} ${goods}` }];
}

export const waitInTown = (venture: Venture, days: number): Step[] => [
  { Step: "in town", City: inTown(venture).city, Number: days, Note: `${counted(days, "day")} in town` },
];
