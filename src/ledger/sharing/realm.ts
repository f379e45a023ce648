import type { Money } from "../../core/money";
import { sum } from "../../core/rounding";
import { owedOn } from "../budget/loans";
import { type Campaign, type Domain, type Force, isActive } from "../campaign/campaign";
import { peopleIn } from "../campaign/people";
import { RowReader } from "../campaign/row-reader";
import { liegeOf } from "../campaign/war";
import { ARREARS } from "../tables/dated";
import { MONTHS } from "../tables/history";
import { shownAsOf } from "../campaign/lines";

/** What players may know of a domain as the open month begins, before any of its events. */
export interface RealmRow {
  readonly domain: Domain;
  /** How many of its lieges are listed above it. */
  readonly depth: number;
  /** Its name, set in by its depth. */
  readonly label: string;
  readonly people?: number;
  /** The change in its treasury in its last closed month. */
  readonly result?: Money;
  readonly band?: string;
  readonly troops?: number;
  /** Loans and arrears. */
  readonly debts: Money;
}

export const REALM_HEADERS = [
  "Domain",
  "Ruler",
  "People",
  "Treasury",
  "Last month",
  "Debts",
  "Coin",
  "Troops",
  "Confidence",
];

const DEEPEST_INDENT = 8;

/** Undefined under a book that keeps no troops. */
export const knownTroops = ({ book, rules }: Domain, forces: readonly Force[]): number | undefined =>
  book.isTroop && sum(forces, (force) => (book.isTroop?.(force, rules) && !shownAsOf(force) ? force.Number : 0));

function rowOf({ month }: Campaign, domain: Domain, depth: number): RealmRow {
  const { book, hexes, settlements, forces, lastMonth } = domain;
  const last = lastMonth && new RowReader(domain.reading).readWhole(MONTHS, lastMonth, () => undefined);
  const arrears = domain.payments.filter((payment) => payment["Made for"] === ARREARS && payment.Month === month);
  return {
    ...{ domain, depth, label: " ".repeat(4 * Math.min(depth, DEEPEST_INDENT)) + domain.name },
    people: book.hexPeople && sum([...hexes, ...settlements], (place) => peopleIn(place, domain)),
    troops: knownTroops(
      domain,
      forces.filter((force) => isActive(force, month)),
    ),
    result: last && last.Treasury - last.Opening,
    band: book.band?.(domain.opening.confidence, domain.rules),
    debts:
      sum(domain.loans, (loan) => (shownAsOf(loan) ? 0 : owedOn(loan, month))) +
      sum(arrears, (payment) => (shownAsOf(payment) ? 0 : payment.Amount)),
  };
}

/** Some domains, each below its liege where that is among them. */
export function realmOf(campaign: Campaign, domains: readonly Domain[]): RealmRow[] {
  const rows = new Map<Domain, RealmRow>();
  const lieges = new Map(domains.map((domain) => [domain, liegeOf(campaign, domain)]));
  const visit = (domain: Domain, depth: number): void => {
    if (rows.has(domain)) return;
    rows.set(domain, rowOf(campaign, domain, depth));
    for (const vassal of domains) if (lieges.get(vassal) === domain) visit(vassal, depth + 1);
  };
  const heads = domains.filter((domain) => !domains.some((other) => other === lieges.get(domain)));
  // Domains that answer to each other in a loop have no head.
  for (const domain of [...heads, ...domains]) visit(domain, 0);
  return [...rows.values()];
}
