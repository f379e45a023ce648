import { type Month, yearOf } from "../../core/calendar";
import type { Money } from "../../core/money";
import { sum } from "../../core/rounding";
import type { Campaign, Domain } from "../campaign/campaign";
import { MONEY_SECTIONS } from "../campaign/lines";
import { closedMonthsOf } from "../campaign/past";
import { EVENTS } from "../tables/dated";
import { PROJECTS } from "../tables/projects";
import { type PostedLine, publicLine, type PublicLine } from "./public-lines";

/** A month or a year, as players may know it. Its lines add up to the change in the treasury. */
export interface Account {
  readonly coin: string;
  readonly opening: Money;
  readonly closing: Money;
  readonly lines: readonly PublicLine[];
}

export interface News extends PublicLine {
  /** Whether it tells of an event or a project, and not of the bookkeeping. */
  readonly isStory: boolean;
}

export interface PublicMonth extends Account {
  readonly month: Month;
  readonly band?: string;
  /** What happened in it, for the chronicle. */
  readonly news: readonly News[];
}

export interface PublicYear extends Account {
  readonly year: number;
  readonly months: readonly PublicMonth[];
}

type SourcedLine = PostedLine & { readonly sourceTable: string };

export const totalOf = (lines: readonly PublicLine[], section: string): Money =>
  sum(lines, (line) => (line.section === section ? (line.amount ?? 0) : 0));

/** An event is news once, however long it lasts. Any other note is news unless it comes month after month. */
function newsIn(
  lines: readonly SourcedLine[],
  before?: readonly SourcedLine[],
  after?: readonly SourcedLine[],
): News[] {
  const told = lines.filter(({ section, line, working, shownAs, sourceTable }) => {
    if (shownAs) return false;
    const isAlike = (other: SourcedLine): boolean => other.section === section && other.line === line;
    if (section !== "Notes") return sourceTable === EVENTS.name;
    if (sourceTable === EVENTS.name) return !before?.some((other) => isAlike(other) && other.working === working);
    const hasNeighbour = Boolean(before ?? after) || sourceTable === PROJECTS.name;
    return hasNeighbour && !before?.some(isAlike) && !after?.some(isAlike);
  });
  const seen = told.flatMap((line) => publicLine(line) ?? []);
  return [...new Set(seen.map(({ name }) => name))].map((name) => {
    const own = seen.filter((line) => line.name === name);
    const amount = sum(own, (line) => line.amount ?? 0) || undefined;
    const isStory = told.some((each) => each.line === name && [EVENTS.name, PROJECTS.name].includes(each.sourceTable));
    return { section: "Notes", name, amount, isStory, note: own.find(({ note }) => note)?.note ?? "" };
  });
}

/** A domain's closed months, oldest first. What a month's lines leave out of its totals is given as one sum. */
export function publicMonths(
  campaign: Campaign,
  domain: Domain,
  linesOf: (month: Month) => readonly SourcedLine[],
): PublicMonth[] {
  const rows = closedMonthsOf(campaign, domain);
  const posted = rows.map(({ Month }) => linesOf(Month));
  return rows.map((row, at) => {
    const own = posted[at] ?? [];
    const lines = own.flatMap((line) => publicLine(line) ?? []);
    const rest = MONEY_SECTIONS.map((section) => {
      return { section, name: "Not itemised", amount: row[section] - totalOf(lines, section), note: "" };
    });
    return {
      ...{ month: row.Month, coin: row.Coin ?? domain.coin, opening: row.Opening, closing: row.Treasury },
      ...{ band: row.Band, news: newsIn(own, posted[at - 1], posted[at + 1]) },
      lines: [...lines, ...rest.filter(({ amount }) => amount !== 0)],
    };
  });
}

/** Months summed by year, oldest first. A change of coin starts a new account. */
export function publicYears({ calendar }: Campaign, all: readonly PublicMonth[]): PublicYear[] {
  const groups = new Map<string, [PublicMonth, ...PublicMonth[]]>();
  for (const month of all) {
    const key = `${yearOf(calendar, month.month)} ${month.coin}`;
    if (!groups.get(key)?.push(month)) groups.set(key, [month]);
  }
  return [...groups.values()].map((months) => {
    const [{ month, coin, opening, closing }] = months;
    const lines = new Map<string, PublicLine>();
    for (const line of months.flatMap((each) => each.lines)) {
      const key = `${line.section} ${line.name}`;
      if (line.amount !== undefined) lines.set(key, { ...line, amount: line.amount + (lines.get(key)?.amount ?? 0) });
    }
    const year = yearOf(calendar, month);
    return { year, months, coin, opening, closing: months.at(-1)?.closing ?? closing, lines: [...lines.values()] };
  });
}
