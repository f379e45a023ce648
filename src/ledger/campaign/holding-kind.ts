import type { Dice } from "../../core/dice";
import type { HouseRules } from "../../core/house-rules";
import type { Money } from "../../core/money";
import type { DomainBudget, Working } from "./domain-budget";
import { type Field, field, type Fields, optional } from "../../core/fields";
import type { Row } from "../tables/rows";
import type { Stream } from "../tables/dated";
import { SECRECY } from "../tables/secrecy";
import { DOMAIN_COLUMN, FROM, MADE_FOR, onDemand, reference, UNTIL } from "../tables/spec";
import type { Facts } from "./campaign";
import type { Heading } from "./lines";

/** The columns that every holding has. */
export const HOLDING_COLUMNS = {
  Holding: field.text("Its name, which is also its line in the budget."),
  Domain: DOMAIN_COLUMN,
  Kind: field.text("What it is.") as Field<string>,
  Hex: reference(["Hexes"], "The hex that it is in."),
  Upkeep: optional(field.money("What it costs each month, besides anything that the book charges."), 0),
  From: onDemand(FROM),
  Until: onDemand(UNTIL),
  "Waits for": onDemand(reference(["Projects"], "A project that must be finished before it counts.")),
  ...SECRECY,
  ...MADE_FOR,
};

/** One holding's view of its domain's month. Lines and dice take the holding's name, then `part` if one is given. */
export interface HoldingMonth<F extends Facts = Facts> {
  readonly budget: DomainBudget<F>;
  readonly rules: HouseRules;
  /** Heads a line that the holding posts straight to the budget. */
  line(part?: string): Heading;
  /** The total on the dice, or undefined until they are rolled. */
  roll(dice: Dice, part?: string): number | undefined;
  /** Adds to gross income, after events and Confidence have had their effect. Gives the amount posted. */
  earn(amount: Money, working: Working, part?: string): Money;
  /** Gives the amount posted. `part` is "upkeep" unless given. */
  spend(amount: Money, working: Working, part?: string): Money;
  /** Records something that moves no money. */
  note(text: Working, part?: string): void;
  warn(reason: string, column?: string): void;
}

export type HoldingOf<Ratings extends Fields> = Row<typeof HOLDING_COLUMNS & Ratings>;

export interface HoldingKind<Ratings extends Fields = Fields, F extends Facts = Facts> {
  /** As it stands in the Kind column, in lower case. Permanent once released. */
  readonly name: string;
  readonly aliases?: readonly string[];
  /** One sentence for a GM. */
  readonly about: string;
  /** Blank: "holdings". */
  readonly stream?: Stream;
  /** Whether it is kept from players even where its row is not marked Secret. */
  readonly isSecret?: boolean;
  /** Its own columns, by header. Kinds share a header only where it means the same and has the same form. */
  readonly ratings: Ratings;
  month?(holding: HoldingOf<Ratings>, month: HoldingMonth<F>): void;
  /** For income that comes once a year. The year end books it into the new year's first month. */
  year?(
    holding: HoldingOf<Ratings>,
    year: Pick<HoldingMonth<F>, "budget" | "rules" | "roll">,
  ): { amount: Money; working: string };
}

export const holdingKind = <Ratings extends Fields>(kind: HoldingKind<Ratings>): HoldingKind<Ratings> => kind;

export const OTHER = holdingKind({
  name: "other",
  about: "Anything else that earns or costs a steady sum, such as crime, rents or a wealth tax.",
  ratings: { Income: optional(field.money("What it earns each month."), 0) },
  month({ Income }, { earn }) {
    earn(Income, () => "as typed");
  },
});
