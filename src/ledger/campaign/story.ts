import type { Cells } from "../tables/changes";
import type { Draft } from "./draft";

/** The totals on dice, by each roll's label. */
type Rolls = Readonly<Record<string, number>>;

/** One thing that the GM enters in the pane for a domain: an action, an own line, or the close's own dice. */
export type Entry = { readonly domain: string } & (
  | { readonly action: string; readonly answers: Cells; readonly rolls?: Rolls }
  | { readonly ownLine: Cells }
  | { readonly dice: Rolls }
);

/** A campaign with a past: how it began, and what was done in it. */
export interface Story {
  readonly draft: Draft;
  /** How many months are closed. */
  readonly months: number;
  /** By the month in which they are entered, written like Y1 M10. */
  readonly entries: Readonly<Record<string, readonly Entry[]>>;
}
