import { field, optional } from "../../core/fields";
import { type Column, DOMAIN_COLUMN, onDemand, reference, table } from "./spec";

const total = (help: string): Column<number> => optional(field.signedMoney(help), 0);
const count = (help: string): Column<number> => optional(field.whole(help), 0);

/** What any domain carries into the next month. The budget reads no other column of Months but its book's own. */
export const CARRIED = {
  Treasury: total("The treasury at the end of the month."),
  Confidence: optional(field.whole("Confidence at the end of the month.")),
  "Experience this year": onDemand(
    optional(field.number("The experience that own lines have counted in the year so far."), 0),
  ),
  "Year length": optional(
    field.whole("How many months the calendar gave that year, so that a later change to it ends no year twice."),
  ),
};

export const MONTHS = table({
  name: "Months",
  about: "How each domain stood at the end of each closed month. Reeve writes this: do not edit it.",
  columns: {
    Month: field.month("The closed month."),
    Domain: DOMAIN_COLUMN,
    Coin: optional(field.text("The coin of the row's sums.")),
    Opening: total("The treasury at the start of the month."),
    Income: total("The gross income of the domain's own lands."),
    Vassals: total("Dues received."),
    Receipts: total("Other money in, on which no dues fall."),
    Dues: total("Dues paid, as a negative sum."),
    Costs: total("Everything else paid, as a negative sum."),
    ...CARRIED,
    Band: optional(field.text("The Confidence band, which players may know.")),
    People: count("Everyone who lived in the domain that month."),
    Experience: onDemand(optional(field.number("The experience that own lines counted that month."), 0)),
    Close: optional(field.text("The close that wrote the row. A row without one is a summary, and carries nothing.")),
  },
});

/** The budget never reads the Journal, so it is no part of `TABLES`. */
export const JOURNAL = table({
  name: "Journal",
  about: "Every line of every closed month, as values. Reeve writes this: do not edit it.",
  columns: {
    Month: field.month("The closed month."),
    "Month by name": onDemand(optional(field.text("What it was called, where the months have names."))),
    Domain: DOMAIN_COLUMN,
    Section: field.text("Income, Vassals, Receipts, Dues or Costs; or Confidence or Notes, which move no money."),
    Line: field.text("What it was."),
    Amount: total("Money in is positive, and money out negative."),
    Coin: optional(field.text("The coin of the amount.")),
    Working: optional(field.text("How it was worked out.")),
    "Shown as": optional(field.text("For a secret line: the label that players see, or the word secret.")),
    "Line rule": optional(field.text("The rule that posted it, which stays the same whatever the line is called.")),
    "Source table": optional(field.text("The table of the row that it came from.")),
    "Source row": optional(field.text("That row's name.")),
    "Source month": optional(field.month("That row's month, in a table whose rows have one.")),
    "Other party": reference(["Domains"], "The domain on the other side."),
    "Line status": optional(field.text("Any of one-off, overridden, unpaid and in kind.")),
    "Sum assessed": optional(field.signedMoney("What it came to, where that is not the amount posted.")),
  },
});
