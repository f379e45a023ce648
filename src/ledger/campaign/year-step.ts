import type { Dice } from "../../core/dice";
import type { DomainBudget } from "./domain-budget";
import type { Change } from "../tables/changes";
import type { Place } from "./people";
import type { Facts } from "./campaign";
import type { RawRow } from "../tables/rows";

/** One step's view of a domain whose month has been settled. */
export interface YearEnd<F extends Facts = Facts> {
  /** The settled month. `budget.carried.confidence` is the closing score, and `budget.month + 1` the month to come. */
  readonly budget: DomainBudget<F>;
  /** A place's people after this month's levies and the steps accepted so far. */
  people(place: Place): number;
  setPeople(place: Place, people: number): void;
  /** The total on the dice, or undefined until they are rolled. Labels must be unique within the domain's month. */
  roll(label: string, dice: Dice): number | undefined;
  /** Whether an earlier step was accepted for this domain. */
  took(stepId: string): boolean;
  change(change: Change): void;
  /** Tells the GM what the step does, in a line that goes into the Journal if it is accepted. `about` is the row that it concerns. */
  say(
    name: string,
    working: string,
    options?: {
      readonly secret?: boolean;
      readonly about?: { readonly raw: RawRow };
      /** The rows that brought it about. It is secret if one of those is, or the row that it concerns. */
      readonly causes?: readonly RawRow[];
    },
  ): void;
}

/** A step of the guided year end, which the GM accepts or skips. */
export interface YearStep<F extends Facts = Facts> {
  readonly id: string;
  readonly title: string;
  /** One sentence for a GM. */
  readonly about: string;
  /** Whether it is offered for this domain and month. Most ask `endsYear`. */
  applies(budget: DomainBudget<F>): boolean;
  /** Whether it is taken unless the GM says otherwise. Absent: it is. */
  byDefault?(budget: DomainBudget<F>): boolean;
  run(year: YearEnd<F>): void;
}
