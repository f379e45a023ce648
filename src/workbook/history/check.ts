import { textOf } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { listed } from "../../core/words";
import { inOrder, postedMonths, rankOf } from "../records/posted";
import { MonthTally } from "../records/seal";
import type { Finding } from "../sheets/finding";
import { isFilled } from "../tables/held-table";
import { eachChunk, monthOf, type Progress } from "../tables/scan";
import type { Place, Workbook } from "../sheets/workbook";
import { loadHistory } from "./read";

export interface HistoryCheck {
  /** How many closed months were checked. Those moved to another workbook are not. */
  readonly months: number;
  readonly lines: number;
  /** One for each month that is not as it was posted, oldest first. */
  readonly findings: readonly (Finding & { readonly month: string })[];
}

const MOST_NAMED = 4;

/** Checks every line of the Journal against the checksums in Months, a chunk at a time. It writes nothing. */
export async function checkHistory(workbook: Workbook, progress?: Progress): Promise<HistoryCheck> {
  const loaded = await loadHistory(workbook);
  const [months, journal] = [loaded.get(MONTHS.name), loaded.get(JOURNAL.name)];
  const found = new Map<string, { tally: MonthTally; place: Place }>();
  let lines = 0;
  await eachChunk(
    workbook,
    journal,
    (rows) => {
      for (const row of rows.filter(isFilled)) {
        const month = monthOf(journal, row);
        const entry = found.get(month) ?? { tally: new MonthTally(), place: journal.place(row.row) };
        found.set(month, entry);
        entry.tally.add(journal.record(row));
        lines++;
      }
    },
    progress,
  );

  const posted = postedMonths(months);
  const kept = posted.filter(({ history }) => history !== "moved");
  const edited = kept.flatMap(({ month, entries, rows }) => {
    const { tally = new MonthTally(), place = months.place(rows[0]?.row ?? 0) } = found.get(month) ?? {};
    if (tally.matches(entries)) return [];
    const domains = tally.broken(entries).map(({ Domain }) => textOf(Domain));
    const whose = domains.length > 0 && domains.length <= MOST_NAMED ? ` of ${listed(domains)}` : "";
    return [{ month, place, message: `${month}: the lines or totals${whose} are not those that were posted.` }];
  });

  // Lines from before the first close are the GM's own record of earlier play.
  const [first] = posted;
  const isStray = (month: string): boolean =>
    first !== undefined && rankOf(month) > rankOf(first.month) && !posted.some((each) => each.month === month);
  const strays = inOrder([...found.keys()].filter(isStray)).map((month) => ({
    month,
    place: found.get(month)?.place,
    message: `${month} has lines in the Journal, but no row in Months.`,
  }));
  return {
    months: kept.length,
    lines,
    findings: [...edited, ...strays].sort((a, b) => rankOf(a.month) - rankOf(b.month)),
  };
}
