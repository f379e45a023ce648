import type { Campaign, Domain } from "../campaign/campaign";
import { textOf } from "../../core/cell";
import { type Change, setCell } from "../tables/changes";
import { withChanges } from "../reader/read";
import { cellOf } from "../tables/rows";
import { OUTSIDE } from "../tables/domains";
import { duesColumnsOf, namedIn } from "../campaign/rulebook";
import { OWN_LINES } from "../tables/own-lines";
import { isWar, liegeOf } from "../campaign/war";

/** The cells through which a domain pays another. */
const payees = (domain: Domain): { row: Parameters<typeof setCell>[0]; column: string; name?: string }[] => [
  ...[...new Set(["Liege", ...duesColumnsOf(domain)])].map((column) => ({
    row: domain.facts,
    column,
    name: namedIn(domain, column),
  })),
  ...[...domain.payments, ...domain.ownLines].map((row) => ({ row, column: "To", name: row.To })),
  ...domain.events.map((row) => ({ row, column: "Passes to domain", name: row["Passes to domain"] })),
  ...domain.loans.map((row) => ({ row, column: "Lender", name: row.Lender })),
];

/** The campaign with only a domain and those whose money or wars reach it. Its treasury comes out the same, and sooner. */
export function narrowedTo(campaign: Campaign, domain: Domain): Campaign {
  const named = (name: string | undefined): Domain | undefined => (name ? campaign.domainNamed(name) : undefined);
  const kept = new Set([domain]);
  for (const payee of kept) {
    const liege = liegeOf(campaign, payee);
    if (liege?.events.some(isWar) && payee.book.lendsTroops?.(payee)) kept.add(liege);
    for (const other of campaign.domains) if (payees(other).some(({ name }) => named(name) === payee)) kept.add(other);
  }
  // An own line with no Domain takes its coin from the first domain, which must then stay the first.
  if (
    kept.size === campaign.domains.length ||
    (![...kept].every(({ coin }) => coin === campaign.domains[0]?.coin) && campaign.tables.get(OWN_LINES)?.length)
  )
    return campaign;

  const isDropped = (name: string | undefined): boolean => !kept.has(named(name) ?? domain);
  const changes: Change[] = [...kept]
    .flatMap(payees)
    .flatMap(({ row, column, name }) => (isDropped(name) ? setCell(row, column, OUTSIDE) : []));
  for (const row of [...campaign.tables.values()].flat()) {
    if (isDropped(textOf(cellOf(row, "Domain")))) changes.push({ kind: "remove", row });
  }
  const narrowed = withChanges(campaign, changes);
  // A domain that has yet to close a month does not know from its own rows which month is open.
  return narrowed.month === campaign.month ? narrowed : campaign;
}
