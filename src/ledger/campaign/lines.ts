import type { Money } from "../../core/money";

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

/** The Silver budget share that a cost counts against. Staff fit none of them. */
export type Share = "military" | "construction" | "petty cash" | "staff";

/** The "Shown as" of a secret line that players see nothing of. */
export const SECRET = "secret";

/** What players see of a secret sum that was given no label. */
export const SUNDRIES = "Sundries";

export interface Line {
  readonly section: Section;
  readonly name: string;
  /** Money in is positive, and money out negative. */
  readonly amount: Money;
  readonly working: Working;
  readonly share?: Share;
  /** For a secret line: the label that players see, or `SECRET`. */
  readonly shownAs?: string;
  /** The receiving side of another domain's payment, which only the payer can override. */
  readonly isReceived?: boolean;
}
