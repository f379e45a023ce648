import { endsYear, type Month, showMonth, yearOf } from "../../core/calendar";
import { type Campaign, isActive } from "../../ledger/campaign/campaign";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import type { Change } from "../../ledger/tables/changes";
import type { Close } from "../../ledger/close/close";
import { RuleError } from "../../core/errors";
import type { Money } from "../../core/money";
import { listed, showMoney } from "../../core/words";
import { applyChanges } from "../tables/apply";
import { type ClosePreview, postClose, previewClose } from "./close";
import { showPlace } from "../sheets/sheet";
import type { Workbook } from "../sheets/workbook";
import { settledLedger } from "../reading/settled";

export const MOST_MONTHS_AT_ONCE = 60;

/** What the GM wants to be called back for. Whatever it does not stop for is told in the summary. */
export interface Stops {
  readonly events: boolean;
  readonly yearEnd: boolean;
  readonly debt: boolean;
}

const EVERY_STOP: Stops = { events: true, yearEnd: true, debt: true };

export interface Downtime {
  readonly months: number;
  readonly stops?: Stops;
  /** The changes that store a month's dice before it is closed. */
  roll(campaign: Campaign): readonly Change[];
  /** Told of each month as it is begun, with how many are done. */
  progress?(month: Month, done: number): void;
  readonly signal?: AbortSignal;
}

/** One domain over all the months that were closed. */
export interface Stretch {
  readonly domain: string;
  readonly coin: string;
  readonly opening: Money;
  closing: Money;
  moneyIn: Money;
  moneyOut: Money;
  /** Events, year ends, debts and finished projects, in order. */
  readonly news: string[];
}

export interface DowntimeSummary {
  readonly closed: readonly Month[];
  readonly domains: readonly Stretch[];
  /** Why it stopped short, if it did. */
  readonly stop?: string;
}

/** What calls for the GM before a month's dice are thrown. The GM has already seen the first month's events. */
export function callsForGM({ domains, month, calendar }: Campaign, stops: Stops, isFirst: boolean): string | undefined {
  const active = domains.filter(({ facts }) => isActive(facts, month));
  if (stops.yearEnd && endsYear(calendar, month) && active.some(({ book }) => book.steps)) {
    return "It ends the year, and the year end has choices for you to make.";
  }
  const events = active.flatMap(({ name, events }) =>
    events.filter(({ Month }) => Month === month).map(({ Event }) => `${Event} in ${name}`),
  );
  return isFirst || !stops.events || events.length === 0
    ? undefined
    : `It has an event: ${listed(events.slice(0, 3))}.`;
}

const runsDry = ({ domain, closingTreasury }: DomainBudget): boolean =>
  domain.opening.treasury >= 0 && closingTreasury < 0;

function dangerIn(
  { close, formulas, inputsChanged }: ClosePreview,
  stops: Stops,
  isFirst: boolean,
): string | undefined {
  const dry = stops.debt && close.budgets.find(runsDry);
  if (dry)
    return `The treasury of ${dry.domain.name} would run ${showMoney(-dry.closingTreasury, dry.domain.coin)} short.`;
  if (formulas[0]) return `Closing it would overwrite your formula in ${showPlace(formulas[0])}.`;
  return isFirst || !inputsChanged[0] ? undefined : `Someone has just changed an input. ${inputsChanged[0].message}`;
}

/** What the GM would have seen of one domain's month, had it been closed by itself. */
function newsOf({ campaign: { calendar }, month, steps }: Close, budget: DomainBudget): string[] {
  const { domain, closingTreasury } = budget;
  const when = showMonth(calendar, month);
  const taken = steps.filter((each) => each.budget === budget && each.accepted && each.lines.length > 0);
  return [
    ...domain.events.filter(({ Month }) => Month === month).map(({ Event }) => `${Event} in ${when}`),
    ...(runsDry(budget) ? [`The treasury ran ${showMoney(-closingTreasury, domain.coin)} short in ${when}`] : []),
    ...(endsYear(calendar, month) && taken.length > 0
      ? [`End of year ${yearOf(calendar, month)}: ${taken.map(({ step }) => step.title).join("; ")}`]
      : []),
  ];
}

function tally(stretches: Map<string, Stretch>, close: Close): void {
  const { campaign, month, budgets } = close;
  for (const budget of budgets) {
    const { domain, totals, closingTreasury, lines } = budget;
    const { name, coin, opening } = domain;
    const blank = { domain: name, coin, opening: opening.treasury, closing: 0, moneyIn: 0, moneyOut: 0, news: [] };
    const stretch: Stretch = stretches.get(name) ?? blank;
    stretches.set(name, stretch);
    stretch.closing = closingTreasury;
    stretch.moneyIn += totals.Income + totals.Vassals + totals.Receipts;
    stretch.moneyOut += totals.Dues + totals.Costs;
    stretch.news.push(...newsOf(close, budget));
    const finished = lines.filter(({ rule }) => rule === "project finished");
    stretch.news.push(...finished.map((line) => `${line.name} in ${showMonth(campaign.calendar, month)}`));
  }
}

/** Closes months one after another, each as an ordinary close, and stops before any that needs the GM. */
export async function closeSeveral(
  workbook: Workbook,
  { months, stops = EVERY_STOP, roll, progress, signal }: Downtime,
): Promise<DowntimeSummary> {
  const closed: Month[] = [];
  const stretches = new Map<string, Stretch>();

  async function closeNext(): Promise<string | undefined> {
    const isFirst = closed.length === 0;
    const { campaign } = await settledLedger(workbook);
    const call = signal?.aborted ? "You stopped it." : callsForGM(campaign, stops, isFirst);
    if (call) return call;
    progress?.(campaign.month, closed.length);
    await applyChanges(workbook, roll(campaign));
    const preview = await previewClose(workbook);
    const isOvertaken = preview.close.month !== (closed.at(-1) ?? campaign.month - 1) + 1;
    const danger = isOvertaken
      ? "Someone else has just closed or reopened a month."
      : dangerIn(preview, stops, isFirst);
    if (danger) return danger;
    await postClose(workbook, preview);
    closed.push(campaign.month);
    tally(stretches, preview.close);
    return undefined;
  }

  let stop: string | undefined;
  while (!stop && closed.length < months) {
    stop = await closeNext().catch((error: unknown) => {
      // The months already closed stand, and the GM must hear of them whatever went wrong.
      if (closed.length === 0 && !(error instanceof RuleError)) throw error;
      return (error as Error).message;
    });
  }
  return { closed, domains: [...stretches.values()], stop };
}
