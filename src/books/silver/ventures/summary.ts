import { counted } from "../../../core/words";
import { isBareClass } from "../rules/trade/cities";
import { payoutsOf } from "./accounts";
import { isSettled, mxpOf, type TradeBook, type Venture, ventureNamed } from "./book";
import { marchOf } from "./journey";
import { loadingOf } from "./outfit";
import { isUnderWay, type Position, positionOf } from "./position";

export const showMarket = (market: string): string => (isBareClass(market) ? `a class ${market} town` : market);

/** Reads a venture and tries every figure that is worked out from it, so that a bad cell is met here and only here. */
export function openVenture(book: TradeBook, name: string): { venture: Venture; at: Position } {
  const venture = ventureNamed(book, name);
  const at = positionOf(venture);
  loadingOf(venture, at);
  for (const payout of payoutsOf(venture)) mxpOf(book, payout.name);
  if (isUnderWay(at) && venture.facts.By === "caravan") marchOf(venture);
  return { venture, at };
}

export function whereabouts(venture: Venture, at: Position): string {
  const place =
    at.leg && isUnderWay(at)
      ? `${counted(at.leg.left, "mile")} from ${showMarket(at.leg.to)}`
      : `in ${showMarket(at.city)}`;
  if (isSettled(venture)) return `${isUnderWay(at) ? "Ended" : "Settled"} ${place} after ${counted(at.day, "day")}`;
  return `Day ${at.day + 1}, ${place}`;
}
