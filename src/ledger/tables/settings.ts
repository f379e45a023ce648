import { SEASONS } from "../../core/seasons";
import { type Field, field, itemsOf, optional, type ValuesOf } from "../../core/fields";
import { DOMAIN_COLUMN, table } from "./spec";

/** The workbook format that this version writes, and the newest that it reads. */
export const FORMAT = 2;

const texts = (help: string): Field<readonly string[]> => ({ help, form: "list", optional: true, read: itemsOf });
const coinRate = (help: string): Field<number | undefined> => optional(field.number(help, { min: 1e-6, max: 1e6 }));

/** The rows of the Campaign table. */
export const SETTINGS = {
  Name: optional(field.text("The campaign's name."), ""),
  GM: optional(field.text("Who closes and reopens months."), ""),
  "Players can open": field.flag("Whether players can open this workbook. If so, Reeve stores no secret in it."),
  "First year": optional(field.whole("The year in which the ledger opens.", { max: 100_000 }), 1),
  "First month": optional(field.whole("The month of that year, as a number.", { max: 100 }), 1),
  "Months in year": optional(field.whole("Blank: one for each month name, or 12.", { max: 100 })),
  "Days in month": optional(field.whole("Blank: 28.", { max: 1000 }), 28),
  "Month names": texts("Your own names for the months, as a comma list."),
  Seasons: field.list(SEASONS, "Each month's season, as a comma list. Blank: the year opens in midwinter."),
  "SP per gp": coinRate("For payments between a Silver domain and a Heard one."),
  "SP per BP": coinRate("For payments between a Silver domain and a Kingdom one."),
  "gp per BP": coinRate("For payments between a Heard domain and a Kingdom one."),
  Tables: texts("The tables that a formula must be given along with this one. Leave it as it is."),
  Format: optional(field.whole("The workbook's format. Reeve keeps this up to date."), FORMAT),
};

/** A row of Campaign may give the rate between any two coins, such as "crowns per gp". */
export const OTHER_COIN_RATE = coinRate("");

export type Settings = ValuesOf<typeof SETTINGS> & {
  /** Every rate that is set, by the key of its name. */
  readonly coinRates: ReadonlyMap<string, number>;
};

export const CAMPAIGN = table({
  name: "Campaign",
  about: "The calendar, the coin rates and who runs the game.",
  columns: {
    Setting: field.text("What is set."),
    Value: optional(field.text("What it is set to.")),
    Note: optional(field.text("What it means.")),
  },
});

export const HOUSE_RULES = table({
  name: "House rules",
  about: "One row changes one figure or switch of a book. The pane's House rules view lists every key.",
  columns: {
    Rule: field.text("The key, such as heard.tax.large town."),
    Value: optional(field.text("Your figure. Here 0 is 0.")),
    Domain: { ...DOMAIN_COLUMN, help: "The one domain that it holds for. Blank: all of them." },
    Note: optional(field.text("Why.")),
  },
});
