import type { Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import type { Line } from "../../../ledger/campaign/lines";
import type { Page } from "../../../ledger/campaign/domain-budget";
import { isOrderLine } from "./lands";

export const PHASES = ["Upkeep", "Edicts", "Income", "Events"] as const;
export type Phase = (typeof PHASES)[number];

export const TAXES = "Taxes";
export const UPKEEP = "Upkeep";

function phaseOf({ events }: Page, { name }: Line): Phase {
  if (name === UPKEEP) return "Upkeep";
  if (isOrderLine(name)) return "Edicts";
  return events.some(({ Event }) => name === Event || name.startsWith(`${Event}: `)) ? "Events" : "Income";
}

/** The money that moves in a phase. Whatever the book has no phase for is settled with the income. */
export const linesIn = (page: Page, phase: Phase): Line[] =>
  page.lines.filter((line) => line.section in page.totals && phaseOf(page, line) === phase);

export function treasuryAfter(page: Page, phase: Phase): Money {
  const lines = PHASES.slice(0, PHASES.indexOf(phase) + 1).flatMap((each) => linesIn(page, each));
  return page.domain.opening.treasury + sum(lines, ({ amount }) => amount);
}
