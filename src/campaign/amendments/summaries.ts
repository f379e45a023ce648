import { RuleError } from "../../rules/common/errors";
import { inCoins } from "../../rules/common/money";
import { Names } from "../../rules/common/names";
import { quoted, showNumber } from "../../rules/common/words";
import { confidenceBand } from "../../rules/silver/confidence";
import { showMonth, writeMonth } from "../calendar";
import type { Campaign, Domain } from "../campaign";
import { type Grid, isBlank, textOf, type Value } from "../cells/cell";
import { columnsIn } from "../cells/header";
import { addRow, type Change, looseRow, setCell } from "../changes";
import { RowReader } from "../reader/row-reader";
import type { RowOf } from "../reader/rows";
import { MONTHS } from "../tables/history";
import { allRowsOf } from "../past";

const MOST_ROWS = 5000;

const SUMS = ["Income", "Vassals", "Receipts", "Dues", "Costs"] as const;
const HEADERS = new Names("column", ["Month", "Domain", ...SUMS, "Treasury", "People", "Confidence"], {
  aliases: {
    Month: ["Date"],
    Income: ["Gross income", "Revenue", "Money in"],
    Costs: ["Expenses", "Spending", "Money out"],
    Treasury: ["Closing treasury", "Balance"],
    People: ["Population"],
  },
});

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
    Band: row.Confidence === undefined ? "" : confidenceBand(row.Confidence, domain.rules).name,
  };
}

/**
 * Reads months from before the ledger, under a header row, as rows of Months that no close wrote.
 * One bad row refuses them all. A month that was pasted before is replaced.
 */
export function readSummaries(campaign: Campaign, usual: Domain, grid: Grid): Summaries {
  const [header = [], ...body] = grid.filter((cells) => !cells.every(isBlank));
  const columns = columnsIn(header, HEADERS);
  if (!columns.has("Month")) throw new RuleError("The first row must be headers, and one of them Month.");
  if (body.length > MOST_ROWS) throw new RuleError(`That is past the limit of ${showNumber(MOST_ROWS)} rows at once.`);
  if (!HEADERS.all.slice(2).some((name) => columns.has(name))) {
    throw new RuleError("No column holds a figure. Head them Income, Dues, Costs, Treasury, People or Confidence.");
  }
  const known = new Map(campaign.domains.map((domain) => [domain, allRowsOf(campaign, domain, MONTHS)]));
  const taken = new Set<string>();
  const changes: Change[] = [];

  const rows = body.map((cells, at) => {
    const refuse = (reason: string, column?: string): never => {
      throw new RuleError(`Row ${at + 2}${column ? `, ${column}` : ""}: ${reason}`);
    };
    if (!cells.slice(header.length).every(isBlank)) refuse("it has more cells than there are headers.");
    const given = Object.fromEntries(
      [...columns].map(([name, place]) => [name, textOf(cells[place])] as const).filter(([, text]) => text),
    );
    const domain =
      (given.Domain ? campaign.domainNamed(given.Domain) : usual) ??
      refuse(`${quoted(given.Domain ?? "")} is not a known domain.`, "Domain");
    const raw = looseRow(MONTHS, { Month: "", ...given });
    const row = new RowReader(domain.reading).read(MONTHS.columns, raw, ({ reason, column }) =>
      refuse(reason, column),
    ) as RowOf<typeof MONTHS>;
    const own = known.get(domain) ?? [];
    const first = Math.min(campaign.month, ...own.filter(({ Close }) => Close).map(({ Month }) => Month));
    if (row.Month >= first)
      refuse(
        `the ledger of ${domain.name} starts in ${showMonth(campaign.calendar, first)}. Give only earlier months.`,
        "Month",
      );
    if (taken.size === taken.add(`${row.Month} ${domain.name}`).size) refuse("this month is listed twice.", "Month");

    const [old, filled] = [own.find(({ Month }) => Month === row.Month), cellsFor(campaign, domain, row)];
    changes.push(
      ...(old ? Object.entries(filled).map(([name, value]) => setCell(old, name, value)) : [addRow(MONTHS, filled)]),
    );
    return { domain, row, replaces: old !== undefined };
  });
  const used = new Set(columns.values());
  return { rows, changes, ignored: header.flatMap((cell, at) => (used.has(at) || isBlank(cell) ? [] : textOf(cell))) };
}
