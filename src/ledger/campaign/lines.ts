import type { Money } from "../../core/money";
import type { Month } from "../../core/calendar";
import type { Stream } from "../tables/dated";
import { capitalised } from "../../core/words";
import { keyOfRow, nameOf, type RawRow } from "../tables/rows";
import { keyOf } from "../../core/names";

/** Income is the domain's own gross; Vassals is dues received; no dues fall on Receipts. */
export const MONEY_SECTIONS = ["Income", "Vassals", "Receipts", "Dues", "Costs"] as const;
export type MoneySection = (typeof MONEY_SECTIONS)[number];

export const isMoneySection = (section: string): boolean => MONEY_SECTIONS.some((each) => each === section);

/** Confidence and Notes lines move no money. */
export const SECTIONS = [...MONEY_SECTIONS, "Confidence", "Notes"] as const;
export type Section = (typeof SECTIONS)[number];

/** The sections whose names alone would puzzle a reader. */
export const SECTION_TITLES: Readonly<Record<string, string>> = { Vassals: "From vassals", Receipts: "Other receipts" };

/** How a figure was reached. It is written out only when someone looks, which a forecast never does. */
export type Working = () => string;

/** The "Shown as" of a secret line that players see nothing of. */
export const SECRET = "secret";

/** What players see of a secret sum that was given no label. */
export const SUNDRIES = "Sundries";

/** The row that a line came from. It is the paying domain's, for a line that another domain receives. */
export interface Source {
  readonly table: string;
  readonly key: string;
  readonly month?: Month;
}

/** What tells a sum from every other in a domain's month. A label counts only where a GM names a line by it. */
export interface Identity {
  /** What posted it. The Journal keeps this, so it is permanent once released. */
  readonly rule: string;
  readonly source?: Source;
  /** The domain on the other side. */
  readonly party?: string;
}

/** A line's identity and its label. */
export interface Heading extends Identity {
  readonly name: string;
}

export type Status = "one-off" | "overridden" | "unpaid" | "in kind";

export interface Line extends Heading {
  readonly section: Section;
  /** Money in is positive, and money out negative. */
  readonly amount: Money;
  readonly working: Working;
  readonly status?: readonly Status[];
  /** What it came to, with its sign, where not all of that is posted. */
  readonly assessed?: Money;
  /** The part of it that is worked out from one-off sums, without a sign. */
  readonly once?: Money;
  /** For a change to Confidence. */
  readonly points?: number;
  /** For a secret line: the label that players see, or `SECRET`. */
  readonly shownAs?: string;
  /** For income: the stream through which events reach it. */
  readonly stream?: Stream;
  /** For a cost: the share of the budget that it counts against. */
  readonly share?: string;
}

/** Makes every line in one shape, which is many times quicker than spreading its parts together. */
export const lineOf = (
  { rule, source, party, name }: Heading,
  section: Section,
  amount: Money,
  working: Working,
  { status, assessed, once, points, shownAs, stream, share }: Omit<Partial<Line>, keyof Heading> = {},
  cover?: string,
): Line => ({
  rule,
  source,
  party,
  name,
  section,
  amount,
  working,
  status,
  assessed,
  once,
  points,
  shownAs: shownAs ?? cover,
  stream,
  share,
});

/** The same heading, for a sum that has another domain on its other side. */
export const withParty = ({ rule, source, name }: Heading, party: string | undefined): Heading => ({
  rule,
  source,
  name,
  party,
});

/** Something that scales a whole line, and its cause. */
export interface Factor {
  readonly times: number;
  readonly why: string;
  /** The cell that gives it, where a GM types it. */
  readonly cell?: { readonly raw: RawRow; readonly header: string };
}

/** A line of a closed month, as the Journal holds it. One that format 1 posted has no rule. */
export interface RecordedLine extends Omit<Line, "working"> {
  readonly domain: string;
  readonly working: string;
}

export const ONE_OFF: readonly Status[] = ["one-off"];

export const has = (line: Pick<Line, "status">, status: Status): boolean => line.status?.includes(status) ?? false;

/** How much of a line of money in will not come again. */
export const oneOffIn = (line: Line): Money => (has(line, "one-off") ? line.amount : (line.once ?? 0));

/** Heads a line that comes from no one row. */
export const bookLine = (rule: string, name = capitalised(rule)): Heading => ({ rule, name });

/** Heads a line that comes from a row. Its label is the row's name, and then `part` if there is one. */
export function rowLine(row: { readonly raw: RawRow; readonly Month?: Month }, rule: string, part?: string): Heading {
  const key = nameOf(row.raw);
  const source = { table: row.raw.spec.name, key, month: row.Month };
  return part ? { rule: `${rule} ${part}`, source, name: `${key}: ${part}` } : { rule, source, name: key };
}

const RECEIVED = "received ";

/** The rule of the receiving side of another domain's payment. */
export const receivedRule = (rule: string): string => RECEIVED + rule;

export const isReceived = ({ rule }: Identity): boolean => rule.startsWith(RECEIVED);

/** Whether a line came from a row of its own domain. */
export const isFrom = (line: Identity, { raw }: { readonly raw: RawRow }): boolean =>
  line.source?.table === raw.spec.name && !isReceived(line) && keyOf(line.source.key) === keyOfRow(raw);

/** One string for an identity, the same however its names are spelt. */
export const lineKey = ({ rule, source, party = "" }: Identity): string =>
  [rule, source?.table, keyOf(source?.key ?? ""), source?.month, keyOf(party)].join("\n");

/** The label that players see for a secret row's sums, or undefined for a row that is no secret. */
export const shownAsOf = (row: { readonly Secret: boolean; readonly "Shown as"?: string }): string | undefined =>
  row["Shown as"] ?? (row.Secret ? SUNDRIES : undefined);
