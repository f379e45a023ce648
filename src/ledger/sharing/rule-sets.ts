import { cellOf, keyOfRow, type RawRow } from "../tables/rows";
import { addRow, type Cells, type Change, coalesced, setCell } from "../tables/changes";
import { keyOf } from "../../core/names";
import { isError, textOf } from "../../core/cell";
import { LIEGE, OWN_LINES } from "../tables/own-lines";
import { type Campaign, type Domain } from "../campaign/campaign";
import type { RuleSet } from "../campaign/rulebook";
import { HOUSE_RULES } from "../tables/settings";
import { isAddition } from "../../core/house-rules";
import { RuleError } from "../../core/errors";
import { showNumber } from "../../core/words";
import type { TableSpec } from "../tables/spec";
import { DOMAINS } from "../tables/domains";

const MOST_ROWS = 2000;
export const MAX_RULE_FILE_BYTES = 1_000_000;
const MARK = "Reeve rules";

/** What a set carries of a row. A domain's name means nothing in another campaign. */
const portable = (raw: RawRow): Cells =>
  Object.fromEntries(
    [...raw.columns.keys()].flatMap((header) => {
      const cell = cellOf(raw, header);
      const isLocal =
        ["Domain", "From", "Until", "Coin"].includes(header) || (header === "To" && keyOf(textOf(cell)) !== LIEGE);
      return isLocal || isError(cell) || cell === null || cell === undefined || cell === "" ? [] : [[header, cell]];
    }),
  );

/** The own lines and house rules that hold for a domain. Its own house rules stand in place of the campaign's. */
export function ruleSetOf(campaign: Campaign, domain: Domain): RuleSet {
  const rows = campaign.tables.get(HOUSE_RULES) ?? [];
  const ownerOf = (raw: RawRow): string => keyOf(textOf(cellOf(raw, "Domain")));
  const holding = ["", keyOf(domain.name)].flatMap((owner) => rows.filter((raw) => ownerOf(raw) === owner));
  return {
    name: `${campaign.settings.Name || domain.name} rules`,
    about: "",
    ownLines: domain.ownLines.map(({ raw }) => portable(raw)),
    houseRules: [...new Map(holding.map((raw) => [ruleKey(portable(raw)), portable(raw)])).values()],
  };
}

/** A table takes many `add` rules, and one of any other. */
function ruleKey({ Rule, Value }: Cells): string {
  const key = textOf(Rule);
  return keyOf(isAddition({ key, value: "" }) ? `${key} ${Value}` : key);
}

export const ruleSetText = (set: RuleSet): string => `${JSON.stringify({ kind: MARK, ...set }, null, 2)}\n`;

const isCells = (row: unknown): row is Cells =>
  typeof row === "object" &&
  row !== null &&
  Object.values(row).every((cell) => ["string", "number", "boolean"].includes(typeof cell));

export function readRuleSet(text: string): RuleSet {
  let file: Partial<Record<keyof RuleSet | "kind", unknown>> | null = null;
  try {
    file = JSON.parse(text) as typeof file;
  } catch {
    // It gets the same answer as any other file that is not ours.
  }
  const { kind, name, about, ownLines = [], houseRules = [] } = file ?? ({} as Record<string, unknown>);
  const areRows = (rows: unknown): rows is Cells[] => Array.isArray(rows) && rows.every(isCells);
  if (kind !== MARK || !areRows(ownLines) || !areRows(houseRules)) {
    throw new RuleError("That is not a file of rules that Reeve saved, or it has been damaged.");
  }
  if (ownLines.length + houseRules.length > MOST_ROWS)
    throw new RuleError(`That file is past the limit of ${showNumber(MOST_ROWS)} rules.`);
  return { name: String(name ?? "Rules"), about: String(about ?? ""), ownLines, houseRules };
}

/** What bringing in one row does. */
export interface Arrival {
  readonly table: string;
  readonly name: string;
  readonly outcome: "added" | "replaced" | "already there";
  readonly changes: readonly Change[];
}

function arrival(spec: TableSpec, given: Cells, scope: Cells, existing: RawRow | undefined): Arrival {
  const headers = Object.keys(spec.fields).filter((header) => !["Domain", "From", "Until", "Coin"].includes(header));
  const [table, name] = [spec.name, textOf(given[spec.key])];
  const cells = Object.fromEntries(
    headers.flatMap((header) => (given[header] === undefined ? [] : [[header, given[header]]])),
  );
  if (!existing) return { table, name, outcome: "added", changes: [addRow(spec, { ...cells, ...scope })] };
  // No set carries a payee that is a domain, so one that is there stays.
  const carried = headers.filter((header) => header !== "To" || "To" in given || "To" in portable(existing));
  const changes = coalesced(carried.map((header) => setCell({ raw: existing }, header, given[header] ?? "")));
  return { table, name, outcome: changes.length > 0 ? "replaced" : "already there", changes };
}

/** Brings a set into a campaign, for one domain or for all that share its coin. A column that Times needs is added as 1. */
export function arrivalsOf(campaign: Campaign, set: RuleSet, domain: Domain, isForAll: boolean): Arrival[] {
  const Domain = isForAll ? "" : domain.name;
  const rowsIn = (spec: TableSpec): RawRow[] =>
    (campaign.tables.get(spec) ?? []).filter((raw) => keyOf(textOf(cellOf(raw, "Domain"))) === keyOf(Domain));
  const shared = new Set(domain.ownLines.map(({ raw }) => raw));
  const scope = Domain ? { Domain } : {};
  const coin = isForAll && domain.coin !== campaign.domains[0]?.coin ? { Coin: domain.coin } : {};
  const takers = campaign.domains.filter((each) => (isForAll ? each.coin === domain.coin : each === domain));
  const columns = [...new Set(set.ownLines.flatMap(({ Times }) => textOf(Times) || []))];
  return [
    ...set.ownLines.map((cells) =>
      arrival(
        OWN_LINES,
        cells,
        { ...scope, ...coin },
        rowsIn(OWN_LINES).find((raw) => shared.has(raw) && keyOfRow(raw) === keyOf(textOf(cells["Own line"]))),
      ),
    ),
    ...set.houseRules.map((cells) =>
      arrival(
        HOUSE_RULES,
        cells,
        scope,
        rowsIn(HOUSE_RULES).find((raw) => ruleKey(portable(raw)) === ruleKey(cells)),
      ),
    ),
    ...columns.flatMap((name): Arrival | [] => {
      const changes = addingFigure(takers, name, 1);
      return changes.length > 0 ? { table: DOMAINS.name, name, outcome: "added", changes } : [];
    }),
  ];
}

/** Gives domains a figure in a column of the GM's own, unless Domains has that column already. */
export function addingFigure(domains: readonly Domain[], header: string, figure: number): Change[] {
  const has = ({ facts: { raw } }: Domain): boolean =>
    [...raw.columns.keys(), ...(raw.headings ?? []).map(textOf)].some((each) => keyOf(each) === keyOf(header));
  return domains.flatMap((domain) => (has(domain) ? [] : setCell(domain.facts, header, figure)));
}
