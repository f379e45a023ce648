import { inCoins, money, type Money, portion } from "../../core/money";
import { roundDown } from "../../core/rounding";
import { showNumber } from "../../core/words";
import { confidenceBand } from "../../books/dominion/rules/confidence";
import type { DomainEvent } from "../campaign/campaign";
import type { Stream } from "../tables/dated";
import { SUNDRIES, type Working } from "../campaign/lines";
import type { DomainBudget } from "../campaign/domain-budget";

const isHeadTax = (stream: Stream): boolean => stream === "rural tax" || stream === "urban tax";

/** The label that players see for a secret row's sums, or undefined for a row that is no secret. */
export const shownAsOf = (row: { readonly Secret: boolean; readonly "Shown as"?: string }): string | undefined =>
  row["Shown as"] ?? (row.Secret ? SUNDRIES : undefined);

/** Heard's other revenue is a share of streams that an event on all income has changed already. */
const affects = ({ Affects }: DomainEvent, stream: Stream): boolean =>
  Affects.some(
    (each) =>
      each === stream ||
      (each === "all income" && stream !== "other revenue") ||
      (each === "head taxes" && isHeadTax(stream)),
  );

/** Posts a stream's income, as the month's events and, under Silver, the people's temper leave it. */
export function earn(budget: DomainBudget, stream: Stream, name: string, amount: Money, working: Working): Money {
  const causes: [number, string][] = [];
  for (const event of budget.events) {
    if (affects(event, stream)) causes.push([1 + event.Change, shownAsOf(event) ?? event.Event]);
  }
  if (budget.domain.book === "silver") {
    const band = confidenceBand(budget.confidence, budget.rules);
    const collected = band[isHeadTax(stream) ? "head tax" : "other income"];
    if (collected !== 1) causes.push([collected, `${band.name} people`]);
  }
  if (causes.length === 0) return budget.take("Income", name, amount, working);

  const factor = causes.reduce((product, [each]) => product * each, 1);
  // Build Points are earned whole.
  const changed =
    budget.domain.book === "kingdom" ? money(roundDown(inCoins(amount) * factor)) : portion(amount, factor);
  const shown = (): string =>
    [working(), ...causes.map(([factor, why]) => `× ${showNumber(factor)} for ${why}`)].join(", ");
  if (changed === 0 && amount !== 0 && !budget.override(name))
    budget.enter({ section: "Income", name, amount: 0, working: shown });
  return budget.take("Income", name, changed, shown);
}
