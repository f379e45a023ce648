import { RuleError } from "../../core/errors";
import type { Money } from "../../core/money";
import { type Roller, seededRoller } from "../../core/random";
import { roundHalfUp } from "../../core/rounding";
import { quoted, showNumber } from "../../core/words";
import type { DiceSource } from "../campaign/domain-budget";
import { finishingMonth } from "../budget/projects";
import { type Month, monthsInYear, showMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../campaign/campaign";
import { afterClose, type Close, closeMonth } from "../close/close";
import { rowNamed } from "../tables/references";
import { narrowedTo } from "./narrow";

export const MAX_YEARS = 10;
export const MAX_RUNS = 10_000;

export interface ForecastOptions {
  readonly domain: string;
  readonly months: number;
  readonly runs: number;
  /** The same seed gives the same forecast. */
  readonly seed: string;
  /** In place of the seed's dice. */
  readonly dice?: DiceSource;
  /** Called after each run, with a way to the forecast of the runs so far. */
  readonly onRun?: (soFar: () => Forecast) => void;
}

/** The treasury at the end of one month, over all runs. A tenth of them end below `low`, and a tenth above `high`. */
export interface Spread {
  readonly month: Month;
  readonly low: Money;
  readonly median: Money;
  readonly high: Money;
}

export interface Forecast {
  readonly runs: number;
  readonly opening: Money;
  readonly treasury: readonly Spread[];
  /** The share of runs in which some month closes below zero. */
  readonly chanceBroke: number;
  /** The median month in which those runs first do. */
  readonly brokeIn?: Month;
  /** The kinds of event that some run met, and that came to nothing for want of a figure. */
  readonly unpriced: readonly string[];
  /** Each unfinished project's median finishing month. Undefined: never, at its present payment. */
  readonly projects: readonly { readonly name: string; readonly finishes?: Month }[];
}

/** Each named roll has its own stream, so a what-if meets the same storms as the future that it is set beside. */
function namedDice(seed: string, run: number): DiceSource {
  const streams = new Map<string, Roller>();
  return (dice, label, domain) => {
    const key = `${domain}\n${label}`;
    const roller = streams.get(key) ?? seededRoller([seed, String(run), key]);
    streams.set(key, roller);
    return roller(dice);
  };
}

/** Interpolates between the two nearest ranks. */
function percentile(sorted: readonly number[], share: number): number {
  const rank = (sorted.length - 1) * share;
  const [below = 0, above = below] = sorted.slice(Math.floor(rank), Math.floor(rank) + 2);
  return roundHalfUp(below + (above - below) * (rank - Math.floor(rank)));
}

const ascending = (values: readonly number[]): number[] => [...values].sort((a, b) => a - b);

/** A month that some run really gave, where an average of two would be none. */
const middleOf = (months: readonly Month[]): Month | undefined =>
  ascending(months)[Math.floor((months.length - 1) / 2)];

function checked(campaign: Campaign, { domain: name, months, runs }: ForecastOptions): Domain {
  const domain = campaign.domainNamed(name);
  if (!domain) throw new RuleError(`${quoted(name)} is not a domain of this campaign.`);
  if (!isActive(domain.facts, campaign.month)) {
    throw new RuleError(`${domain.name} does not exist in ${showMonth(campaign.calendar, campaign.month)}.`);
  }
  const most = MAX_YEARS * monthsInYear(campaign.calendar);
  if (!(months >= 1 && months <= most))
    throw new RuleError(`A forecast covers 1 to ${most} months: ${MAX_YEARS} years at most.`);
  if (!(runs >= 1 && runs <= MAX_RUNS)) throw new RuleError(`A forecast makes 1 to ${showNumber(MAX_RUNS)} runs.`);
  return domain;
}

/**
 * Runs the ledger's own close forward, many times over, taking each year-end step that is taken by default.
 * It yields the share done after every month closed, so that its caller can pause, show progress or stop.
 */
export function* forecasting(campaign: Campaign, options: ForecastOptions): Generator<number, Forecast> {
  const domain = checked(campaign, options);
  const { runs, seed } = options;
  const months = Math.min(options.months, (domain.facts.Until ?? Infinity) - campaign.month + 1);
  const start = narrowedTo(campaign, domain);
  const closings: Money[][] = Array.from({ length: months }, () => []);
  const building = domain.projects.filter(({ Finished }) => Finished === undefined);
  const finishes = building.map((): Month[] => []);
  const broke: Month[] = [];
  const unpriced = new Set<string>();
  const noted = (close: Close): Close => {
    for (const budget of close.budgets) for (const kind of budget.unpriced) unpriced.add(kind);
    return close;
  };

  const outcomeOf = (made: number): Forecast => ({
    runs: made,
    opening: domain.opening.treasury,
    treasury: closings
      .map((closing) => ascending(closing.slice(0, made)))
      .map((sorted, at) => ({
        month: campaign.month + at,
        low: percentile(sorted, 0.1),
        median: percentile(sorted, 0.5),
        high: percentile(sorted, 0.9),
      })),
    chanceBroke: broke.length / made,
    brokeIn: middleOf(broke),
    unpriced: [...unpriced].sort((a, b) => a.localeCompare(b, "en")),
    projects: building.map(({ Project: name }, at) => {
      const month = middleOf(finishes[at] ?? []);
      return { name, finishes: month === Number.MAX_VALUE ? undefined : month };
    }),
  });

  // Until the first die is thrown every run is the same, so those months are closed once.
  const certain: Campaign[] = [];
  for (let run = 0; run < runs; run++) {
    const source = options.dice ?? namedDice(seed, run);
    let isCertain = true;
    const dice: DiceSource = (...roll) => ((isCertain = false), source(...roll));
    let now = start;
    for (const [at, closing] of closings.entries()) {
      // The year end changes only later months, so the last month needs none.
      const choice = at === months - 1 ? (): boolean => false : undefined;
      now = certain[at] ?? afterClose(noted(closeMonth(now, { dice, choice, acceptedOnly: true })));
      if (isCertain) certain[at] = now;
      closing.push(now.domainNamed(domain.name)?.opening.treasury ?? 0);
      yield (run * months + at + 1) / (runs * months);
    }
    const firstShort = closings.findIndex((closing) => (closing[run] ?? 0) < 0);
    if (firstShort >= 0) broke.push(campaign.month + firstShort);
    for (const [at, { Project }] of building.entries()) {
      const project = rowNamed(now.domainNamed(domain.name)?.projects ?? [], Project);
      finishes[at]?.push((project && finishingMonth(project, now)) ?? Number.MAX_VALUE);
    }
    options.onRun?.(() => outcomeOf(run + 1));
  }

  return outcomeOf(runs);
}

/** A forecast run to its end without a pause. */
export function forecast(campaign: Campaign, options: ForecastOptions): Forecast {
  const steps = forecasting(campaign, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
