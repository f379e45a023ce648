import type { Money } from "../../../core/money";
import { sum, tidy } from "../../../core/rounding";
import { MARKETS } from "../rules/trade/cities";
import { GOODS } from "../rules/trade/goods";
import { RowError, within } from "../../../ledger/tables/rows";
import type { Entry, Venture } from "./book";
import { enrol, JOININGS, type Member, present } from "./roster";

export interface Lot {
  readonly goods: string;
  loads: number;
  /** In hwt, for all its loads. */
  weight: number;
  /** What was paid for the loads that are left. */
  cost: Money;
}

export interface Offer {
  readonly goods: string;
  loads: number;
}

export interface Market {
  readonly due: number;
  readonly openedOn: number;
  readonly offers: Offer[];
  /** How many of its merchants have been asked to buy, and the loads that they will still take. */
  buyers: number;
  wanted: number;
}

/** Something that was done with a good in a city on a day. */
export interface Dealing {
  readonly goods: string;
  readonly city: string;
  readonly day: number;
  readonly entry: Entry;
}

export interface Leg {
  readonly entry: Entry;
  readonly to: string;
  readonly days: Entry[];
  left: number;
}

/** Where a venture's log has brought it. */
export interface Position {
  /** On the road, the city that was left. */
  city: string;
  /** Days since the start. */
  day: number;
  miles: number;
  /** In coins: what livestock has eaten while it was held. */
  fodder: number;
  /** The latest journey, which is over once no miles are left. */
  leg?: Leg;
  market?: Market;
  readonly hold: Map<string, Lot>;
  /** Everyone and everything that has ever joined it. */
  readonly roster: Member[];
  readonly quotes: Dealing[];
  readonly purchases: Dealing[];
}

export const isUnderWay = ({ leg }: Position): boolean => leg !== undefined && leg.left > 0;

export const cargoWeight = ({ hold }: Position): number => tidy(sum([...hold.values()], ({ weight }) => weight));

function load(at: Position, goods: string, entry: Entry): void {
  const lot = at.hold.get(goods) ?? { goods, loads: 0, weight: 0, cost: 0 };
  lot.loads += entry.Number;
  lot.weight += entry.Number * entry.Hwt;
  lot.cost -= entry.Amount;
  at.hold.set(goods, lot);
  let wanted = entry.Number;
  for (const offer of at.market?.offers.filter((each) => each.goods === goods) ?? []) {
    const taken = Math.min(wanted, offer.loads);
    offer.loads -= taken;
    wanted -= taken;
  }
}

function unload(at: Position, goods: string, { Number: loads, raw }: Entry): void {
  const lot = at.hold.get(goods);
  if (!lot || loads > lot.loads) {
    throw new RowError({ raw, column: "Number", reason: `this is more ${goods} than had been bought.` });
  }
  const kept = 1 - loads / lot.loads;
  Object.assign(lot, { loads: lot.loads - loads, weight: lot.weight * kept, cost: Math.round(lot.cost * kept) });
  if (lot.loads === 0) at.hold.delete(goods);
}

export function positionOf({ facts, entries, rules }: Venture): Position {
  const at: Position = {
    ...{ city: facts["Starts in"], day: 0, miles: 0, fodder: 0 },
    ...{ hold: new Map(), roster: [], quotes: [], purchases: [] },
  };
  const pass = (days: number, townDays: number, miles: number): void => {
    at.day += days;
    at.miles += miles;
    for (const member of present(at.roster)) {
      member.days += days;
      member.townDays += townDays;
      member.miles += miles;
    }
    at.fodder += (days / 7) * sum([...at.hold.values()], (lot) => lot.loads * GOODS.row(rules, lot.goods).fodder);
  };
  for (const entry of entries) {
    const goods = (): string => within(entry, "What", () => GOODS.names(rules).find(entry.What));
    const dealing = (): Dealing => ({ goods: goods(), city: at.city, day: at.day, entry });
    if (JOININGS.includes(entry.Step)) enrol(at.roster, entry);
    else if (entry.Number < 0)
      throw new RowError({ raw: entry.raw, column: "Number", reason: "this cannot be negative." });
    switch (entry.Step) {
      case "market":
        at.market = { due: entry.Number, openedOn: at.day, offers: [], buyers: 0, wanted: 0 };
        break;
      case "offer":
        at.market?.offers.push({ goods: goods(), loads: entry.Number });
        break;
      case "buyer":
        if (at.market)
          Object.assign(at.market, { buyers: at.market.buyers + 1, wanted: at.market.wanted + entry.Number });
        break;
      case "price":
        at.quotes.push(dealing());
        break;
      case "buy":
        at.purchases.push(dealing());
        load(at, goods(), entry);
        break;
      case "sell":
        if (at.market) at.market.wanted = Math.max(0, at.market.wanted - entry.Number);
        unload(at, goods(), entry);
        break;
      case "lost":
        unload(at, goods(), entry);
        break;
      case "in town":
        pass(entry.Number, entry.Number, 0);
        break;
      case "set out": {
        const to = within(entry, "City", () => MARKETS.names(rules).find(entry.City ?? ""));
        [at.leg, at.market] = [{ entry, to, days: [], left: entry.Miles }, undefined];
        break;
      }
      case "day":
        pass(1, 0, entry.Miles);
        at.leg?.days.push(entry);
        if (at.leg) at.leg.left = Math.max(0, tidy(at.leg.left - entry.Miles));
    }
    if (at.leg?.left === 0) at.city = at.leg.to;
  }
  return at;
}
