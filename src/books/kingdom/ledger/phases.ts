import type { Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import type { Line } from "../../../ledger/campaign/lines";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { isOrderLine } from "./lands";

export const PHASES = ["Upkeep", "Edicts", "Income", "Events"] as const;
export type Phase = (typeof PHASES)[number];

export const TAXES = "Taxes";
export const UPKEEP = "Upkeep";

function phaseOf({ events }: DomainBudget, { name }: Line): Phase {
  if (name === UPKEEP) return "Upkeep";
  if (isOrderLine(name)) return "Edicts";
  return events.some(({ Event }) => name === Event || name.startsWith(`${Event}: `)) ? "Events" : "Income";
}

/** The money that moves in a phase. Whatever the book has no phase for is settled with the income. */
export const linesIn = (budget: DomainBudget, phase: Phase): Line[] =>
  budget.lines.filter((line) => line.section in budget.totals && phaseOf(budget, line) === phase);

export function treasuryAfter(budget: DomainBudget, phase: Phase): Money {
  const lines = PHASES.slice(0, PHASES.indexOf(phase) + 1).flatMap((each) => linesIn(budget, each));
  return budget.domain.opening.treasury + sum(lines, ({ amount }) => amount);
}
