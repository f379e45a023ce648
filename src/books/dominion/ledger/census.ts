import { type Category, type Land, landOf, type SettlementSize } from "../../../core/land";
import { roundHalfUp } from "../../../core/rounding";
import { settlementSize } from "../rules/settlements";
import { showNumber } from "../../../core/words";
import type { Domain, Hex } from "../../../ledger/campaign/campaign";
import { rowNamed } from "../../../ledger/tables/references";
import type { FiefHex, LandFacts } from "./facts";
import { remembered } from "../../../core/remembered";
import { peopleIn, shiftsOf } from "../../../ledger/campaign/people";
import type { DomainBudget, Measure } from "../../../ledger/campaign/domain-budget";
import type { DomainPage } from "../../../ledger/campaign/domain-page";
import { added, type Native } from "../../../ledger/page/slots";

/** A village in the wilderness is counted apart, since Heard does not tax it. */
export type Township = SettlementSize | "wilderness";

/** A domain's civilians in one month, as the tax collectors sort them. */
export interface Census {
  readonly farmers: Record<Category, number>;
  /** Under Heard, the people of mined hexes, who neither farm nor pay tax. */
  miners: number;
  /** Fishers included. */
  readonly townsfolk: Record<Township, number>;
  readonly fishers: Record<Township, number>;
  people: number;
}

export const landOfHex = (hex: FiefHex): Land => landOf(hex.Category ?? "rural", hex.Terrain, hex.Features);

const NO_MINES: ReadonlyMap<Hex, number> = new Map();

function sharesMined({ domain, holdings }: DomainBudget<LandFacts>): ReadonlyMap<Hex, number> {
  const shares = new Map<Hex, number>();
  for (const holding of holdings) {
    const hex = holding.Kind === "mine" ? rowNamed(domain.hexes, holding.Hex) : undefined;
    if (hex) shares.set(hex, Math.min(1, (shares.get(hex) ?? 0) + 1 / hex.Count));
  }
  return shares;
}

/** Under Heard, the share of each row's hexes that is given over to a mine. */
export const minedShares = (budget: DomainBudget<LandFacts>): ReadonlyMap<Hex, number> =>
  budget.domain.book.minesTakeHexes && budget.holdings.length > 0 ? budget.once(sharesMined) : NO_MINES;

export const categoryOfHex = (hex: FiefHex, people: number, { book, rules }: Domain<LandFacts>): Category =>
  book.categoryOf?.(hex, people, rules) ?? hex.Category ?? "rural";

const noTowns = (): Record<Township, number> => ({
  village: 0,
  "small town": 0,
  "large town": 0,
  city: 0,
  wilderness: 0,
});

function headCount(budget: DomainBudget<LandFacts>): Census {
  const { domain } = budget;
  const shifts = shiftsOf(budget);
  const farmers = { suburban: 0, rural: 0, borderland: 0, wilderness: 0 };
  const census: Census = { farmers, miners: 0, townsfolk: noTowns(), fishers: noTowns(), people: 0 };
  const mined = minedShares(budget);
  for (const hex of domain.hexes) {
    const people = peopleIn(hex, domain) + (shifts.get(hex) ?? 0);
    const miners = mined.has(hex) ? roundHalfUp(people * (mined.get(hex) ?? 0)) : 0;
    farmers[categoryOfHex(hex, people, domain)] += people - miners;
    census.miners += miners;
    census.people += people;
  }
  for (const settlement of domain.settlements) {
    const people = settlement.People + (shifts.get(settlement) ?? 0);
    const size = settlementSize(people, domain.rules);
    const isWild =
      domain.book.sparesWildVillages &&
      size === "village" &&
      rowNamed(budget.whole.domain.hexes, settlement.Hex)?.Category === "wilderness";
    census.townsfolk[isWild ? "wilderness" : size] += people;
    census.fishers[isWild ? "wilderness" : size] += Math.min(people, settlement.Fishers ?? 0);
    census.people += people;
  }
  if (domain === budget.whole.domain) budget.handLaid?.addTo(census);
  return census;
}

/** The reader keeps a domain's lists while their rows stand unchanged, so most months need no new count. */
const censusOfLand = remembered(() =>
  remembered((_settlements: object, budget: DomainBudget<LandFacts>) => headCount(budget)),
);

export function censusOf(budget: DomainBudget<LandFacts>): Census {
  const isPlain = shiftsOf(budget).size === 0 && !budget.handLaid && minedShares(budget).size === 0;
  return isPlain ? censusOfLand(budget.domain.hexes)(budget.domain.settlements, budget) : budget.once(headCount);
}

/** A count as a formula. Every count adds up some of the census's figures, so trying each alone shows which. */
export function nativeCount(page: DomainPage, count: (census: Census) => number): Native {
  const farmers = { suburban: 0, rural: 0, borderland: 0, wilderness: 0 };
  const none: Census = { farmers, miners: 0, townsfolk: noTowns(), fishers: noTowns(), people: 0 };
  const alone = Object.entries(none).flatMap(([part, kinds]): [string, Census][] =>
    typeof kinds === "number"
      ? [[part, { ...none, [part]: 1 }]]
      : Object.keys(kinds).map((kind) => [`${part} ${kind}`, { ...none, [part]: { ...kinds, [kind]: 1 } }]),
  );
  const terms = alone.flatMap(([name, census]) => {
    const [times, counted] = [count(census), page.counts.get(name)];
    return times === 0 || !counted ? [] : times === 1 ? counted() : `${counted()}*(${times})`;
  });
  return added(terms);
}

/** Counts one kind of people, for a rated line. `noun` is what its working calls them. */
export const peopleMeasure = (name: string, noun: string, count: (census: Census) => number): Measure<LandFacts> => ({
  name,
  of: (budget) => count(censusOf(budget)),
  native: (page) => nativeCount(page, count),
  show: (heads) => `${showNumber(heads)} ${noun}`,
});
