import type { RowName } from "../../../core/tables";
import { capitalised, counted } from "../../../core/words";
import { PRESTIGE_SOURCES, yearlyPrestige } from "../rules/prestige";
import { endsYear } from "../../../core/calendar";
import type { FiefMonth } from "../../dominion/ledger/facts";
import { gainPrestige } from "../standing/prestige";

/** Points that come by the year are the ruler's in its last month. */
export function notePrestige(source: RowName<typeof PRESTIGE_SOURCES>, count: number, month: FiefMonth): void {
  const { budget, rules } = month;
  if (!budget.campaign.isDated || !endsYear(budget.campaign.calendar, budget.month)) return;
  earnPrestige(source, yearlyPrestige(source, count, rules), "for the year", month);
}

export function earnPrestige(
  source: RowName<typeof PRESTIGE_SOURCES>,
  points: number,
  why: string,
  month: FiefMonth,
): void {
  const { kind } = PRESTIGE_SOURCES.row(month.rules, source);
  gainPrestige(month.budget, kind, points);
  month.note(() => `${counted(points, `${capitalised(kind)} Point`)} ${why}`, "prestige");
}
