import { Names } from "../../core/names";
import { field, optional, orNone } from "../../core/fields";
import { SECRECY } from "./secrecy";
import { type Column, DOMAIN_COLUMN, MADE_FOR, onDemand, reference, table } from "./spec";
import { WAR_EVENT_COLUMNS, WAR_PAYMENT_COLUMNS } from "./war";
import { STRIKE_COLUMNS } from "./strikes";

const MONTH = field.month("The month that it falls in, such as Y1 M10.");
const LAST_MONTH = optional(field.lastMonth("Its last month, or no end. Blank: one month only."));

const STREAM = ["rural tax", "urban tax", "mines", "industries", "tolls", "port", "fishers", "other revenue"] as const;
/** A source of income, for an event to act on. */
export type Stream = (typeof STREAM)[number] | "holdings" | "own lines";

export const AFFECTED = new Names(
  "stream of income",
  [...STREAM, "holdings", "own lines", "head taxes", "all income"] as const,
  {
    aliases: { port: ["port fees"], fishers: ["fisheries"], mines: ["mining"], "all income": ["all", "everything"] },
  },
);

export const EVENTS = table({
  name: "Events",
  about: "Events and visitors. A Change or a Trait lasts until the event ends; its sums and Confidence count once.",
  dated: true,
  columns: {
    Event: field.text("What happened."),
    Domain: DOMAIN_COLUMN,
    Month: MONTH,
    Until: LAST_MONTH,
    Affects: field.list(AFFECTED, "The income that it changes, as a comma list."),
    Change: optional(field.rate("By how much: -50% halves it.", { min: -1, max: 10 }), 0),
    Loss: optional(orNone(field.money("Income lost, which lowers the dues too."))),
    Cost: optional(orNone(field.money("Money paid out."))),
    ...SECRECY,
    Note: optional(field.text("Anything to remember. It goes into the Journal.")),
    ...STRIKE_COLUMNS,
    ...WAR_EVENT_COLUMNS,
    ...MADE_FOR,
  },
});

export const PAYMENT_KINDS = new Names(
  "kind of payment",
  ["cost", "income", "windfall", "receipt", "vassal dues", "dues", "correction"] as const,
  {
    aliases: {
      cost: ["expense", "spending"],
      receipt: ["loot"],
      "vassal dues": ["from vassals"],
      dues: ["tribute"],
    },
  },
);

export const MISTAKES = new Names("kind of sum", [
  "income",
  "windfall",
  "taxes",
  "vassal dues",
  "receipt",
  "cost",
  "confidence",
] as const);
export type MistakeKind = (typeof MISTAKES.all)[number];

/** What a row of Payments is "Made for" where it carries a line that was left unpaid. */
export const ARREARS = "arrears";

/** What the two sides of an ended domain's treasury are "Made for", as it passes to its heir. */
export const [BEQUEST, INHERITANCE] = ["bequest", "inheritance"];

const kept = (help: string): Column<string | undefined> => onDemand(optional(field.text(help)));

export const PAYMENTS = table({
  name: "Payments",
  about: "Sums in or out, once or each month. Dues fall on income, windfalls and vassal dues, but not on receipts.",
  dated: true,
  columns: {
    Payment: field.text("What it is for."),
    Domain: DOMAIN_COLUMN,
    Month: MONTH,
    Until: LAST_MONTH,
    Kind: field.name(PAYMENT_KINDS, "Out: cost or dues. In: income, windfall, receipt or vassal dues."),
    Amount: field.signedMoney("The sum, each month. Only a correction or income may be negative."),
    To: reference(["Domains"], "For a cost or dues: the domain that receives it. Blank: none kept here."),
    ...SECRECY,
    Note: onDemand(optional(field.text("Anything to remember. It goes into the Journal."))),
    Corrects: onDemand(optional(field.month("For a correction: the closed month that had this sum wrong."))),
    "Corrects as": onDemand(optional(field.name(MISTAKES, "What kind of sum that month had wrong."))),
    "Corrects rule": kept("The rule of the line that was wrong. Blank: the month left the sum out."),
    "Corrects table": kept("The table of the row that the line came from, or that the correction edited."),
    "Corrects row": kept("That row's name, or the name given to a sum that was left out."),
    "Corrects row month": kept("That row's month, in a table whose rows have one."),
    "Corrects payee": onDemand(reference(["Domains"], "The domain that received a cost which was left out.")),
    "Corrected from": kept("The cells as they stood, or the points of Confidence that the month had."),
    "Corrected to": kept("What the correction put in their place."),
    "Inherited from": onDemand(reference(["Domains"], "The ended domain whose treasury, debts or mistake this is.")),
    ...WAR_PAYMENT_COLUMNS,
    ...MADE_FOR,
  },
});

export const OVERRIDES = table({
  name: "Overrides",
  about: "Your own figure for one line of one month's budget, or a line left unpaid and carried as arrears.",
  dated: true,
  columns: {
    Override: field.text("The budget line's name."),
    Domain: DOMAIN_COLUMN,
    Month: MONTH,
    Amount: optional(orNone(field.money("The sum that is posted instead, without a sign, or none."))),
    Unpaid: field.flag("Whether all of it but the Amount is left unpaid, to be owed next month."),
    Reason: field.text("Say why. The reason goes into the Journal."),
    "Owed in all": onDemand(
      optional(orNone(field.money("With Unpaid: what the line comes to. Blank: as worked out."))),
    ),
    "Overrides rule": kept("The line's rule, which tells it from another of the same name. Reeve fills this in."),
    ...MADE_FOR,
  },
});

export const ROLLS = table({
  name: "Rolls",
  about: "Each month's dice. Roll them in the pane or type real ones; a blank Result counts as the average.",
  dated: true,
  columns: {
    Roll: field.text("What the dice are for."),
    Domain: DOMAIN_COLUMN,
    Month: MONTH,
    Dice: optional(field.text("The dice to roll.")),
    Result: field.roll("The total on the dice, before any modifier."),
    "Step decided": onDemand(optional(field.text("In place of dice: the year-end step that was accepted or skipped."))),
    "Step skipped": onDemand(field.flag("Whether that step is skipped.")),
  },
});
