import { keyOf } from "../../core/names";
import { listed, quoted } from "../../core/words";
import { type Month } from "../../core/calendar";
import { type Campaign, type Domain, type Estate, isActive } from "../campaign/campaign";
import { isBlank, textOf } from "../../core/cell";
import { ESTATE_TABLES, TABLE_LIST } from "../campaign/table-list";
import { DOMAINS, isOutside } from "../tables/domains";
import { HEXES, SETTLEMENTS } from "../tables/land";
import { PROJECTS } from "../tables/projects";
import type { TableSpec } from "../tables/spec";
import { indexOf, rowNamed, unmatched } from "../tables/references";
import { cellOf, keyOfRow, nameOf, type Problem, type RawRow } from "../tables/rows";
import { duesColumnsOf, namedIn } from "../campaign/rulebook";
import { LIEGE } from "../tables/own-lines";

type Report = (problem: Problem) => void;
type AnyRow = { readonly raw: RawRow; readonly Month?: Month; readonly From?: Month; readonly Until?: Month };

function checkRows(rows: readonly AnyRow[], campaign: Campaign, refuse: Report): void {
  // Without a Domains table every row counts, but two domains may still use one key.
  const scoped = !campaign.tables.has(DOMAINS);
  const seen = rows.length > 1 && indexOf(rows).size < rows.length ? new Set<string>() : undefined;
  for (const { raw, Month, From, Until } of rows) {
    if (seen) {
      const name = !raw.spec.dated ? keyOfRow(raw) : `${keyOfRow(raw)}\n${Month}`;
      const key = scoped ? `${name}\n${keyOf(textOf(cellOf(raw, "Domain")))}` : name;
      if (seen.size === seen.add(key).size) {
        const reason = `${quoted(nameOf(raw))} is listed twice${raw.spec.dated ? " for that month" : ""}. Rename or remove one.`;
        refuse({ raw, column: raw.spec.key, reason });
      }
    }
    if (raw.mayBeTotals) {
      const ifOwn = isBlank(cellOf(raw, "Domain")) && raw.columns.has("Domain") ? "fill in its Domain" : "rename it";
      const reason = `is ${quoted(nameOf(raw))} a row of totals? If so, remove it. If it is a ${raw.spec.key.toLowerCase()}, ${ifOwn}.`;
      refuse({ raw, column: raw.spec.key, reason });
    }
    if (Until !== undefined && Until < (Month ?? From ?? Until) - (Month === undefined ? 1 : 0)) {
      refuse({ raw, column: "Until", reason: "this is before the row's first month." });
    }
  }
}

/** A change of rulebook must not turn a treasury of SP into as many gp. */
function checkCoin({ lastMonth, coin, facts }: Domain, refuse: Report): void {
  const kept = textOf(lastMonth && cellOf(lastMonth, "Coin"));
  if (!kept || kept === coin) return;
  const reason = `its closed months are in ${kept}, and this book counts in ${coin}. Set it back, or end this domain and begin another under the new book.`;
  refuse({ raw: facts.raw, column: "Rulebook", reason });
}

/** Looking for the nearest name takes a pass over a table, and no GM reads more suggestions than this. */
const MOST_SUGGESTED = 20;

/** @param unread The rows that cannot be read, as their table and key. */
function checkReferences(
  domain: Domain,
  campaign: Campaign,
  unread: ReadonlySet<string>,
  refuse: Report,
  before?: Domain,
): void {
  let suggested = 0;
  const check = (raw: RawRow, column: string, name: string | undefined, ...parts: [TableSpec, AnyRow[]][]): void => {
    if (name === undefined || parts.some(([, rows]) => rowNamed(rows, name))) return;
    const specs = parts.map(([spec]) => spec);
    // A row that is there but cannot be read has its own problem; a table with no rows is not in use.
    if (specs.some((spec) => unread.has(`${spec.name}\n${keyOf(name)}`))) return;
    if (column === "Hex" && !campaign.tables.get(HEXES)?.length) return;
    const [what, tables] = [specs.map(({ key }) => key.toLowerCase()), specs.map((spec) => spec.name)];
    const known = suggested++ < MOST_SUGGESTED ? parts.flatMap(([, rows]) => rows.map((row) => nameOf(row.raw))) : [];
    refuse(unmatched({ raw, column }, name, listed(what, "or"), tables, known));
  };
  const hexes: [TableSpec, AnyRow[]] = [HEXES, domain.hexes];
  const isSameLand =
    domain.hexes.length > 0 && domain.hexes === before?.hexes && domain.settlements === before.settlements;
  if (!isSameLand) for (const row of domain.settlements) check(row.raw, "Hex", row.Hex, hexes);
  for (const row of domain.holdings) {
    check(row.raw, "Hex", row.Hex, hexes);
    check(row.raw, "Waits for", row["Waits for"], [PROJECTS, domain.projects]);
  }
  for (const row of domain.projects)
    check(row.raw, "Built at", row["Built at"], hexes, [SETTLEMENTS, domain.settlements]);
  for (const row of domain.forces) {
    if (row.From !== campaign.month) continue;
    check(row.raw, "Raised from", row["Raised from"], hexes, [SETTLEMENTS, domain.settlements]);
  }

  const checkDomain = (raw: RawRow, column: string, name: string | undefined): void => {
    if (name === undefined || isOutside(name) || !campaign.tables.has(DOMAINS)) return;
    const other = campaign.domainNamed(name);
    const known = (): string[] => [...campaign.domains.map((each) => each.name), "outside"];
    if (!other) refuse(unmatched({ raw, column }, name, "domain", [DOMAINS.name], known()));
    else if (other === domain) refuse({ raw, column, reason: "this names the domain itself." });
  };
  if (!isActive(domain.facts, campaign.month)) return;
  for (const column of new Set(["Liege", ...duesColumnsOf(domain)]))
    checkDomain(domain.facts.raw, column, namedIn(domain, column));
  for (const row of domain.payments) checkDomain(row.raw, "To", row.To);
  for (const { raw, Lender, Owed } of domain.loans) if (Owed !== 0) checkDomain(raw, "Lender", Lender);
  for (const { raw, To } of domain.ownLines) {
    // A line for every domain may be owed to one of them, which does not pay itself.
    if (To !== undefined && keyOf(To) !== LIEGE && (campaign.domainNamed(To) !== domain || cellOf(raw, "Domain")))
      checkDomain(raw, "To", To);
  }
}

function checkTablesGiven({ settings, tables }: Campaign, report: Report): void {
  if (TABLE_LIST.every((spec) => tables.has(spec))) return;
  const isUsed = (name: string): boolean => settings.Tables.some((used) => keyOf(used) === keyOf(name));
  const absent = TABLE_LIST.filter((spec) => !tables.has(spec) && isUsed(spec.name));
  if (absent.length === 0) return;
  const names = listed(absent.map(({ name }) => name));
  report({ reason: `This campaign also uses ${names}. Pass each of its tables, with the header row.`, absent });
}

const PARTS = Object.keys(ESTATE_TABLES) as (keyof Estate)[];

/**
 * What no single cell can show: repeated keys, names that match nothing, and figures that disagree.
 * @param sound The same domains in a campaign that had no problem. A list that they share is not checked again.
 */
export function checkCampaign(campaign: Campaign, report: Report, sound: readonly Domain[] = []): void {
  const unread = new Set(campaign.problems.flatMap(({ raw }) => (raw ? `${raw.spec.name}\n${keyOfRow(raw)}` : [])));
  checkTablesGiven(campaign, report);
  for (const [at, domain] of campaign.domains.entries()) {
    const before = sound[at];
    const refuse: Report = (problem) => report({ ...problem, domain: domain.name });
    for (const part of PARTS) if (domain[part] !== before?.[part]) checkRows(domain[part], campaign, refuse);
    if (isOutside(domain.name)) {
      const reason = `${quoted(domain.name)} stands for a liege who is not kept here. Give the domain another name.`;
      refuse({ raw: domain.facts.raw, column: "Domain", reason });
    }
    checkRows(domain.ownLines, campaign, refuse);
    checkCoin(domain, refuse);
    domain.book.check?.(domain, refuse);
    checkReferences(domain, campaign, unread, refuse, before);
  }
}
