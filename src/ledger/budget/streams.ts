import type { Money } from "../../core/money";
import type { Facts } from "../campaign/campaign";
import type { Stream } from "../tables/dated";
import { type Heading, type Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { headingOf, type Rated, reckon, rounded, showFactor } from "./rated";
import { roundHalfUp } from "../../core/rounding";
import { type Basis, eventFactors, isHeadTax } from "./event-income";

export { isHeadTax };

/** Posts a stream's income as the month's events and its book leave it. `exact` is rounded once, after those. */
export function earn<F extends Facts>(
  budget: DomainBudget<F>,
  stream: Stream,
  heading: Heading,
  exact: number,
  working: Working,
  basis: Basis<F> = heading,
): Money {
  const { book } = budget.domain;
  const [factors, collected] = [eventFactors(budget, stream, basis), book.collected?.(budget, stream)];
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
    if (line.stream) earn(budget, line.stream, headingOf(line), exact, working, (part) => reckon(part, line).exact);
    else budget.take("Income", headingOf(line), amount, working);
  }
}
