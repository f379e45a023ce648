import { RuleError } from "./errors";
import { cleaned, keyOf } from "./names";
import type { Season } from "./seasons";
import { quoted } from "./words";

/** A month of the campaign, counted from the first month of year 0. */
export type Month = number;

export interface Calendar {
  /** One for each month of the year. */
  readonly seasons: readonly Season[];
  /** The GM's own names, or none. */
  readonly names: readonly string[];
  readonly daysInMonth: number;
  /** The campaign's first month. */
  readonly start: Month;
}

export const monthsInYear = (calendar: Calendar): number => calendar.seasons.length;

export const monthAt = (calendar: Calendar, year: number, monthOfYear: number): Month =>
  year * monthsInYear(calendar) + monthOfYear - 1;

export const yearOf = (calendar: Calendar, month: Month): number => Math.floor(month / monthsInYear(calendar));

/** From 1. */
export const monthOfYear = (calendar: Calendar, month: Month): number =>
  month - yearOf(calendar, month) * monthsInYear(calendar) + 1;

export const seasonOf = (calendar: Calendar, month: Month): Season =>
  calendar.seasons[monthOfYear(calendar, month) - 1] ?? "summer";

export const endsYear = (calendar: Calendar, month: Month): boolean =>
  monthOfYear(calendar, month) === monthsInYear(calendar);

/** For readers: "Month 10, year 1" or "Sviftmont 1000". */
export function showMonth(calendar: Calendar, month: Month): string {
  const [year, number] = [yearOf(calendar, month), monthOfYear(calendar, month)];
  const name = calendar.names[number - 1];
  return name ? `${name} ${year}` : `Month ${number}, year ${year}`;
}

/** For cells: "Y1 M10", which no spreadsheet takes for a date and which outlives a change of month names. */
export const writeMonth = (calendar: Calendar, month: Month): string =>
  `Y${yearOf(calendar, month)} M${monthOfYear(calendar, month)}`;

const MOST_MONTHS_IN_YEAR = 1000;

/** Orders months as a close writes them, whatever the calendar has since become. NaN for any other text. */
export function rankOf(month: string): number {
  const [, year, number] = /^Y(-?\d+) M(\d+)$/.exec(month) ?? [];
  return Number(year) * MOST_MONTHS_IN_YEAR + Number(number);
}

export const yearIn = (month: string): number => Math.floor(rankOf(month) / MOST_MONTHS_IN_YEAR);

function yearAndMonth(calendar: Calendar, text: string): [number, number] | undefined {
  const year = /\by(?:ear|r)?\.? ?(-?\d+)/.exec(text)?.[1];
  const month = /(?:\b|\d)m(?:onth|o)?\.? ?(\d+)/.exec(text)?.[1];
  if (year && month) return [Number(year), Number(month)];

  for (const [at, name] of calendar.names.entries()) {
    const rest = text
      .replace(keyOf(name), "")
      .replace(/,|\b(of|year|ac)\b/g, " ")
      .trim();
    if (text.includes(keyOf(name)) && /^-?\d+$/.test(rest)) return [Number(rest), at + 1];
  }

  // A pair such as 1000-10 is clear only when just one of the two can be a month.
  const [first = NaN, second = NaN] = /^(\d+) ?[-/. ] ?(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (first > monthsInYear(calendar)) return [first, second];
  return second > monthsInYear(calendar) ? [second, first] : undefined;
}

/** A sheet holds a date as a count of days since 1900. */
const LEAST_DATE = 10_000;

/** Reads a month as people type it. It must name its year, so that it means the same next year. */
export function readMonth(calendar: Calendar, typed: string | number | boolean): Month {
  // A sheet keeps 1000.10 as the number 1000.1, so no number is a year and a month.
  const found = typeof typed === "string" ? yearAndMonth(calendar, keyOf(cleaned(typed))) : undefined;
  if (!found) {
    const example = writeMonth(calendar, calendar.start);
    const isMangled = typeof typed === "number" && (typed > LEAST_DATE || !Number.isInteger(typed));
    const cause = isMangled ? " The sheet may have turned what you typed into a date or a number." : "";
    throw new RuleError(`${quoted(typed)} does not give a year and a month.${cause} Write it like ${example}.`);
  }
  const [year, month] = found;
  if (month < 1 || month > monthsInYear(calendar)) {
    throw new RuleError(`${quoted(typed)} names month ${month}, and a year has ${monthsInYear(calendar)}.`);
  }
  return monthAt(calendar, year, month);
}
