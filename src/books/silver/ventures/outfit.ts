import { RuleError } from "../../../core/errors";
import { inCoins, type Money, portion } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { showMoney, showNumber } from "../../../core/words";
import { type Caravan, caravanPace, caravanPrice, provisionsWeight, roomAt } from "../rules/trade/caravan";
import { affordable } from "./accounts";
import type { Entry, Step, Venture } from "./book";
import { cargoWeight, isUnderWay, type Position, positionOf } from "./position";
import { caravanOf, isAlike, mouthsOf, ON_SHARES, PACKS, present } from "./roster";

export interface Loading {
  /** Cargo and food, in hwt. */
  readonly load: number;
  readonly atFullSpeed: number;
  readonly atMost: number;
  /** Miles a day: on a plain trail, or at sea. 0 where it cannot move. */
  readonly pace: number;
}

/** @param weeks Of food on board: by default what was packed for the present journey, or one. */
export function loadingOf(
  venture: Venture,
  at: Position,
  weeks = isUnderWay(at) ? (at.leg?.entry.Number ?? 1) : 1,
): Loading {
  const { rules } = venture;
  const load = cargoWeight(at) + provisionsWeight(mouthsOf(venture, present(at.roster)), weeks, rules);
  if (venture.facts.By === "ship") {
    const ships = present(at.roster, "ship");
    const hold = sum(ships, ({ entry, count }) => entry.Hwt * count);
    const pace = ships.length && load <= hold ? Math.min(...ships.map(({ entry }) => entry.Miles)) : 0;
    return { load, atFullSpeed: hold, atMost: hold, pace };
  }
  const caravan = caravanOf(venture, present(at.roster));
  const room = (speed: "full" | "half"): number => roomAt(speed, caravan, rules) ?? 0;
  return { load, atFullSpeed: room("full"), atMost: room("half"), pace: caravanPace(caravan, load, rules) };
}

const paying = (venture: Venture, cost: Money, argument: string): number =>
  inCoins(-affordable(venture, cost, argument));

/** What is already owned costs the venture nothing. */
const priceOf = (venture: Venture, part: Partial<Caravan>, bought: boolean): number =>
  bought ? paying(venture, caravanPrice({ animals: [], wagons: [], ...part }, venture.rules), "count") : 0;

export const addAnimals = (venture: Venture, each: Caravan["animals"][number], bought: boolean): Step[] => [
  {
    ...{ Step: "animals", What: each.animal, Number: each.count, Detail: each.packs ? PACKS : "" },
    Amount: priceOf(venture, { animals: [each] }, bought),
    Note: `Added ${each.animal} × ${showNumber(each.count)}`,
  },
];

export const addWagons = (venture: Venture, each: Caravan["wagons"][number], bought: boolean): Step[] => [
  {
    ...{ Step: "wagon", What: each.wagon, Number: each.count, Detail: each.fittings.join(", ") },
    Amount: priceOf(venture, { wagons: [each] }, bought),
    Note: `Added ${each.wagon} × ${showNumber(each.count)}`,
  },
];

export const addShip = (venture: Venture, name: string, hold: number, miles: number, hire: Money): Step[] => [
  {
    Step: "ship",
    What: name,
    Number: 1,
    Hwt: hold,
    Miles: miles,
    Amount: paying(venture, hire, "hire"),
    Note: `Added ${name}`,
  },
];

/** @param wage For each of them, for the whole venture. */
export const hireCrew = (venture: Venture, role: string, count: number, wage: Money): Step[] => [
  {
    ...{ Step: "crew", What: role, Number: count, Amount: paying(venture, wage * count, "wage") },
    Note: `Hired ${role} × ${showNumber(count)} at ${showMoney(wage, "SP")}`,
  },
];

export const signOn = (rank: string, count: number): Step[] => [
  { Step: "crew", What: rank, Number: count, Detail: ON_SHARES, Note: `Signed on ${rank} × ${showNumber(count)}` },
];

/**
 * Lets some or all of the like of `entry` go. What they have cost so far stands, so by default money comes back only
 * for those who joined today.
 */
export function partWith(venture: Venture, entry: Entry, howMany?: number, moneyBack?: Money): Step[] {
  const alike = present(positionOf(venture).roster).filter((member) => isAlike(member.entry, entry));
  const held = sum(alike, ({ count }) => count);
  const count = howMany ?? held;
  if (count > held) throw new RuleError(`the venture has only ${showNumber(held)}.`, "count");
  let [left, refund] = [count, 0];
  for (const member of alike.reverse()) {
    const gone = Math.min(left, member.count);
    left -= gone;
    if (member.days === 0) refund += portion(-member.entry.Amount, gone / (member.entry.Number || 1));
  }
  const back = moneyBack ?? refund;
  const { Step, What, Detail, Hwt, Miles } = entry;
  const Note = `Parted with ${What} × ${showNumber(count)}${back ? `, for ${showMoney(back, "SP")}` : ""}`;
  return [{ Step, What, Detail, Hwt, Miles, Number: -count, Amount: inCoins(back), Note }];
}
