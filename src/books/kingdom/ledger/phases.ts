import type { Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { bookLine, type Line } from "../../../ledger/campaign/lines";
import { isOrderLine } from "./lands";
import { EVENTS } from "../../../ledger/tables/dated";
import type { KingdomBudget } from "./columns";

export const PHASES = ["Upkeep", "Edicts", "Income", "Events"] as const;
export type Phase = (typeof PHASES)[number];

export const TAXES = bookLine("taxes");
export const UPKEEP = bookLine("upkeep");

function phaseOf(line: Line): Phase {
  if (line.rule === UPKEEP.rule) return "Upkeep";
  if (isOrderLine(line)) return "Edicts";
  return line.source?.table === EVENTS.name ? "Events" : "Income";
}

/** The money that moves in a phase. Whatever the book has no phase for is settled with the income. */
export const linesIn = (budget: KingdomBudget, phase: Phase): Line[] =>
  budget.lines.filter((line) => line.section in budget.totals && phaseOf(line) === phase);

export function treasuryAfter(budget: KingdomBudget, phase: Phase): Money {
  const lines = PHASES.slice(0, PHASES.indexOf(phase) + 1).flatMap((each) => linesIn(budget, each));
  return budget.domain.opening.treasury + sum(lines, ({ amount }) => amount);
}
