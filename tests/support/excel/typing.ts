import type { Book, Entry } from "./book";
import { demand } from "./refusals";

const ERRORS = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NAME?", "#NULL!"];
const MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec".split("|");

/** A date with no year takes this one. */
const serialOf = (month: number, day: number, year = 2026) => Date.UTC(year, month - 1, day) / 86_400_000 + 25_569;

/** The number that an English Excel makes of typed text, if any. */
function numberIn(text: string): number | undefined {
  const plain = /^([+-]?)\$?((?:\d{1,3}(?:,\d{3})+|\d*)\.?\d*(?:e[+-]?\d+)?)(%?)$/i.exec(text);
  if (plain && /^\.?\d/.test(plain[2])) return Number(plain[1] + plain[2].replaceAll(",", "")) / (plain[3] ? 100 : 1);
  const date = /^(1[0-2]|0?[1-9])[-/](3[01]|[12]\d|0?[1-9])(?:[-/](\d{4}))?$/.exec(text);
  if (date) return serialOf(Number(date[1]), Number(date[2]), date[3] && Number(date[3]));
  const iso = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
  if (iso) return serialOf(Number(iso[2]), Number(iso[3]), Number(iso[1]));
  const named = new RegExp(`^(${MONTHS.join("|")})[ -](\\d\\d?)$`).exec(text.toLowerCase());
  if (named) return serialOf(MONTHS.indexOf(named[1]) + 1, Number(named[2]));
  const time = /^(\d\d?):([0-5]\d)$/.exec(text);
  return time ? (Number(time[1]) * 60 + Number(time[2])) / 1440 : undefined;
}

const TEXT_IN_FORMULA = /"(?:[^"]|"")*"/g;

/** Refuses what Excel would not let into a cell, as far as that can be told without its grammar. */
export function checkFormula(book: Book, formula: string): void {
  const refuse = (unless: unknown, why: string) => demand(unless, `${formula.slice(0, 200)} ${why}.`);
  refuse(formula.length <= 8192, "is over 8,192 characters");
  const texts = formula.match(TEXT_IN_FORMULA) ?? [];
  refuse(!texts.some((text) => text.replaceAll('""', '"').length > 257), "has a text of over 255 characters");
  const bare = formula.replace(TEXT_IN_FORMULA, "0");
  refuse(!bare.includes('"') && bare.split("(").length === bare.split(")").length, "is not closed");
  for (const [, quoted, plain] of bare.matchAll(/(?:'((?:[^']|'')+)'|(?<![#/\w])(\w+))!/g))
    refuse(book.findSheet(plain ?? quoted.replaceAll("''", "'")), "names a sheet that is not there");
  for (const [, table] of bare.matchAll(/([A-Za-z_][\w.]*)\[/g))
    refuse(book.findTable(table), "names a table that is not there");
  for (const [, constant] of bare.matchAll(/\{(.*?)\}/g)) {
    const rows = constant.split(";").map((row) => row.split(","));
    const isWhole = rows.every((row) => row.length === rows[0].length && row.every((item) => item.trim()));
    refuse(isWhole, "has an array with a gap");
  }
}

/** What a cell holds once it is given `input`, which Excel reads as if it were typed. */
export function entryFor(book: Book, input: unknown, inTextCell: boolean): Omit<Entry, "stamp"> {
  if (typeof input === "number" || typeof input === "boolean")
    return { value: inTextCell ? String(input).toUpperCase() : input };
  demand(typeof input === "string", `A cell cannot hold ${JSON.stringify(input)}.`);
  demand(input.length <= 32_767, "A cell holds 32,767 characters.");
  if (input === "") return { value: null };
  if (input.startsWith("'")) return { value: input.slice(1) };
  if (inTextCell) return { value: input };

  const [text, number] = [input.trim().toUpperCase(), numberIn(input.trim())];
  if (number !== undefined) return { value: number };
  if (text === "TRUE" || text === "FALSE") return { value: text === "TRUE" };
  if (ERRORS.includes(text)) return { value: { error: text } };
  if (!/^[=+-]./s.test(input)) return { value: input };
  const formula = input.startsWith("=") ? input : `=${input}`;
  checkFormula(book, formula);
  return { value: null, formula };
}
