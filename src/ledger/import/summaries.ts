import { attempt, RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { Names } from "../../core/names";
import { quoted, showNumber } from "../../core/words";
import { type Month, showMonth, writeMonth } from "../../core/calendar";
import type { Campaign, Domain } from "../campaign/campaign";
import { type Cell, isBlank, textOf, type Value } from "../../core/cell";
import { columnNamed, columnsIn, findHeader } from "../../core/header";
import { isTotalsLabel } from "../../core/totals";
import { addRow, type Change, looseRow, setCell } from "../tables/changes";
import { type Lines, splitText } from "./delimited";
import { isEmpty, Tidier } from "./tidy";
import { RowReader } from "../campaign/row-reader";
import type { RowOf } from "../tables/rows";
import { MONTHS } from "../tables/history";
import { allRowsOf } from "../campaign/past";

const MOST_ROWS = 5000;
const MOST_CHARACTERS = MOST_ROWS * 400;
const TOO_MANY = `That is past the limit of ${showNumber(MOST_ROWS)} rows at once.`;

/** How people mark a figure that they do not have. */
const NO_FIGURE = /^([-–—?]*|n\/?a)$/i;

const SUMS = ["Income", "Vassals", "Receipts", "Dues", "Costs"] as const;
const FIGURES = [...SUMS, "Treasury", "People", "Confidence"] as const;
const HEADERS = new Names("column", ["Month", "Year", "Domain", ...FIGURES], {
  aliases: {
    Month: ["Date"],
    Income: ["Gross income", "Revenue", "Money in"],
    Costs: ["Expenses", "Spending", "Money out"],
    Treasury: ["Closing treasury", "Balance"],
    People: ["Population"],
  },
});

type Heading = (typeof HEADERS.all)[number];

export interface Summaries {
  readonly rows: readonly { readonly domain: Domain; readonly row: RowOf<typeof MONTHS>; readonly replaces: boolean }[];
  /** The headers of columns that are not taken. */
  readonly ignored: readonly string[];
  readonly changes: readonly Change[];
}

/** A summary's cells. Dues and costs go out however they were signed, and what was not given stays blank. */
function cellsFor(campaign: Campaign, domain: Domain, row: RowOf<typeof MONTHS>): Record<string, Value> {
  const isGiven = (header: string): boolean => row.raw.columns.has(header);
  const sums = SUMS.map((header) =>
    header === "Dues" || header === "Costs" ? 0 - Math.abs(row[header]) : row[header],
  );
  const opening = sums.reduce((left, amount) => left - amount, row.Treasury);
  return {
    ...{ Month: writeMonth(campaign.calendar, row.Month), Domain: domain.name, Coin: domain.coin },
    ...Object.fromEntries(SUMS.map((header, at) => [header, isGiven(header) ? inCoins(sums[at] ?? 0) : ""])),
    Treasury: isGiven("Treasury") ? inCoins(row.Treasury) : "",
    Opening: isGiven("Treasury") ? inCoins(opening) : "",
    People: row.People || "",
    Confidence: row.Confidence ?? "",
    Band: row.Confidence === undefined ? "" : (domain.book.band?.(row.Confidence, domain.rules) ?? ""),
  };
}

/** The filled rows under the header, each with where it stands in the paste. Months may also run across the columns. */
function tableIn({ grid, numbers }: Lines): {
  header: readonly Cell[];
  body: [where: string, cells: readonly Cell[]][];
} {
  const headersIn = (cells: readonly Cell[] = []): number => cells.filter((cell) => columnNamed(cell, HEADERS)).length;
  const down = findHeader(grid, HEADERS, "Month")?.row ?? -1;
  const top = grid.findIndex((cells) => cells.filter((cell) => !isBlank(cell)).length > 1);
  const labels = grid.slice(top).map(([label = null], at) => (at === 0 && isBlank(label) ? "Month" : label));
  if (headersIn(grid[down]) < 2 && headersIn(labels) > 1) {
    const across = (grid[top] ?? []).map((_, column) => grid.slice(top).map((cells) => cells[column] ?? null));
    return { header: labels, body: across.map((cells, at): [string, Cell[]] => [`Column ${at + 1}`, cells]).slice(1) };
  }
  const header = grid[down];
  if (!header) throw new RuleError("No column is headed Month. Copy the headers along with the rows.");
  return {
    header,
    body: grid.map((cells, at): [string, readonly Cell[]] => [`Line ${numbers[at]}`, cells]).slice(down + 1),
  };
}

/** The first month that this ledger closed, or will. */
function firstMonth(campaign: Campaign, known: Iterable<RowOf<typeof MONTHS>[]>): Month {
  return [...known]
    .flat()
    .reduce((first, { Month, Close }) => (Close ? Math.min(first, Month) : first), campaign.month);
}

/**
 * Reads pasted months from before the ledger as rows of Months that no close wrote.
 * One bad row refuses them all. A month that was pasted before is replaced.
 */
export function readSummaries(campaign: Campaign, usual: Domain, text: string): Summaries {
  if (text.length > MOST_CHARACTERS) throw new RuleError(TOO_MANY);
  const lines = splitText(campaign.rules.books, text);
  const [broken] = lines.refused;
  if (broken) throw new RuleError(`Line ${broken.line}: ${broken.reason}`);
  const { header, body: all } = tableIn(lines);
  const columns = columnsIn(header, HEADERS);
  const monthIn = (cells: readonly Cell[]): Cell | undefined => cells[columns.get("Month") ?? -1];
  const isTotals = (cells: readonly Cell[]): boolean =>
    isBlank(monthIn(cells)) ? cells.some(isTotalsLabel) : isTotalsLabel(monthIn(cells));
  const body = all.filter(([, cells]) => ![...columns.values()].every((at) => isEmpty(cells[at])) && !isTotals(cells));
  if (body.length > MOST_ROWS) throw new RuleError(TOO_MANY);
  if (!FIGURES.some((name) => columns.has(name))) {
    throw new RuleError("No column holds a figure. Head them Income, Dues, Costs, Treasury, People or Confidence.");
  }
  const known = new Map(campaign.domains.map((domain) => [domain, allRowsOf(campaign, domain, MONTHS)]));
  const first = firstMonth(campaign, known.values());
  const tidier = new Tidier(lines.separator === ";");
  const taken = new Set<string>();
  const changes: Change[] = [];

  const rows = body.map(([where, cells]) => {
    const refuse = (reason: string, column?: string): never => {
      throw new RuleError(`${where}${column ? `, ${column}` : ""}: ${reason}`);
    };
    if (!cells.slice(header.length).every(isEmpty)) refuse("it has more cells than there are headers.");
    const typed = (name: Heading): string => textOf(cells[columns.get(name) ?? -1]);
    const domain =
      (typed("Domain") ? campaign.domainNamed(typed("Domain")) : usual) ??
      refuse(`${quoted(typed("Domain"))} is not a known domain.`, "Domain");
    const figures = FIGURES.filter((name) => !NO_FIGURE.test(typed(name))).map((name) => {
      const value = attempt(() => tidier.value(name, MONTHS.fields[name], typed(name), domain.reading));
      return [name, value instanceof RuleError ? refuse(value.reason, name) : value] as const;
    });
    if (figures.length === 0) refuse("it has no figure.");
    const [year, month] = [typed("Year"), typed("Month")];
    const Month = !year || !month ? month : /^\d+$/.test(month) ? `Y${year} M${month}` : `${month} year ${year}`;
    const raw = looseRow(MONTHS, { Month, ...Object.fromEntries(figures) });
    const row = new RowReader(domain.reading).read(MONTHS.fields, raw, ({ reason, column }) =>
      refuse(reason, column),
    ) as RowOf<typeof MONTHS>;
    if (row.Month >= first)
      refuse(`this ledger starts in ${showMonth(campaign.calendar, first)}. Give only earlier months.`, "Month");
    if (taken.size === taken.add(`${row.Month} ${domain.name}`).size) refuse("this month is listed twice.", "Month");

    const [old, filled] = [
      known.get(domain)?.find(({ Month }) => Month === row.Month),
      cellsFor(campaign, domain, row),
    ];
    changes.push(
      ...(old ? Object.entries(filled).map(([name, value]) => setCell(old, name, value)) : [addRow(MONTHS, filled)]),
    );
    return { domain, row, replaces: old !== undefined };
  });
  const used = new Set(columns.values());
  return { rows, changes, ignored: header.flatMap((cell, at) => (used.has(at) || isBlank(cell) ? [] : textOf(cell))) };
}
