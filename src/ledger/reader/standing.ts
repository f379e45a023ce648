import { rankOf } from "../../core/calendar";
import { type Cell, type Grid, isBlank, isError, textOf, type Value } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { MAX_DOMAINS } from "../campaign/campaign";
import { MONTHS } from "../tables/history";
import { cellOf, type RawRow } from "../tables/rows";
import { tablesIn } from "./read";
import type { Book } from "../../core/books";
import { schemaOf } from "../campaign/schema";

export const MOST_STANDING_ROWS = 2 * MAX_DOMAINS;

const shown = (cell: Cell | undefined): Value => (isError(cell) ? cell.error : (cell ?? ""));

/**
 * Months cut down to its header and each domain's last closed row, from which the reader gives the same campaign.
 * A row whose month only the calendar could read is kept, for the reader to judge.
 */
export function standingIn(books: readonly Book[], months: Grid): Value[][] {
  const rows = tablesIn(books, [{ grid: months, spec: MONTHS }]).tables.get(MONTHS) ?? [];
  const latest = new Map<string, { rank: number; rows: RawRow[] }>();
  const unranked: RawRow[] = [];
  const ranks = new Map<Cell | undefined, number>();
  for (const raw of rows) {
    if (raw.columns.has("Close") && isBlank(cellOf(raw, "Close"))) continue;
    const [domain, month] = [textOf(cellOf(raw, "Domain")), cellOf(raw, "Month")];
    if (!ranks.has(month)) ranks.set(month, rankOf(textOf(month)));
    const rank = ranks.get(month) ?? NaN;
    const known = latest.get(domain);
    if (Number.isNaN(rank)) unranked.push(raw);
    else if (!known || rank > known.rank) latest.set(domain, { rank, rows: [raw] });
    else if (rank === known.rank) known.rows.push(raw);
  }
  const kept = [...unranked, ...[...latest.values()].flatMap((each) => each.rows)].sort((a, b) => a.index - b.index);
  if (kept.length > MOST_STANDING_ROWS)
    throw new RuleError(`over ${MOST_STANDING_ROWS} rows may be a domain's last. Write each month like Y1 M10.`);
  if (!rows[0]) return [Object.keys(schemaOf(books, MONTHS).columns)];

  // Month leads, so that the first column has no gap, and the GM's own columns come last.
  const { columns, headings = [] } = rows[0];
  const order = [...new Set([columns.get("Month") ?? 0, ...columns.values(), ...headings.keys()])];
  return [headings, ...kept.map(({ cells }) => cells)].map((cells) => order.map((at) => shown(cells[at])));
}
