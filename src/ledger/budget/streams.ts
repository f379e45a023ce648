import type { Money } from "../../core/money";
import type { DomainEvent, Facts } from "../campaign/campaign";
import type { Stream } from "../tables/dated";
import { type Factor, type Heading, SUNDRIES, type Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { headingOf, type Rated, reckon, rounded, showFactor } from "./rated";
import { roundHalfUp } from "../../core/rounding";

export const isHeadTax = (stream: Stream): boolean => stream === "rural tax" || stream === "urban tax";

/** The label that players see for a secret row's sums, or undefined for a row that is no secret. */
export const shownAsOf = (row: { readonly Secret: boolean; readonly "Shown as"?: string }): string | undefined =>
  row["Shown as"] ?? (row.Secret ? SUNDRIES : undefined);

/** Other revenue is a share of streams that an event on all income has changed already. */
const affects = ({ Affects }: DomainEvent, stream: Stream): boolean =>
  Affects.some(
    (each) =>
      each === stream ||
      (each === "all income" && stream !== "other revenue") ||
      (each === "head taxes" && isHeadTax(stream)),
  );

/** What the month's events do to a stream of income. */
export const eventFactors = ({ events }: DomainBudget, stream: Stream): Factor[] =>
  events
    .filter((event) => affects(event, stream))
    .map((event) => ({ times: 1 + event.Change, why: shownAsOf(event) ?? event.Event }));

/** Posts a stream's income as the month's events and its book leave it. `exact` is rounded once, after those. */
export function earn(budget: DomainBudget, stream: Stream, heading: Heading, exact: number, working: Working): Money {
  const { book } = budget.domain;
  const [factors, collected] = [eventFactors(budget, stream), book.collected?.(budget, stream)];
  if (collected) factors.push(collected);
  if (factors.length === 0) return budget.take("Income", heading, roundHalfUp(exact), working, { stream });

  const amount = rounded(
    factors.reduce((product, { times }) => product * times, exact),
    book.earnsWholeCoins,
  );
  const shown = (): string => [working(), ...factors.map(showFactor)].join(", ");
  if (amount === 0 && !budget.isOff(heading) && roundHalfUp(exact) !== 0 && !budget.override(heading))
    budget.enter({ ...heading, section: "Income", stream, amount, working: shown });
  return budget.take("Income", heading, amount, shown, { stream });
}

/** Posts rated lines of income, in order. */
export function earnRated<F extends Facts>(budget: DomainBudget<F>, lines: readonly Rated<F>[]): void {
  for (const line of lines) {
    const { exact, amount, working } = reckon(budget, line);
    if (line.stream) earn(budget, line.stream, headingOf(line), exact, working);
    else budget.take("Income", headingOf(line), amount, working);
  }
}
