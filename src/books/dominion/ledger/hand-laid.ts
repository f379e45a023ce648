import { attempt, blaming, RuleError } from "../../../core/errors";
import { Names, nearest } from "../../../core/names";
import { readNumber } from "../../../core/numbers";
import { type Season, SEASONS } from "../../../core/seasons";
import { quoted } from "../../../core/words";
import { type Calendar, monthsInYear, readMonth, seasonOf } from "../../../core/calendar";
import { type Cell, isBlank, textOf, valueOf } from "../../../core/cell";
import { field, optional, orNone, type Reading } from "../../../core/fields";
import { mentionsTotal } from "../../../core/totals";
import { TAX_LEVELS, type TaxLevel } from "../rules/tax-levels";
import type { Census } from "./census";
import type { Pair, Rulebook } from "../../../ledger/campaign/rulebook";
import { columnsUnder } from "../../../ledger/campaign/schema";
import { DOMAINS } from "../../../ledger/tables/domains";
import type { HandLaid } from "../../../ledger/campaign/domain-budget";
import type { Domain } from "../../../ledger/campaign/campaign";

const FARMERS = ["suburban", "rural", "borderland", "wilderness"] as const;
const TOWNS = ["village", "small town", "large town", "city"] as const;
const TAKINGS = ["mines", "industries", "tolls", "port", "other income"] as const;
const SETTINGS = ["month", "confidence", "tax level"] as const;

export const LABELS = new Names("label", [...FARMERS, ...TOWNS, "fishers", ...TAKINGS, "losses", ...SETTINGS], {
  aliases: {
    suburban: ["suburb"],
    rural: ["settled", "farmers"],
    borderland: ["border"],
    fishers: ["fishermen"],
    mines: ["mining"],
    port: ["port fees"],
    losses: ["event loss"],
    month: ["season"],
  },
  unclear: { town: ["small town", "large town"] },
});
type Label = (typeof LABELS.all)[number];

/** What a ledger laid out by hand gives for one month, besides what it does under any book. */
export interface HandLaidPeople {
  readonly taxLevel?: TaxLevel;
  addTo(census: Census): void;
}

/** "Rural population" is "rural". */
const labelText = (cell: Cell | undefined): string => textOf(cell).replace(/ \(?(people|population|pop\.?)\)?:?$/i, "");

export const isLabel = (cell: Cell | undefined): boolean =>
  typeof cell === "string" && cell !== "" && LABELS.match(labelText(cell)) !== undefined;

export const isWords = (cell: Cell | undefined): boolean => typeof cell === "string" && /^\s*\p{L}/u.test(cell);

const ENGLISH = "January February March April May June July August September October November December".split(" ");
const USUAL_MONTHS = new Names("month", ENGLISH, {
  aliases: Object.fromEntries(ENGLISH.map((name) => [name, [name.slice(0, 3), name.slice(0, 4)]])),
});

function readSeason(cell: Cell | undefined, calendar: Calendar): Season {
  const text = String(valueOf(cell));
  const named = calendar.names.length > 0 ? new Names("month", calendar.names) : USUAL_MONTHS;
  const number =
    named.all.indexOf(named.match(text) ?? "") + 1 || /^(?:m(?:onth)? ?)?(-?[\d.]+)$/i.exec(textOf(cell))?.[1];
  const last = monthsInYear(calendar);
  if (number !== undefined) return seasonOf(calendar, readNumber(number, { min: 1, max: last, whole: true }) - 1);
  const found = SEASONS.match(text) ?? attempt(() => seasonOf(calendar, readMonth(calendar, text)));
  if (!(found instanceof RuleError)) return found;
  throw new RuleError(`${quoted(text)} is not a known month. Give its number, from 1 to ${last}, or its season.`);
}

function readTaxLevel(cell: Cell, reading: Reading, book: Rulebook): TaxLevel {
  const level = field.name(TAX_LEVELS, "").read(cell, reading);
  if (level === "medium" || "Tax level" in columnsUnder(book, DOMAINS)) return level;
  throw new RuleError(`${book.title} has no tax levels. Leave this out.`);
}

const HEADS = optional(orNone(field.number("", { max: 1e9 })), 0);
const SUM = optional(orNone(field.money("")), 0);

/** Reads the pairs that are not house rules. A heading or a total among the labels has no effect. */
export function readHandLaid(
  pairs: readonly Pair[],
  { reading, book }: Domain,
  calendar: Calendar,
): HandLaid & HandLaidPeople {
  const given = new Map<Label, Cell[]>();
  const firstLabel = pairs.findIndex(([cell]) => isLabel(cell));
  for (const [at, [cell, value]] of pairs.entries()) {
    const isHeader = at < firstLabel && isWords(value) && !nearest(textOf(cell), LABELS.all);
    const isHeading = !isLabel(cell) && (isBlank(value) || mentionsTotal(cell) || isHeader);
    if (isHeading) continue;
    if (valueOf(cell) === undefined) throw new RuleError(`${quoted(valueOf(value) ?? "")} has no label beside it.`);
    const label = LABELS.find(labelText(cell));
    if (!isBlank(value)) given.set(label, [...(given.get(label) ?? []), value as Cell]);
  }
  const total = (label: Label, one: typeof HEADS): number =>
    blaming(label, () => (given.get(label) ?? []).reduce((sofar: number, cell) => sofar + one.read(cell, reading), 0));
  const setting = <T>(label: Label, read: (cell: Cell) => T): T | undefined =>
    blaming(label, () => {
      const [value, other] = new Set(given.get(label)?.map(read));
      if (other !== undefined) throw new RuleError("this is given twice, with different values. Keep one.");
      return value;
    });

  const heads = new Map([...FARMERS, ...TOWNS, "fishers" as const].map((label) => [label, total(label, HEADS)]));
  const count = (label: Label): number => heads.get(label as "fishers") ?? 0;
  return {
    season: setting("month", (cell) => readSeason(cell, calendar)),
    confidence: setting("confidence", (cell) => optional(field.whole("", { min: 1, max: 500 })).read(cell, reading)),
    taxLevel: setting("tax level", (cell) => readTaxLevel(cell, reading, book)),
    takings: TAKINGS.flatMap((label) =>
      given.has(label) ? [[label === "other income" ? "holdings" : label, total(label, SUM)]] : [],
    ),
    // A loss is a loss whether or not it is typed with a minus.
    losses: Math.abs(total("losses", optional(orNone(field.signedMoney("")), 0))),
    addTo(census) {
      for (const category of FARMERS) census.farmers[category] += count(category);
      for (const size of TOWNS) census.townsfolk[size] += count(size);
      // Fishers listed apart live in no named town, so Heard taxes them as villagers.
      census.townsfolk.village += count("fishers");
      census.fishers.village += count("fishers");
      for (const people of heads.values()) census.people += people;
    },
  };
}
