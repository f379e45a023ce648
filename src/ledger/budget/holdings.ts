import type { Domain, Holding } from "../campaign/campaign";
import { kindOf, kindredOf } from "../campaign/holdings";
import { type HoldingMonth, OTHER } from "../campaign/holding-kind";
import { RowError, within } from "../tables/rows";
import type { Stream } from "../tables/dated";
import { charge, CONSTRUCTION } from "./costs";
import { shownAsOf, bookLine, type Heading, rowLine, SUNDRIES } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { earn } from "./streams";
import { rateBetween, settingRate } from "./transfers";

export const partOf = (holding: Holding, part?: string): string =>
  part ? `${holding.Holding}: ${part}` : holding.Holding;

/** The label that players see for a secret holding's sums, or undefined for one that they know of. */
export const coverOf = (holding: Holding, domain: Domain): string | undefined =>
  shownAsOf(holding) ?? (kindOf(holding, domain).isSecret ? SUNDRIES : undefined);

/** A holding as its kind's book sees it, with its typed sums in that book's coin, and what that coin is worth here. */
export function inOwnCoin(holding: Holding, { campaign, domain }: DomainBudget): { rate: number; row: Holding } {
  const { kind, book } = kindredOf(holding, domain);
  if (book === domain.book) return { rate: 1, row: holding };
  const coin = book.coin.label;
  const rate = rateBetween(campaign, coin, domain.coin);
  if (rate === undefined) {
    const reason = `a ${kind.name} is ${book.title}'s, and counts in ${coin}. ${settingRate(coin, domain.coin)} Or use the kind "${OTHER.name}".`;
    throw new RowError({ raw: holding.raw, column: "Kind", reason });
  }
  const typed: Readonly<Record<string, unknown>> = holding;
  const sums = Object.entries(kind.ratings).flatMap(([header, { form }]) =>
    form === "money" && typeof typed[header] === "number" ? [[header, typed[header] / rate]] : [],
  );
  return { rate, row: { ...holding, ...Object.fromEntries(sums) } };
}

function monthOf(budget: DomainBudget, holding: Holding, stream: Stream): HoldingMonth {
  const line = (part?: string): Heading => rowLine(holding, "holding", part);
  return {
    budget,
    line,
    rules: budget.rules,
    roll: (dice, part) => budget.roll(partOf(holding, part), dice, holding),
    earn: (amount, working, part) => earn(budget, stream, line(part), amount, working),
    spend: (amount, working, part = "upkeep") => charge(budget, line(part), amount, working, CONSTRUCTION),
    note: (text, part) => budget.note(line(part), text),
    warn: (reason, column) => budget.warn(reason, holding, column),
  };
}

/** Posts what holdings earn and cost, and a hand-laid ledger's takings. The `absorbed` streams earn nothing of their own. */
export function postHoldings(budget: DomainBudget, absorbed: readonly Stream[] = []): void {
  const isAbsorbed = (heading: Heading, stream: Stream): boolean => {
    if (absorbed.includes(stream)) budget.note(heading, () => "Counted within other revenue (ruling)");
    return absorbed.includes(stream);
  };
  for (const holding of budget.holdings) {
    const { month, stream = "holdings" } = kindOf(holding, budget.domain);
    budget.under(coverOf(holding, budget.domain), () => {
      if (month && !isAbsorbed(rowLine(holding, "holding"), stream)) {
        const { rate, row } = inOwnCoin(holding, budget);
        budget.exchanging(rate, () => within(holding, undefined, () => month(row, monthOf(budget, holding, stream))));
      }
      charge(budget, rowLine(holding, "holding", "running costs"), holding.Upkeep, () => "as typed", CONSTRUCTION);
    });
  }
  for (const [stream, amount] of budget.handLaid?.takings ?? []) {
    const heading = bookLine(stream === "holdings" ? "other income" : stream);
    if (!isAbsorbed(heading, stream)) earn(budget, stream, heading, amount, () => "as typed");
  }
}
