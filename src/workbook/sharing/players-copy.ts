import { activeHoldings } from "../../ledger/campaign/estate";
import { coverOf } from "../../ledger/budget/holdings";
import { showMonth, writeMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../../ledger/campaign/campaign";
import { isBlank, isError, textOf, type Value } from "../../core/cell";
import type { Cells } from "../../ledger/tables/changes";
import { HOLDINGS } from "../../ledger/campaign/holdings";
import { closedMonthsOf, monthsOf } from "../../ledger/campaign/past";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { publicLine } from "../../ledger/sharing/public-lines";
import { FORCES } from "../../ledger/tables/forces";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { HEXES, SETTLEMENTS } from "../../ledger/tables/land";
import { PROJECTS } from "../../ledger/tables/projects";
import { HOUSE_RULES } from "../../ledger/tables/settings";
import type { TableSpec } from "../../ledger/tables/spec";
import { inCoins } from "../../core/money";
import { type CopySheet, writeXlsx } from "../files/copy";
import type { JournalLine } from "../history/read";
import { columnLayout } from "../tables/columns";
import { Refusal } from "../sheets/refusal";
import type { Progress } from "../tables/scan";
import type { Place, Workbook } from "../sheets/workbook";
import { journalByMonth } from "../history/journal";
import { settledLedger } from "../reading/settled";
import { peopleIn } from "../../ledger/campaign/people";
import { REALM_HEADERS, realmOf } from "../../ledger/sharing/realm";
import { HEADER_ROW } from "../sheets/sheet";
import { shownAsOf } from "../../ledger/campaign/lines";

// Every column of the copy is named in this file. One that is added to a table, by Reeve or a GM, stays out.

const LINE_COLUMNS = ["Month", "Domain", "Section", "Line", "Amount", "Coin", "Note"];
const MONTH_COLUMNS = [
  ...["Month", "Domain", "Coin", "Opening", "Income", "Vassals", "Receipts", "Dues", "Costs", "Treasury"],
  ...["Band", "People", "Unrest"],
];

interface Possession {
  readonly spec: TableSpec;
  readonly help: string;
  readonly headers: readonly string[];
  rows(domain: Domain, campaign: Campaign): Cells[];
}

function cellsOf({ raw }: { readonly raw: RawRow }): Record<string, Value> {
  const cells = [...raw.columns.keys()].map((header) => [header, cellOf(raw, header) ?? null] as const);
  return Object.fromEntries(cells.filter(([, cell]) => cell !== null && !isError(cell))) as Record<string, Value>;
}

/** What has yet to begin may be a surprise, so only what stands in the open month is listed. */
const POSSESSIONS: readonly Possession[] = [
  {
    ...{ spec: HEXES, help: "The land." },
    headers: ["Hex", "Domain", "Count", "Category", "Level", "Terrain", "Features", "People"],
    rows: (domain) =>
      domain.hexes.map((hex) => ({
        ...cellsOf(hex),
        ...(domain.book.hexPeople && { People: peopleIn(hex, domain) }),
      })),
  },
  {
    ...{ spec: SETTLEMENTS, help: "Villages, towns and cities." },
    headers: ["Settlement", "Domain", "Hex", "Level", "People", "Fishers"],
    rows: ({ settlements }) => settlements.map(cellsOf),
  },
  {
    ...{ spec: HOLDINGS, help: "Mines, roads, ports and other holdings at work." },
    headers: ["Holding", "Domain", "Kind", "Hex"],
    rows: (domain, { month }) =>
      activeHoldings(domain, month)
        .filter((holding) => !coverOf(holding, domain))
        .map(cellsOf),
  },
  {
    ...{ spec: FORCES, help: "Troops and staff in service." },
    headers: ["Force", "Domain", "Troops", "Staff", "Number", "Race", "Posted"],
    rows: ({ forces }, { month }) => forces.filter((force) => isActive(force, month) && !shownAsOf(force)).map(cellsOf),
  },
  {
    ...{ spec: PROJECTS, help: "Building work." },
    headers: ["Project", "Domain", "Cost", "Paid", "Monthly payment", "Finished"],
    rows: ({ projects }, { month }) => projects.filter((project) => isActive(project, month)).map(cellsOf),
  },
];

function sheetOf(sheet: string, help: string, spec: TableSpec, headers: readonly string[], rows: Cells[]): CopySheet {
  const used = headers.filter((header) => rows.length === 0 || rows.some((row) => (row[header] ?? "") !== ""));
  return {
    ...{ sheet, title: sheet, help, purpose: "result" },
    columns: used.map((header) => columnLayout(spec, header)),
    rows: rows.map((row) => used.map((header) => row[header] ?? null)),
  };
}

function lineRows(Month: string, lines: readonly JournalLine[]): Cells[] {
  return lines.flatMap((line) => {
    const seen = publicLine(line);
    const sum = seen?.amount === undefined ? {} : { Amount: inCoins(seen.amount), Coin: line.coin };
    return seen
      ? [{ Month, Domain: line.domain, Section: seen.section, Line: seen.name, Note: seen.note, ...sum }]
      : [];
  });
}

/** A domain's last closed month, from its opening treasury to its closing one. */
function statementRows(campaign: Campaign, domain: Domain, journal: ReadonlyMap<string, JournalLine[]>): Cells[] {
  const last = closedMonthsOf(campaign, domain).at(-1);
  if (!last) return [];
  const Month = writeMonth(campaign.calendar, last.Month);
  const lines = lineRows(
    Month,
    journal.get(Month)?.filter((line) => campaign.domainNamed(line.domain) === domain) ?? [],
  );
  const total = (Line: string, amount: number): Cells => ({
    ...{ Month, Domain: domain.name, Section: "Treasury" },
    ...{ Line, Amount: inCoins(amount), Coin: last.Coin },
  });
  return [
    total("Opening treasury", last.Opening),
    ...lines.filter(({ Coin }) => Coin),
    total("Closing treasury", last.Treasury),
    ...(last.Band ? [{ Month, Domain: domain.name, Section: "Confidence", Line: `Confidence is ${last.Band}` }] : []),
    ...lines.filter(({ Coin }) => !Coin),
  ];
}

export const titleFor = ({ settings }: Campaign, [only, other]: readonly Domain[]): string =>
  (other ? settings.Name : only?.name) || "Campaign";

const REALM_FORMS = ["text", "text", "whole", "money", "money", "money", "flag", "whole", "name"] as const;

/** The sheet that the copy opens on. Each name is a link to that domain's lines on the Statement. */
function frontOf(campaign: Campaign, domains: readonly Domain[], statements: readonly Cells[]): CopySheet {
  const rows = realmOf(campaign, domains);
  const links = rows.flatMap(({ domain }, at): [number, Place][] => {
    const first = statements.findIndex(({ Domain }) => Domain === domain.name);
    return first < 0 ? [] : [[at, { sheet: "Statement", row: HEADER_ROW + 1 + first, column: 0 }]];
  });
  return {
    ...{ sheet: "Realm", title: titleFor(campaign, domains), purpose: "result", links: new Map(links) },
    help: `Each domain under its liege, at the start of ${showMonth(campaign.calendar, campaign.month)}.`,
    columns: REALM_HEADERS.map((header, at) => ({ header, form: REALM_FORMS[at] ?? "any" })),
    rows: rows.map(({ domain, label, people, result, debts, troops, band }) =>
      [
        ...[label, domain.facts.Ruler, people, inCoins(domain.opening.treasury), result && inCoins(result)],
        ...[inCoins(debts), domain.coin, troops, band],
      ].map((cell) => cell ?? null),
    ),
  };
}

export const playersFileName = (campaign: Campaign, domains: readonly Domain[], ending: string): string =>
  `${titleFor(campaign, domains).replace(/[\\/:*?"<>|]/g, " ")} for players, ${writeMonth(campaign.calendar, campaign.month)}.${ending}`;

/** Hands over a separate workbook of values, with what the players of some domains may know. Gives its name. */
export async function openPlayersCopy(
  workbook: Workbook,
  names: readonly string[],
  progress?: Progress,
): Promise<string> {
  const { campaign } = await settledLedger(workbook);
  const domains = names.flatMap((name) => campaign.domainNamed(name) ?? []);
  if (domains.length === 0) throw new Refusal("Choose at least one domain.");
  const isChosen = (name: string): boolean => domains.some((domain) => domain === campaign.domainNamed(name));
  const journal = await journalByMonth(workbook, (_, line) => isChosen(line.domain), progress);
  const each = (rows: (domain: Domain) => Cells[]): Cells[] =>
    domains.flatMap((domain) => rows(domain).map((cells) => ({ ...cells, Domain: domain.name })));
  const rules = (campaign.tables.get(HOUSE_RULES) ?? [])
    .filter((raw) => isBlank(cellOf(raw, "Domain")) || isChosen(textOf(cellOf(raw, "Domain"))))
    .map((raw) => cellsOf({ raw }));

  const open = showMonth(campaign.calendar, campaign.month);
  const statements = each((domain) => statementRows(campaign, domain, journal));
  const lines = [...journal].flatMap(([month, posted]) => lineRows(month, posted));
  const others = [
    sheetOf(
      "Months",
      "Each month's totals.",
      MONTHS,
      MONTH_COLUMNS,
      each((domain) => monthsOf(campaign, domain).map(cellsOf)),
    ),
    sheetOf("Journal", "Every closed month, line by line.", JOURNAL, LINE_COLUMNS, lines),
    ...POSSESSIONS.map(({ spec, help, headers, rows }) =>
      sheetOf(
        spec.name,
        help,
        spec,
        headers,
        each((domain) => rows(domain, campaign)),
      ),
    ),
    sheetOf(
      "House rules",
      "Where this campaign departs from the books.",
      HOUSE_RULES,
      ["Rule", "Value", "Domain"],
      rules,
    ),
  ];
  const file = await writeXlsx([
    frontOf(campaign, domains, statements),
    sheetOf("Statement", `The last closed month. This copy was made in ${open}.`, JOURNAL, LINE_COLUMNS, statements),
    ...others.filter(({ rows }) => rows.length > 0),
  ]);
  const fileName = playersFileName(campaign, domains, "xlsx");
  await workbook.openCopy(fileName, file);
  return fileName;
}
