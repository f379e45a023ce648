import { BOOKS } from "../../src/edition";
import { writeMonth } from "../../src/core/calendar";
import { seededRoller } from "../../src/core/random";
import { Past } from "../../src/ledger/amendments/closed-month";
import { completing, correction } from "../../src/ledger/amendments/correction";
import { missingSum, sumsOf } from "../../src/ledger/amendments/sums";
import { closeMonth, drawRolls, journalRows, monthsRows, recordedLine } from "../../src/ledger/close/close";
import type { Draft } from "../../src/ledger/campaign/draft";
import { changedTables, readTables } from "../../src/ledger/reader/read";
import { addRow, identityOf } from "../../src/ledger/tables/changes";
import { MONTHS } from "../../src/ledger/tables/history";
import { cellOf } from "../../src/ledger/tables/rows";
import { rangesOf } from "../support/campaign";
import { reeve } from "../support/functions";
import { readDraft } from "../../src/edition/drafts";

/** A correction to post once `after` months are closed. With a `kind`, the month left the sum out. */
export interface PlannedCorrection {
  after: number;
  /** Counted from the campaign's first. */
  month: number;
  domain: string;
  label: string;
  /** What the sum should have been, in hundredths. */
  size: number;
  kind?: any;
  paidTo?: string;
}

export interface Play {
  name: string;
  draft: Draft;
  months: number;
  /** Whether dice are thrown. If not, they count as their average. */
  rolls: boolean;
  corrections: PlannedCorrection[];
}

/**
 * One thing that a play gave. `what` is "Income: Rural tax" for a line, "Months" for the domain's row there,
 * "set Projects: Keep: Paid", "add Events: Storm" or "remove Rolls: Port" for a change, "Correction: Tithe", and
 * "Total: Gross income" or "Target: Army" for a row that only the first month's BUDGET has.
 */
export type Figure = [month: string, domain: string, what: string, parts: Record<string, unknown>];

/** The headers of each table that the release had. Later columns have nothing to be compared with. */
export type Headers = Record<string, string[]>;

const changed = (campaign, changes) => readTables(changedTables(campaign.tables, changes), { books: BOOKS });

const known = (headers: string[], cells) =>
  Object.fromEntries(Object.entries(cells).filter(([header, cell]) => headers.includes(header) && (cell ?? "") !== ""));

function changeFigures(month: string, change, headers: Headers): Figure[] {
  const spec = change.table ?? change.row.spec;
  const columns = headers[spec.name];
  if (!columns || (change.kind === "set" && !columns.includes(change.column))) return [];
  if (change.kind === "add") {
    const { Domain = "", [spec.key]: key, ...cells } = known(columns, change.cells);
    return [[month, String(Domain), `add ${spec.name}: ${key}`, cells]];
  }
  const [domain, row] = [String(cellOf(change.row, "Domain") ?? ""), `${spec.name}: ${identityOf(change.row)[0]}`];
  return change.kind === "set"
    ? [[month, domain, `set ${row}: ${change.column}`, { Value: change.value }]]
    : [[month, domain, `remove ${row}`, {}]];
}

const budgetFigures = (draft: Draft, month: string): Figure[] =>
  reeve("BUDGET", "*", ...rangesOf(draft))
    .filter(([, section]) => ["Total", "Target", "Problem"].includes(section))
    .map(([domain, section, line, Amount, Coin]) => [month, domain, `${section}: ${line}`, { Amount, Coin }]);

function corrected(campaign, journal, planned: PlannedCorrection) {
  const { label, kind, size, paidTo } = planned;
  const month = campaign.calendar.start + planned.month;
  const past = new Past(campaign, { months: [...journal.keys()], recordOf: (at) => journal.get(at) });
  const closed = { past, month, domain: campaign.domainNamed(planned.domain) };
  const wrong = kind
    ? missingSum(closed, { label, kind, payee: paidTo })
    : sumsOf(closed).find((sum) => sum.label === label);
  if (!wrong) throw new Error(`${planned.domain} has no sum called ${label} to correct.`);
  if (Math.abs(size) > wrong.most) return { adjustments: [], campaign };
  const { title, adjustments, rows, resets, edits } = correction(closed, wrong, size);
  const posted = changed(campaign, [...rows, ...resets, ...edits]);
  return { adjustments, campaign: changed(posted, completing(posted, title, month)) };
}

/** Plays a campaign through the pure ledger, and gives every line, row of Months, change and adjustment. */
export function figuresOf({ name, draft, months, rolls, corrections }: Play, headers: Headers): Figure[] {
  let campaign = readDraft(draft);
  const figures = budgetFigures(draft, writeMonth(campaign.calendar, campaign.month));
  const journal = new Map();
  for (let closes = 0; closes < months; closes++) {
    const month = writeMonth(campaign.calendar, campaign.month);
    for (const planned of corrections.filter(({ after }) => after === closes)) {
      const done = corrected(campaign, journal, planned);
      campaign = done.campaign;
      for (const { domain, lines, resets } of done.adjustments) {
        for (const { label, amount, shownAs = "" } of lines)
          figures.push([month, domain.name, `Correction: ${label}`, { Amount: amount / 100, "Shown as": shownAs }]);
        const peak = resets.find(({ rule }) => rule === "overhead peak");
        if (peak) figures.push([month, domain.name, "Correction: the peak", { Amount: peak.right / 100 }]);
      }
    }

    const dice = (thrown, label, domain) => seededRoller([name, month, domain, label])(thrown);
    const close = closeMonth(campaign, rolls ? { dice } : {});
    const [lines, standings] = [journalRows(close), monthsRows(close)];
    for (const { Domain, Section, Line, ...parts } of lines)
      figures.push([month, String(Domain), `${Section}: ${Line}`, known(headers.Journal, { ...parts, Month: "" })]);
    for (const { Domain, ...parts } of standings)
      figures.push([month, String(Domain), "Months", known(headers.Months, { ...parts, Month: "" })]);
    figures.push(...close.changes.flatMap((change) => changeFigures(month, change, headers)));

    journal.set(month, {
      inputs: changedTables(campaign.tables, rolls ? drawRolls(campaign, { dice }) : []),
      isWhole: true,
      lines: lines.map((cells) => recordedLine(cells, campaign.calendar)),
    });
    campaign = changed(campaign, [
      ...close.changes,
      ...standings.map((cells) => addRow(MONTHS, { ...cells, Close: month })),
    ]);
  }
  return figures;
}
