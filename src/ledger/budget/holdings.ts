import { capitalised } from "../../core/words";
import type { Holding } from "../campaign/campaign";
import { kindOf } from "../tables/holdings";
import type { HoldingMonth } from "../campaign/holding-kind";
import { within } from "../tables/rows";
import type { Stream } from "../tables/dated";
import { charge } from "./costs";
import { SUNDRIES } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";
import { earn, shownAsOf } from "./streams";

export const partOf = (holding: Holding, part?: string): string =>
  part ? `${holding.Holding}: ${part}` : holding.Holding;

/** The label that players see for a secret holding's sums, or undefined for one that they know of. */
export const coverOf = (holding: Holding): string | undefined =>
  shownAsOf(holding) ?? (kindOf(holding).isSecret ? SUNDRIES : undefined);

function monthOf(budget: DomainBudget, holding: Holding, stream: Stream): HoldingMonth {
  return {
    budget,
    rules: budget.rules,
    roll: (dice, part) => budget.roll(partOf(holding, part), dice),
    earn: (amount, working, part) => earn(budget, stream, partOf(holding, part), amount, working),
    spend: (amount, working, part = "upkeep") => charge(budget, "construction", partOf(holding, part), amount, working),
    note: (text, part) => budget.note(partOf(holding, part), text),
    warn: (reason, column) => budget.warn(reason, holding, column),
  };
}

/** Posts what holdings earn and cost, and a hand-laid ledger's takings. The `absorbed` streams earn nothing of their own. */
export function postHoldings(budget: DomainBudget, absorbed: readonly Stream[] = []): void {
  const isAbsorbed = (name: string, stream: Stream): boolean => {
    if (absorbed.includes(stream)) budget.note(name, () => "Counted within other revenue (ruling)");
    return absorbed.includes(stream);
  };
  for (const holding of budget.holdings) {
    const { month, stream = "holdings" } = kindOf(holding);
    budget.under(coverOf(holding), () => {
      if (month && !isAbsorbed(holding.Holding, stream)) {
        within(holding, undefined, () => month(holding, monthOf(budget, holding, stream)));
      }
      charge(budget, "construction", partOf(holding, "running costs"), holding.Upkeep, () => "as typed");
    });
  }
  for (const [stream, amount] of budget.handLaid?.takings ?? []) {
    const name = stream === "holdings" ? "Other income" : capitalised(stream);
    if (!isAbsorbed(name, stream)) earn(budget, stream, name, amount, () => "as typed");
  }
}
