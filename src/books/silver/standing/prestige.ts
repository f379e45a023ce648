import { tidy } from "../../../core/rounding";
import { showNumber, showSigned } from "../../../core/words";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { shownAsOf, rowLine, SECRET } from "../../../ledger/campaign/lines";
import { RowError } from "../../../ledger/tables/rows";
import { type Prestige, SPENT_PRESTIGE } from "../rules/prestige";
import { pointsOf, type Standing, type StandingBudget } from "./facts";
import { paysScutage } from "./scutage";

export const prestigeInWords = (prestige: Prestige): Record<string, string> =>
  Object.fromEntries(
    SPENT_PRESTIGE.all.flatMap((kind) => (prestige[kind] ? [[pointsOf(kind), showNumber(prestige[kind])]] : [])),
  );

/** Adds to the ruler's points. A domain of another book that has a Silver holding keeps no tally. */
export function gainPrestige({ carried }: DomainBudget, kind: string, points: number): void {
  const [tally, known] = [carried as Partial<Standing>, SPENT_PRESTIGE.match(kind)];
  if (tally.prestige && known)
    tally.prestige = { ...tally.prestige, [known]: tidy((tally.prestige[known] ?? 0) + points) };
}

/** Posts the points that the month's events award and spend, and carries the tally. */
export function settlePrestige(budget: StandingBudget): void {
  const events = budget.events.filter((event) => event.Month === budget.month && event["Prestige points"] !== 0);
  for (const event of events.sort((a, b) => b["Prestige points"] - a["Prestige points"])) {
    const { raw, "Prestige kind": kind, "Prestige points": points } = event;
    const refuse = (column: string, reason: string): never => {
      throw new RowError({ raw, column, reason });
    };
    if (!kind) return refuse("Prestige kind", "this is blank. Say which points they are.");
    const held = budget.carried.prestige[kind] ?? 0;
    if (held + points < 0) refuse("Prestige points", `the ruler has only ${showNumber(held)} ${pointsOf(kind)}.`);
    if (kind === "dominion" && points > 0 && paysScutage(budget))
      refuse("Prestige points", "no Dominion Points are earned in a month of scutage.");
    gainPrestige(budget, kind, points);
    const working = (): string => `${showSigned(points)} ${pointsOf(kind)}`;
    budget.note(rowLine(event, "event", "prestige"), working, shownAsOf(event) && SECRET);
  }
  for (const kind of SPENT_PRESTIGE.all) {
    const points = budget.carried.prestige[kind];
    if (points) budget.monthCells[pointsOf(kind)] = points;
  }
}
