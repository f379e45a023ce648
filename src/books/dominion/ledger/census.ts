import { type Category, type Land, landOf, type SettlementSize } from "../../../core/land";
import { roundHalfUp } from "../../../core/rounding";
import * as heard from "../../heard/rules/land";
import { settlementSize } from "../rules/settlements";
import * as silver from "../../silver/rules/people";
import { showNumber } from "../../../core/words";
import type { Month } from "../../../core/calendar";
import type { Domain, Hex, Holding, Settlement } from "../../../ledger/campaign/campaign";
import { rowNamed } from "../../../ledger/tables/references";
import { RowError } from "../../../ledger/tables/rows";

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

export type Place = Hex | Settlement;

export const landOfHex = (hex: Hex): Land => landOf(hex.Category ?? "rural", hex.Terrain, hex.Features);

/** The people that a row gives, typed or from its terrain. */
export function peopleIn(place: Place, { book, rules }: Domain): number {
  if ("Settlement" in place) return place.People;
  return place.People ?? place.Count * (book === "heard" ? heard : silver).hexPeople(landOfHex(place), rules);
}

/** How many each place gives up to the forces raised in a month. */
export function leviesOf(domain: Domain, month: Month): Map<Place, number> {
  const levies = new Map<Place, number>();
  for (const force of domain.forces) {
    const name = force.From === month ? force["Raised from"] : undefined;
    const place = rowNamed(domain.hexes, name) ?? rowNamed(domain.settlements, name);
    if (!place) continue;
    const levied = (levies.get(place) ?? 0) + force.Number;
    if (levied > peopleIn(place, domain)) {
      const reason = `it has only ${showNumber(peopleIn(place, domain))} people, and ${showNumber(levied)} are raised there.`;
      throw new RowError({ raw: force.raw, column: "Raised from", reason });
    }
    levies.set(place, levied);
  }
  return levies;
}

/** Under Heard, the share of each row's hexes that is given over to a mine. */
export function minedShares(domain: Domain, holdings: readonly Holding[]): Map<Hex, number> {
  const shares = new Map<Hex, number>();
  for (const holding of domain.book === "heard" ? holdings : []) {
    const hex = holding.Kind === "mine" ? rowNamed(domain.hexes, holding.Hex) : undefined;
    if (hex) shares.set(hex, Math.min(1, (shares.get(hex) ?? 0) + 1 / hex.Count));
  }
  return shares;
}

/** Heard makes wilderness of land too poor for more than one inhabitant, unless the GM has peopled it. */
export function categoryOfHex(hex: Hex, people: number, { book, rules }: Domain): Category {
  return book === "heard" && people <= hex.Count ? heard.categoryOf(landOfHex(hex), rules) : (hex.Category ?? "rural");
}

const noTowns = (): Record<Township, number> => ({
  village: 0,
  "small town": 0,
  "large town": 0,
  city: 0,
  wilderness: 0,
});

export function censusOf(domain: Domain, holdings: readonly Holding[], levies: ReadonlyMap<Place, number>): Census {
  const farmers = { suburban: 0, rural: 0, borderland: 0, wilderness: 0 };
  const census: Census = { farmers, miners: 0, townsfolk: noTowns(), fishers: noTowns(), people: 0 };
  const mined = minedShares(domain, holdings);
  for (const hex of domain.hexes) {
    const people = peopleIn(hex, domain) - (levies.get(hex) ?? 0);
    const miners = mined.has(hex) ? roundHalfUp(people * (mined.get(hex) ?? 0)) : 0;
    farmers[categoryOfHex(hex, people, domain)] += people - miners;
    census.miners += miners;
    census.people += people;
  }
  for (const settlement of domain.settlements) {
    const people = settlement.People - (levies.get(settlement) ?? 0);
    const size = settlementSize(people, domain.rules);
    const isWild =
      domain.book === "heard" &&
      size === "village" &&
      rowNamed(domain.hexes, settlement.Hex)?.Category === "wilderness";
    census.townsfolk[isWild ? "wilderness" : size] += people;
    census.fishers[isWild ? "wilderness" : size] += Math.min(people, settlement.Fishers);
    census.people += people;
  }
  return census;
}
