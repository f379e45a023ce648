import { type Cell, textOf } from "../../core/cell";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { listed } from "../../core/words";
import { monthsIn } from "../records/claims";
import { inOrder, type Posted, postedMonths, rankOf, yearIn } from "../records/posted";
import { restoreMonths } from "../recovery/restore";
import { Refusal } from "../sheets/refusal";
import { loadChecked } from "../tables/format";
import { CLAIMS } from "../tables/records";
import { MonthTally } from "../records/seal";
import type { Finding } from "../sheets/finding";
import { type HeldTable, isFilled } from "../tables/held-table";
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
const MOST_MISSING = 100;

export const PUT_BACK = "Put it back first, with Check history on the History tab.";

/** The months that should stand between each closed month and the next. */
function gapsIn(posted: readonly Posted[]): string[] {
  const numberOf = (month: string): number => Number(month.slice(month.indexOf("M") + 1));
  const span = (year: number, from: number, to: number): string[] =>
    Array.from({ length: Math.min(MOST_MISSING, to + 1 - from) }, (_, at) => `Y${year} M${from + at}`);
  return posted.slice(1).flatMap(({ month }, at) => {
    const { month: before, entries } = posted[at] as Posted;
    if (yearIn(before) === yearIn(month)) return span(yearIn(month), numberOf(before) + 1, numberOf(month) - 1);
    const length = Number(entries[0]?.["Year length"]) || 0;
    return [...span(yearIn(before), numberOf(before) + 1, length), ...span(yearIn(month), 1, numberOf(month) - 1)];
  });
}

/** Months that do not open on the treasury that the month before left. */
function unexplainedOpenings(months: HeldTable, posted: readonly Posted[]): HistoryCheck["findings"] {
  const left = new Map<string, Cell | undefined>();
  return posted.flatMap(({ month, entries, rows }) =>
    entries.flatMap(({ Domain, Opening, Treasury }, at) => {
      const before = left.get(textOf(Domain));
      left.set(textOf(Domain), Treasury);
      if (before === undefined || before === Opening) return [];
      const message = `${month}: ${textOf(Domain)} opens on ${textOf(Opening)}, but the month before closed on ${textOf(before)}.`;
      return { month, message, place: months.place(rows[at]?.row ?? 0, "Opening") };
    }),
  );
}

/** Checks every line of the Journal against the checksums in Months, a chunk at a time, and that no month is missing. It writes nothing. */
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
        if (!found.has(month)) found.set(month, { tally: new MonthTally(), place: journal.place(row.row) });
        found.get(month)?.tally.add(journal.record(row));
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
    return [{ month, place, message: `${month}: the lines or totals${whose} have been changed since it was closed.` }];
  });

  // Lines from before the first close are the GM's own record of earlier play.
  const [first] = posted;
  const isLater = (month: string): boolean => first !== undefined && rankOf(month) > rankOf(first.month);
  const closed = new Set(posted.map(({ month }) => month));
  const claims = (await loadChecked(workbook, [CLAIMS], false)).find(CLAIMS.name);
  const claimed = monthsIn(claims).filter((month) => rankOf(month) < rankOf(posted.at(-1)?.month ?? ""));
  const traces = [...[...found.keys()].filter(isLater), ...claimed, ...gapsIn(posted)];
  const lost = inOrder(traces.filter((month) => !closed.has(month))).map((month) => ({
    month,
    place: found.get(month)?.place,
    message: found.has(month)
      ? `${month} has lines in the Journal, but no row on the Months sheet.`
      : `${month} is missing from both the Months sheet and the Journal.`,
  }));
  const named = [...edited, ...lost];
  const findings = (named.length > 0 ? named : unexplainedOpenings(months, posted)).map((finding) => ({
    ...finding,
    mend: { label: "Put it back", run: (book: Workbook) => putBack(book, finding.month) },
  }));
  return { months: kept.length, lines, findings: findings.sort((a, b) => rankOf(a.month) - rankOf(b.month)) };
}

async function putBack(workbook: Workbook, month: string): Promise<void> {
  await restoreMonths(workbook, (each) => each === month);
  if (!(await checkHistory(workbook)).findings.some((each) => each.month === month)) return;
  throw new Refusal(
    `This workbook has no complete copy of ${month}. Copy its rows from an earlier version or a backup.`,
  );
}

/** Refuses while a month that something would be worked out from is not as it was closed. */
export async function refuseEdited(workbook: Workbook, isNeeded: (month: string) => boolean): Promise<void> {
  const finding = (await checkHistory(workbook)).findings.find(({ month }) => isNeeded(month));
  if (finding) throw new Refusal(`${finding.message} ${PUT_BACK}`, finding.place);
}
