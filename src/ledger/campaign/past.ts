import type { Campaign, Domain } from "./campaign";
import { textOf } from "../../core/cell";
import { RowReader } from "./row-reader";
import { cellOf, type RowOf } from "../tables/rows";
import { MONTHS } from "../tables/history";
import type { TableSpec } from "../tables/spec";

/** All of a domain's rows in a table, those of past months included. Rows that cannot be read are left out. */
export function allRowsOf<Spec extends TableSpec>(campaign: Campaign, domain: Domain, spec: Spec): RowOf<Spec>[] {
  const reader = new RowReader(domain.reading);
  const isOwn = (name: string): boolean =>
    name ? campaign.domainNamed(name) === domain : campaign.domains.length === 1;
  return (campaign.tables.get(spec) ?? [])
    .filter((raw) => isOwn(textOf(cellOf(raw, "Domain"))))
    .flatMap((raw) => reader.readWhole(spec, raw, () => undefined) ?? []);
}

/** A domain's rows of Months, oldest first, pasted summaries included. */
export const monthsOf = (campaign: Campaign, domain: Domain): RowOf<typeof MONTHS>[] =>
  allRowsOf(campaign, domain, MONTHS).sort((a, b) => a.Month - b.Month);

/** A pasted month may give no treasury, which is not a treasury of 0. */
export const hasTreasury = ({ raw }: RowOf<typeof MONTHS>): boolean => /\d/.test(String(cellOf(raw, "Treasury")));

/** Those that a close wrote. */
export const closedMonthsOf = (campaign: Campaign, domain: Domain): RowOf<typeof MONTHS>[] =>
  monthsOf(campaign, domain).filter(({ Close }) => Close);
