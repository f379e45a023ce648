import { RuleError } from "../../../core/errors";
import { inCoins, money, type Money } from "../../../core/money";
import { apportion, sum } from "../../../core/rounding";
import { capitalised, counted, quoted, showMoney, showNumber } from "../../../core/words";
import { provisionsCost, townFodder, wagonUpkeep, weeksIn } from "../rules/trade/caravan";
import { guildFee } from "../rules/trade/merchants";
import { guildCut, SHIP_RANKS } from "../rules/trade/shares";
import { within } from "../../../ledger/tables/rows";
import { entriesOf, isSettled, sameName, type Step, type Venture } from "./book";
import { isUnderWay, positionOf } from "./position";
import { caravanOf, mouthsOf, ON_SHARES, present } from "./roster";
import type { StepName } from "./tables";

export interface Item {
  readonly name: string;
  /** Money in is positive. */
  readonly amount: Money;
  readonly working?: string;
}

const totalOf = (venture: Venture, ...steps: StepName[]): Money =>
  sum(entriesOf(venture, ...steps), ({ Amount }) => Amount);

const itemsIn = (venture: Venture, ...steps: StepName[]): Item[] =>
  entriesOf(venture, ...steps).map(({ What, Amount }) => ({ name: capitalised(What), amount: Amount }));

/** Each member runs them up from the day of joining to the day of leaving. They are written down when it is settled. */
function runningCosts(venture: Venture): Item[] {
  const written = entriesOf(venture, "running cost");
  if (written.length || isSettled(venture)) {
    return written.map(({ What, Amount, Note }) => ({ name: What, amount: Amount, working: Note }));
  }
  const { rules } = venture;
  const { roster, fodder } = positionOf(venture);
  const weeks = mouthsOf(venture, roster, ({ days }) => weeksIn(days));
  const stabled = caravanOf(venture, roster, ({ townDays }) => townDays);
  const driven = caravanOf(venture, roster, ({ miles }) => miles);
  const turnover = totalOf(venture, "sell") - totalOf(venture, "buy");
  const costs: [string, Money, string][] = [
    ["Guild fees", venture.facts.Guild ? guildFee(turnover, rules) : 0, `On ${showMoney(turnover)} bought and sold`],
    ["Provisions", provisionsCost(weeks, 1, rules), `${counted(weeks, "week")} of food for one`],
    ["Fodder", townFodder(stabled, 1, rules), "For each animal's days in town"],
    ["Wagon upkeep", wagonUpkeep(driven, 1, rules), "For each wagon's miles"],
    ["Livestock fodder", money(fodder), "For the days that it was held"],
  ];
  return costs.flatMap(([name, cost, working]) => (cost ? [{ name, amount: -cost, working }] : []));
}

export const accountsOf = (venture: Venture): Item[] =>
  [
    { name: "Sales", amount: totalOf(venture, "sell") },
    ...itemsIn(venture, "income"),
    { name: "Purchases", amount: totalOf(venture, "buy") },
    { name: "Outfit", amount: totalOf(venture, "animals", "wagon", "ship") },
    { name: "Wages", amount: totalOf(venture, "crew") },
    ...itemsIn(venture, "cost"),
    ...runningCosts(venture),
  ].filter(({ amount }) => amount !== 0);

/** Cargo that is unsold counts at nothing. */
export const profitOf = (venture: Venture): Money => sum(accountsOf(venture), ({ amount }) => amount);

export const cashOf = (venture: Venture): Money | undefined =>
  venture.facts.Purse === undefined ? undefined : venture.facts.Purse + profitOf(venture);

/** Refuses to spend more than the purse holds. */
export function affordable(venture: Venture, cost: Money, argument: string): Money {
  const cash = Math.max(0, cashOf(venture) ?? Infinity);
  if (cost <= cash) return cost;
  throw new RuleError(
    `this costs ${showMoney(cost, "SP")}, and the purse holds only ${showMoney(cash, "SP")}.`,
    argument,
  );
}

export const addSum = (kind: "cost" | "income", what: string, amount: Money): Step[] => [
  {
    Step: kind,
    What: what,
    Amount: inCoins(kind === "cost" ? -amount : amount),
    Note: `${what}, ${showMoney(amount)}`,
  },
];

export function addPartner(venture: Venture, name: string, shares: number): Step[] {
  const partners = present(positionOf(venture).roster, "partner");
  const names = [venture.facts.Merchant, ...partners.map(({ entry }) => entry.What)];
  if (names.some((each) => sameName(each, name))) throw new RuleError(`${quoted(name)} already has a share.`, "name");
  return [{ Step: "partner", What: name, Number: shares, Note: `${name} joined for ${counted(shares, "share")}` }];
}

export interface Payout {
  readonly kind: Extract<StepName, "guild cut" | "crew share" | "share">;
  readonly name: string;
  readonly shares: number;
  /** Negative for a share of a loss. */
  readonly amount: Money;
}

function sharers(venture: Venture): Omit<Payout, "amount">[] {
  const { facts, rules } = venture;
  const own = facts.Shares ?? (facts.By === "ship" ? SHIP_RANKS.row(rules, "captain").shares : 1);
  const { roster } = positionOf(venture);
  // Shares are a hand's wage, so one who has served a day keeps them on leaving.
  const hands = roster.filter(
    ({ entry, hasLeft, days }) => entry.Step === "crew" && sameName(entry.Detail, ON_SHARES) && (!hasLeft || days > 0),
  );
  return [
    { kind: "share", name: facts.Merchant, shares: own },
    ...present(roster, "partner").map(
      ({ entry, count }) => ({ kind: "share", name: entry.What, shares: count }) as const,
    ),
    ...hands.map(({ entry, count }) => ({
      kind: "crew share" as const,
      name: `${capitalised(entry.What)} × ${showNumber(count)}`,
      shares: count * within(entry, "What", () => SHIP_RANKS.row(rules, entry.What)).shares,
    })),
  ];
}

/** At sea the guild cuts first. A loss falls on the merchant and partners, never on the crew. */
export function payoutsOf(venture: Venture): Payout[] {
  if (isSettled(venture)) {
    return entriesOf(venture, "guild cut", "crew share", "share").map(({ Step, What, Number, Amount }) => ({
      ...{ kind: Step as Payout["kind"], name: What, shares: Number, amount: 0 - Amount },
    }));
  }
  const profit = profitOf(venture);
  const cut = venture.facts.By === "ship" ? guildCut(venture.facts["Trade type"], profit, venture.rules) : 0;
  const paid = sharers(venture).filter(({ kind }) => profit >= 0 || kind === "share");
  const amounts = apportion(
    profit - cut,
    paid.map(({ shares }) => shares),
  );
  return [
    ...(cut ? [{ kind: "guild cut", name: "The guild's cut", shares: 0, amount: cut } as const] : []),
    ...paid.map((each, at) => ({ ...each, amount: amounts[at] ?? 0 })),
  ];
}

/** Writes the running costs and the split down as values, so that no later change of rules moves them. */
export function splitOf(venture: Venture): Step[] {
  if (sharers(venture).every(({ kind, shares }) => kind !== "share" || shares === 0)) {
    throw new RuleError("Neither the merchant nor a partner holds a share. Add a partner first.");
  }
  const Note = `Split of ${showMoney(profitOf(venture), "SP")}`;
  const unwritten = entriesOf(venture, "running cost").length ? [] : runningCosts(venture);
  return [
    ...unwritten.map(({ name, amount, working }): Step => ({
      Step: "running cost",
      What: name,
      Amount: inCoins(amount),
      Note: working,
    })),
    ...payoutsOf(venture).map(({ kind, name, shares, amount }): Step => ({
      Step: kind,
      What: name,
      Number: shares,
      Amount: inCoins(-amount),
      Note,
    })),
  ];
}

export function settle(venture: Venture): Step[] {
  const at = positionOf(venture);
  if (isUnderWay(at)) throw new RuleError(`Nothing can be split on the way. Reach ${at.leg?.to} first.`);
  return splitOf(venture);
}
