import { coinOf, field, itemsOf, optional } from "../../core/fields";
import { Names } from "../../core/names";
import { type Column, DOMAIN_COLUMN, FROM, onDemand, reference, table, UNTIL } from "./spec";
import { readNumber } from "../../core/numbers";
import { isBlank, textOf, valueOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { SEASONS } from "../../core/seasons";
import { SECRECY } from "./secrecy";

export const OWN_KINDS = new Names(
  "kind of line",
  ["income", "in kind", "receipt", "dues", "cost", "experience"] as const,
  {
    aliases: { "in kind": ["service"], cost: ["expense"], experience: ["xp"] },
  },
);
export type OwnKind = (typeof OWN_KINDS.all)[number];

/** In a To cell: whoever the domain's liege is that month. */
export const LIEGE = "liege";

const RATE: Column<number> = {
  ...field.number("Coins for each one counted, such as 0.8, or a share of a sum, such as 20% or 5."),
  read: (cell, reading) =>
    readNumber(valueOf(cell) ?? 0, { max: 1e9, rate: /%/.test(textOf(cell)), coin: coinOf(reading) }),
};

/** "3, 6", "3-5" or the months' names, as numbers from 1. */
const IN_MONTHS: Column<readonly number[]> = {
  help: "The months of the year in which it falls, by name or number, as a comma list. Blank: all.",
  form: "list",
  optional: true,
  choices: ({ calendar }) => (calendar?.seasons ?? []).map((_, at) => calendar?.names[at] ?? String(at + 1)),
  read(cell, { calendar }) {
    if (isBlank(cell)) return [];
    if (!calendar) throw new RuleError("a month means nothing without the Campaign table. Pass that too.");
    const numbers = calendar.seasons.map((_, at) => at + 1);
    const named = new Names("month", calendar.names);
    const numberOf = (text: string): number =>
      /^m?\d+$/i.test(text) || calendar.names.length === 0
        ? readNumber(text.replace(/^m(?=\d)/i, ""), { min: 1, max: numbers.length, whole: true })
        : calendar.names.indexOf(named.find(text)) + 1;
    return itemsOf(cell).flatMap((item) => {
      const season = named.match(item) ? undefined : SEASONS.match(item);
      if (season) return numbers.filter((number) => calendar.seasons[number - 1] === season);
      const [from = 0, to = from] = (named.match(item) ? [item] : item.split(/ ?[-–] ?| to /)).map(numberOf);
      return numbers.filter((number) => (from <= to ? from <= number && number <= to : from <= number || number <= to));
    });
  },
};

export const OWN_LINES = table({
  name: "Own lines",
  about: "Your own rules. Each row is a line of the budget: Rate × what Per counts × the domain's figure under Times.",
  columns: {
    "Own line": field.text("Its name in the budget."),
    Domain: { ...DOMAIN_COLUMN, help: "The one domain that it holds for. Blank: all that share its coin." },
    Kind: field.name(
      OWN_KINDS,
      "Income bears dues and overhead, in kind only dues, and a receipt neither. Dues come before overhead, and a cost after.",
    ),
    Rate: RATE,
    Per: {
      help: "What is counted, as a comma list: rural, families, head taxes, another line. Blank: a month.",
      form: "text",
      optional: true,
      read: itemsOf,
    } as Column<readonly string[]>,
    Times: optional(field.text("A number column of your own in Domains, which multiplies it.")),
    To: reference(["Domains"], "For dues or a cost: liege, or the domain that receives it. Blank: no one kept here."),
    From: FROM,
    Until: UNTIL,
    "In months": IN_MONTHS,
    "Follows Confidence": field.flag("Whether Confidence raises and lowers it, as it does the book's income."),
    Dice: optional(field.dice("Dice that multiply it each month, such as 1d6.")),
    Coin: onDemand(
      optional(field.text("With no Domain: the coin of the domains that it holds for. Blank: the first domain's.")),
    ),
    ...SECRECY,
    Note: optional(field.text("Why, or where the rule comes from.")),
  },
});
