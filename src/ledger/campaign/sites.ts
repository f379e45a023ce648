import { textOf } from "../../core/cell";
import { listOfNames } from "../../core/name-lists";
import { remembered } from "../../core/remembered";
import { listed } from "../../core/words";
import type { Cells } from "../tables/changes";
import { isOutside } from "../tables/domains";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { PROJECTS } from "../tables/projects";
import { rowNamed, unmatched } from "../tables/references";
import { cellOf, nameOf, type RawRow, RowError } from "../tables/rows";
import type { TableSpec } from "../tables/spec";
import { STRUCK } from "../tables/strikes";
import type { Campaign, Domain, DomainEvent, Estate, Facts } from "./campaign";
import { HOLDINGS } from "./holdings";
import { RowReader } from "./row-reader";

export type Part = keyof typeof STRUCK;

/** Some land, and some of what stands on it. */
export type Sites<F extends Facts = Facts> = { readonly [Each in Part]: readonly Estate<F>[Each][number][] };

export type Site = Sites[Part][number];

export const SITE_TABLES: Readonly<Record<Part, TableSpec>> = {
  hexes: HEXES,
  settlements: SETTLEMENTS,
  holdings: HOLDINGS,
  projects: PROJECTS,
};

export const PARTS = Object.keys(STRUCK) as Part[];

export const sitesBy = <F extends Facts = Facts>(rowsOf: (part: Part) => readonly Site[]): Sites<F> =>
  Object.fromEntries(PARTS.map((part) => [part, rowsOf(part)])) as unknown as Sites<F>;

export const NO_SITES = sitesBy(() => []);

export const allIn = (sites: Sites): Site[] => PARTS.flatMap((part): readonly Site[] => sites[part]);

export const sitesAmong = <F extends Facts = Facts>(rows: readonly Site[]): Sites<F> =>
  sitesBy((part) => rows.filter(({ raw }) => raw.spec === SITE_TABLES[part]));

/** The cells of an event that strikes these. */
export const struckCells = (sites: Partial<Sites>): Cells =>
  Object.fromEntries(
    PARTS.map((part) => [STRUCK[part], listOfNames((sites[part] ?? []).map(({ raw }) => nameOf(raw)))]),
  );

/** "hex 0304", or a name that needs no such word. */
export const siteName = ({ raw }: Site): string =>
  raw.spec === HEXES && /^[\d\s,.-]+$/.test(nameOf(raw)) ? `hex ${nameOf(raw)}` : nameOf(raw);

const MOST_NAMED = 6;

export function inWords(sites: Partial<Sites>): string {
  const names = allIn({ ...NO_SITES, ...sites }).map(siteName);
  return listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names,
  );
}

/** Land that has been lost, or is yet to be taken, keeps its rows under the Domain "outside". */
export const liesOutside = (raw: RawRow): boolean =>
  isOutside(textOf(cellOf(raw, "Domain"))) && PARTS.some((part) => SITE_TABLES[part] === raw.spec);

/** Those rows as a domain would read them, less any that make no sense under its book. */
export const outsideOf = remembered((campaign: Campaign) =>
  remembered((domain: Domain): Sites => {
    const reader = new RowReader(domain.reading);
    const read = (raw: RawRow): Site | undefined => reader.readWhole(raw.spec, raw, () => undefined) as Site;
    return sitesBy((part) =>
      (campaign.tables.get(SITE_TABLES[part]) ?? []).filter(liesOutside).flatMap((raw) => read(raw) ?? []),
    );
  }),
);

export const isLocal = (event: DomainEvent): boolean => PARTS.some((part) => event[STRUCK[part]].length > 0);

/** What an event strikes: the rows that it names, or else the whole domain. */
export function struckBy<F extends Facts>(
  event: DomainEvent,
  { campaign, domain }: { readonly campaign: Campaign; readonly domain: Domain<F> },
): Sites<F> {
  if (!isLocal(event)) return domain;
  const estate = event["Change to land"] === "conquered" ? outsideOf(campaign)(domain) : domain;
  return sitesBy((part) => {
    const [rows, column, { key, name: table }]: [readonly Site[], string, TableSpec] = [
      estate[part],
      STRUCK[part],
      SITE_TABLES[part],
    ];
    const found = event[STRUCK[part]].map((name) => {
      const row = rowNamed(rows, name);
      if (row) return row;
      const known = rows.map(({ raw }) => nameOf(raw));
      throw new RowError(unmatched({ raw: event.raw, column }, name, key.toLowerCase(), [table], known));
    });
    return [...new Set(found)];
  });
}
