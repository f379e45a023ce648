import type { Domain, Holding } from "../campaign/campaign";
import { kindOf } from "../campaign/holdings";
import type { HoldingMonth } from "../campaign/holding-kind";
import { within } from "../tables/rows";
import type { Stream } from "../tables/dated";
import { charge, CONSTRUCTION } from "./costs";
import { bookLine, type Heading, rowLine, SUNDRIES } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { earn, shownAsOf } from "./streams";

export const partOf = (holding: Holding, part?: string): string =>
  part ? `${holding.Holding}: ${part}` : holding.Holding;

/** The label that players see for a secret holding's sums, or undefined for one that they know of. */
export const coverOf = (holding: Holding, domain: Domain): string | undefined =>
  shownAsOf(holding) ?? (kindOf(holding, domain).isSecret ? SUNDRIES : undefined);

function monthOf(budget: DomainBudget, holding: Holding, stream: Stream): HoldingMonth {
  const line = (part?: string): Heading => rowLine(holding, "holding", part);
  return {
    budget,
    line,
    rules: budget.rules,
    roll: (dice, part) => budget.roll(partOf(holding, part), dice),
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
        within(holding, undefined, () => month(holding, monthOf(budget, holding, stream)));
      }
      charge(budget, rowLine(holding, "holding", "running costs"), holding.Upkeep, () => "as typed", CONSTRUCTION);
    });
  }
  for (const [stream, amount] of budget.handLaid?.takings ?? []) {
    const heading = bookLine(stream === "holdings" ? "other income" : stream);
    if (!isAbsorbed(heading, stream)) earn(budget, stream, heading, amount, () => "as typed");
  }
}
