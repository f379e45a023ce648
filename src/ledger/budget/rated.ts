import type { Factor, Heading, Working } from "../campaign/lines";
import type { Facts } from "../campaign/campaign";
import type { DomainBudget, Measure } from "../campaign/domain-budget";
import type { Stream } from "../tables/dated";
import { inCoins, type Money, money } from "../../core/money";
import { roundDown, roundHalfUp, sum } from "../../core/rounding";
import { showMoney, showNumber, showRate } from "../../core/words";
import type { DomainPage } from "../campaign/domain-page";
import type { Native, Slot } from "../page/slots";

export interface Term<F extends Facts = Facts> {
  readonly measure: Measure<F>;
  /** Coins for each one counted, or a share of a sum of money. */
  rate(budget: DomainBudget<F>): number;
  /** The same as a formula on the domain's sheet. Without it, that sheet is stored. */
  nativeRate?(page: DomainPage<F>): Native | Slot;
}

/** A line that is a sum of measures times rates. This one declaration gives its amount, its working and its formula. */
export interface Rated<F extends Facts = Facts> extends Heading {
  readonly terms: readonly Term<F>[];
  /** For income: the stream through which events and Confidence reach it. */
  readonly stream?: Stream;
  /** Absent: once, half up, to the hundredth. */
  readonly rounding?: "down to whole coins";
  factors?(budget: DomainBudget<F>): readonly Factor[];
  /** Words that end its working. */
  aside?(budget: DomainBudget<F>): string;
}

export const rounded = (exact: number, isWhole: boolean | undefined): Money =>
  isWhole ? money(roundDown(inCoins(exact))) : roundHalfUp(exact);

export const showFactor = ({ times, why }: Factor): string => `× ${showNumber(times)} for ${why}`;

export interface Reckoning {
  /** In hundredths and their fractions, for a caller that scales it before rounding. */
  readonly exact: number;
  readonly amount: Money;
  /** The part of it that falls on one-off sums. */
  readonly once: Money;
  readonly working: Working;
}

export function reckon<F extends Facts>(budget: DomainBudget<F>, line: Rated<F>): Reckoning {
  const terms = line.terms.map(({ measure, rate }) => ({ measure, size: measure.of(budget), rate: rate(budget) }));
  const factors = line.factors?.(budget) ?? [];
  const times = factors.reduce((product, factor) => product * factor.times, 1);
  const exact = budget.isOff(line)
    ? 0
    : sum(terms, ({ measure, size, rate }) => size * rate * (measure.show ? 100 : 1)) * times;
  const working = (): string =>
    terms
      .filter(({ size }) => size !== 0 || terms.length === 1)
      .map(({ measure, size, rate }) =>
        measure.show ? `${measure.show(size)} × ${showNumber(rate)}` : `${showRate(rate)} of ${showMoney(size)}`,
      )
      .join(" + ")
      .replace(/^.* \+ .*$/, (all) => (factors.length > 0 ? `(${all})` : all)) +
    factors.map((factor) => ` ${showFactor(factor)}`).join("") +
    (line.aside?.(budget) ?? "");
  const amount = rounded(exact, line.rounding !== undefined);
  const once = sum(terms, ({ measure, rate }) => (measure.once?.(budget) ?? 0) * rate) * times;
  return { exact, amount, once: Math.max(0, Math.min(amount, roundHalfUp(once))), working };
}

/** The identity and label of a rated line, without its terms. */
export const headingOf = ({ rule, name, source, party }: Heading): Heading => ({ rule, name, source, party });
