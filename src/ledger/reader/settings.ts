import { textOf } from "../../core/cell";
import { attempt, RuleError } from "../../core/errors";
import { BY_THE_BOOK, looksLikeRuleKey } from "../../core/house-rules";
import { keyOf, Names, nearest } from "../../core/names";
import { usualSeason } from "../../core/seasons";
import { counted, quoted } from "../../core/words";
import type { Calendar } from "../../core/calendar";
import type { Field, ValuesOf } from "../../core/fields";
import { FORMAT, OTHER_COIN_RATE, SETTINGS, type Settings } from "../tables/settings";
import { cellOf, nameOf, type Problem, type RawRow } from "../tables/rows";
import { type Book, NO_BOOK } from "../../core/books";

type Setting = keyof typeof SETTINGS;

const SETTING_NAMES = new Names("setting", Object.keys(SETTINGS) as Setting[]);

const isCoinRate = (raw: RawRow): boolean => /\S per \S/i.test(nameOf(raw));

export const isSetting = (name: string): boolean => SETTING_NAMES.match(name) !== undefined;

export const settingRow = (rows: readonly RawRow[], setting: Setting): RawRow | undefined =>
  rows.find((raw) => SETTING_NAMES.match(nameOf(raw)) === setting);

/** The format that the rows of Campaign give, if they give one. */
export function formatIn(rows: readonly RawRow[]): number | undefined {
  const raw = settingRow(rows, "Format");
  return Number(textOf(raw && cellOf(raw, "Value"))) || undefined;
}

/** Reads the Campaign table. A setting that cannot be read is reported, and takes its default. */
export function readSettings(
  books: readonly Book[],
  rows: readonly RawRow[],
  report: (problem: Problem) => void,
): { settings: Settings; calendar: Calendar } {
  const given = new Map<Setting, RawRow>();
  for (const raw of rows) {
    const setting = SETTING_NAMES.match(nameOf(raw));
    const slip = setting || isCoinRate(raw) ? undefined : nearest(nameOf(raw), SETTING_NAMES.all);
    const refuse = (reason: string): void => report({ raw, column: "Setting", reason });
    if (slip) refuse(`${quoted(nameOf(raw))} is not a known setting. Did you mean ${slip}?`);
    else if (looksLikeRuleKey(books, nameOf(raw))) refuse("this is a house rule. Move it to the House rules table.");
    else if (setting && given.has(setting)) refuse(`${setting} is set twice. Keep one.`);
    else if (setting) given.set(setting, raw);
  }

  const refuse = (setting: Setting, reason: string): void =>
    report({ raw: given.get(setting), column: "Value", reason });
  const reading = { book: NO_BOOK, rules: BY_THE_BOOK };
  const read = ([setting, field]: [string, Field<unknown>]): [string, unknown] => {
    const raw = given.get(setting as Setting);
    const value = attempt(() => field.read(raw && cellOf(raw, "Value"), reading));
    if (value instanceof RuleError) refuse(setting as Setting, value.reason);
    return [setting, value instanceof RuleError ? field.read(null, reading) : value];
  };
  const coinRates = new Map<string, number>();
  for (const raw of rows.filter(isCoinRate)) {
    const rate = attempt(() => OTHER_COIN_RATE.read(cellOf(raw, "Value"), reading));
    if (typeof rate === "number") coinRates.set(keyOf(nameOf(raw)), rate);
  }
  const settings = {
    ...(Object.fromEntries(Object.entries(SETTINGS).map(read)) as ValuesOf<typeof SETTINGS>),
    coinRates,
  };

  const { "Month names": names, Seasons: seasons } = settings;
  const length = settings["Months in year"] ?? (names.length || seasons.length || 12);
  for (const setting of ["Month names", "Seasons"] as const) {
    const listed = settings[setting].length;
    if (listed > 0 && listed !== length)
      refuse(setting, `this lists ${listed}, and a year has ${counted(length, "month")}.`);
  }
  if (settings["First month"] > length) refuse("First month", `a year has only ${counted(length, "month")}.`);
  if (settings.Format > FORMAT) {
    refuse("Format", `this workbook is in format ${settings.Format}, from a newer Reeve. Update Reeve to use it.`);
  }
  const calendar = {
    names,
    seasons: Array.from({ length }, (_, at) => seasons[at] ?? usualSeason(at + 1, length)),
    daysInMonth: settings["Days in month"],
    start: settings["First year"] * length + settings["First month"] - 1,
  };
  return { settings, calendar };
}
