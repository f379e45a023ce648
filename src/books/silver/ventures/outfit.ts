import { inCoins, type Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { showMoney, showNumber } from "../../../core/words";
import {
  type Caravan,
  CARAVAN_ANIMALS,
  caravanPace,
  caravanPrice,
  FITTINGS,
  provisionsWeight,
  roomAt,
  WAGONS,
} from "../rules/trade/caravan";
import { itemsOf } from "../../../core/fields";
import { within } from "../../../ledger/tables/rows";
import { entriesOf, type Step, type Venture } from "./book";
import { cargoWeight, isUnderWay, type Position } from "./position";

const PACKS = "packs";

/** The Detail of hands who sail for their rank's shares, not for a wage. */
export const ON_SHARES = "on shares";

export function caravanOf(venture: Venture): Caravan {
  const { rules } = venture;
  return {
    animals: entriesOf(venture, "animals").map((entry) => ({
      animal: within(entry, "What", () => CARAVAN_ANIMALS.names(rules).find(entry.What)),
      count: entry.Number,
      packs: entry.Detail.toLowerCase() === PACKS,
    })),
    wagons: entriesOf(venture, "wagon").map((entry) => ({
      wagon: within(entry, "What", () => WAGONS.names(rules).find(entry.What)),
      count: entry.Number,
      fittings: within(entry, "Detail", () => itemsOf(entry.Detail).map((name) => FITTINGS.names(rules).find(name))),
    })),
  };
}

/** Everyone who is fed from the venture's stores. The merchant is not, unless listed as crew. */
export function crewOf(venture: Venture): number {
  const porters = caravanOf(venture).animals.filter(({ animal }) => animal === "porter");
  return sum(entriesOf(venture, "crew"), (entry) => entry.Number) + sum(porters, ({ count }) => count);
}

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
  const load = cargoWeight(at) + provisionsWeight(crewOf(venture), weeks, rules);
  if (venture.facts.By === "ship") {
    const ships = entriesOf(venture, "ship");
    const hold = sum(ships, ({ Hwt }) => Hwt);
    const pace = ships.length && load <= hold ? Math.min(...ships.map(({ Miles }) => Miles)) : 0;
    return { load, atFullSpeed: hold, atMost: hold, pace };
  }
  const caravan = caravanOf(venture);
  const room = (speed: "full" | "half"): number => roomAt(speed, caravan, rules) ?? 0;
  return { load, atFullSpeed: room("full"), atMost: room("half"), pace: caravanPace(caravan, load, rules) };
}

/** What is already owned costs the venture nothing. */
const priceOf = (venture: Venture, part: Partial<Caravan>, bought: boolean): number =>
  bought ? inCoins(-caravanPrice({ animals: [], wagons: [], ...part }, venture.rules)) : 0;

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

export const addShip = (name: string, hold: number, miles: number, hire: Money): Step[] => [
  { Step: "ship", What: name, Number: 1, Hwt: hold, Miles: miles, Amount: inCoins(-hire), Note: `Added ${name}` },
];

/** @param wage For each of them, for the whole venture. */
export const hireCrew = (role: string, count: number, wage: Money): Step[] => [
  {
    ...{ Step: "crew", What: role, Number: count, Amount: inCoins(-wage * count) },
    Note: `Hired ${role} × ${showNumber(count)} at ${showMoney(wage, "SP")}`,
  },
];

export const signOn = (rank: string, count: number): Step[] => [
  { Step: "crew", What: rank, Number: count, Detail: ON_SHARES, Note: `Signed on ${rank} × ${showNumber(count)}` },
];
